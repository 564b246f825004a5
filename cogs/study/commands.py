"""/study, and a lesson's buttons."""

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice

from cogs.common.attachments import download, given_name
from cogs.kit import text
from cogs.kit.base import ArcadeCog, caller, choice, choices, manager, on_press, on_submit, unknown_button
from cogs.kit.card import note
from cogs.kit.controls import button, danger_button
from cogs.kit.layout import Text
from cogs.kit.questions import ask
from cogs.kit.replies import open_form, respond
from cogs.study.deck_cards import choice_card, deck_card, report_card
from cogs.study.lesson_cards import answer_form, marks_card, question_card
from cogs.study.previews import preview_card
from engines.common.messages import msg
from engines.study.files import ENCODINGS, MAX_LIST_BYTES
from services.common.caller import Ticket
from services.study import DeckKind, LessonView


class StudyCog(ArcadeCog):
    """Lessons, a player's own decks, and the report. All of it is private."""

    study = app_commands.Group(name="study", description="Learn words from a deck, a few minutes a day.")

    @study.command()
    @app_commands.describe(words="The deck. Left out, the one that you last studied")
    async def start(self, interaction: Interaction, words: str | None = None) -> None:
        """Begin a private lesson of a few minutes."""
        who = caller(interaction)
        if name := words or await self.arcade.studies.latest(who):
            await self._show(interaction, await self.arcade.studies.start(who, name), update=False)
        else:
            await self._offer_decks(interaction, update=False)

    @study.command()
    @app_commands.describe(
        file="Words with their meanings: CSV, .xlsx, .ods, Anki or Quizlet",
        encoding="Only if letters came out wrong",
    )
    @app_commands.choices(encoding=[choice(label, name) for name, label in ENCODINGS.items()])
    async def upload(
        self, interaction: Interaction, file: discord.Attachment, encoding: str | None = None
    ) -> None:
        """Add a deck of your own, which nobody else sees."""
        who = caller(interaction)
        data = await download(self.arcade, who, file, MAX_LIST_BYTES)
        preview = await self.arcade.deck_uploads.upload(
            who, given_name(file), data, encoding=encoding, own=True
        )
        await respond(interaction, preview_card(preview))

    @study.command()
    @app_commands.describe(name="The deck to remove")
    async def remove(self, interaction: Interaction, name: str) -> None:
        """Remove a deck of your own, with your progress on it. Asks first."""
        deck = await self.arcade.deck_uploads.find_own(caller(interaction), name)
        await ask(
            interaction,
            Text(msg("Remove {name}, with your progress on it?", name=text.plain(deck))),
            yes=danger_button(msg("Remove"), "study-remove", deck),
            no=button(msg("Cancel"), "cancel"),
        )

    @study.command()
    @app_commands.describe(words="One of this server's decks")
    async def report(self, interaction: Interaction, words: str) -> None:
        """Show who has studied a deck, and its hardest cards. Needs Manage Server."""
        await respond(
            interaction, report_card(await self.arcade.reports.of_class(manager(interaction), words))
        )

    @on_press("study")
    async def open_latest(self, interaction: Interaction) -> None:
        if name := await self.arcade.studies.latest(caller(interaction)):
            await self.open_deck(interaction, name)
        else:
            await self._offer_decks(interaction, update=False)

    @on_press("study-open")
    async def open_deck(self, interaction: Interaction, name: str) -> None:
        await respond(interaction, deck_card(await self.arcade.studies.look(caller(interaction), name)))

    @on_press("study-decks")
    async def list_decks(self, interaction: Interaction) -> None:
        await self._offer_decks(interaction, update=True)

    @on_press("study-choose")
    async def choose(self, interaction: Interaction, _menu: int, name: str) -> None:
        await self.show_deck(interaction, name)

    @on_press("study-deck")
    async def show_deck(self, interaction: Interaction, name: str) -> None:
        await respond(
            interaction, deck_card(await self.arcade.studies.look(caller(interaction), name)), update=True
        )

    @on_press("study-turn")
    async def turn(self, interaction: Interaction, name: str, turned: int) -> None:
        view = await self.arcade.studies.turn(caller(interaction), name, turned=bool(turned))
        await respond(interaction, deck_card(view), update=True)

    @on_press("study-start")
    async def press_start(self, interaction: Interaction, name: str) -> None:
        await self._show(interaction, await self.arcade.studies.start(caller(interaction), name), update=True)

    @on_press("study-missed")
    async def study_missed(self, interaction: Interaction, race_id: int) -> None:
        await self._show(
            interaction, await self.arcade.studies.start_missed(caller(interaction), race_id), update=False
        )

    @on_press("study-next")
    async def go_on(self, interaction: Interaction, ticket: Ticket) -> None:
        await self._show(
            interaction, await self.arcade.studies.resume(caller(interaction), ticket), update=True
        )

    @on_press("study-pick")
    async def pick(self, interaction: Interaction, ticket: Ticket, option: int) -> None:
        await self._show(
            interaction, await self.arcade.studies.answer(caller(interaction), ticket, option), update=True
        )

    @on_press("study-type")
    async def ask_for_answers(self, interaction: Interaction, ticket: Ticket) -> None:
        view = await self.arcade.studies.resume(caller(interaction), ticket)
        if view.question is None:
            raise unknown_button()
        await open_form(interaction, answer_form(view, view.question, interaction.id))

    @on_submit("study-typed")
    async def take_answers(
        self, interaction: Interaction, ticket: Ticket, _opening: int, *typed: str
    ) -> None:
        await self._show(
            interaction, await self.arcade.studies.answer(caller(interaction), ticket, typed), update=True
        )

    @on_press("study-remove")
    async def remove_deck(self, interaction: Interaction, name: str) -> None:
        await self.arcade.deck_uploads.remove_own(caller(interaction), name)
        await respond(interaction, note(msg("Removed {name}.", name=name)), update=True)

    @start.autocomplete("words")
    async def _all_decks(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self._names(interaction, typed, *DeckKind)

    @remove.autocomplete("name")
    async def _own_decks(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self._names(interaction, typed, DeckKind.OWN)

    @report.autocomplete("words")
    async def _server_decks(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self._names(interaction, typed, DeckKind.SERVER)

    async def _names(self, interaction: Interaction, typed: str, *kinds: DeckKind) -> list[Choice[str]]:
        who = caller(interaction)
        listed = await self.arcade.decks.listed(who.guild_id, who.id)
        return choices((listing.name for listing in listed if listing.kind in kinds), typed)

    async def _offer_decks(self, interaction: Interaction, *, update: bool) -> None:
        who = caller(interaction)
        await respond(
            interaction, choice_card(await self.arcade.decks.listed(who.guild_id, who.id)), update=update
        )

    async def _show(self, interaction: Interaction, view: LessonView, *, update: bool) -> None:
        if view.asked:
            card = marks_card(view, view.asked)
        elif view.question:
            card = question_card(view, view.question)
        else:
            card = deck_card(
                await self.arcade.studies.look(caller(interaction), view.listing.name), view.lesson
            )
        await respond(interaction, card, update=update)
