"""What may ever happen in a world, if nothing that has once been true stops being true.

That is more than can really happen. So whatever this rules out from the start is impossible, and the
rest is only a reachable. Every definition below must err on the side of reachable.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable

from engines.adventure.check.claims import Claims
from engines.adventure.check.graph import ENOUGH, FALSE, TRUE, Causes
from engines.adventure.check.rule_index import RuleIndex, Site
from engines.adventure.model import script
from engines.adventure.model.state import State
from engines.adventure.model.world import Exit

_FACT_VERBS = {
    ("open", True): "open", ("open", False): "close",
    ("locked", True): "lock", ("locked", False): "unlock",
    ("lit", True): "light", ("lit", False): "extinguish",
    ("worn", True): "wear", ("worn", False): "take-off",
}  # fmt: skip
_PUTS = frozenset({"put-in", "put-on"})
_KNOWN_VERBS = frozenset({"take", "drop", "give", *_PUTS, *_FACT_VERBS.values()})

Links = dict[int, list[tuple[int, int]]]


class RelaxedReachability(Claims):
    """Reachability with delete relaxation. `claim(self.at, "hall")` is a node that `at` defines."""

    def __init__(self, rule_index: RuleIndex) -> None:
        super().__init__()
        self.rule_index, self.world = rule_index, rule_index.world
        self.gauges: dict[int, tuple[str, int, int]] = {}
        self._ways_in: dict[str, list[tuple[str, Exit]]] = defaultdict(list)
        self._door_rooms: dict[str, list[str]] = defaultdict(list)
        self._guests: dict[str, list[str]] = defaultdict(list)
        self._lights: dict[str, list[str]] = defaultdict(list)
        self._index()

    def _index(self) -> None:
        for room in self.world.rooms.values():
            for way in room.exits.values():
                self._ways_in[way.to].append((room.id, way))
                self._door_rooms[way.door].append(room.id)
        start = State(self.world, self.world.start)
        for item in self.world.items:
            for holder in self._holders(item):
                self._guests[holder].append(item)
            if self.rule_index.can_shine(item):
                self._lights[[*start.holders(item)][-1]].append(item)

    def foresee(self, state: State, granted: Iterable[int] = ()) -> Causes:
        given = [node for node, probe in self.probes.items() if probe(state)]
        given.append(self.nodes.get((self.at, state.room), TRUE))
        needs = {node: self.gap(state, node) for node in self.gauges}
        return self.graph.spread([*given, *granted], needs, self._links(state))

    def _links(self, state: State) -> Links:
        """Return what follows from where things now are, as edges to add to the graph."""
        links: Links = defaultdict(list)
        for item, holder in state.places.items():
            if node := self.nodes.get((self.reach, item)):
                links[self.nodes.get((self.shows, holder), FALSE)].append((node, 1))
        return links

    def ask_about_shelves(self) -> list[int]:
        """Define the claims about wherever the player may leave things, which `foresee` needs in mid-game."""
        receptacles = filter(self._is_receptacle, self.world.items)
        return [self.ask(self.shows, holder) for holder in (script.PLAYER, *self.world.rooms, *receptacles)]

    def gap(self, state: State, gauge: int) -> int:
        counter, sign, number = self.gauges[gauge]
        return sign * (number - state.fact("counter", counter))

    def _holders(self, item: str) -> list[str]:
        """Return where an item can be, other than by the player's own hand."""
        return list(dict.fromkeys((self.world.items[item].home, *self.rule_index.moves.get(item, ()))))

    def _any_runs(self, sites: Iterable[Site]) -> int:
        return self.graph.any_of(self.claim(self.runs, site) for site in sites)

    # The player

    def win(self) -> int:
        return self._any_runs(self.rule_index.wins)

    def at(self, room: str) -> int:
        return self.claim(self.arrives, room)

    def arrives(self, room: str) -> int:
        ways = [self._passes(origin, way) for origin, way in self._ways_in.get(room, ())]
        return self.graph.any_of([*ways, self._any_runs(self.rule_index.teleports.get(room, ()))])

    def _passes(self, origin: str, way: Exit) -> int:
        room = "" if self.rule_index.wanders else origin
        going = script.Rule("before", (), room=room, verbs=("go",), directions=(way.direction,))
        door = self.claim(self.fact, "open", way.door, True) if way.door else TRUE
        return self.graph.all_of(
            self.claim(self.at, origin), self.test(way.condition), door, self._let(going)
        )

    def sees(self, room: str) -> int:
        lit = [self.claim(self.fact, "lit", item, True) for item in self._lights.get(room, ())]
        bright = self.test(self.world.rooms[room].dark, wanted=False)
        return bright if bright == TRUE else self.graph.any_of([bright, self.claim(self.brings_light), *lit])

    def brings_light(self) -> int:
        return self.graph.any_of(
            self.graph.all_of(self.claim(self.fact, "lit", item, True), self.claim(self.travels, item))
            for lights in self._lights.values()
            for item in lights
        )

    def in_dark(self) -> int:
        rooms = ((room.id, self.test(room.dark)) for room in self.world.rooms.values())
        return self.graph.any_of(
            self.graph.all_of(self.claim(self.at, room), dark) for room, dark in rooms if dark != FALSE
        )

    def visits(self, room: str, wanted: bool) -> int:
        self._already(lambda state: (room in state.seen) == wanted)
        return self.claim(self.at, room) if wanted else FALSE

    # Items

    def lies(self, item: str, holder: str) -> int:
        """Claim that the item lies directly in that holder."""
        self._already(lambda state: state.holder(item) == holder)
        moved = self._any_runs(self.rule_index.moves.get(item, {}).get(holder, ()))
        return self.graph.any_of(
            [moved, self.claim(self.works, "take", item) if holder == script.PLAYER else FALSE]
        )

    def _held(self, item: str) -> int:
        return self.claim(self.lies, item, script.PLAYER)

    def _by_holder(self, item: str, suits: Callable[[str], int]) -> int:
        options = ((holder, suits(holder)) for holder in self._holders(item))
        return self.graph.any_of(
            self.graph.all_of(self.claim(self.lies, item, holder), node)
            for holder, node in options
            if node != FALSE
        )

    def reach(self, item: str) -> int:
        if self.world.items[item].door:
            return self.graph.any_of(self.claim(self.at, room) for room in self._door_rooms.get(item, ()))
        return self._by_holder(
            item, lambda holder: FALSE if holder == script.NOWHERE else self.claim(self.shows, holder)
        )

    def shows(self, holder: str) -> int:
        """Return what the holder holds is in reach."""
        if holder in self.world.rooms:
            lit = TRUE if self.world.rooms[holder].dark is script.NEVER else self.claim(self.sees, holder)
            return self.graph.all_of(self.claim(self.at, holder), lit)
        if holder in self.world.items:
            opened = (
                self.claim(self.fact, "open", holder, True) if self.world.items[holder].container else TRUE
            )
            return self.graph.all_of(self.claim(self.reach, holder), opened)
        return TRUE

    def unowned(self, item: str) -> int:
        items = self.world.items
        self._already(lambda state: not any(items[h].person for h in state.holders(item) if h in items))

        def lets_go(holder: str) -> int:
            if holder not in items:
                return TRUE
            return FALSE if items[holder].person else self.claim(self.unowned, holder)

        return self._by_holder(item, lets_go)

    def travels(self, item: str) -> int:
        """Claim that the item, or something around it, is carried or moved."""
        home = self.world.items[item].home
        moved = (site for sites in self.rule_index.moves.get(item, {}).values() for site in sites)
        along = self.claim(self.travels, home) if home in self.world.items else FALSE
        return self.graph.any_of([self._held(item), self._any_runs(moved), along])

    def within(self, item: str, place: str) -> int:
        condition = script.Within(item, place)
        self._already(lambda state: state.holds(condition))

        def leads_there(holder: str) -> int:
            if holder in self.world.items:
                return TRUE if holder == place else self.claim(self.within, holder, place)
            if place == script.HERE and holder in self.world.rooms:
                return self.claim(self.at, holder)
            if holder == script.HERE and place in self.world.rooms:
                return self.claim(self.at, place)
            return TRUE if holder == place else FALSE

        carried = (
            self._held(item)
            if place in (script.PLAYER, script.HERE)
            else self.claim(self.brings, item, place)
        )
        return self.graph.any_of([self._by_holder(item, leads_there), carried])

    def brings(self, item: str, place: str) -> int:
        """Claim that the player leaves the item there."""
        return self.graph.all_of(
            self.claim(self.within, item, script.PLAYER), self.claim(self.accepts, place)
        )

    def accepts(self, place: str) -> int:
        """Claim that something which the player lets go of can end up there."""
        if place in self.world.rooms:
            direct = self.claim(self.at, place)
        else:
            direct = self.claim(self.shows, place) if self._is_receptacle(place) else FALSE
        inner = (
            self.graph.all_of(self.claim(self.lies, guest, place), self.claim(self.accepts, guest))
            for guest in self._guests.get(place, ())
            if guest in self._guests or self._is_receptacle(guest)
        )
        return self.graph.any_of([direct, *inner])

    def _is_receptacle(self, place: str) -> bool:
        item = self.world.items.get(place)
        return bool(item and (item.container or item.supporter))

    def outside(self, item: str, place: str) -> int:
        condition = script.Within(item, place)
        self._already(lambda state: not state.holds(condition))
        return self.claim(self.travels, item)

    def works(self, verb: str, noun: str) -> int:
        """Claim that a built-in verb does its usual work."""
        item, reach = self.world.items[noun], self.claim(self.reach, noun)
        needs = FALSE
        if verb == "take" and item.portable:
            needs = self.claim(self.unowned, noun)
        elif verb in ("drop", "put-in", "put-on") or (verb == "wear" and item.wearable):
            needs = self._held(noun)
        elif verb == "take-off":
            needs = self.claim(self.fact, "worn", noun, True)
        elif verb == "open" and item.openable:
            needs = self.claim(self.fact, "locked", noun, False)
        elif verb in ("lock", "unlock") and item.key:
            needs = self._held(item.key)
        elif (verb == "close" and item.openable) or (verb in ("light", "extinguish") and item.lightable):
            needs = TRUE
        if needs == FALSE:
            return FALSE
        return self.graph.all_of(
            reach, needs, self._let(script.Rule("before", (), verbs=(verb,), nouns=(noun,)))
        )

    def receives(self, verb: str, holder: str) -> int:
        """Claim that the player can put things in the holder, or on it."""
        item = self.world.items[holder]
        return TRUE if (item.container if verb == "put-in" else item.supporter) else FALSE

    # Facts and conditions

    def fact(self, kind: str, subject: str, wanted: bool) -> int:
        self._already(lambda state: bool(state.fact(kind, subject)) == wanted)
        ways = [self._any_runs(self.rule_index.setters.get((kind, subject, wanted), ()))]
        if verb := _FACT_VERBS.get((kind, wanted)):
            ways.append(self.claim(self.works, verb, subject))
        if verb == "take-off":
            moves = self.rule_index.moves.get(subject, {})
            ways += [self._any_runs(sites) for sites in moves.values()]
        elif kind == "points" and wanted:
            if subject in self.world.rooms and self.world.rooms[subject].points:
                ways.append(self.claim(self.arrives, subject))
            elif subject in self.world.items and self.world.items[subject].points:
                ways.append(self.claim(self.works, "take", subject))
        return self.graph.any_of(ways)

    def counts(self, counter: str, sign: int, number: int) -> int:
        """Claim that a counter is at least (`sign` 1) or at most (-1) this number."""
        if counter == "score":
            return self._scores(sign, number)
        if number < 0 if sign < 0 else number > self.world.counters[counter]:
            return FALSE
        effects = self.rule_index.counting.get(counter, ())
        creeps = any(isinstance(effect, script.Add) and effect.amount * sign > 0 for _, effect in effects)
        weights: dict[int, int] = defaultdict(int)
        for site, effect in effects:
            if isinstance(effect, script.Add):
                weight = effect.amount * sign * (1 if self.rule_index.runs_once(site[0]) else ENOUGH)
            elif effect.value * sign >= number * sign or (creeps and sign < 0):
                weight = ENOUGH
            else:
                weight = effect.value if creeps else 0
            if weight > 0:
                weights[self.claim(self.runs, site)] += weight
        self.graph.size += len(effects)
        gauge = self.graph.add()
        self.graph.connect(gauge, weights, ENOUGH)
        self.gauges[gauge] = counter, sign, number
        return gauge

    def _scores(self, sign: int, number: int) -> int:
        self._already(lambda state: state.score * sign >= number * sign)
        if sign < 0:
            return FALSE
        total, awards = self.graph.add(), self.world.awards.values()
        self.graph.connect(
            total, {self.claim(self.fact, "points", a.id, True): a.value for a in awards}, number
        )
        return total

    def test(self, condition: script.Condition, *, wanted: bool = True) -> int:
        match condition:
            case script.Not(inner):
                return self.test(inner, wanted=not wanted)
            case script.AllOf(parts) | script.AnyOf(parts):
                nodes = [self.test(part, wanted=wanted) for part in parts]
                every = isinstance(condition, script.AllOf) == wanted
                return self.graph.all_of(*nodes) if every else self.graph.any_of(nodes)
            case script.Fact(kind, subject):
                return self.claim(self.fact, kind, subject, wanted)
            case script.Within(item, place) if wanted or place != script.HERE:
                return self.claim(self.within if wanted else self.outside, item, place)
            case script.Seen(room):
                return self.claim(self.visits, room, wanted)
            case script.Compare():
                return self._compare(condition, wanted=wanted)
            case script.At(room) if wanted:
                return self.claim(self.at, room)
            case script.Dark() if wanted:
                return self.claim(self.in_dark)
        return TRUE

    def _compare(self, test: script.Compare, *, wanted: bool) -> int:
        signs = {"over": (1,), "under": (-1,), "is": (1, -1)}[test.relation]
        strict = test.relation != "is"
        if wanted:
            bounds = ((sign, test.number + sign * strict) for sign in signs)
            return self.graph.all_of(*(self.claim(self.counts, test.counter, *bound) for bound in bounds))
        bounds = ((-sign, test.number - sign * (not strict)) for sign in signs)
        return self.graph.any_of(
            self.claim(self.counts, test.counter, *bound) for bound in bounds if bound != (-1, -1)
        )

    # Rules

    def runs(self, site: Site) -> int:
        if len(site) > 1:
            branch = self.test(self.rule_index.branches[site[:-1]], wanted=bool(site[-1]))
            return self.graph.all_of(self.claim(self.runs, site[:-2]), branch)
        rule = self.world.rules[site[0]]
        objects = filter(None, (rule.nouns, rule.seconds))
        needs = [self.claim(self.at, rule.room) if rule.room else TRUE]
        needs += [self.graph.any_of(self.claim(self.reach, item) for item in items) for items in objects]
        if rule.timing == "before":
            needs.append(self._let(rule, site[0]))
        elif rule.verbs and rule.nouns and _KNOWN_VERBS.issuperset(rule.verbs):
            deeds = ((verb, noun) for verb in dict.fromkeys(rule.verbs) for noun in rule.nouns)
            needs.append(self.graph.any_of(self.claim(self.works, *deed) for deed in deeds))
        if rule.timing == "after" and rule.verbs and rule.seconds and _PUTS.issuperset(rule.verbs):
            puts = ((verb, second) for verb in dict.fromkeys(rule.verbs) for second in rule.seconds)
            needs.append(self.graph.any_of(self.claim(self.receives, *put) for put in puts))
        return self.graph.all_of(*needs, self.test(rule.condition))

    def _let(self, rule: script.Rule, position: int = ENOUGH) -> int:
        """Claim that no earlier <before> takes the action away."""
        blockers = self.rule_index.blockers(rule, position)
        return self.graph.all_of(*(self.claim(self.declines, index) for index in blockers))

    def declines(self, index: int) -> int:
        return self.test(self.world.rules[index].condition, wanted=False)
