"""Decides who sees an adventure's card, and whether it replaces the one that was pressed."""

from contextlib import suppress
from dataclasses import replace

from cachetools import TTLCache
from discord import Interaction

from cogs.adventure.cards import ReplyPage, adventure_card, map_card, old_page_card, reply_pages
from cogs.adventure.questions import ask_to_join, ask_to_restart
from cogs.kit import locales
from cogs.kit.base import caller, is_guest
from cogs.kit.card import Card
from cogs.kit.replies import clear_pick, is_private, respond
from cogs.raid.cards import passing_card
from engines.adventure import Game
from engines.adventure.moves import Typed, VerbMove
from engines.adventure.taps.menus import Menu, follow
from engines.common.errors import Refusal
from engines.common.messages import msg
from services.adventure import AdventureView, NotJoined, reply_key
from services.arcade import Arcade
from services.common.caller import Ticket

_HELD_MOVES, _HELD_SECONDS = 1000, 3600


class Screen:
    """Shows an adventure's views. For a while it keeps the moves that await an answer."""

    def __init__(self, arcade: Arcade) -> None:
        self._arcade = arcade
        self._held_moves: TTLCache[tuple[int, int], Typed | VerbMove] = TTLCache(_HELD_MOVES, _HELD_SECONDS)

    async def show(
        self,
        interaction: Interaction,
        view: AdventureView,
        command: str = "",
        *,
        menu: Menu | None = None,
        anew: bool = False,
    ) -> None:
        """Show a view. With `anew`, the pressed card stays as it is."""
        player = interaction.user.display_name
        unmoved = msg("Party: anyone here may move") if view.is_party else player
        byline = f"{player}: {command}" if command else unmoved
        public = await self._is_public(interaction, view)
        update = not anew and _updates(interaction, view)
        page = await self._first_page(interaction, view, menu, public=public, update=update)
        if view.is_party and not anew and is_private(interaction):  # the party gets a new card
            await respond(interaction, adventure_card(view, page, public=False), update=True)
        await respond(
            interaction, adventure_card(view, page, public=public, byline=byline, menu=menu), update=update
        )
        if view.is_new_best and (blow := await self._arcade.raids.strike_by_progress(caller(interaction))):
            await respond(interaction, passing_card(blow, msg("Your discovery shakes the raid's boss.")))

    async def typed(self, interaction: Interaction, command: str, ticket: Ticket | None = None) -> None:
        """Play a line of text, and show what comes of it."""
        adventures, who = self._arcade.adventures, caller(interaction)
        match await adventures.asks_front_end(who, command):
            case "map":
                await self.map(interaction, ticket)
            case "restart":
                await ask_to_restart(interaction, await adventures.before_restart(who, ticket))
            case _:
                await self.submit(interaction, Typed(command), ticket)

    async def submit(
        self, interaction: Interaction, move: Typed | VerbMove, ticket: Ticket | None = None
    ) -> None:
        """Play a move and show it, or else ask whether it was meant for the channel's party."""
        try:
            view = await self._arcade.adventures.play(caller(interaction), move, ticket)
        except NotJoined as doubt:
            self._held_moves[interaction.user.id, interaction.id] = move
            await ask_to_join(interaction, doubt.message, move.line)
        else:
            await self.show(interaction, view, move.line)

    async def join(self, interaction: Interaction, asked: int) -> None:
        """Join the party and play the move that was held. After a restart there is only the room to show."""
        adventures, who = self._arcade.adventures, caller(interaction)
        await adventures.join_party(who)
        if move := self._held_moves.pop((who.id, asked), None):
            await self.submit(interaction, move)
        else:
            await self.show(interaction, await adventures.view(who))

    async def map(self, interaction: Interaction, ticket: Ticket | None = None) -> None:
        adventures, who = self._arcade.adventures, caller(interaction)
        view = (await adventures.view(who, ticket)).without_talk()
        picture = await adventures.draw_map(who, view)
        view = replace(view, earned=await adventures.reward_map(who, view))
        card = map_card(view, picture, public=await self._is_public(interaction, view))
        await respond(interaction, card, update=_updates(interaction, view))

    async def room(self, interaction: Interaction, view: AdventureView) -> None:
        """Show the room and its controls, with no conversation in the way."""
        view, update = view.without_talk(), _browses_in_place(interaction, view)
        page = await self._first_page(interaction, view, None, public=False, update=update)
        await self.browse(interaction, view, adventure_card(view, page, public=False))

    async def turn_page(self, interaction: Interaction, ticket: Ticket, key: int, number: int) -> None:
        adventures, who = self._arcade.adventures, caller(interaction)
        reply = await adventures.replies.find(who, ticket, key)
        if reply and not await adventures.is_current(ticket):
            card = old_page_card(ticket, ReplyPage(reply.pages, key, number))
            await respond(interaction, card, update=is_private(interaction) or ticket.owner == who.id)
            return
        view = await adventures.view(who, ticket)
        if view.notes:  # the world has changed under the reply
            await self.room(interaction, view)
        elif reply is None:
            gone = msg("I no longer have the rest of that reply. This is where you are.")
            recap = await adventures.ask(view, Game.recap)
            await self.room(interaction, replace(view, text=recap, notes=(gone,)))
        else:
            found = await adventures.ask(view, follow, tuple(reply.menu)) if reply.menu else None
            page, menu = ReplyPage(reply.pages, key, number), found if isinstance(found, Menu) else None
            await self.browse(
                interaction, view, adventure_card(view.without_talk(), page, public=False, menu=menu)
            )

    async def browse(self, interaction: Interaction, view: AdventureView, card: Card) -> None:
        """Show what changes nothing. In a party each player browses in private, leaving the shared card."""
        in_place = _browses_in_place(interaction, view)
        if not in_place:
            await clear_pick(interaction)
        await respond(interaction, card, update=in_place)

    async def _first_page(
        self, interaction: Interaction, view: AdventureView, menu: Menu | None, *, public: bool, update: bool
    ) -> ReplyPage:
        """Cut the reply into pages in its reader's language, and keep them if there are several."""
        audience = Card(private=not public, shared=public and view.is_party)
        pages = reply_pages(view, await locales.of_card(interaction, audience, update=update))
        if len(pages) > 1:
            under = menu or view.outline.talk
            with suppress(Refusal):  # the move is saved, so its reply must go out
                await self._arcade.adventures.replies.keep(
                    caller(interaction), view, pages, under.path if under else ()
                )
        return ReplyPage(pages, reply_key(pages))

    async def _is_public(self, interaction: Interaction, view: AdventureView) -> bool:
        if view.is_party or is_guest(interaction):
            return view.is_party
        try:
            return (await self._arcade.settings.of(interaction.guild_id)).public_adventure
        except Refusal:  # the move is saved, so its reply must go out
            return False


def _updates(interaction: Interaction, view: AdventureView) -> bool:
    """Return whether the card changes in place. A party gets a new one, so that its channel can follow."""
    return interaction.message is not None and not view.is_party


def _browses_in_place(interaction: Interaction, view: AdventureView) -> bool:
    return is_private(interaction) or not view.is_party
