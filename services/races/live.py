"""One race under way: its clock, its shots and its frames."""

import asyncio
import logging
import time
from collections.abc import Callable
from math import ceil

from engines.race.fleet import advance, mark_shown
from engines.race.shots import Judgement, Shot, fire
from engines.race.state import Race
from services.caller import Caller
from services.races.clocks import RaceClock, SenderClock
from services.races.display import Display, DisplayFailed, DisplayLost, Ending, Frame, Result
from services.word_lists import Vocabulary

log = logging.getLogger(__name__)

COUNTDOWN_SECONDS = 3
GIVE_UP_SECONDS = 60
_RESULT_TRIES = 4


class LiveRace:
    def __init__(
        self,
        race: Race,
        vocabulary: Vocabulary,
        starter: Caller,
        display: Display,
        stamp: float,
        on_join: Callable[[int], None],
        day: int | None = None,
    ) -> None:
        """With a `day`, this is the starter's daily race, in which nobody else may shoot."""
        self.day = day
        self.race = race
        self.vocabulary = vocabulary
        self.starter = starter
        self.display = display
        self.names: dict[int, str] = {}
        self._on_join = on_join
        self._clock = RaceClock(-COUNTDOWN_SECONDS)
        self._sender = SenderClock(stamp)
        self._ending: Ending | None = None
        self._delivered_at = time.monotonic()
        self._display_lost = False
        self._drawing: asyncio.Task[None] | None = None
        self._pause: asyncio.Task[None] | None = None

    def fire(
        self, racer: int, name: str, text: str, stamp: float | None = None, *, aimed: bool = True
    ) -> tuple[Judgement, ...]:
        """Judge a message. `stamp` is when it was sent, on the clock that stamped the start; now if None."""
        now = self._catch_up()
        if self._ending or now < 0 or not self.admits(racer):
            return ()
        stamp = self._sender.now() if stamp is None else stamp
        shot = Shot(racer, text, now - self._sender.age(stamp), stamp, aimed)
        self.race, judgements = fire(self.race, shot)
        if racer in self.race.racers and racer not in self.names:
            self.names[racer] = name
            self._on_join(racer)
        return judgements

    def admits(self, racer: int) -> bool:
        return self.day is None or racer == self.starter.id

    def stop(self, ending: Ending) -> None:
        """End the race with a flag: cancelling a request in flight can freeze discord.py's later ones."""
        self._ending = self._ending or ending
        if self._pause:
            self._pause.cancel()

    async def play(self) -> Ending:
        """Run until the race ends. One frame is in flight at a time; those due meanwhile are skipped."""
        while True:
            now = self._catch_up()
            if time.monotonic() - self._delivered_at > GIVE_UP_SECONDS:
                self.stop(Ending.CUT_OFF)
            if self._ending:
                return self._ending
            if self._drawing is None or self._drawing.done():
                self._drawing = asyncio.create_task(self._draw(now))
            self._pause = asyncio.create_task(asyncio.sleep(self.display.interval))
            await asyncio.wait([self._pause])

    async def show(self, result: Result) -> None:
        """Show the result, after the last frame so that nothing can overwrite it."""
        if self._drawing:
            await self._drawing
        for attempt in range(0 if self._display_lost else _RESULT_TRIES):
            try:
                return await self.display.show_result(result)
            except DisplayFailed:
                await asyncio.sleep(2**attempt)
            except DisplayLost:
                break
        return None

    def _catch_up(self) -> float:
        now = self._clock.now()
        if now >= 0 and not self._ending:
            self.race = advance(self.race, now)
            if self.race.outcome:
                self.stop(Ending(self.race.outcome))
        return now

    async def _draw(self, now: float) -> None:
        self.race = mark_shown(self.race, self._sender.now())
        try:
            await self.display.show_frame(
                Frame(self.race, self.names, self.vocabulary.name, max(ceil(-now), 0), self.day is not None)
            )
        except DisplayFailed:
            return
        except DisplayLost:
            self._display_lost = True
            self.stop(Ending.CUT_OFF)
        except Exception:
            log.exception("A race could not be drawn")
            self.stop(Ending.CUT_OFF)
        else:
            self._clock.frame_delivered(now)
            self._delivered_at = time.monotonic()
