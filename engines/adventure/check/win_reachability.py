"""Tells when a position is proven beyond winning, and what was lost on the way into it."""

from typing import NamedTuple

from engines.adventure.check.graph import Causes
from engines.adventure.check.midgame import MidgameReachability
from engines.adventure.check.reasons import Reasons
from engines.adventure.check.rule_index import RuleIndex, Site
from engines.adventure.check.sandbox import Position, Sandbox


class Reachable(NamedTuple):
    """What may still happen from one position."""

    may_win: bool
    may_fail: bool
    """The step that wins may still be taken, and lose instead."""
    rooms: frozenset[str]


class Loss(NamedTuple):
    """A claim that the win rested on and that can never come true again."""

    claim: int
    reason: str
    by_leaving: bool
    """It is lost because a room is."""


class WinReachability:
    """The midgame of winning, asked of many positions."""

    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox, world = sandbox, sandbox.world
        self._reachability = reachability = MidgameReachability(sandbox.rule_index)
        self._win = reachability.ask(reachability.win)
        self._failures = [
            reachability.ask(reachability.runs, site) for site in _failed_wins(sandbox.rule_index)
        ]
        self._rooms = {room: reachability.ask(reachability.at, room) for room in world.rooms}
        reachability.ask_about_shelves()
        self._known: dict[Position, Reachable] = {}
        self._shared: dict[Reachable, Reachable] = {}

    def __call__(self, position: Position) -> Reachable:
        if position not in self._known:
            possible = self._foresee(position)
            rooms = frozenset(room for room, node in self._rooms.items() if node in possible)
            reachable = Reachable(
                self._win in possible, any(node in possible for node in self._failures), rooms
            )
            self._known[position] = self._shared.setdefault(reachable, reachable)
        return self._known[position]

    def _foresee(self, position: Position) -> Causes:
        reachability = self._reachability
        self._sandbox.meter.spend(reachability.graph.size // 4 + len(reachability.probes))
        return reachability.foresee(self._sandbox.unpack(position))

    def allows(self, position: Position, claim: int) -> bool:
        return claim in self._foresee(position)

    def loss(self, before: Position, after: Position) -> Loss | None:
        """Return the first thing that the way to a win needed before, and that is impossible after."""
        reachability, was, now = self._reachability, self._foresee(before), self._foresee(after)
        if self._win not in was or self._win in now:
            return None
        needed, reasons = reachability.graph.support(self._win, was), Reasons(reachability, now)
        lost = [node for node in was if node in needed and node not in now and reasons.statement(node)]
        if not lost:
            return None
        by_leaving = reachability.claims[lost[0]][0] == reachability.at
        items = (node for node in lost if reachability.claims[node][0] == reachability.reach)
        claim = (
            next(items, lost[0])
            if by_leaving or reachability.claims[lost[0]][0] == reachability.lies
            else lost[0]
        )
        return Loss(claim, reasons.statement(claim) + reasons(claim, "")[0], by_leaving)


def _failed_wins(rule_index: RuleIndex) -> list[Site]:
    """Return the losing endings that answer the same action as a winning one."""

    def trigger(site: Site) -> object:
        rule = rule_index.world.rules[site[0]]
        return (rule.room, rule.verbs, rule.nouns, rule.directions, rule.topics) if rule.verbs else site[0]

    winning = set(map(trigger, rule_index.wins))
    return [site for site, end in rule_index.endings if end.ending == "lost" and trigger(site) in winning]
