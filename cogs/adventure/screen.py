"""Decides who sees an adventure's card, and whether it replaces the one that was pressed."""

from dataclasses import replace

import discord
from cachetools import TTLCache
from discord import Interaction

from cogs.adventure.cards import ReplyPage, adventure_card, map_card, menu_card, old_page_card
from cogs.adventure.party_card import PartyCards
from cogs.adventure.questions import ask_to_join, ask_to_restart, offer_to_retry
from cogs.adventure.reading import Reading
from cogs.adventure.rows import worded
from cogs.kit import locales
from cogs.kit.base import caller, is_guest
from cogs.kit.card import Card, note
from cogs.kit.chatter import Chatter
from cogs.kit.replies import clear_pick, is_private, respond
from cogs.raid.cards import passing_card
from engines.adventure import moves
from engines.adventure.moves import Typed, VerbMove, follow
from engines.adventure.taps.tree import Menu, Path
from engines.common.errors import Refusal
from engines.common.messages import Catalogue, msg
from services.adventure import (
    PARTY_STOPPED,
    AdventureView,
    Counted,
    InParty,
    Moved,
    NotJoined,
    Outcome,
    TooLate,
)
from services.arcade import Arcade
from services.common.caller import Caller, Ticket

_DISCOVERY = msg("Your discovery shakes the raid's boss.")
_HELD_MOVES, _HELD_SECONDS = 1000, 3600


class Screen:
    """Shows an adventure's views. For a while it keeps the moves that await an answer."""

    def __init__(self, arcade: Arcade, client: discord.Client, chatter: Chatter) -> None:
        self._arcade = arcade
        self._reading = Reading(arcade)
        self.party_cards = PartyCards(arcade, client, chatter, self._reading)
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
        """Show a view to one player. With `anew`, the pressed card stays as it is."""
        who, public = caller(interaction), await self._is_public(interaction, view)
        update = not anew and _updates(interaction, view)
        catalogue = await locales.of_card(interaction, Card(private=not public), update=update)
        page = await self._reading.first_page(who, view, catalogue, menu)
        self._reading.note(who.id, view.ticket, page)
        byline = f"{who.name}: {command}" if command else who.name
        if view.is_party and not update:
            await clear_pick(interaction)
        await respond(
            interaction, adventure_card(view, page, public=public, byline=byline, menu=menu), update=update
        )
        await self._strike(interaction, view, who)

    async def begin(self, interaction: Interaction, view: AdventureView, *, anew: bool = False) -> None:
        """Show a world that has just been entered. A party's card goes to the bottom of its channel."""
        if view.is_party:
            outcome = Moved(view, caller(interaction))
            if await self.party_cards.show(view.ticket.owner, outcome, interaction, anew=True):
                return
        await self.show(interaction, view, anew=anew)

    async def typed(self, interaction: Interaction, command: str, ticket: Ticket | None = None) -> None:
        """Play a line of text, and show what comes of it."""
        adventures, who = self._arcade.adventures, caller(interaction)
        match await adventures.asks_front_end(who, command):
            case "map":
                await self.map(interaction, ticket)
            case "restart":
                await ask_to_restart(interaction, await adventures.view(who, ticket))
            case _:
                await self.submit(interaction, Typed(command), ticket)

    async def submit(
        self,
        interaction: Interaction,
        move: Typed | VerbMove,
        ticket: Ticket | None = None,
        *,
        said: str = "",
        back_to: Path = (),
    ) -> None:
        """Play a move and show it. `said` is how it reads, and `back_to` is a menu to keep open after it."""
        adventures = self._arcade.adventures
        try:
            view = await adventures.play(caller(interaction), move, ticket)
        except InParty:
            await self._submit_to_party(interaction, move, ticket, said or move.line)
            return
        menu = await adventures.ask(view, follow, back_to) if back_to else None
        view = view.without_talk() if move.line == "hint" else view
        await self.show(interaction, view, said or move.line, menu=menu if isinstance(menu, Menu) else None)

    async def report(self, interaction: Interaction, outcome: Outcome) -> None:
        """Show a party what has come of a player's move, and that player too unless they pressed its card."""
        channel_id = interaction.channel_id or 0
        if is_private(interaction):  # first, since only a first answer can replace the pressed card
            await self._tell(interaction, outcome)
            await self.party_cards.show(channel_id, outcome, interaction)
        elif not await self.party_cards.show(channel_id, outcome, interaction):
            await self._tell(interaction, outcome)
        if isinstance(outcome, Moved):
            await self._strike(interaction, outcome.view, outcome.mover)

    async def play_held(self, interaction: Interaction, asked: int) -> None:
        """Join the party and play the move that was held. After a restart there is only the room to show."""
        who = caller(interaction)
        await self._arcade.parties.join(who)
        view = await self._arcade.parties.view(who)
        if move := self._held_moves.pop((who.id, asked), None):
            await self.submit(interaction, move, view.ticket)
        else:
            await self.show(interaction, view)

    async def map(self, interaction: Interaction, ticket: Ticket | None = None) -> None:
        adventures, who = self._arcade.adventures, caller(interaction)
        view = (await adventures.view(who, ticket)).without_talk()
        picture = await adventures.draw_map(who, view)
        view = replace(view, earned=await adventures.reward_map(who, view))
        card = map_card(view, picture, public=await self._is_public(interaction, view))
        await respond(interaction, card, update=_updates(interaction, view))

    async def room(self, interaction: Interaction, view: AdventureView) -> None:
        """Show the room and its controls, with no conversation in the way."""
        view, who = view.without_talk(), caller(interaction)
        page = await self._reading.first_page(who, view, await self._catalogue(interaction, view))
        self._reading.note(who.id, view.ticket, page)
        await self.browse(interaction, view, adventure_card(view, page, public=False))

    async def menu(self, interaction: Interaction, view: AdventureView, menu: Menu) -> None:
        read = self._reading.text_before(caller(interaction), view, await self._catalogue(interaction, view))
        await self.browse(interaction, view, menu_card(view, menu, read, public=False))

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
            recap = await adventures.ask(view, moves.recap)
            await self.room(interaction, replace(view, text=recap, notes=(gone,)))
        else:
            found = await adventures.ask(view, follow, tuple(reply.menu)) if reply.menu else None
            page, menu = ReplyPage(reply.pages, key, number), found if isinstance(found, Menu) else None
            self._reading.note(who.id, view.ticket, page)
            await self.browse(
                interaction, view, adventure_card(view.without_talk(), page, public=False, menu=menu)
            )

    async def browse(self, interaction: Interaction, view: AdventureView, card: Card) -> None:
        """Show what changes nothing. In a party each player browses in private, leaving the shared card."""
        in_place = _updates(interaction, view)
        if not in_place:
            await clear_pick(interaction)
        await respond(interaction, card, update=in_place)

    async def _submit_to_party(
        self, interaction: Interaction, move: Typed | VerbMove, ticket: Ticket | None, said: str
    ) -> None:
        try:
            outcome = await self._arcade.parties.submit(caller(interaction), move, ticket)
        except (NotJoined, TooLate) as doubt:
            is_a_tap = interaction.type is discord.InteractionType.component
            if is_a_tap and isinstance(doubt, TooLate) and doubt.mover_id == interaction.user.id:
                raise Refusal(msg("Your first tap was played, so this one was not.")) from None
            self._held_moves[interaction.user.id, interaction.id] = move
            await (ask_to_join if isinstance(doubt, NotJoined) else offer_to_retry)(
                interaction, doubt.message, said
            )
            return
        if isinstance(outcome, AdventureView):
            await self.show(interaction, outcome)
        else:
            await self.report(interaction, outcome)

    async def _tell(self, interaction: Interaction, outcome: Outcome) -> None:
        """Answer in private, since the party's card may be out of the player's sight."""
        if isinstance(outcome, Moved):
            await self.show(interaction, replace(outcome.view, is_new_best=False))
            return
        told = PARTY_STOPPED
        if isinstance(outcome, Counted):
            voted = outcome.proposal and msg(
                "🗳️ You voted for: {move}. The party's card has the count.", move=worded(outcome.proposal)
            )
            told = voted or msg("That vote is over.")
        await respond(interaction, note(told), update=is_private(interaction))

    async def _strike(self, interaction: Interaction, view: AdventureView, mover: Caller) -> None:
        blow = await self._arcade.raids.strike_by_progress(mover) if view.is_new_best else None
        if blow and mover.id == interaction.user.id:
            await respond(interaction, passing_card(blow, _DISCOVERY))

    async def _catalogue(self, interaction: Interaction, view: AdventureView) -> Catalogue:
        return await locales.of_card(interaction, Card(private=True), update=_updates(interaction, view))

    async def _is_public(self, interaction: Interaction, view: AdventureView) -> bool:
        if view.is_party or is_guest(interaction):
            return False
        try:
            return (await self._arcade.settings.of(interaction.guild_id)).public_adventure
        except Refusal:  # the move is saved, so its reply must go out
            return False


def _updates(interaction: Interaction, view: AdventureView) -> bool:
    """Return whether the pressed card changes in place. A party's public one is not for one player."""
    return is_private(interaction) or (interaction.message is not None and not view.is_party)
