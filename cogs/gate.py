"""What every interaction passes first: the checks for repeats and floods, and the routing by id."""

import asyncio
import time
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from cachetools import FIFOCache, LRUCache
from discord import Interaction, InteractionResponded, InteractionType

from cogs.base import ArcadeCog, by_route, unknown_button
from cogs.delegation import Delegation
from cogs.responses import DEFER_AFTER_SECONDS, NETWORK_ERRORS, report, responder
from engines.errors import Refusal
from engines.wording import msg

FLOOD_COMMANDS, FLOOD_SECONDS = 30, 3.0
_REMEMBERED = 10_000
_CLOSING_SECONDS = 8
_SHUTTING_DOWN = msg("I'm shutting down, so nothing was changed, try again in a minute.")
_TOO_MANY = msg("That is too many commands at once, so nothing was changed, try again in a moment.")


class Pace:
    """Allows each player so many commands in so many seconds."""

    def __init__(self) -> None:
        self._recent: LRUCache[int, deque[float]] = LRUCache(_REMEMBERED)

    def allows(self, user_id: int) -> bool:
        now = time.monotonic()
        times = self._recent.get(user_id)
        if times is None:
            times = self._recent[user_id] = deque(maxlen=FLOOD_COMMANDS)
        if len(times) == FLOOD_COMMANDS and now - times[0] < FLOOD_SECONDS:
            return False
        times.append(now)
        return True


class Gate:
    """Drops repeated events, turns floods away, routes presses, and knows what is under way."""

    def __init__(self, cogs: Iterable[ArcadeCog]) -> None:
        self._presses = by_route(press for cog in cogs for press in cog.presses().items())
        self._seen: FIFOCache[int, None] = FIFOCache(_REMEMBERED)
        # Counted apart, so that typing into an option does not use up a player's commands.
        self._commands, self._completions = Pace(), Pace()
        self._under_way: set[asyncio.Task[Any]] = set()
        self._delegation = Delegation()
        self._closed = False
        self.admitted = self.refused = 0

    async def admit(self, interaction: Interaction) -> bool:
        if interaction.id in self._seen:
            return False
        self._seen[interaction.id] = None
        if interaction.type is InteractionType.autocomplete:
            return self._admit_completion(interaction)
        if task := asyncio.current_task():
            self._track(task)
        responder(interaction)
        if not self._closed and self._commands.allows(interaction.user.id):
            self.admitted += 1
            _notice_name(interaction)
            await self._delegation.look_up(interaction)
            return True
        self.refused += 1
        await report(interaction, Refusal(_SHUTTING_DOWN if self._closed else _TOO_MANY))
        return False

    async def press(self, interaction: Interaction) -> None:
        """A button, a menu or a form's submission."""
        if not await self.admit(interaction):
            return
        data: dict[str, Any] = dict(interaction.data or {})
        route, *parts = data["custom_id"].split(":")
        try:
            if route not in self._presses:
                raise unknown_button()
            await self._presses[route](interaction, [*parts, *data.get("values", ()), *_typed(data)])
        except Exception as error:  # noqa: BLE001 - reported to the player and, if unexpected, logged
            await report(interaction, error)

    async def close(self) -> None:
        """Take no more commands, and wait for those under way to be answered."""
        self._closed = True
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=_CLOSING_SECONDS)

    def _admit_completion(self, interaction: Interaction) -> bool:
        if self._closed or not self._completions.allows(interaction.user.id):
            return False

        def give_up() -> None:
            if not interaction.response.is_done():
                self._track(asyncio.create_task(_suggest_nothing(interaction)))

        # Autocomplete cannot be deferred, so one that fails or runs long is answered with no choices.
        asyncio.get_running_loop().call_later(DEFER_AFTER_SECONDS, give_up)
        return True

    def _track(self, task: asyncio.Task[Any]) -> None:
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)


def _typed(submission: dict[str, Any]) -> list[str]:
    """What a form's fields hold, in their order."""
    fields = (part.get("component") for part in submission.get("components", ()))
    return [field.get("value") or "" for field in fields if field]


def _notice_name(interaction: Interaction[Any]) -> None:
    if interaction.guild_id:
        player = interaction.user
        interaction.client.arcade.leaderboards.names.notice(
            interaction.guild_id, player.id, player.display_name
        )


async def _suggest_nothing(interaction: Interaction) -> None:
    with suppress(InteractionResponded, *NETWORK_ERRORS):
        await interaction.response.autocomplete([])
