"""Plays as a careless player might, in a world too large to search in full."""

from bisect import bisect_left
from collections import deque
from collections.abc import Iterator
from dataclasses import replace

from engines.adventure.check.actions import Actions, put
from engines.adventure.check.sandbox import Position
from engines.adventure.check.trails import WAIT, Trail, Walker
from engines.adventure.check.win_reachability import WinReachability
from engines.adventure.model.script import NEVER, PLAYER, Action
from engines.adventure.model.state import State

_MAX_REPEATS = 500


class CarelessSearch:
    """From each stage of a win, and each new turn of the story, walks everywhere and tries everything."""

    def __init__(self, walker: Walker, actions: Actions, win_test: WinReachability) -> None:
        self._walker, self._actions, self._win_test = walker, actions, win_test
        self._sandbox, self._rule_index, self._world = walker.sandbox, actions.rule_index, actions.world
        self._props, self._clocks = self._rule_index.props(), self._rule_index.clocks()
        self._stages: deque[Trail] = deque()
        self._toured: set[Position] = set()
        self._changes_met: set[object] = set()

    def strandings(self, win: list[Action]) -> Iterator[Trail]:
        """Yield the trails whose last step is proven to leave no way to win."""
        steps = self._walker.follow(self._walker.start, win).steps()[:-1]
        self._stages += [self._walker.start, *steps]
        for step in steps:
            self._is_news(step)
        while self._stages:
            stage = self._stages.popleft()
            yield from self._repeated(stage)
            yield from self._tour(stage)

    def _tour(self, stage: Trail) -> Iterator[Trail]:
        waiting, rooms = deque([stage]), {stage.position.room}
        while waiting:
            here = waiting.popleft()
            if here.position in self._toured:
                continue
            self._toured.add(here.position)
            for trail in self._walker.branches(here, self._options):
                if trail.ending:
                    continue
                room = trail.position.room
                if not self._is_stroll(here, trail):
                    if not self._win_test(trail.position).may_win:
                        yield trail
                        continue
                    yield from self._consequences(here, trail)
                if room not in rooms:
                    rooms.add(room)
                    waiting.append(trail)

    def _options(self, state: State) -> Iterator[Action]:
        actions, reach = self._actions, self._actions.reach(state)
        yield WAIT
        yield from actions.walks(state)
        for index in actions.rules_here(state, reach):
            rule = self._world.rules[index]
            if rule.timing == "after" or (rule.timing == "before" and state.holds(rule.condition)):
                # Its first verbs stand for the rest, which are mostly other words for the same deed.
                yield from actions.triggers(replace(rule, verbs=rule.verbs[:2]), reach)
        bags = [
            item for item in reach.values() if (item.container or item.supporter) and item.id in self._props
        ]
        for item in reach.values():
            if item.id in self._props or item.openable:
                yield from actions.gains(state, item)
                yield from actions.reversals(state, item)
                if state.holder(item.id) == PLAYER:
                    yield from (put(item.id, bag) for bag in bags)
                    if self._world.rooms[state.room].dark is not NEVER or item.id in self._rule_index.located:
                        yield Action("drop", item.id)

    def _is_stroll(self, here: Trail, trail: Trail) -> bool:
        """Return whether a step is undone by another, which is far cheaper to find out than its midgame."""
        action, exits = trail.action, self._world.rooms[trail.position.room].exits.values()
        if action.verb == "drop" and not self._rule_index.can_shine(action.noun):
            back = [Action("take", action.noun)]
        elif trail.position.details == here.position.details:
            back = [Action("go", direction=way.direction) for way in exits if way.to == here.position.room]
        else:
            return False
        return any(
            step.position == here.position and not step.ending
            for step in self._walker.branches(trail, lambda _: back)
        )

    def _consequences(self, here: Trail, trail: Trail) -> Iterator[Trail]:
        """Follow up a step that leaves reachable."""
        if lost_rooms := self._win_test(here.position).rooms - self._win_test(trail.position).rooms:
            yield from self._left_behind(trail, lost_rooms)
        if self._is_news(trail):
            self._stages.append(trail)
        noun = trail.action.noun
        if trail.action.verb == "extinguish":
            yield from self._if_hopeless(self._walker.follow(trail, [Action("drop", noun)]))

    def _is_news(self, trail: Trail) -> bool:
        """Return whether its last step changes something as no step has, with these rooms in reach."""
        before, after = set(trail.before.details), set(trail.position.details)
        details, rooms = self._sandbox.details, self._win_test(trail.position).rooms
        changes = {
            (rooms, number in after, details[number].name if details[number].name in self._clocks else number)
            for number in before ^ after
        }
        is_news = not changes <= self._changes_met
        self._changes_met |= changes
        return is_news

    def _repeated(self, trail: Trail) -> Iterator[Trail]:
        """Do the same again, or wait, for as long as that leads somewhere new: money and fuel run out."""
        for action in dict.fromkeys((WAIT, trail.action)):
            last, met = trail, {trail.position}
            for _ in range(_MAX_REPEATS):
                last = self._walker.follow(last, [action])
                if last.ending or last.position in met:
                    break
                met.add(last.position)
            yield from self._if_hopeless(last)

    def _left_behind(self, trail: Trail, lost_rooms: frozenset[str]) -> Iterator[Trail]:
        """Play the trail again, dropping one thing on the last visit to a room that it cuts off."""
        later = []
        while trail.parent and trail.position.room not in lost_rooms:
            later.append(trail.action)
            trail = trail.parent
        for item in self._walker.state(trail).uncovered(PLAYER):
            if item.id in self._props:
                dropped = self._walker.follow(trail, [Action("drop", item.id), *reversed(later)])
                yield from self._if_hopeless(dropped)

    def _if_hopeless(self, trail: Trail) -> Iterator[Trail]:
        if not trail.ending and not self._win_test(trail.position).may_win:
            steps = trail.steps()
            yield steps[bisect_left(steps, True, key=lambda step: not self._win_test(step.position).may_win)]
