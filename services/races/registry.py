"""Which race is running where, and who may start and stop one."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random

from sqlalchemy.ext.asyncio import AsyncConnection

from engines.errors import Refusal
from engines.race.state import Race, new_race
from engines.race.waves import DEFAULT_SECONDS, Difficulty, Rules
from engines.wording import msg
from services import daily, days
from services.caller import Caller
from services.races.display import Display, Ending
from services.races.live import LiveRace
from services.races.scorekeeper import Scorekeeper
from services.rankings.boards import DAILY_RACE
from services.word_lists import DEFAULT_WORDS, Vocabulary, WordLists
from storage import races
from storage.database import Database
from storage.transaction import Transaction

log = logging.getLogger(__name__)

DAILY_SECONDS = 60
MAX_RACES = 400
"""At once in one process: what a core can draw while it answers everyone else promptly."""
MAX_SERVER_RACES = 25
_CLOSING_SECONDS = 8


@dataclass(frozen=True, slots=True)
class RaceOptions:
    difficulty: Difficulty = Difficulty.NORMAL
    seconds: int = DEFAULT_SECONDS
    words: str = DEFAULT_WORDS


class Races:
    def __init__(self, database: Database, word_lists: WordLists, rng: Random) -> None:
        self._database = database
        self._word_lists = word_lists
        self._rng = rng
        self._live: dict[int, LiveRace] = {}
        self._reserved: dict[int, Caller] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        return len(self._live)

    def running(self, channel_id: int) -> LiveRace | None:
        return self._live.get(channel_id)

    def require(self, channel_id: int) -> LiveRace:
        if live := self._live.get(channel_id):
            return live
        raise Refusal(msg("No race is running in this channel. Begin one with /race start."))

    async def start(
        self, caller: Caller, options: RaceOptions, display: Display, stamp: float = 0
    ) -> LiveRace:
        """Begin a race. `stamp` is the present, on the clock that will stamp its shots."""
        rules = Rules(options.difficulty, options.seconds, display.latency)
        vocabulary = await self._word_lists.load(caller.guild_id, options.words)
        # No await from here on, so of two simultaneous starts one finds the channel taken.
        self._check_free(caller)
        return self._launch(new_race(rules, vocabulary.words, self._rng), vocabulary, caller, display, stamp)

    async def start_daily(self, caller: Caller, display: Display, stamp: float = 0) -> LiveRace:
        """Use today's try. The channel is held first, so that a try is never spent on a refused start."""
        day = days.today()
        vocabulary = await self._word_lists.load(None, DEFAULT_WORDS)
        with self._holding(caller):
            await self._database.change(
                lambda transaction: daily.claim_try(transaction, caller.id, day, DAILY_RACE),
                players=[caller.id],
                event_id=caller.event_id,
            )
        rules = Rules(Difficulty.NORMAL, DAILY_SECONDS, display.latency)
        race = new_race(rules, vocabulary.words, Random(daily.seed_of(day)))
        return self._launch(race, vocabulary, caller, display, stamp, day)

    async def restart(self, caller: Caller, race_id: int, display: Display, stamp: float = 0) -> LiveRace:
        """Run a saved race again. Its button is used up last, so that a refused start does not spend it."""
        async with self._database.reading() as connection:
            saved = await _restartable(connection, race_id, caller.id)
        vocabulary = await self._word_lists.load(caller.guild_id, saved.words)

        async def spend_button(transaction: Transaction) -> None:
            await _restartable(transaction.connection, race_id, caller.id)
            await races.mark_restarted(transaction, race_id)

        with self._holding(caller):
            await self._database.change(spend_button, event_id=caller.event_id, alone=True)
        rules = Rules(Difficulty(saved.difficulty), saved.seconds, display.latency)
        return self._launch(new_race(rules, vocabulary.words, self._rng), vocabulary, caller, display, stamp)

    def stop(self, caller: Caller) -> None:
        live = self.require(caller.channel_id)
        if caller.id != live.starter.id and not caller.moderator:
            raise Refusal(msg("Only the player who started this race, or a moderator, can stop it."))
        live.stop(Ending.STOPPED)

    async def close(self) -> None:
        """End every race, and wait a while for the scores to be saved and shown."""
        for live in self._live.values():
            live.stop(Ending.SHUTDOWN)
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=_CLOSING_SECONDS)

    def _launch(
        self,
        race: Race,
        vocabulary: Vocabulary,
        caller: Caller,
        display: Display,
        stamp: float,
        day: int | None = None,
    ) -> LiveRace:
        scorekeeper = Scorekeeper(self._database)
        scorekeeper.enrol(caller.id)
        live = LiveRace(race, vocabulary, caller, display, stamp, scorekeeper.enrol, day)
        self._live[caller.channel_id] = live
        task = asyncio.create_task(self._supervise(live, scorekeeper), name="race")
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return live

    @contextmanager
    def _holding(self, caller: Caller) -> Iterator[None]:
        self._check_free(caller)
        self._reserved[caller.channel_id] = caller
        try:
            yield
        finally:
            del self._reserved[caller.channel_id]

    def _check_free(self, caller: Caller) -> None:
        if caller.channel_id in self._reserved:
            raise Refusal(msg("Another race is just starting in this channel."))
        live = self._live.get(caller.channel_id)
        if live and live.day is not None:
            raise Refusal(msg("A daily race is running in this channel. It is over within about a minute."))
        if live:
            raise Refusal(msg("A race is already running in this channel. Type a ship's word to join it."))
        starters = [*self._reserved.values(), *(live.starter for live in self._live.values())]
        if len(starters) >= MAX_RACES:
            raise Refusal(msg("I'm running as many races as I can. Please try again in a minute."))
        if (
            caller.guild_id
            and sum(other.guild_id == caller.guild_id for other in starters) >= MAX_SERVER_RACES
        ):
            crowded = msg(
                "This server has {count} races running, which is its limit. Join one, or wait a minute."
            )
            raise Refusal(crowded.format(count=MAX_SERVER_RACES))

    async def _supervise(self, live: LiveRace, scorekeeper: Scorekeeper) -> None:
        try:
            try:
                ending = await live.play()
            finally:
                del self._live[live.starter.channel_id]
            await live.show(await scorekeeper.save(live, ending))
        except Exception:
            log.exception("A race ended in an error")


async def _restartable(connection: AsyncConnection, race_id: int, player_id: int) -> races.SavedRace:
    """A result's Restart button works once, for those who started or ran that race."""
    race = await races.find(connection, race_id)
    if race is None or not (
        race.starter_id == player_id or await races.took_part(connection, race_id, player_id)
    ):
        raise Refusal(msg("That button belongs to those who ran the race. Begin your own with /race start."))
    if race.restarted:
        raise Refusal(msg("That race has been restarted already. Begin another with /race start."))
    return race
