"""Takes a press on a duel's card to the service, and draws what comes back."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import ClassVar
from weakref import WeakValueDictionary

from discord import Interaction

from cogs.base import caller, sent_at
from cogs.battle.duel_cards import duel_card, open_challenge_card
from cogs.card import note
from cogs.responses import respond
from services.caller import Caller
from services.duels import Bout, Duels, DuelTicket

Action = Callable[[Caller, DuelTicket, float], Awaitable[Bout]]


class DuelPresses:
    """Two players share a card and edits can overtake each other, so a duel's presses take turns."""

    _locks: ClassVar[WeakValueDictionary[int, asyncio.Lock]] = WeakValueDictionary()

    def __init__(self) -> None:
        """All instances share the locks, as two cogs answer for one card."""

    async def apply(self, interaction: Interaction, ticket: DuelTicket, action: Action) -> None:
        async with self._locks.setdefault(ticket.id, asyncio.Lock()):
            bout = await action(caller(interaction), ticket, sent_at(interaction.id))
            await respond(interaction, duel_card(bout), update=True)
        await _tell_caller(interaction, bout)


async def post_duel(interaction: Interaction, bout: Bout) -> None:
    await respond(interaction, duel_card(bout))
    await _tell_caller(interaction, bout)


async def post_open_challenge(interaction: Interaction, duels: Duels) -> None:
    challenge = await duels.challenges.open(caller(interaction), sent_at(interaction.id))
    await respond(interaction, open_challenge_card(challenge))


async def _tell_caller(interaction: Interaction, bout: Bout) -> None:
    if bout.note:
        await respond(interaction, note(bout.note))
