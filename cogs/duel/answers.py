"""Takes a press on a duel's card to the service, and draws what comes back."""

import asyncio
from collections.abc import Awaitable, Callable
from weakref import WeakValueDictionary

from discord import Interaction

from cogs.duel.cards import duel_card, open_challenge_card
from cogs.kit.base import caller, sent_at
from cogs.kit.card import note
from cogs.kit.replies import respond
from services.common.caller import Caller
from services.duel.service import Duels, DuelTicket, DuelView

Action = Callable[[Caller, DuelTicket, float], Awaitable[DuelView]]


_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


async def apply_press(interaction: Interaction, ticket: DuelTicket, action: Action) -> None:
    """Play a press and redraw the card. Edits can overtake each other, so one duel's presses take turns."""
    async with _locks.setdefault(ticket.id, asyncio.Lock()):
        view = await action(caller(interaction), ticket, sent_at(interaction.id))
        await respond(interaction, duel_card(view), update=True)
    await _tell_caller(interaction, view)


async def post_duel(interaction: Interaction, view: DuelView) -> None:
    await respond(interaction, duel_card(view))
    await _tell_caller(interaction, view)


async def post_open_challenge(interaction: Interaction, duels: Duels) -> None:
    challenge = await duels.challenges.open(caller(interaction), sent_at(interaction.id))
    await respond(interaction, open_challenge_card(challenge))


async def _tell_caller(interaction: Interaction, view: DuelView) -> None:
    if view.note:
        await respond(interaction, note(view.note))
