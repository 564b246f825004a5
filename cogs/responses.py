"""Answering an interaction in time, once, and to the right audience."""

import asyncio
import logging
from contextlib import suppress

import aiohttp
import discord
from discord import Interaction

from cogs import locales
from cogs.callback import answer_at_once, answer_with_form
from cogs.card import Card, note
from cogs.layout import Form, Text
from cogs.layout.renderer import render_form
from engines.errors import Refusal
from engines.wording import Catalogue, msg
from services.caller import Repeated

log = logging.getLogger(__name__)

DEFER_AFTER_SECONDS = 1.8
"""Discord allows 3, and the request needs some of them."""
NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
APOLOGY = msg("Sorry, something went wrong on my side. The host's log has the details.")
_FORM_TOO_LATE = msg("I was too slow to open that form, so nothing was changed. Please try again.")
_STAND_IN = Card(content="…")
_ALREADY_ACKNOWLEDGED = 40060


class MarkedUpRefusal(Refusal):
    """Its message is Markdown, for a mention. It must hold nobody else's text."""


class Responder:
    """Defers only if the work runs long. The timer and the real answer share one lock.

    It keeps no reference to its interaction, which holds it: a cycle would slow the freeing of both.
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

    async def show(self, interaction: Interaction, card: Card, *, update: bool) -> None:
        message, files = card.rendered(await locales.of_card(interaction, card, update=update))
        if files or self._answered or self._deferring:
            await self.send(interaction, card, update=update)
            return
        self.cancel()
        self._answered = True
        async with self._lock:
            await answer_at_once(interaction, card, update=update, message=message)
            self._acknowledged = True

    async def ask(self, interaction: Interaction, form: Form) -> None:
        """A form can only be an interaction's first answer."""
        if self._answered or self._deferring:
            raise Refusal(_FORM_TOO_LATE)
        self.cancel()
        self._answered = True
        async with self._lock:
            await answer_with_form(interaction, render_form(form, locales.of_player(interaction)))
            self._acknowledged = True

    async def send(self, interaction: Interaction, card: Card, *, update: bool) -> int:
        """Like `show`, but slower, and returns the message's id."""
        catalogue = await locales.of_card(interaction, card, update=update and not self._answered)
        self.cancel()
        if not (self._answered or self._deferring) and card.rendered(catalogue)[1]:
            # An upload can take longer than Discord waits for a first answer.
            self._deferring = asyncio.create_task(self._defer(interaction, None if update else card.private))
            await asyncio.shield(self._deferring)
        async with self._lock:
            first, self._answered = not self._answered, True
            if not (self._acknowledged or interaction.response.is_done()):
                try:
                    return await _answer_first(interaction, card, catalogue, update=update)
                except discord.HTTPException as error:
                    # An earlier answer or deferral may have seemed to fail, and arrived all the same.
                    if error.code != _ALREADY_ACKNOWLEDGED or (first and not self._deferring):
                        raise
                    self._acknowledged = True
            if first and (update or self._thinking):
                # Privacy was fixed at the deferral, and the first follow-up would inherit it. So a card
                # that needs the other kind is posted after a stand-in.
                fits = update or self._thinking_privately == card.private
                edit = (card if fits else _STAND_IN).to_edit(catalogue)
                shown = await interaction.edit_original_response(**edit)
                if fits:
                    return shown.id
            message = card.to_send(catalogue)
            posted = await interaction.followup.send(**message, ephemeral=card.private, wait=True)
            if first and self._thinking:
                await interaction.delete_original_response()
            return posted.id

    def _begin_deferring(self, interaction: Interaction) -> None:
        is_public = interaction.command is not None and interaction.command.extras.get("public", False)
        private = None if interaction.message else not is_public
        self._deferring = asyncio.create_task(self._defer(interaction, private))

    async def _defer(self, interaction: Interaction, private: bool | None) -> None:
        """With `private` None the pressed card stays as it is. Otherwise a new one says "thinking"."""
        async with self._lock:
            if self._answered:
                return
            with suppress(*NETWORK_ERRORS):  # the answer itself finds out whether this arrived
                if private is None:
                    await interaction.response.defer()
                else:
                    self._thinking, self._thinking_privately = True, private
                    await interaction.response.defer(ephemeral=private, thinking=True)


async def _answer_first(interaction: Interaction, card: Card, catalogue: Catalogue, *, update: bool) -> int:
    if update:
        sent = await interaction.response.edit_message(**card.to_edit(catalogue))
    else:
        sent = await interaction.response.send_message(**card.to_send(catalogue), ephemeral=card.private)
    return (sent and sent.message_id) or (await interaction.original_response()).id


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
        await responder(interaction).show(interaction, card, update=update)
    except NETWORK_ERRORS as error:
        log.warning("An answer did not reach Discord: %s", describe(error))


async def open_form(interaction: Interaction, form: Form) -> None:
    try:
        await responder(interaction).ask(interaction, form)
    except NETWORK_ERRORS as error:
        log.warning("A form did not reach Discord: %s", describe(error))


async def report(interaction: Interaction, error: Exception) -> None:
    """Tell the player, privately, why their command came to nothing."""
    if isinstance(error, Repeated):
        responder(interaction).cancel()
    elif isinstance(error, MarkedUpRefusal):
        await respond(interaction, Card.of(Text(error.message), private=True))
    elif isinstance(error, Refusal):
        await respond(interaction, note(error.message))
    else:
        log.error("A command failed", exc_info=error)
        await respond(interaction, note(APOLOGY))


def describe(error: Exception) -> str:
    """Without the URL that aiohttp's errors carry, which can hold an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
