"""Runs one night: keeps its clock going, starts its races, and has its cards drawn."""

import asyncio
import logging
import time
from dataclasses import replace

import discord
from discord.app_commands import Cooldown

from cogs.kit import locales
from cogs.kit.base import sent_at
from cogs.kit.sending import hears
from cogs.night.billboard import Billboard, Studio
from cogs.night.screens import Screens
from cogs.race.message import RaceMessage
from cogs.race.routes import Origin
from engines.common.errors import Refusal
from engines.night import pace, rules
from engines.night.state import Stage
from engines.race.waves import Difficulty
from engines.race.words import list_for_locale
from services.arcade import Arcade
from services.common import days
from services.common.caller import Caller
from services.night import REMINDER_SECONDS, NightView
from services.race import DisplayFailed, DisplayLost, Ending, LiveRace, Nap

log = logging.getLogger(__name__)

_BOARD_MOVES = 2
"""How often a race's board may be posted again below the chat."""
_LONGEST_NAP, _AFTER_AN_ERROR = 600, 5
_GIVE_UP_SECONDS = 600
"""For this long, a last card that does not get through is tried again."""


class Director:
    """All that it holds can be lost: the next one goes on from the database."""

    def __init__(self, arcade: Arcade, client: discord.Client, studio: Studio, view: NightView) -> None:
        self._arcade, self._client = arcade, client
        self.view = view
        self.screens = Screens(view)
        self.billboard = Billboard(client, arcade.nights, studio, view)
        self.race: LiveRace | None = None
        self._race_round = 0
        self._drawing: asyncio.Task[None] | None = None
        self._drawn: tuple[int, int] | None = None
        self._failing_since: float | None = None
        self._is_stopping = False
        self._nap = Nap()

    def see(self, view: NightView) -> None:
        if view.saved.version >= self.view.saved.version:
            before, self.view = self.view.night, view
            self.screens.update(view)
            if not before.is_running or before.stage is not view.night.stage:
                self._nap.end()

    def redraw(self) -> None:
        self.billboard.forget()
        self._drawn = None
        self._nap.end()

    def stop(self) -> None:
        """Stop with a flag, since a request that is cancelled can freeze discord.py's later ones."""
        self._is_stopping = True
        self._nap.end()

    async def run(self) -> None:
        while not (self._is_stopping or self.view.saved.is_closed):
            wait = None
            try:
                if self._is_in_reach():
                    await self._step()
            except Refusal:  # the database is down, or the channel is not yet free for a race
                pass
            except Exception:
                log.exception("A game night could not be moved on")
                wait = _AFTER_AN_ERROR
            if not (self._is_stopping or self.view.saved.is_closed):
                await self._nap.take(wait or self._time_to_spare())
        if self.race and self.view.night.is_over:
            self.race.stop(Ending.STOPPED)
        if self._drawing:
            await self._drawing
        await self.screens.settle()

    def _is_in_reach(self) -> bool:
        """While it is not, the night is not told that the bot is there, and so gets that time back."""
        guild = self._client.get_guild(self.view.saved.guild_id)
        return guild is not None and not guild.unavailable and hears(self._client, guild.id)

    async def _step(self) -> None:
        night, now = self.view.night, days.now()
        is_silent = night.is_running and not 0 <= now - night.seen_at < pace.HEARTBEAT
        if not night.is_over and (is_silent or now >= night.deadline):
            await self._arcade.nights.tick(self.view.saved)
        is_free = self._drawing is None or self._drawing.done()
        if is_free and self._is_stale() and not self.billboard.is_resting(self.view):
            self._drawing = asyncio.create_task(self._draw(), name="night card")
        await self._keep_race()

    def _is_stale(self) -> bool:
        return self._drawn != (self.view.saved.version, self.view.announcement)

    def _time_to_spare(self) -> float:
        night = self.view.night
        if night.stage is not Stage.LOBBY or self._is_stale():
            return 1.1 - (time.monotonic() + 0.1) % 1  # on a common beat, so that nights share their commits
        wakes_at = night.deadline - (0 if self.view.announcement else REMINDER_SECONDS)
        return min(max(wakes_at - days.now(), 1), _LONGEST_NAP)

    async def _draw(self) -> None:
        view, nights = self.view, self._arcade.nights
        self._drawn = view.saved.version, view.announcement
        try:
            if view.night.stage is Stage.WON and not view.saved.is_paid:
                await nights.pay(view.saved)
            if await self._show(view) or view.night.is_over:
                await nights.close(view.saved)
        except Exception as error:
            if not isinstance(error, Refusal | DisplayFailed):
                log.exception("A game night could not be drawn")
            self._drawn = None
            self._nap.end(after=1)

    async def _show(self, view: NightView) -> bool:
        """Show the public card. Return True if the channel is lost, or has failed for too long."""
        try:
            await self.billboard.show(view)
        except DisplayLost:
            return True
        except DisplayFailed:
            self._failing_since = self._failing_since or time.monotonic()
            if view.night.is_over and time.monotonic() - self._failing_since > _GIVE_UP_SECONDS:
                return True
            raise
        self._failing_since = None
        return False

    async def _keep_race(self) -> None:
        """Start the round's race, score it when it ends, and start it again if it was cut short."""
        night, race = self.view.night, self.race
        if race and not (rules.is_racing(night) and night.round == self._race_round):
            race.stop(Ending.STOPPED)
            self.race = None
        elif race and race.ending:
            if race.ending is Ending.SHUTDOWN:
                self.stop()
            elif race.ending is not Ending.DISCONNECTED:
                await self._arcade.nights.end_race(self.view.saved, race.race)
            self.race = None
        elif race:
            race.entrants = self._racers()
        elif rules.is_racing(night) and not self._is_stopping:
            await self._start_race()

    def _racers(self) -> dict[int, str]:
        entrants = (self.view.night.entrants[seat] for seat in rules.players_of_round(self.view.night))
        return {entrant.player_id: entrant.name or "" for entrant in entrants if entrant.player_id}

    async def _start_race(self) -> None:
        settings, guild_id = self._arcade.settings, self.view.saved.guild_id
        locale = (
            None
            if (await settings.of(guild_id)).race_words
            else await locales.server_locale(self._client, guild_id)
        )
        options = await settings.race_options(
            guild_id, Difficulty.FITTED, pace.RACE, list_for_locale(locale) if locale else None
        )
        saved = (await self._arcade.nights.tick(self.view.saved)).saved  # which drops anyone just erased
        if not (rules.is_racing(saved.night) and (racers := self._racers())):
            return
        token = self.screens.freshest(needed_for=saved.night.round_seconds)
        origin = Origin(self._client, guild_id, saved.channel_id, token, is_answered=True)
        board = RaceMessage(origin, (), None, Cooldown(_BOARD_MOVES, saved.night.round_seconds))
        starter = Caller(*next(iter(racers.items())), saved.channel_id, guild_id)
        options = replace(options, quiet=True)
        self.race = await self._arcade.races.start_closed(
            starter, options, board, self._discord_time(), racers
        )
        self._race_round = saved.night.round
        await self._arcade.nights.begin_race(saved)

    def _discord_time(self) -> float:
        """Return a time that Discord's clock has passed. The race's first shot brings it up to date."""
        return sent_at(self.billboard.message_id or 0)
