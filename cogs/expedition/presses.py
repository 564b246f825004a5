"""The expedition's buttons. Its commands are those of /battle."""

from discord import Interaction

from cogs.common import fight_questions
from cogs.expedition.cards import expedition_card, pack_card, ranks_card, rules_card
from cogs.kit.base import ArcadeCog, caller, on_press, unknown_button
from cogs.kit.card import Card, note
from cogs.kit.replies import respond
from engines.common.messages import msg
from engines.expedition import MOVES
from engines.expedition.view import share_text
from services.common.caller import Ticket
from services.daily import check_hints_allowed
from services.expedition import ExpeditionView, Outing
from services.leaderboard.boards import GameKind

_ENDS_THE_LAST = msg("Your unfinished daily expedition will be scored as it stands.")


class ExpeditionCog(ArcadeCog):
    game = GameKind.BATTLE

    @on_press("expedition-start")
    async def start(self, interaction: Interaction) -> None:
        await _show(interaction, await self.arcade.expeditions.start(caller(interaction)), update=False)

    @on_press("expedition-again")
    async def play_again(self, interaction: Interaction, rank: int) -> None:
        view = await self.arcade.expeditions.start_near(caller(interaction), rank)
        await _show(interaction, view, update=False)

    @on_press("expedition-seed")
    async def start_from_seed(self, interaction: Interaction, seed: int) -> None:
        view = await self.arcade.expeditions.start(caller(interaction), seed=seed)
        await _show(interaction, view, update=False)

    @on_press("daily-expedition")
    async def ask_before_daily(self, interaction: Interaction) -> None:
        who, expeditions = caller(interaction), self.arcade.expeditions
        if (await self.arcade.daily.today(who)).record.expedition_tried:
            await _show(interaction, await expeditions.start_daily(who), update=False)
            return
        warnings = [_ENDS_THE_LAST] if await expeditions.is_under_way(who, Outing.DAILY) else []
        await fight_questions.ask_before_daily(
            interaction, msg("Daily expedition"), "daily-expedition-begin", *warnings
        )

    @on_press("daily-expedition-begin")
    async def start_daily(self, interaction: Interaction) -> None:
        await _show(interaction, await self.arcade.expeditions.start_daily(caller(interaction)))

    @on_press("expedition-ease")
    async def ease(self, interaction: Interaction, ticket: Ticket, rank: int) -> None:
        await _show(interaction, await self.arcade.expeditions.start(caller(interaction), ticket, rank=rank))

    @on_press("expedition")
    async def move(self, interaction: Interaction, ticket: Ticket, outing: Outing, name: str) -> None:
        if name not in MOVES:
            raise unknown_button()
        who = caller(interaction)
        await _show(interaction, await self.arcade.expeditions.play(who, outing, MOVES[name], ticket))

    @on_press("expedition-risk")
    async def ask_before_losing(
        self, interaction: Interaction, ticket: Ticket, outing: Outing, name: str
    ) -> None:
        view = await self.arcade.expeditions.status(caller(interaction), outing, ticket)
        await fight_questions.ask_before_losing(interaction, view, "expedition", name)

    @on_press("expedition-forfeit")
    async def ask_before_giving_up(self, interaction: Interaction, ticket: Ticket, outing: Outing) -> None:
        view = await self.arcade.expeditions.status(caller(interaction), outing, ticket)
        await fight_questions.ask_before_giving_up(interaction, view)

    @on_press("expedition-give-up")
    async def give_up(self, interaction: Interaction, ticket: Ticket, outing: Outing) -> None:
        who = caller(interaction)
        await _show(interaction, await self.arcade.expeditions.forfeit(who, outing, ticket))

    @on_press("expedition-ask")
    async def ask_before_hint(self, interaction: Interaction, ticket: Ticket, outing: Outing) -> None:
        view = await self.arcade.expeditions.status(caller(interaction), outing, ticket)
        check_hints_allowed(view.day)
        if view.ranked:
            await fight_questions.ask_before_hint(interaction, view)
        else:
            await self.hint(interaction, ticket, outing)

    @on_press("expedition-hint")
    async def hint(self, interaction: Interaction, ticket: Ticket, outing: Outing) -> None:
        view, hint = await self.arcade.expeditions.hint(caller(interaction), outing, ticket)
        await _show(interaction, view)
        await respond(interaction, note(hint.text))

    @on_press("expedition-tell")
    async def hint_in_place(self, interaction: Interaction, ticket: Ticket, outing: Outing) -> None:
        _, hint = await self.arcade.expeditions.hint(caller(interaction), outing, ticket)
        await respond(interaction, note(hint.text), update=True)

    @on_press("expedition-pack")
    async def show_pack(self, interaction: Interaction, ticket: Ticket, outing: Outing) -> None:
        view = await self.arcade.expeditions.status(caller(interaction), outing, ticket)
        await respond(interaction, pack_card(view), update=True)

    @on_press("expedition-back")
    async def go_back(self, interaction: Interaction, ticket: Ticket, outing: Outing) -> None:
        who = caller(interaction)
        await _show(interaction, await self.arcade.expeditions.status(who, outing, ticket))

    @on_press("expedition-rules")
    async def show_rules(self, interaction: Interaction) -> None:
        await respond(interaction, rules_card())

    @on_press("expedition-ranks")
    async def show_ranks(self, interaction: Interaction) -> None:
        await respond(interaction, ranks_card())

    @on_press("expedition-copy")
    async def show_text_to_share(self, interaction: Interaction, ticket: Ticket) -> None:
        view = await self.arcade.expeditions.status(caller(interaction), Outing.OWN, ticket)
        # A plain message, which a phone can copy whole.
        await respond(interaction, Card(content=share_text(view.run), private=True))


async def _show(interaction: Interaction, view: ExpeditionView, *, update: bool = True) -> None:
    await respond(interaction, expedition_card(view, interaction.user.display_name), update=update)
