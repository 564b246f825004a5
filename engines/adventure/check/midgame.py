"""The reachability from the middle of a game, when things are no longer where the author put them.

As in the reachability itself, every definition must err on the side of reachable.
"""

from collections.abc import Callable, Iterator

from engines.adventure.check.graph import FALSE, TRUE
from engines.adventure.check.reachability import Links, RelaxedReachability
from engines.adventure.check.rule_index import RuleIndex, Site
from engines.adventure.model import script
from engines.adventure.model.state import State
from engines.adventure.model.world import Exit


class MidgameReachability(RelaxedReachability):
    """Also follows things about: in bags, toward each other, and up to exits that bar them."""

    def __init__(self, rule_index: RuleIndex) -> None:
        super().__init__(rule_index)
        rooms = self.world.rooms.values()
        self._barred = {
            (room.id, way.direction): self._bars(room.id, way)
            for room in rooms
            for way in room.exits.values()
        }
        self._burdens = set().union(*self._barred.values())
        self._shining = [item for lights in self._lights.values() for item in lights]
        start, items = State(self.world, self.world.start), self.world.items
        self._bags = [
            bag
            for bag in filter(self._is_receptacle, items)
            if any(
                part in rule_index.moves or (part in items and items[part].portable)
                for part in (bag, *start.holders(bag))
            )
        ]
        """The containers and supporters that can move, and take along what the player has left in them."""

    def _bars(self, origin: str, way: Exit) -> set[str]:
        """Return the items that cannot be carried through an exit."""
        needs = [way.condition]
        if not self.rule_index.wanders:
            going = script.Rule("before", (), room=origin, verbs=("go",), directions=(way.direction,))
            blockers = self.rule_index.blockers(going, len(self.world.rules))
            needs += [script.Not(self.world.rules[index].condition) for index in blockers]
        return set(_kept_from(script.PLAYER, script.AllOf(tuple(needs))))

    def _passes(self, origin: str, way: Exit) -> int:
        gone = (self.claim(self.outside, item, origin) for item in _kept_from(script.HERE, way.condition))
        return self.graph.all_of(super()._passes(origin, way), *gone)

    def _by_bag(self, item: str, suits: Callable[[str], int]) -> int:
        bags = self._bags if self.world.items[item].portable or item in self.rule_index.moves else ()
        return self.graph.any_of(
            self.graph.all_of(self.claim(self.lies, item, bag), suits(bag)) for bag in bags if bag != item
        )

    def within(self, item: str, place: str) -> int:
        bagged = self._by_bag(item, lambda bag: self.claim(self.within, bag, place))
        followed = item in self._burdens and place in self.world.rooms
        passable = self.claim(self.gets_to, item, place) if followed else TRUE
        return self.graph.all_of(self.graph.any_of([super().within(item, place), bagged]), passable)

    def travels(self, item: str) -> int:
        bagged = self._by_bag(item, lambda bag: self.claim(self.travels, bag))
        return self.graph.any_of([super().travels(item), bagged])

    def unowned(self, item: str) -> int:
        bagged = self._by_bag(item, lambda bag: self.claim(self.unowned, bag))
        return self.graph.any_of([super().unowned(item), bagged])

    def runs(self, site: Site) -> int:
        """Return the claim that a rule runs. One that wants two things together needs one to be brought."""
        rule = self.world.rules[site[0]]
        if len(site) > 1 or len(rule.nouns) != 1 or rule.timing != "before" or self.rule_index.wanders:
            return super().runs(site)
        beside = (
            part.item
            for part in _conjuncts(rule.condition)
            if isinstance(part, script.Within) and part.holder == script.HERE
        )
        noun = self.world.items[rule.nouns[0]]
        meetings = (self.claim(self.meets, noun.id, other) for other in beside if not noun.door)
        return self.graph.all_of(super().runs(site), *meetings)

    def meets(self, item: str, other: str) -> int:
        self._already(lambda state: _room_of(state, item) == _room_of(state, other))
        return self.graph.any_of(self.claim(self.changes_room, one) for one in (item, other))

    def changes_room(self, item: str) -> int:
        """Like `travels`, but a rule that only sets it down where it is, or removes it, does not count."""
        rules = self.world.rules
        moved = (
            site
            for holder, sites in self.rule_index.moves.get(item, {}).items()
            for site in sites
            if holder != script.NOWHERE
            and (holder != script.HERE or self.rule_index.wanders or not _stays_put(rules[site[0]], item))
        )
        holders = (holder for holder in self._holders(item) if holder in self.world.items)
        along = (
            self.graph.all_of(self.claim(self.lies, item, holder), self.claim(self.travels, holder))
            for holder in holders
        )
        bagged = self._by_bag(item, lambda bag: self.claim(self.travels, bag))
        return self.graph.any_of([self._held(item), self._any_runs(moved), *along, bagged])

    def gets_to(self, item: str, room: str) -> int:
        """Claim that the item is in the room, carried or not."""
        self._already(lambda state: _room_of(state, item) == room)
        walked = (
            self.graph.all_of(self.claim(self.gets_to, item, origin), self._passes(origin, way))
            for origin, way in self._ways_in.get(room, ())
            if item not in self._barred[origin, way.direction]
        )
        whisked = (self._whisks(item, site) for site in self.rule_index.teleports.get(room, ()))
        return self.graph.any_of([*walked, *whisked, self.claim(self.is_sent, item)])

    def _whisks(self, item: str, site: Site) -> int:
        origin = self.world.rules[site[0]].room
        there = self.claim(self.gets_to, item, origin) if origin else TRUE
        return self.graph.all_of(self.claim(self.runs, site), there)

    def is_sent(self, item: str) -> int:
        """Return the claim that a rule moves the item, or anything that it might be in."""
        return self._any_runs(
            site
            for moved, moves in self.rule_index.moves.items()
            if moved == item or moved in self._guests or self._is_receptacle(moved)
            for sites in moves.values()
            for site in sites
        )

    def _links(self, state: State) -> Links:
        links, nodes = super()._links(state), self.nodes
        for item in (*self.rule_index.located, *self._bags):
            here = nodes.get((self.within, item, script.HERE))
            if here and (there := nodes.get((self.at, _room_of(state, item)))):
                links[there].append((here, 1))
        for item in self._shining:
            if lit_room := nodes.get((self.sees, _room_of(state, item))):
                links[nodes.get((self.fact, "lit", item, True), FALSE)].append((lit_room, 1))
        return links


def _room_of(state: State, item: str) -> str:
    *_, outermost = state.holders(item)
    return state.room if outermost == script.PLAYER else outermost


def _conjuncts(condition: script.Condition) -> Iterator[script.Condition]:
    if isinstance(condition, script.AllOf):
        for part in condition.conditions:
            yield from _conjuncts(part)
    else:
        yield condition


def _kept_from(holder: str, condition: script.Condition) -> Iterator[str]:
    """Yield the items that must not be within the holder, for the condition to hold."""
    for part in _conjuncts(condition):
        match part:
            case script.Not(script.Within(item, place)) if place == holder:
                yield item


def _stays_put(rule: script.Rule, item: str) -> bool:
    """Return whether the item is in the player's room all the while that the rule runs."""
    teleports = any(isinstance(effect, script.Teleport) for effect in script.walk_effects(rule.effects))
    return rule.timing == "before" and rule.nouns == (item,) and not teleports
