"""Tells when a position is proven beyond winning, and what was lost on the way into it."""

from typing import NamedTuple

from engines.adventure.check.graph import Causes
from engines.adventure.check.prospects import Prospects
from engines.adventure.check.reasons import Reasons
from engines.adventure.check.sandbox import Position, Sandbox
from engines.adventure.check.story import Site, Story


class Hope(NamedTuple):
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


class Hopes:
    """The prospects of winning, asked of many positions."""

    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox, world = sandbox, sandbox.world
        self._outlook = outlook = Prospects(sandbox.story)
        self._win = outlook.ask(outlook.win)
        self._failures = [outlook.ask(outlook.runs, site) for site in _failed_wins(sandbox.story)]
        self._rooms = {room: outlook.ask(outlook.at, room) for room in world.rooms}
        outlook.ask_about_shelves()
        self._known: dict[Position, Hope] = {}
        self._shared: dict[Hope, Hope] = {}

    def __call__(self, position: Position) -> Hope:
        if position not in self._known:
            possible = self._foresee(position)
            rooms = frozenset(room for room, node in self._rooms.items() if node in possible)
            hope = Hope(self._win in possible, any(node in possible for node in self._failures), rooms)
            self._known[position] = self._shared.setdefault(hope, hope)
        return self._known[position]

    def _foresee(self, position: Position) -> Causes:
        outlook = self._outlook
        self._sandbox.meter.spend(outlook.graph.size // 4 + len(outlook.probes))
        return outlook.foresee(self._sandbox.unpack(position))

    def allows(self, position: Position, claim: int) -> bool:
        return claim in self._foresee(position)

    def loss(self, before: Position, after: Position) -> Loss | None:
        """The first thing that the way to a win needed before, and that is impossible after."""
        outlook, was, now = self._outlook, self._foresee(before), self._foresee(after)
        if self._win not in was or self._win in now:
            return None
        needed, reasons = outlook.graph.support(self._win, was), Reasons(outlook, now)
        lost = [node for node in was if node in needed and node not in now and reasons.statement(node)]
        if not lost:
            return None
        by_leaving = outlook.claims[lost[0]][0] == outlook.at
        items = (node for node in lost if outlook.claims[node][0] == outlook.reach)
        claim = next(items, lost[0]) if by_leaving or outlook.claims[lost[0]][0] == outlook.lies else lost[0]
        return Loss(claim, reasons.statement(claim) + reasons(claim, "")[0], by_leaving)


def _failed_wins(story: Story) -> list[Site]:
    """The losing endings that answer the same action as a winning one."""

    def trigger(site: Site) -> object:
        rule = story.world.rules[site[0]]
        return (rule.room, rule.verbs, rule.nouns, rule.directions, rule.topics) if rule.verbs else site[0]

    winning = set(map(trigger, story.wins))
    return [site for site, end in story.endings if end.ending == "lost" and trigger(site) in winning]
