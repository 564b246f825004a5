"""Decides who sees an adventure's card, and whether it replaces the one that was pressed."""

from contextlib import suppress
from dataclasses import replace

from cachetools import TTLCache
from discord import Interaction

from cogs import locales
from cogs.adventure.cards import Page, map_card, old_page_card, reply_pages, scene_card
from cogs.adventure.questions import ask_to_join, ask_to_restart
from cogs.base import caller, is_guest
from cogs.card import Card
from cogs.raid.cards import passing_card
from cogs.responses import clear_pick, is_private, respond
from engines.adventure import Game
from engines.adventure.menus import Menu, follow
from engines.adventure.moves import Typed, VerbMove
from engines.errors import Refusal
from engines.wording import msg
from services.arcade import Arcade
from services.caller import Ticket
from services.stories import NotJoined, Passage, reply_key

_HELD_MOVES, _HELD_SECONDS = 1000, 3600


class Screen:
    """Shows passages. For a while it keeps the moves that await an answer."""

    def __init__(self, arcade: Arcade) -> None:
        self._arcade = arcade
        self._held_moves: TTLCache[tuple[int, int], Typed | VerbMove] = TTLCache(_HELD_MOVES, _HELD_SECONDS)

    async def show(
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
        public, update = (
            await self._is_public(interaction, passage),
            not anew and _updates(interaction, passage),
        )
        page = await self._first_page(interaction, passage, menu, public=public, update=update)
        if passage.is_party and not anew and is_private(interaction):  # the party gets a new card
            await respond(interaction, scene_card(passage, page, public=False), update=True)
        await respond(
            interaction, scene_card(passage, page, public=public, byline=byline, menu=menu), update=update
        )
        if passage.is_new_best and (blow := await self._arcade.raids.strike_by_progress(caller(interaction))):
            await respond(interaction, passing_card(blow, msg("Your discovery shakes the raid's boss.")))

    async def typed(self, interaction: Interaction, command: str, ticket: Ticket | None = None) -> None:
        """Play a line of text, and show what comes of it."""
        stories, who = self._arcade.adventures, caller(interaction)
        match await stories.asks_front_end(who, command):
            case "map":
                await self.map(interaction, ticket)
            case "restart":
                await ask_to_restart(interaction, await stories.before_restart(who, ticket))
            case _:
                await self.submit(interaction, Typed(command), ticket)

    async def submit(
        self, interaction: Interaction, move: Typed | VerbMove, ticket: Ticket | None = None
    ) -> None:
        """Play a move and show it, or else ask whether it was meant for the channel's party."""
        try:
            passage = await self._arcade.adventures.play(caller(interaction), move, ticket)
        except NotJoined as doubt:
            self._held_moves[interaction.user.id, interaction.id] = move
            await ask_to_join(interaction, doubt.message, move.line)
        else:
            await self.show(interaction, passage, move.line)

    async def join(self, interaction: Interaction, asked: int) -> None:
        """Join the party and play the move that was held. After a restart there is only the room to show."""
        stories, who = self._arcade.adventures, caller(interaction)
        await stories.join_party(who)
        if move := self._held_moves.pop((who.id, asked), None):
            await self.submit(interaction, move)
        else:
            await self.show(interaction, await stories.view(who))

    async def map(self, interaction: Interaction, ticket: Ticket | None = None) -> None:
        stories, who = self._arcade.adventures, caller(interaction)
        passage = (await stories.view(who, ticket)).without_talk()
        picture = await stories.draw_map(who, passage)
        passage = replace(passage, earned=await stories.reward_map(who, passage))
        card = map_card(passage, picture, public=await self._is_public(interaction, passage))
        await respond(interaction, card, update=_updates(interaction, passage))

    async def room(self, interaction: Interaction, passage: Passage) -> None:
        """The room and its controls, with no conversation in the way."""
        passage, update = passage.without_talk(), _browses_in_place(interaction, passage)
        page = await self._first_page(interaction, passage, None, public=False, update=update)
        await self.browse(interaction, passage, scene_card(passage, page, public=False))

    async def turn_page(self, interaction: Interaction, ticket: Ticket, key: int, number: int) -> None:
        stories, who = self._arcade.adventures, caller(interaction)
        reply = await stories.replies.find(who, ticket, key)
        if reply and not await stories.is_current(ticket):
            card = old_page_card(ticket, Page(reply.pages, key, number))
            await respond(interaction, card, update=is_private(interaction) or ticket.owner == who.id)
            return
        passage = await stories.view(who, ticket)
        if passage.notes:  # the world has changed under the reply
            await self.room(interaction, passage)
        elif reply is None:
            gone = msg("I no longer have the rest of that reply. This is where you are.")
            recap = await stories.ask(passage, Game.recap)
            await self.room(interaction, replace(passage, text=recap, notes=(gone,)))
        else:
            found = await stories.ask(passage, follow, tuple(reply.menu)) if reply.menu else None
            page, menu = Page(reply.pages, key, number), found if isinstance(found, Menu) else None
            await self.browse(
                interaction, passage, scene_card(passage.without_talk(), page, public=False, menu=menu)
            )

    async def browse(self, interaction: Interaction, passage: Passage, card: Card) -> None:
        """Show what changes nothing. In a party each player browses in private, leaving the shared card."""
        in_place = _browses_in_place(interaction, passage)
        if not in_place:
            await clear_pick(interaction)
        await respond(interaction, card, update=in_place)

    async def _first_page(
        self, interaction: Interaction, passage: Passage, menu: Menu | None, *, public: bool, update: bool
    ) -> Page:
        """Cut the reply into pages in its reader's language, and keep them if there are several."""
        audience = Card(private=not public, shared=public and passage.is_party)
        pages = reply_pages(passage, await locales.of_card(interaction, audience, update=update))
        if len(pages) > 1:
            under = menu or passage.outline.talk
            with suppress(Refusal):  # the move is saved, so its reply must go out
                await self._arcade.adventures.replies.keep(
                    caller(interaction), passage, pages, under.path if under else ()
                )
        return Page(pages, reply_key(pages))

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


def _browses_in_place(interaction: Interaction, passage: Passage) -> bool:
    return is_private(interaction) or not passage.is_party
