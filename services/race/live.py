"""One race under way: its clock, its shots and its frames."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from math import ceil

from engines.common.errors import Refusal
from engines.race.copying import mark_copiers
from engines.race.fitting import UNKNOWN_WPM
from engines.race.fleet import advance, mark_shown
from engines.race.shots import Judgement, Shot, fire
from engines.race.sprites import Ship
from engines.race.state import Race
from services.common import days
from services.common.caller import Caller, new_game_id
from services.race.clocks import RaceClock, SenderClock
from services.race.display import Display, DisplayFailed, DisplayLost, Ending, Frame, Remote, Result
from services.race.word_lists import Vocabulary

log = logging.getLogger(__name__)

COUNTDOWN_SECONDS = 3
GIVE_UP_SECONDS = 60
MAX_PAUSE_SECONDS = 300
FORM_SECONDS = 30
"""For this long the words that a form showed are no typos."""
_RESULT_TRIES = 4
_BEAT_SECONDS = 0.5
_SHOT_BEAT_SECONDS = 0.25


def until_shot_beat() -> float:
    return -time.monotonic() % _SHOT_BEAT_SECONDS


def _off_beat() -> float:
    """Return the time since the common beat. Races that wake together take a quarter less CPU."""
    early = _BEAT_SECONDS / 10  # a timer may fire a little before its time
    return (time.monotonic() + early) % _BEAT_SECONDS - early


class Nap:
    """A sleep that can be cut short."""

    def __init__(self) -> None:
        self._alarm: asyncio.Timeout | None = None
        self._left = 0.0

    async def take(self, seconds: float) -> None:
        while True:
            self._left = 0
            with suppress(TimeoutError):
                async with asyncio.timeout(None) as self._alarm:
                    try:
                        await asyncio.sleep(seconds)
                    finally:
                        self._alarm = None
            if not (seconds := self._left):
                return

    def end(self, after: float = 0) -> None:
        self._left = after
        if self._alarm and not self._alarm.expired():
            self._alarm.reschedule(0)


class LiveRace:
    """Runs the engine in real time, and hands its frames to a display."""

    def __init__(
        self,
        race: Race,
        vocabulary: Vocabulary,
        starter: Caller,
        display: Display,
        stamp: float,
        on_join: Callable[[int], None],
        day: int | None = None,
        *,
        quiet: bool = False,
    ) -> None:
        """Set up a race. With a `day` it is the starter's daily race, in which nobody else may shoot."""
        self.id = new_game_id()
        self.day = day
        self.began_at = days.now()
        self.quiet = quiet
        self.race = race
        self.vocabulary = vocabulary
        self.starter = starter
        self.display = display
        self.names: dict[int, str] = {}
        self.entrants: Mapping[int, str] = {}
        """Those who came from its lobby, with their names."""
        self.is_closed = False
        """Whether only they may shoot, and nobody may stop it."""
        self.refusal: Refusal | None = None
        """Why it was not allowed to begin."""
        self.shots = 0
        """How many have been judged."""
        self.ending: Ending | None = None
        self._remote = display if isinstance(display, Remote) else None
        self._sights: dict[int, tuple[float, tuple[Ship, ...]]] = {}
        self._on_join = on_join
        self._clock = RaceClock(-COUNTDOWN_SECONDS)
        self._sender = SenderClock(stamp)
        self._delivered_at = self._connected_at = time.monotonic()
        self._display_lost = False
        self._admission: Callable[[], Awaitable[None]] | None = None
        self._drawing: asyncio.Task[None] | None = None
        self._nap = Nap()
        self._deferred: list[tuple[float, Callable[[float], None]]] = []

    @property
    def message_id(self) -> int | None:
        return self._remote.message_id if self._remote else None

    @property
    def is_solitary(self) -> bool:
        """Whether it is its starter's alone."""
        return self.day is not None or self.race.rules.is_practice

    @property
    def has_begun(self) -> bool:
        return self._clock.now() >= 0 and not self.awaits_admission

    @property
    def awaits_admission(self) -> bool:
        return self._admission is not None

    def begin_after(self, admission: Callable[[], Awaitable[None]]) -> None:
        """Launch no ship until `admission`, which is called when the countdown ends, has gone through."""
        self._admission, self._clock.waits_at = admission, 0

    def expect(self, racer: int, wpm: float | None) -> None:
        """Tell a fitted race how fast someone has been lately, if that is known."""
        self.race = replace(self.race, speeds={**self.race.speeds, racer: wpm or UNKNOWN_WPM})

    def aim(self, racer: int) -> tuple[Ship, ...]:
        """Return the ships for a racer's form to show, most urgent first."""
        now = self._catch_up()
        if self.is_solitary:  # its only racer can see, even if the board is held up
            self._delivered(now)
        self.race = mark_shown(self.race, self._sender.now())
        ships = tuple(self.race.most_urgent())
        self._sights[racer] = (self.race.now, ships)
        return ships

    def fire(
        self,
        racer: int,
        name: str,
        text: str,
        stamp: float | None = None,
        *,
        aimed: bool = True,
        by_form: bool = False,
        waited: float = 0,
    ) -> tuple[Judgement, ...]:
        """Judge a message, as of when it arrived, `waited` seconds ago.

        `stamp` is when it was sent, on the clock that stamped the start; now if None.
        """
        now = self._catch_up(waited)
        # A race that is won or lost still answers that the words came too late.
        if (self.ending and not self.race.outcome) or now < 0 or self._admission or not self.admits(racer):
            return ()
        stamp = self._sender.now() if stamp is None else stamp
        opened, sighted = self._sights.pop(racer, (now, ())) if by_form else (now, ())
        at = now - self._sender.age(stamp + waited)
        shot = Shot(racer, text, at, stamp, aimed, sighted if now - opened <= FORM_SECONDS else ())
        self.race, judgements = fire(self.race, shot)
        self.shots += bool(judgements)
        if racer in self.race.racers and racer not in self.names:
            self.names[racer] = name
            self._on_join(racer)
        return judgements

    def defer(self, shoot: Callable[[float], None]) -> None:
        """Call `shoot` with the seconds that it waited: on a common beat, or before the race moves on."""
        if not self._deferred:
            asyncio.get_running_loop().call_later(until_shot_beat(), self._shoot_deferred)
        self._deferred.append((time.monotonic(), shoot))

    def admits(self, racer: int) -> bool:
        if self.is_closed:
            return racer in self.entrants
        return not self.is_solitary or racer == self.starter.id

    def draw_in(self, seconds: float) -> None:
        """Set the time of the next frame, unless one is in flight."""
        if self._drawing and self._drawing.done() and not self.ending:
            self._nap.end(after=seconds)

    def stop(self, ending: Ending) -> None:
        """End the race with a flag: cancelling a request in flight can freeze discord.py's later ones."""
        self._shoot_deferred()
        self.ending = self.ending or ending
        self._nap.end()

    async def play(self, on_tick: Callable[[], None] = lambda: None) -> Ending:
        """Run until the race ends. One frame is in flight at a time; those due meanwhile are skipped."""
        while True:
            paused = self._pause_if_deaf()
            if self._admission and not (paused or self.ending) and self._clock.now() >= 0:
                await self._seek(self._admission)
            now = self._catch_up()
            if time.monotonic() - self._delivered_at > GIVE_UP_SECONDS:
                self.stop(Ending.CUT_OFF)
            if self.ending:
                self.race = mark_copiers(self.race)
                return self.ending
            if self._drawing is None or self._drawing.done():
                self._drawing = asyncio.create_task(self._draw(now, paused=paused))
            on_tick()
            await self._nap.take(self.display.interval - (_off_beat() if self._remote and now >= 0 else 0))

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

    async def _seek(self, admission: Callable[[], Awaitable[None]]) -> None:
        try:
            await admission()
        except Refusal as refusal:
            self.refusal = refusal
            self.stop(Ending.STOPPED)
        else:
            self._admission = None
            self._clock.release()

    def _pause_if_deaf(self) -> bool:
        """Hold the clock while no shot can arrive. What is left of the hold is a countdown."""
        if self._remote is None or self._remote.connected:
            self._connected_at = time.monotonic()
            return False
        self._clock.hold(self.display.interval + COUNTDOWN_SECONDS)
        if time.monotonic() - self._connected_at > MAX_PAUSE_SECONDS:
            self.stop(Ending.DISCONNECTED)
        return True

    def _shoot_deferred(self) -> None:
        deferred, self._deferred = self._deferred, []
        for arrived, shoot in deferred:
            try:
                shoot(time.monotonic() - arrived)
            except Exception:  # one message must not end the race
                log.exception("A shot could not be judged")

    def _catch_up(self, ago: float = 0) -> float:
        self._shoot_deferred()
        now = self._clock.now() - ago
        if now >= 0 and not (self.ending or self._admission):
            self.race = advance(self.race, now)
            if self.race.outcome:
                self.stop(Ending(self.race.outcome))
        return now

    async def _draw(self, now: float, *, paused: bool) -> None:
        self.race = mark_shown(mark_copiers(self.race), self._sender.now())
        countdown, is_daily = ceil(max(-now, 0) + self._clock.held_for), self.day is not None
        frame = Frame(
            self.race, self.names, self.vocabulary.name, countdown, is_daily, self.id, self.quiet, paused
        )
        try:
            await self.display.show_frame(frame)
        except DisplayFailed:
            return
        except DisplayLost:
            self._display_lost = True
            self.stop(Ending.CUT_OFF)
        except Exception:
            log.exception("A race could not be drawn")
            self.stop(Ending.CUT_OFF)
        else:
            self._delivered(now)

    def _delivered(self, drawn_at: float) -> None:
        self._clock.frame_delivered(drawn_at)
        self._delivered_at = time.monotonic()
