"""Decides who sees an adventure's card, and whether it replaces the one that was pressed."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from cachetools import TTLCache
from discord import Interaction

from cogs.adventure.cards import (
    joining_question,
    map_card,
    reply_key,
    reply_pages,
    restart_question,
    scene_card,
)
from cogs.base import caller, is_guest
from cogs.card import Card
from cogs.raid.cards import passing_card
from cogs.responses import respond
from engines.adventure.menus import Menu
from engines.errors import Refusal
from engines.wording import msg
from services.arcade import Arcade
from services.caller import Caller, Ticket
from services.stories import NotJoined, Passage

_Playing = Callable[[Caller], Awaitable[Passage]]

_HELD_MOVES = 1000
_KEPT_LETTERS, _KEPT_SECONDS = 16_000_000, 3600
_LETTERS_BESIDE_TEXT = 8000


class Screen:
    """Shows passages. For a while it keeps long replies, and moves that await an answer."""

    def __init__(self, arcade: Arcade) -> None:
        self._arcade = arcade
        self._held_moves: TTLCache[tuple[int, int], tuple[str, _Playing]] = TTLCache(
            _HELD_MOVES, _KEPT_SECONDS
        )
        self._long_replies: TTLCache[tuple[Ticket, int], tuple[Passage, str, Menu | None]] = TTLCache(
            _KEPT_LETTERS, _KEPT_SECONDS, getsizeof=lambda kept: len(kept[0].text) + _LETTERS_BESIDE_TEXT
        )

    async def move(
        self,
        interaction: Interaction,
        passage: Passage,
        command: str = "",
        *,
        menu: Menu | None = None,
        anew: bool = False,
    ) -> None:
        """With `anew`, the pressed card stays as it is."""
        player = interaction.user.display_name
        unmoved = msg("Party: anyone here may move") if passage.is_party else player
        byline = f"{player}: {command}" if command else unmoved
        self._keep(passage, byline, menu)
        card = scene_card(passage, byline, public=await self._is_public(interaction, passage), menu=menu)
        await respond(interaction, card, update=not anew and _updates(interaction, passage))
        if passage.scored and (blow := await self._arcade.raids.strike_by_progress(caller(interaction))):
            await respond(interaction, passing_card(blow, msg("Your discovery shakes the raid's boss.")))

    async def typed(self, interaction: Interaction, command: str, ticket: Ticket | None = None) -> None:
        """Play a line of text, and show what comes of it."""
        stories, who = self._arcade.stories, caller(interaction)
        match await stories.asks_front_end(who, command):
            case "map":
                await self.map(interaction, ticket)
            case "restart":
                await respond(interaction, restart_question(await stories.before_restart(who, ticket)))
            case _:
                await self.play(interaction, command, partial(stories.command, text=command, ticket=ticket))

    async def play(self, interaction: Interaction, command: str, playing: _Playing) -> None:
        """Show a move, or else ask whether it was meant for the channel's party."""
        try:
            passage = await playing(caller(interaction))
        except NotJoined as doubt:
            self._held_moves[interaction.user.id, interaction.id] = command, playing
            await respond(interaction, joining_question(doubt.message, command, interaction.id))
        else:
            await self.move(interaction, passage, command)

    async def join(self, interaction: Interaction, asked: int) -> None:
        """Join the party and play the move that was held. After a restart there is only the room to show."""
        stories = self._arcade.stories
        await stories.join_party(caller(interaction))
        await self.play(
            interaction, *self._held_moves.pop((interaction.user.id, asked), ("", stories.current))
        )

    async def map(self, interaction: Interaction, ticket: Ticket | None = None) -> None:
        stories, who = self._arcade.stories, caller(interaction)
        # Drawn first: if that is refused, the pressed card's buttons still work.
        standing = await (stories.standing(who, ticket) if ticket else stories.survey(who))
        picture = await stories.draw(who, standing)
        passage = await stories.survey(who, standing.ticket) if ticket else standing
        card = map_card(passage.without_talk(), picture, public=await self._is_public(interaction, passage))
        await respond(interaction, card, update=_updates(interaction, passage))

    async def room(self, interaction: Interaction, passage: Passage) -> None:
        """The room and its controls, with no conversation in the way."""
        passage = passage.without_talk()
        self._keep(passage, "", None)
        await self.browse(interaction, passage, scene_card(passage, "", public=False))

    async def turn_page(self, interaction: Interaction, ticket: Ticket, key: int, page: int) -> None:
        who = caller(interaction)
        ticket.check_owner(who.id, who.channel_id)
        if kept := self._long_replies.get((ticket, key)):
            passage, byline, menu = kept
            card = scene_card(passage, byline, public=False, page=page, menu=menu)
            await self.browse(interaction, passage, card)
        else:
            passage = await self._arcade.stories.standing(who, ticket)
            gone = msg("I no longer have the rest of that reply. This is where you are.")
            await self.room(interaction, replace(passage, notes=(*passage.notes, gone)))

    async def browse(self, interaction: Interaction, passage: Passage, card: Card) -> None:
        """Show what changes nothing. In a party each player browses in private, leaving the shared card."""
        is_own = interaction.message is not None and interaction.message.flags.ephemeral
        await respond(interaction, card, update=is_own or not passage.is_party)

    def _keep(self, passage: Passage, byline: str, menu: Menu | None) -> None:
        if len(reply_pages(passage)) > 1:
            # Without the save's state, which can be large and is not shown.
            light = replace(passage, saved=replace(passage.saved, save=replace(passage.saved.save, state={})))
            self._long_replies[passage.ticket, reply_key(passage)] = light, byline, menu

    async def _is_public(self, interaction: Interaction, passage: Passage) -> bool:
        if passage.is_party or is_guest(interaction):
            return passage.is_party
        try:
            return (await self._arcade.settings.of(interaction.guild_id)).public_adventure
        except Refusal:  # the move is saved, so its reply must go out
            return False


def _updates(interaction: Interaction, passage: Passage) -> bool:
    """A lone player's card changes in place. A party gets a new one, so that everyone can follow."""
    return interaction.message is not None and not passage.is_party
