"""Keeps one server's commands from filling the event loop and the database's queues."""

import asyncio
from collections import Counter, deque
from dataclasses import dataclass, field
from functools import lru_cache, partial

AT_WORK = 32
"""How many of a server's commands are worked on at once. Another server waits behind no more than these."""
LONG_LINE = 128
HOLD_SECONDS = 0.5
"""A command that takes longer is waiting for something, such as a worker, and gives its place to the next."""
_REMEMBERED = 1000


@dataclass(eq=False, slots=True)
class PlaceInLine:
    """One command's place in its server's line."""

    line: "_Line"
    player_id: int
    called: asyncio.Future[None] | None = None
    """What to wait for before starting work. None if there is no wait."""
    has_left: bool = False

    def leave(self, *_: object) -> None:
        """Make way for the next command. Calling this again does nothing."""
        if not self.has_left:
            self.has_left = True
            self.line.remove(self)


@dataclass(eq=False)
class _Line:
    """One server's commands that have no answer yet."""

    at_work: dict[PlaceInLine, float] = field(default_factory=dict)
    """When each must give up its place, the earliest first."""
    waiting: deque[PlaceInLine] = field(default_factory=deque)
    waiting_by_player: Counter[int] = field(default_factory=Counter)
    timer: asyncio.TimerHandle | None = None

    def join(self, player_id: int) -> PlaceInLine | None:
        loop, place = asyncio.get_running_loop(), PlaceInLine(self, player_id)
        if len(self.at_work) < AT_WORK:
            self.at_work[place] = loop.time() + HOLD_SECONDS
            return place
        if len(self.waiting) >= LONG_LINE and self.waiting_by_player[player_id]:
            return None
        place.called = loop.create_future()
        self.waiting.append(place)
        self.waiting_by_player[player_id] += 1
        self._watch_the_oldest()
        return place

    def remove(self, place: PlaceInLine) -> None:
        self.at_work.pop(place, None)
        while self.waiting and len(self.at_work) < AT_WORK:
            first = self.waiting.popleft()
            self.waiting_by_player[first.player_id] -= 1
            if not self.waiting_by_player[first.player_id]:
                del self.waiting_by_player[first.player_id]
            if first.called and not first.called.done():  # it is done if its task was cancelled
                self.at_work[first] = first.called.get_loop().time() + HOLD_SECONDS
                first.called.set_result(None)

    def _watch_the_oldest(self) -> None:
        """Set a timer for the oldest command, but only while someone waits."""
        if self.waiting and self.timer is None:
            oldest, due = next(iter(self.at_work.items()))
            self.timer = asyncio.get_running_loop().call_at(due, partial(self._pass_over, oldest))

    def _pass_over(self, place: PlaceInLine) -> None:
        self.timer = None
        place.leave()
        self._watch_the_oldest()


class ServerLines:
    """Gives each server a line, in which its commands wait while `AT_WORK` of them are worked on.

    There is no fixed rate: a line moves as fast as the bot answers.
    """

    def __init__(self) -> None:
        self._line_of = lru_cache(_REMEMBERED)(lambda _: _Line())

    def join(self, origin: int, player_id: int) -> PlaceInLine | None:
        """Return a place, or None if the line is long and this player is in it already."""
        return self._line_of(origin).join(player_id)
