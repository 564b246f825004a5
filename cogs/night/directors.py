"""One director for each night on this process's servers."""

import asyncio
from collections.abc import Collection, Iterator
from contextlib import contextmanager

import discord

from cogs.night.billboard import Studio
from cogs.night.director import Director
from services.arcade import Arcade
from services.night import NightView
from services.race import LiveRace

_CLOSING_SECONDS = 5


class Directors:
    def __init__(self, arcade: Arcade, client: discord.Client) -> None:
        self._arcade, self._client, self._studio = arcade, client, Studio()
        self._by_night: dict[int, Director] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._is_closed = False
        arcade.nights.on_change = self.of

    def of(self, view: NightView) -> Director | None:
        """Show a night to its director, who is started if there is none. A closed night needs none."""
        if director := self._by_night.get(view.saved.id):
            director.see(view)
        elif not (view.saved.is_closed or self._is_closed):
            with self.holding(view) as director:
                pass
        return director

    @contextmanager
    def holding(self, view: NightView) -> Iterator[Director]:
        """Yield a new night's director, who starts work afterwards."""
        director = self._by_night[view.saved.id] = Director(self._arcade, self._client, self._studio, view)
        try:
            yield director
        finally:
            task = asyncio.create_task(self._direct(director), name="night")
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def race_of(self, night_id: int) -> LiveRace | None:
        director = self._by_night.get(night_id)
        return director.race if director else None

    def notice_deleted(self, message_ids: Collection[int]) -> None:
        for director in self._by_night.values():
            if director.billboard.message_id in message_ids:
                director.redraw()

    async def resume(self) -> None:
        """Take up the nights that an earlier process left."""
        for view in await self._arcade.nights.unclosed():
            if self._client.get_guild(view.saved.guild_id):
                self.of(view)

    async def close(self) -> None:
        self._is_closed = True
        for director in self._by_night.values():
            director.stop()
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=_CLOSING_SECONDS)

    async def _direct(self, director: Director) -> None:
        try:
            await director.run()
        finally:
            del self._by_night[director.view.saved.id]
