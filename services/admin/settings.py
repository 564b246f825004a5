"""What each server's admins have chosen."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from zoneinfo import ZoneInfo

from cachetools import TTLCache

from engines.race.waves import Difficulty, Rules
from services.common.caller import Caller
from services.common.zones import zone_of
from services.leaderboard.boards import GameKind
from services.post import keep_its_moment
from services.race import RaceOptions
from services.race.word_lists import WordLists
from services.season.closing import check_zone_change
from storage.db.database import Database
from storage.db.transaction import Transaction
from storage.records.admin.settings import SETTINGS, ServerSettings

__all__ = ["ServerSettings", "Settings"]

_DEFAULTS = ServerSettings()
_CACHED_SERVERS = 10_000
_CACHED_SECONDS = 60
"""All of a server's commands reach one process, so this matters only while shards are being moved."""


class Settings:
    def __init__(self, database: Database, word_lists: WordLists) -> None:
        self._database = database
        self._word_lists = word_lists
        # Tasks, so that a burst of commands shares one read.
        self._cache: TTLCache[int, asyncio.Task[ServerSettings]] = TTLCache(_CACHED_SERVERS, _CACHED_SECONDS)

    async def of(self, guild_id: int | None) -> ServerSettings:
        if guild_id is None:
            return _DEFAULTS
        try:
            reading = self._cache[guild_id]
        except KeyError:
            reading = self._cache[guild_id] = asyncio.create_task(self._read(guild_id))
        return reading.result() if reading.done() else await asyncio.shield(reading)

    async def zone_of(self, guild_id: int | None) -> ZoneInfo:
        return zone_of(await self.of(guild_id))

    async def race_options(
        self, guild_id: int | None, difficulty: Difficulty | None, seconds: int | None, words: str | None
    ) -> RaceOptions:
        """Return what was asked for, with the server's defaults for the rest."""
        chosen = await self.of(guild_id)
        if chosen.race_words and not words:
            listed = await self._word_lists.listed(guild_id)
            if all(listing.name != chosen.race_words for listing in listed):  # it has been removed
                chosen = replace(chosen, race_words=None)
        usual = RaceOptions()
        return RaceOptions(
            Difficulty(difficulty or chosen.race_difficulty or usual.difficulty),
            seconds or chosen.race_seconds or usual.seconds,
            words or chosen.race_words or usual.words,
        )

    async def limit_channels(self, caller: Caller, game: GameKind, channels: Sequence[int]) -> ServerSettings:
        return await self._change(caller, lambda old: replace(old, channels={**old.channels, game: channels}))

    async def set_adventure(self, caller: Caller, *, public: bool) -> ServerSettings:
        return await self._change(caller, lambda old: replace(old, public_adventure=public))

    async def set_language(self, caller: Caller, locale: str | None) -> ServerSettings:
        return await self._change(caller, lambda old: replace(old, language=locale))

    async def set_zone(self, caller: Caller, zone: ZoneInfo) -> ServerSettings:
        """Move the server's days to another zone. Its daily post still comes at the same moment."""
        return await self._change(caller, lambda old: replace(old, timezone=zone.key))

    async def set_race(
        self,
        caller: Caller,
        difficulty: Difficulty | None = None,
        seconds: int | None = None,
        words: str | None = None,
        delete_hits: bool | None = None,
    ) -> ServerSettings:
        """Set the race's defaults. What is None stays as it is."""
        if seconds is not None:
            Rules(seconds=seconds)  # refuses a length that no race can have
        if words is not None:
            words = (await self._word_lists.load(caller.server, words)).name
        return await self._change(
            caller,
            lambda old: replace(
                old,
                race_difficulty=difficulty or old.race_difficulty,
                race_seconds=seconds or old.race_seconds,
                race_words=words or old.race_words,
                delete_hits=old.delete_hits if delete_hits is None else delete_hits,
            ),
        )

    def _forget(self, guild_id: int) -> None:
        self._cache.pop(guild_id, None)

    async def _read(self, guild_id: int) -> ServerSettings:
        try:
            async with self._database.reading() as connection:
                return (await SETTINGS.load(connection, [guild_id])).get(guild_id, _DEFAULTS)
        except BaseException:
            self._forget(guild_id)
            raise

    async def _change(
        self, caller: Caller, edit: Callable[[ServerSettings], ServerSettings]
    ) -> ServerSettings:
        guild_id = caller.server

        async def work(transaction: Transaction) -> ServerSettings:
            old = await transaction.get(SETTINGS, guild_id) or _DEFAULTS
            changed = edit(old)
            await check_zone_change(transaction, guild_id, zone_of(old), zone_of(changed))
            await keep_its_moment(transaction, guild_id, zone_of(old), zone_of(changed))
            transaction.put(SETTINGS, guild_id, changed)
            return changed

        try:
            return await self._database.change(work, servers=[guild_id], event_id=caller.event_id)
        finally:
            self._forget(guild_id)
