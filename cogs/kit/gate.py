"""What every interaction passes first: checks for repeats, floods and bad input, and the routing by id."""

import asyncio
import time
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import count
from typing import Any, NamedTuple, cast

from discord import Interaction, InteractionResponded, InteractionType

from cogs.kit.base import ArcadeCog, by_route, unknown_button
from cogs.kit.crowding import PlaceInLine, ServerLines
from cogs.kit.delegation import Delegation
from cogs.kit.inputs import fault_in, press_parts
from cogs.kit.replies import DEFER_AFTER_SECONDS, Responder, report
from cogs.kit.sending import NETWORK_ERRORS
from engines.common.errors import Refusal
from engines.common.messages import msg

FLOOD_COMMANDS, FLOOD_SECONDS = 30, 3.0
_REMEMBERED = 10_000
_CLOSING_SECONDS = 8
_SHUTTING_DOWN = msg("I'm shutting down, so nothing was changed, try again in a minute.")
_TOO_MANY = msg("That is too many commands at once, so nothing was changed, try again in a moment.")
_CROWDED = msg(
    "This server is keeping me very busy, and your last command is still waiting. "
    "This one changed nothing, so try it again in a moment."
)


class Pace:
    """Allows each player so many commands in so many seconds."""

    def __init__(self) -> None:
        self._times_of = lru_cache(_REMEMBERED)(lambda _: deque[float](maxlen=FLOOD_COMMANDS))

    def allows(self, user_id: int) -> bool:
        now, times = time.monotonic(), self._times_of(user_id)
        if len(times) == FLOOD_COMMANDS and now - times[0] < FLOOD_SECONDS:
            return False
        times.append(now)
        return True


class _Limits(NamedTuple):
    """What holds back one player, and what holds back one server."""

    pace: Pace
    lines: ServerLines


class _ResponderInLine(Responder):
    """A responder that leaves the server's line as its answer begins."""

    def __init__(self, interaction: Interaction, place: PlaceInLine) -> None:
        super().__init__(interaction)
        self._place = place

    def cancel(self) -> None:
        super().cancel()
        self._place.leave()


class Gate:
    """Drops repeated events, turns floods away, routes presses, and knows what is under way."""

    def __init__(self, cogs: Iterable[ArcadeCog]) -> None:
        self._presses = by_route(press for cog in cogs for press in cog.presses().items())
        self._deliveries_of = lru_cache(_REMEMBERED)(lambda _: count(1))
        # Counted apart, so that typing into an option does not use up a player's commands.
        self._commands, self._completions = _Limits(Pace(), ServerLines()), _Limits(Pace(), ServerLines())
        self._under_way: set[asyncio.Task[Any]] = set()
        self._delegation = Delegation()
        self._closed = False
        self.admitted = self.refused = 0

    async def admit(self, interaction: Interaction) -> bool:
        """Wait for the interaction's turn and return True, or answer it with a refusal and return False."""
        if next(self._deliveries_of(interaction.id)) > 1:
            return False
        task = asyncio.current_task()
        assert task  # noqa: S101 - a coroutine always runs in one
        if interaction.type is InteractionType.autocomplete:
            return await self._admit_completion(interaction, task)
        self._track(task)
        try:
            place = self._take_place(interaction, self._commands, task)
        except Refusal as refusal:
            self.refused += 1
            await report(interaction, refusal)
            return False
        self.admitted += 1
        interaction.extras["responder"] = _ResponderInLine(interaction, place)
        if place.called:
            await place.called
        _notice_name(interaction)
        await self._delegation.look_up(interaction)
        return True

    async def press(self, interaction: Interaction) -> None:
        """Admit and route a button, a menu or a form's submission."""
        if not await self.admit(interaction):
            return
        route, *parts = press_parts(_data_of(interaction))
        try:
            if route not in self._presses:
                raise unknown_button()
            await self._presses[route](interaction, parts)
        except Exception as error:  # noqa: BLE001 - reported to the player and, if unexpected, logged
            await report(interaction, error)

    async def close(self) -> None:
        """Take no more commands, and wait for those under way to be answered."""
        self._closed = True
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=_CLOSING_SECONDS)

    def _take_place(self, interaction: Interaction, limits: _Limits, task: asyncio.Task[Any]) -> PlaceInLine:
        """Join the server's line until `task` ends, or raise the reason why not."""
        player_id = interaction.user.id
        if self._closed:
            raise Refusal(_SHUTTING_DOWN)
        if not limits.pace.allows(player_id):
            raise Refusal(_TOO_MANY)
        if fault := fault_in(_data_of(interaction)):
            raise fault
        place = limits.lines.join(interaction.guild_id or player_id, player_id)
        if place is None:
            raise Refusal(_CROWDED)
        task.add_done_callback(place.leave)
        return place

    async def _admit_completion(self, interaction: Interaction, task: asyncio.Task[Any]) -> bool:
        try:
            place = self._take_place(interaction, self._completions, task)
        except Refusal as refusal:
            if refusal.message not in (_TOO_MANY, _CROWDED):  # a flood's next keystroke replaces this one
                await _suggest_nothing(interaction)
            return False

        def give_up() -> None:
            if not interaction.response.is_done():
                self._track(asyncio.create_task(_suggest_nothing(interaction)))

        # Autocomplete cannot be deferred, so one that fails or runs long is answered with no choices.
        asyncio.get_running_loop().call_later(DEFER_AFTER_SECONDS, give_up)
        if place.called:
            await place.called
            return not interaction.response.is_done()
        return True

    def _track(self, task: asyncio.Task[Any]) -> None:
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)


def _data_of(interaction: Interaction) -> dict[str, Any]:
    return cast("dict[str, Any]", interaction.data or {})


def _notice_name(interaction: Interaction[Any]) -> None:
    if interaction.guild_id:
        player = interaction.user
        interaction.client.arcade.leaderboards.names.notice(
            interaction.guild_id, player.id, player.display_name
        )


async def _suggest_nothing(interaction: Interaction) -> None:
    with suppress(InteractionResponded, *NETWORK_ERRORS):
        await interaction.response.autocomplete([])
