"""Answering an interaction in time, once, and to the right audience."""

import asyncio
import logging
from contextlib import suppress

import discord
from discord import Interaction, InteractionResponseType

from cogs.kit import locales
from cogs.kit.card import Card, Rendered, UnchangedCard, note
from cogs.kit.discord_internals import call_back, request_by_token
from cogs.kit.layout import Form, Text
from cogs.kit.layout.renderer import render_form
from cogs.kit.sending import NETWORK_ERRORS, deliver, describe
from engines.common.errors import Refusal
from engines.common.messages import msg, verbatim
from services.common.caller import Repeated

log = logging.getLogger(__name__)

DEFER_AFTER_SECONDS = 1.8
"""Discord allows 3, and the request needs some of them."""
APOLOGY = msg("Sorry, something went wrong on my side. The host's log has the details.")
_FORM_TOO_LATE = msg("I was too slow to open that form, so nothing was changed. Please try again.")
_STAND_IN = Card(content=verbatim("…")).rendered()
_ALREADY_ACKNOWLEDGED = 40060
_NEW_MESSAGE, _UPDATE = InteractionResponseType.channel_message, InteractionResponseType.message_update


class MarkedUpRefusal(Refusal):
    """A refusal in Markdown, for a mention. It must hold nobody else's text."""


class Responder:
    """Defers only if the work runs long. The timer and the real answer share one lock.

    It keeps no reference to its interaction, and a quick answer never touches `interaction.response`:
    either would make a cycle, and leave every command's objects to the garbage collector.
    """

    def __init__(self, interaction: Interaction) -> None:
        self._lock = asyncio.Lock()
        self._answered = self._acknowledged = False
        self._thinking = self._thinking_privately = False
        self._deferring: asyncio.Task[None] | None = None
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(DEFER_AFTER_SECONDS, self._begin_deferring, interaction)

    def cancel(self) -> None:
        self._timer.cancel()

    async def ask(self, interaction: Interaction, form: Form) -> None:
        """Open a form, which can only be an interaction's first answer."""
        if self._answered or self._deferring:
            raise Refusal(_FORM_TOO_LATE)
        self.cancel()
        self._answered = True
        async with self._lock:
            await call_back(
                interaction, InteractionResponseType.modal, render_form(form, locales.of_player(interaction))
            )
            self._acknowledged = True

    async def send(self, interaction: Interaction, card: Card, *, update: bool, with_id: bool = True) -> int:
        """Show a card and return its message's id. Without `with_id` it is quicker, and may return 0."""
        rendered = card.rendered(
            await locales.of_card(interaction, card, update=update and not self._answered)
        )
        self.cancel()
        if rendered.files and not (self._answered or self._deferring):
            # An upload can take longer than Discord waits for a first answer.
            self._deferring = asyncio.create_task(self._defer(interaction, None if update else card.private))
            await asyncio.shield(self._deferring)
        async with self._lock:
            first, self._answered = not self._answered, True

            async def attempt(rendered: Rendered) -> int:
                new = rendered.as_private() if card.private else rendered
                if not self._acknowledged:
                    kind, shown = (_UPDATE, rendered.as_edit()) if update else (_NEW_MESSAGE, new)
                    try:
                        if not shown.files:
                            message_id = await call_back(interaction, kind, shown.message, with_id=with_id)
                            self._acknowledged = True
                            return message_id
                        await self.acknowledge(interaction, None if update else card.private)
                    except discord.HTTPException as error:
                        # An earlier answer or deferral may have seemed to fail, and arrived all the same.
                        if error.code != _ALREADY_ACKNOWLEDGED or (first and not self._deferring):
                            raise
                    self._acknowledged = True
                if not first or not (update or self._thinking):
                    return await request_by_token(interaction, "POST", None, new)
                if update or self._thinking_privately == card.private:
                    return await request_by_token(interaction, "PATCH", None, rendered.as_edit())
                # Privacy was fixed at the deferral, and the first follow-up would inherit it. So a card
                # that needs the other kind is posted after a stand-in.
                await request_by_token(interaction, "PATCH", None, _STAND_IN)
                message_id = await request_by_token(interaction, "POST", None, new)
                await interaction.delete_original_response()
                return message_id

            return await deliver(interaction.client, rendered, attempt)

    def _begin_deferring(self, interaction: Interaction) -> None:
        is_public = interaction.command is not None and interaction.command.extras.get("public", False)
        private = None if interaction.message else not is_public
        self._deferring = asyncio.create_task(self._defer(interaction, private))

    async def _defer(self, interaction: Interaction, private: bool | None) -> None:
        """Defer the answer. With `private` None the pressed card stays; otherwise one says "thinking"."""
        async with self._lock:
            if self._answered:
                return
            with suppress(*NETWORK_ERRORS):  # the answer itself finds out whether this arrived
                await self.acknowledge(interaction, private)

    async def acknowledge(self, interaction: Interaction, private: bool | None) -> None:
        if private is None:
            await interaction.response.defer()
        else:
            self._thinking, self._thinking_privately = True, private
            await interaction.response.defer(ephemeral=private, thinking=True)
        self._acknowledged = True


def responder(interaction: Interaction) -> Responder:
    found: Responder | None = interaction.extras.get("responder")
    if found is None:
        found = interaction.extras["responder"] = Responder(interaction)
    return found


async def respond(interaction: Interaction, card: Card, *, update: bool = False) -> None:
    """Send a card, or with `update` put it in place of the one whose button was pressed.

    The move is already saved, so a failure here is only logged: the next command shows the state.
    """
    try:
        await responder(interaction).send(interaction, card, update=update, with_id=False)
    except NETWORK_ERRORS as error:
        log.warning("An answer did not reach Discord: %s", describe(error))


async def clear_pick(interaction: Interaction) -> None:
    """Redraw the card whose menu was used. Until then, picking the same option again sends nothing."""
    if interaction.message and dict(interaction.data or {}).get("values"):
        await respond(interaction, UnchangedCard(shown=interaction.message), update=True)


def is_private(interaction: Interaction) -> bool:
    """Return whether the pressed card is one that only its player sees."""
    return interaction.message is not None and interaction.message.flags.ephemeral


async def open_form(interaction: Interaction, form: Form) -> None:
    try:
        await responder(interaction).ask(interaction, form)
    except NETWORK_ERRORS as error:
        log.warning("A form did not reach Discord: %s", describe(error))


async def report(interaction: Interaction, error: Exception) -> None:
    """Tell the player, privately, why their command came to nothing."""
    if isinstance(error, Repeated):
        # The process that counted it may have died before it answered. If not, Discord refuses this.
        log.warning("An event had been counted before: %s", _name_of(interaction))
    if isinstance(error, MarkedUpRefusal):
        await respond(interaction, Card.of(Text(error.message), private=True))
    elif isinstance(error, Refusal):
        await respond(interaction, note(error.message))
    else:
        log.error("A command failed", exc_info=error)
        await respond(interaction, note(APOLOGY))


def _name_of(interaction: Interaction) -> str:
    data = dict(interaction.data or {})
    return str(data.get("name") or data.get("custom_id")).partition(":")[0]
