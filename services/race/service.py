"""Starting, finding and stopping races."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Collection, Coroutine, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.race.state import new_race
from engines.race.waves import DAILY_DIFFICULTY, DAILY_SECONDS, Difficulty
from engines.study.clues import clues_from
from services import daily
from services.common.caller import Caller
from services.common.dealer import Dealer
from services.common.zones import read_today
from services.leaderboard.boards import DAILY_RACE
from services.race import rematches
from services.race.display import Display, DisplayFailed, DisplayLost, Ending, Remote
from services.race.drafts import Drafts, Interrupted
from services.race.live import LiveRace, until_shot_beat
from services.race.lobby import LOBBY_SECONDS, REMATCH_SECONDS, Lobby, LobbyDisplay
from services.race.options import RaceOptions
from services.race.practice import PRACTICE_SECONDS, practice_vocabulary
from services.race.scorekeeper import Scorekeeper
from services.race.standings import OwnResult, own_result, usual_speed
from services.race.venues import DAILY_RUNNING, Venues
from services.race.word_lists import Vocabulary, WordLists
from services.raid import Raids
from storage.db.database import Database
from storage.db.errors import Unavailable

log = logging.getLogger(__name__)

_MANY_RACES = 20
_CLOSING_SECONDS = 8
_PROMPT_SAVE_SECONDS = 2.5
"""A result whose save takes longer is shown without waiting for it."""


class Races:
    """The running races. A `stamp` is the present, on the clock that will stamp a race's shots."""

    def __init__(
        self, database: Database, word_lists: WordLists, rng: Random, dealer: Dealer, raids: Raids
    ) -> None:
        self._database = database
        self._raids = raids
        self._word_lists = word_lists
        self._rng = rng
        self._dealer = dealer
        self._venues = Venues()
        self._drafts = Drafts(database, raids, self._next_beat)
        self._closing = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        return sum(isinstance(occupant, LiveRace) for occupant in self._venues.occupants())

    @property
    def are_many(self) -> bool:
        """Whether enough are running to save CPU by judging their chat together."""
        return len(self._venues.channels) >= _MANY_RACES

    def running(self, channel_id: int) -> LiveRace | None:
        occupant = self._venues.channels.get(channel_id)
        return occupant if isinstance(occupant, LiveRace) else None

    def require(self, channel_id: int) -> LiveRace:
        if live := self.running(channel_id):
            return live
        if self.lobby(channel_id):
            raise Refusal(msg("The race has not begun yet."))
        raise Refusal(msg("No race is running in this channel. Begin one with /race start."))

    def open_to(self, caller: Caller) -> list[LiveRace]:
        """Return the caller's private race, then their channel's."""
        found = (self._venues.players.get(caller.id), self._venues.channels.get(caller.channel_id))
        return [occupant for occupant in found if isinstance(occupant, LiveRace)]

    def aimed_at(self, caller: Caller) -> LiveRace:
        """Return the race that the caller's commands are meant for."""
        return next(iter(self.open_to(caller)), None) or self.require(caller.channel_id)

    def lobby(self, channel_id: int) -> Lobby | None:
        occupant = self._venues.channels.get(channel_id)
        return occupant if isinstance(occupant, Lobby) else None

    async def start(
        self, caller: Caller, options: RaceOptions, display: Display, stamp: float = 0
    ) -> LiveRace:
        vocabulary = await self._vocabulary(caller, options)
        self._venues.take(caller)
        return self._launch(caller, options, vocabulary, display, stamp)

    async def gather(
        self, caller: Caller, options: RaceOptions, display: LobbyDisplay, stamp: float = 0
    ) -> Lobby:
        vocabulary = await self._vocabulary(caller, options)
        self._venues.take(caller)
        return self._open(Lobby(caller, options, vocabulary, {}, stamp, LOBBY_SECONDS), display)

    async def choose_clues(self, caller: Caller, lobby: Lobby, deck: str | None) -> None:
        """Give a lobby's race clues from a deck, or take them away."""
        lobby.check_host(caller)
        options = replace(lobby.options, words=deck or lobby.plain_words, has_clues=bool(deck))
        lobby.set_words(await self._vocabulary(caller, options))

    async def practise(
        self, caller: Caller, display: Display, stamp: float = 0, *, private: bool = False
    ) -> LiveRace:
        """Begin an unranked race on the words and the letters that the caller gets wrong."""
        vocabulary = await practice_vocabulary(self._database, caller.id, self._rng)
        options = RaceOptions(Difficulty.FITTED, PRACTICE_SECONDS, quiet=private, is_practice=True)
        self._venues.take(caller, private=private)
        return self._launch(caller, options, vocabulary, display, stamp, private=private)

    async def start_closed(
        self,
        starter: Caller,
        options: RaceOptions,
        display: Display,
        stamp: float,
        entrants: Mapping[int, str],
    ) -> LiveRace:
        """Begin a race for these people alone. Whatever holds the channel is stopped, and this is refused."""
        vocabulary = await self._vocabulary(starter, options)
        if lobby := self.lobby(starter.channel_id):
            lobby.call_off(Ending.STOPPED)
        elif other := self.running(starter.channel_id):
            other.stop(Ending.STOPPED)
        self._venues.take(starter)
        live = self._launch(starter, options, vocabulary, display, stamp, entrants)
        live.entrants, live.is_closed = entrants, True
        return live

    async def start_daily(
        self, caller: Caller, display: Display, stamp: float = 0, *, private: bool = False
    ) -> LiveRace:
        """Spend today's try once the countdown is over. A `private` race leaves the channel free."""
        options = RaceOptions(DAILY_DIFFICULTY, DAILY_SECONDS, quiet=private)
        vocabulary = await self._word_lists.load(None, options.words)
        day = await self.check_daily(caller)
        self._venues.take(caller, private=private)
        return self._launch(caller, options, vocabulary, display, stamp, day=day, private=private)

    async def check_daily(self, caller: Caller) -> int:
        """Return the caller's date. Refuse one who has had its try, or is counting down to it."""
        day = await read_today(self._database, caller)
        await self._database.change(
            lambda transaction: daily.check_try(transaction, caller.id, day, DAILY_RACE)
        )
        for live in self._venues.occupants():
            if isinstance(live, LiveRace) and live.day is not None and live.starter.id == caller.id:
                raise Refusal(DAILY_RUNNING)
        return day

    async def restart(self, caller: Caller, race_id: int, display: Display, stamp: float = 0) -> LiveRace:
        """Run a saved race again at once."""
        options, vocabulary, racers = await self._again(caller, race_id)
        return self._launch(caller, options, vocabulary, display, stamp, racers)

    async def rematch(self, caller: Caller, race_id: int, display: LobbyDisplay, stamp: float = 0) -> Lobby:
        """Open a short lobby for a saved race, with its racers in it."""
        options, vocabulary, racers = await self._again(caller, race_id)
        return self._open(Lobby(caller, options, vocabulary, racers, stamp, REMATCH_SECONDS), display)

    def stop(self, caller: Caller) -> None:
        if not self.open_to(caller) and (lobby := self.lobby(caller.channel_id)):
            lobby.cancel(caller)
            return
        live = self.aimed_at(caller)
        if live.is_closed:
            raise Refusal(msg("That race is part of a game night. /night stop ends the night."))
        if caller.id != live.starter.id and not caller.moderator:
            raise Refusal(msg("Only the player who started this race, or a moderator, can stop it."))
        live.stop(Ending.STOPPED)

    def recover(self, serves: Callable[[int | None], bool]) -> AsyncIterator[Interrupted]:
        """Rank the races that a killed process left open, in the servers that this one `serves`."""
        return self._drafts.recover(serves)

    async def interrupted(self, race_id: int) -> Interrupted | None:
        return await self._drafts.interrupted(race_id)

    async def own_result(self, caller: Caller, race_id: int) -> OwnResult:
        async with self._database.reading() as connection:
            found = await own_result(connection, race_id, caller.id)
        if found is None:
            raise Refusal(msg("You had no hit in that race, so you come after all who had one."))
        return found

    def before_erasure(self, player_id: int) -> None:
        """Take the player out of every lobby, so that no result names them."""
        for occupant in self._venues.occupants():
            if isinstance(occupant, Lobby):
                occupant.leave(player_id)

    async def close(self) -> None:
        """End every race, and wait a while for the scores to be saved and shown."""
        self._closing.set()
        for occupant in self._venues.occupants():
            if isinstance(occupant, Lobby):
                occupant.call_off(Ending.SHUTDOWN)
            elif occupant:
                occupant.stop(Ending.SHUTDOWN)
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=_CLOSING_SECONDS)
        self._closing = asyncio.Event()

    async def _vocabulary(self, caller: Caller, options: RaceOptions) -> Vocabulary:
        options.rules()  # refuses a length that no race can have
        load = self._word_lists.load_clues if options.has_clues else self._word_lists.load
        return await load(caller.guild_id, options.words)

    async def _again(self, caller: Caller, race_id: int) -> tuple[RaceOptions, Vocabulary, Mapping[int, str]]:
        """Take the channel for a saved race. Its button is spent last, so a refused start keeps it."""
        options, racers = await rematches.look_up(self._database, caller, race_id)
        vocabulary = await self._vocabulary(caller, options)
        with self._venues.taking(caller):
            await rematches.spend_button(self._database, caller, race_id)
        return options, vocabulary, racers

    def _open(self, lobby: Lobby, display: LobbyDisplay) -> Lobby:
        self._venues.fill(lobby.host, lobby)
        scorekeeper = self._scorekeeper(lobby.members)
        lobby.on_join = scorekeeper.enrol
        self._spawn(self._host(lobby, display, scorekeeper))
        return lobby

    async def _host(self, lobby: Lobby, display: LobbyDisplay, scorekeeper: Scorekeeper) -> None:
        try:
            with suppress(Unavailable):  # a lobby can do without its menu
                lobby.decks = [deck.name for deck in await self._word_lists.decks.listed(lobby.host.guild_id)]
            await display.show_lobby(lobby)
            await lobby.wait()
        except Exception as error:
            if not isinstance(error, DisplayFailed | DisplayLost):
                log.exception("A lobby could not be shown")
            self._venues.release(lobby.host)
            return
        if lobby.called_off:
            self._venues.release(lobby.host)
            with suppress(DisplayFailed, DisplayLost):
                await display.show_lobby(lobby)
        else:
            stamp, members = lobby.clock.now(), lobby.members
            live = self._launch(
                lobby.host, lobby.options, lobby.vocabulary, display, stamp, members, scorekeeper
            )
            live.entrants = members

    async def _next_beat(self) -> None:
        """Wait, if there are many races, so that their small saves share a commit."""
        if self.are_many:
            await asyncio.sleep(until_shot_beat())

    def _scorekeeper(self, player_ids: Iterable[int]) -> Scorekeeper:
        """Make a race's scorekeeper, which from now on notices if one of these players is erased."""
        scorekeeper = Scorekeeper(self._database, self._closing, self._raids, self._next_beat)
        for player_id in player_ids:
            scorekeeper.enrol(player_id)
        return scorekeeper

    def _launch(
        self,
        caller: Caller,
        options: RaceOptions,
        vocabulary: Vocabulary,
        display: Display,
        stamp: float,
        expected: Collection[int] = (),
        scorekeeper: Scorekeeper | None = None,
        *,
        day: int | None = None,
        private: bool = False,
    ) -> LiveRace:
        """Begin a race in a place that has been taken for it."""
        scorekeeper = scorekeeper or self._scorekeeper([caller.id, *expected])

        def welcome(player_id: int) -> None:
            scorekeeper.enrol(player_id)
            if race.rules.is_fitted and player_id not in live.race.speeds:
                self._spawn(self._learn_speeds(live, [player_id]))

        rng = Random(self._rng.getrandbits(128) if day is None else self._dealer.seed("daily race", day))
        words = clues_from(vocabulary.deck, rng) if vocabulary.deck else vocabulary.words
        race = new_race(options.rules(display.latency), words, rng)
        live = LiveRace(race, vocabulary, caller, display, stamp, welcome, day, quiet=options.quiet)
        if day is not None:
            live.begin_after(partial(scorekeeper.claim_try, caller, day))
        if race.rules.is_fitted:
            self._spawn(self._learn_speeds(live, list(expected) or [caller.id]))
        self._venues.fill(caller, live, private=private)
        self._spawn(self._supervise(live, scorekeeper, private=private))
        return live

    async def _learn_speeds(self, live: LiveRace, player_ids: Collection[int]) -> None:
        with suppress(Unavailable):  # the race will find them out
            async with self._database.reading() as connection:
                for player_id in player_ids:
                    live.expect(player_id, await usual_speed(connection, player_id))

    async def _supervise(self, live: LiveRace, scorekeeper: Scorekeeper, *, private: bool) -> None:
        try:
            with self._drafts.keeping(live, scorekeeper):
                try:
                    ending = await live.play(self._drafts.tick)
                finally:
                    self._venues.release(live.starter, private=private)
                saving = asyncio.create_task(scorekeeper.save(live, ending))
                await asyncio.wait([saving], timeout=_PROMPT_SAVE_SECONDS)
                if not saving.done() and isinstance(live.display, Remote):
                    await live.show(scorekeeper.unsaved(live, ending))
                await live.show(await saving)
        except Exception:
            log.exception("A race ended in an error")

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work, name="race")
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
