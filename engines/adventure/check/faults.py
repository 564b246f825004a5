"""Reports the parts of a world that can never come into play, and why."""

from collections.abc import Iterable, Iterator

from engines.adventure.check.reachability import RelaxedReachability
from engines.adventure.check.reasons import Reasons
from engines.adventure.model import script
from engines.adventure.model.problems import Problem
from engines.adventure.model.state import State
from engines.adventure.model.world import Hint, Item, World

_KEY_TRIAL_WORK = 3_000_000


def _warning(line: int, message: str, fix: str) -> Problem:
    return Problem(line, message, fix, fatal=False)


class Faults:
    def __init__(self, reachability: RelaxedReachability, start: State) -> None:
        self.reachability, self.rule_index, self.world, self.start = (
            reachability,
            reachability.rule_index,
            reachability.world,
            start,
        )
        ask, world = reachability.ask, reachability.world
        win = ask(reachability.win)
        self._rooms = {room: ask(reachability.at, room) for room in world.rooms}
        self._awards = {award: ask(reachability.fact, "points", award, True) for award in world.awards}
        self._endings = [(end, ask(reachability.runs, site)) for site, end in self.rule_index.endings]
        self._rules = [ask(reachability.runs, (index,)) for index in range(len(world.rules))]
        self._items = {item: ask(reachability.reach, item) for item in world.items}
        locks = [item for item in world.items.values() if item.key and start.fact("locked", item.id)]
        self._locks = [(lock, ask(reachability.fact, "open", lock.id, True)) for lock in locks]
        wanted = [
            test.item
            for test in self.rule_index.tests
            if isinstance(test, script.Within) and test.holder == script.PLAYER
        ]
        wanted += [lock.key for lock in locks]
        self._wanted = {item: ask(reachability.within, item, script.PLAYER) for item in wanted}
        self._possible = reachability.foresee(start)
        self._why = Reasons(reachability, self._possible)
        self.may_win = win in self._possible

    def problems(self) -> Iterator[Problem]:
        trapped = dict(self._trapped_keys())
        yield from trapped.values()
        yield from self._lost_rooms()
        for item in self.world.items.values():
            if item.id not in trapped and (problem := self._lost_item(item)):
                yield problem
        yield from self._unset_flags()
        yield from self._dead_rules()
        yield from self._lost_rewards()
        if not self.reachability.complete:
            message = "The world is too intricate to examine in full, so some problems may be missing."
            yield _warning(0, message, "Check its parts as separate worlds.")

    def hopeful_wins(self) -> list[int]:
        """Return the lines of the winning endings that `problems` has nothing against."""
        return [end.line for end, node in self._endings if end.ending == "won" and not self._never(node)]

    def _never(self, node: int) -> bool:
        return node not in self._possible

    def _lost_rooms(self) -> Iterator[Problem]:
        for room in self.world.rooms.values():
            if self._never(node := self._rooms[room.id]):
                why, fix = self._why(node, f'Add an exit with to="{room.id}" to a room that can be reached.')
                message = f'The room "{room.name}" is unreachable{why or ": no exit leads to it"}.'
                yield _warning(room.line, message, fix)

    def _trapped_keys(self) -> Iterator[tuple[str, Problem]]:
        stuck = [
            (lock, opened)
            for lock, opened in self._locks
            if self._never(opened)
            and self._never(self._items[lock.key])
            and not self._never(self._items[lock.id])
        ]
        for lock, opened in stuck[: _KEY_TRIAL_WORK // (self.reachability.graph.size + 1)]:
            if self._items[lock.key] in self.reachability.foresee(self.start, [opened]):
                key, where = self.world.items[lock.key], "behind" if lock.door else "inside"
                message = f'The key "{key.name}" is locked {where} "{lock.name}", which it is needed to open.'
                yield key.id, _warning(key.line, message, "Move the key, or add another way to get it.")

    def _lost_item(self, item: Item) -> Problem | None:
        """Report an item that cannot be had, unless its holder is lost too or it may be only for show."""
        surroundings = self._rooms.get(item.home, self._items.get(item.home))
        if item.door or (surroundings is not None and self._never(surroundings)):
            return None
        fix = f'Add a rule with <move item="{item.id}" to="here"/>.'
        if self._never(node := self._items[item.id]):
            if item.home == script.NOWHERE and item.id not in self.rule_index.moves:
                if item.container and item.id not in self._wanted:
                    return None  # it may be a store that rules move things to and from
                return _warning(item.line, f'"{item.name}" never appears: no rule brings it on stage.', fix)
            if item.portable or item.home == script.NOWHERE:
                why, fix = self._why(node, fix)
                return _warning(item.line, f'"{item.name}" can never be obtained{why}.', fix)
        return self._unobtainable(item, fix)

    def _unobtainable(self, item: Item, fix: str) -> Problem | None:
        if item.id not in self._wanted or not self._never(self._wanted[item.id]):
            return None
        # Why it cannot be picked up says more than why its holder cannot be.
        why, fix = self._why(self.reachability.nodes[self.reachability.lies, item.id, script.PLAYER], fix)
        return _warning(item.line, f'"{item.name}" is needed but can never be obtained{why}.', fix)

    def _unset_flags(self) -> Iterator[Problem]:
        unset = {flag for flag in self.world.flags if ("flag", flag, True) not in self.rule_index.setters}
        unset = {flag for flag in unset if script.fact_key("flag", flag) not in self.world.first_facts}
        for condition in _conditions(self.world) if unset else ():
            for part in script.walk_condition(condition):
                if isinstance(part, script.Fact) and part.kind == "flag" and part.subject in unset:
                    unset.remove(part.subject)
                    message = f'The flag "{part.subject}" is tested but never set.'
                    yield _warning(part.line, message, f'Add <set flag="{part.subject}"/> to a rule.')

    def _dead_rules(self) -> Iterator[Problem]:
        for rule, node in zip(self.world.rules, self._rules, strict=True):
            if self._never(node) and not (rule.room and self._never(self._rooms[rule.room])):
                why, fix = self._why(node, "Change the rule, or remove it.")
                yield _warning(rule.line, f"This rule can never run{why}.", fix)

    def _lost_rewards(self) -> Iterator[Problem]:
        for award in self.world.awards.values():
            if self._never(node := self._awards[award.id]):
                why, fix = self._why(node, "Give the points for something that can happen, or remove them.")
                if not why and award.id == self.world.start:
                    why = ": the player starts in that room and can never enter it again"
                yield _warning(award.line, f'The points "{award.id}" cannot be earned{why}.', fix)
        for end, node in self._endings:
            if self._never(node):
                why, fix = self._why(node, "Change its rule, or remove it.")
                kind = "winning" if end.ending == "won" else "losing"
                yield _warning(end.line, f"This {kind} ending cannot be reached{why}.", fix)


def _conditions(world: World) -> Iterator[script.Condition]:
    """Yield every condition, those in prose too."""
    for rule in world.rules:
        yield rule.condition
        for effect in script.walk_effects(rule.effects):
            if isinstance(effect, script.Branch):
                yield effect.condition
            elif isinstance(effect, script.Say | script.End):
                yield from _in_prose(effect.text)
    for room in world.rooms.values():
        for way in room.exits.values():
            yield way.condition
            yield from _in_prose(way.blocked)
        yield room.dark
        yield from _in_prose(room.description, room.darkness)
        yield from _in_hints(room.hints)
    for item in world.items.values():
        yield from _in_prose(item.appearance, item.writing, item.presence)
    for entry in world.journal:
        yield from (entry.condition, entry.done, *_in_prose(entry.text))
    yield from _in_hints(world.hints)
    yield from _in_prose(*world.replies.values())


def _in_hints(hints: Iterable[Hint]) -> Iterator[script.Condition]:
    for hint in hints:
        yield hint.condition
        yield from _in_prose(*hint.stages)


def _in_prose(*texts: script.Text) -> Iterator[script.Condition]:
    for part in (part for text in texts for part in text):
        if isinstance(part, script.ConditionalText):
            yield part.condition
            yield from _in_prose(part.then, part.otherwise)
        elif isinstance(part, script.Varied):
            yield from _in_prose(*part.versions)
