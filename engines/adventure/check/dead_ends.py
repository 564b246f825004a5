"""Finds ways to strand the player: the story goes on, and can no longer be won. Each one is proven."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from itertools import groupby

from engines.adventure.check.actions import Actions
from engines.adventure.check.careless_search import CarelessSearch
from engines.adventure.check.distinct import DistinctActions
from engines.adventure.check.graph import ENOUGH
from engines.adventure.check.report import DeadEndSearch
from engines.adventure.check.sandbox import OutOfBudget, Position, Sandbox
from engines.adventure.check.trails import WAIT, Trail, Walker
from engines.adventure.check.walkthrough import shorten, type_into
from engines.adventure.check.win_reachability import Loss, WinReachability
from engines.adventure.game import Game
from engines.adventure.model.problems import Problem
from engines.adventure.model.script import Action, Timing
from engines.adventure.model.state import State

MAX_DEAD_ENDS = 8
_MAX_LOOSE_THINGS = 6
"""With more things to carry about, there are too many positions to try."""
_PATIENCE = 30
"""A player whose story ends within this many turns of waiting has been told, and is not stranded."""

# Of what is left of the budget when each begins.
_FULL_SEARCH_SHARE = 0.15
_KEPT_FOR_SHORTENING = 0.3
_SHORTENING_SHARE = 0.4

_Stranding = tuple[Trail, Loss | None]


class DeadEnds:
    """The search for dead ends in a world that is known to have a win."""

    def __init__(self, sandbox: Sandbox, budget: int) -> None:
        self._sandbox, self._world, self._budget = sandbox, sandbox.world, budget
        self._walker, self._win_test = Walker(sandbox), WinReachability(sandbox)
        self._actions = Actions(sandbox.rule_index, sandbox.meter)
        self._found: dict[Hashable, _Stranding] = {}

    def search(self, win: list[Action]) -> tuple[list[Problem], DeadEndSearch]:
        extent: DeadEndSearch = "cut-short"
        if sum(item.portable for item in self._world.items.values()) <= _MAX_LOOSE_THINGS:
            with self._spending(_FULL_SEARCH_SHARE):
                for trail in self._every_stranding():
                    self._note(trail)
                extent = "complete"
        if extent != "complete":
            meter = self._sandbox.meter
            kept_for_shortening = int((self._budget - meter.used) * _KEPT_FOR_SHORTENING)
            with self._spending(1):
                for trail in CarelessSearch(self._walker, self._actions, self._win_test).strandings(win):
                    self._note(trail)
                    meter.limit = self._budget - (kept_for_shortening if self._found else 0)
                extent = "partial"
        found = self._one_for_each_clock(list(self._found.values()))[:MAX_DEAD_ENDS]
        if extent != "complete":
            found = [(self._shortest(trail, loss) if loss else trail, loss) for trail, loss in found]
        # What has been found is reported, whatever is left of the budget.
        self._sandbox.meter.limit = ENOUGH
        by_place = {trail.position: (trail, loss) for trail, loss in reversed(found)}
        return [self._problem(trail, loss) for trail, loss in reversed(by_place.values())], extent

    def _one_for_each_clock(self, found: list[_Stranding]) -> list[_Stranding]:
        """Leave out the moves that are fatal only as something runs out, when that is reported itself."""
        timed = [trail for trail, _ in found if trail.action == WAIT]
        clocks = self._sandbox.rule_index.clocks()

        def readings(trail: Trail) -> set[int]:
            return {n for n in trail.position.details if self._sandbox.details[n].name in clocks}

        run_out = {n for trail in timed for n in readings(trail).difference(trail.before.details)}
        return [
            (trail, loss) for trail, loss in found if trail.action == WAIT or not run_out & readings(trail)
        ]

    def _spending(self, share: float) -> suppress:
        meter = self._sandbox.meter
        meter.limit = meter.used + int((self._budget - meter.used) * share)
        return suppress(OutOfBudget)

    def _every_stranding(self) -> list[Trail]:
        """Map every position, and work back from the wins to those that can reach one."""
        sources: dict[Position, list[Trail]] = defaultdict(list)
        first: dict[Position, Trail] = {self._walker.start.position: self._walker.start}
        wins = []
        for trail, is_new in self._walker.spread(DistinctActions(self._actions)):
            if is_new:
                first[trail.position] = trail
            if trail.ending == "won":
                wins.append(trail)
            elif not trail.ending:
                sources[trail.position].append(trail)
        winnable: set[Position] = set()
        for trail in wins:  # grows as it goes
            if trail.before not in winnable:
                winnable.add(trail.before)
                wins += sources[trail.before]
        falls = (trail for position in first if position not in winnable for trail in sources[position])
        fatal = (trail for trail in falls if trail.before in winnable)
        return sorted(fatal, key=lambda trail: trail.length)

    def _note(self, trail: Trail) -> None:
        """Keep the first trail for each cause."""
        # If doing nothing is as fatal, then time is to blame and not the move.
        waited = self._walker.follow(trail.parent or trail, [WAIT])
        blamed = trail if waited.ending or self._win_test(waited.position).may_win else waited
        loss = self._win_test.loss(blamed.before, blamed.position)
        by_claim = loss and not loss.by_leaving and blamed is trail
        cause = ("claim", loss.claim) if loss and by_claim else ("line", self._line(blamed))
        if cause not in self._found and not self._is_told(blamed):
            self._found[cause] = blamed, loss

    def _is_told(self, trail: Trail) -> bool:
        """Return whether the author has written an ending for this failure."""
        reachable = self._win_test(trail.position)
        failed = reachable.may_fail and not reachable.may_win
        return failed or self._walker.follow(trail, [WAIT] * _PATIENCE).ending is not None

    def _shortest(self, trail: Trail, loss: Loss) -> Trail:
        """Drop needless steps, then try every order of those that are left, with any walk in between."""
        walker, win_test, timed = self._walker, self._win_test, trail.action == WAIT
        run_out = set(trail.position.details).difference(trail.before.details) if timed else set()

        def strands(position: Position) -> bool:
            hopeless = run_out.issubset(position.details) and not win_test(position).may_win
            return hopeless and not win_test.allows(position, loss.claim)

        def ends_stranded(state: State) -> bool:
            return not state.ending and strands(self._sandbox.pack(state))

        with self._spending(_SHORTENING_SHARE):
            trail = walker.follow(walker.start, shorten(self._sandbox, trail.actions(), ends_stranded))
            trail = next(step for step in trail.steps() if strands(step.position))
            if timed:
                trail = self._idled(trail, strands)
            deeds = [deed for deed in dict.fromkeys(trail.actions()) if deed.verb != "go"]
            for other, _ in walker.spread(lambda state: (*deeds, *self._actions.walks(state))):
                if other.length >= trail.length:
                    break
                if other.action == trail.action and not other.ending and strands(other.position):
                    return other
        return trail

    def _idled(self, trail: Trail, strands: Callable[[Position], bool]) -> Trail:
        """Turn the moves that only pass the time into waits."""
        steps = trail.steps()
        for kept in reversed(range(len(steps) - 1)):
            idle = self._walker.follow(steps[kept], [WAIT] * (len(steps) - kept - 1))
            if not idle.ending and strands(idle.position):
                trail = idle
        return trail

    def _line(self, trail: Trail) -> int:
        """Return the line of the rule, exit or item most to blame for the last step."""
        state, action = self._sandbox.unpack(trail.before), trail.action
        way = self._world.rooms[state.room].exits.get(action.direction)
        item = self._world.items.get(action.noun)
        lines = (
            *self._rule_lines(state, "before", state.room, action),
            *self._rule_lines(state, "after", trail.position.room, action),
            *(thing.line for thing in (way, item) if thing),
            *self._rule_lines(state, "each-turn", trail.position.room, action),
        )
        return next(iter(lines), 0)

    def _rule_lines(self, state: State, timing: Timing, room: str, action: Action) -> Iterator[int]:
        for number in self._world.rule_numbers(timing, room, action):
            rule = self._world.rules[number]
            if number in self._sandbox.rule_index.active and state.holds(rule.condition):
                yield rule.line

    def _problem(self, trail: Trail, loss: Loss | None) -> Problem:
        runs = [
            (command, len(list(run)))
            for command, run in groupby(type_into(Game(self._world), trail.actions()))
        ]
        moves = ", ".join(command if times == 1 else f"{command} ({times} times)" for command, times in runs)
        why = f" From then on {loss.reason}." if loss else ""
        message = f"A dead end: the game goes on but cannot be won after these moves: {moves}.{why}"
        return Problem(
            self._line(trail),
            message,
            "Refuse the last move, add a way back, or end with <lose>.",
            fatal=False,
        )
