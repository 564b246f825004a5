"""An upload's preview, and its controls. Each carries the whole layout, and saves the list anew."""

from discord import Interaction

from cogs.kit import text
from cogs.kit.base import ArcadeCog, caller, manager, on_press
from cogs.kit.card import Card
from cogs.kit.controls import Control, button, custom_id, menu
from cogs.kit.layout import Row, Small, Text
from cogs.kit.replies import clear_pick, respond
from cogs.study.lesson_cards import pair
from engines.common.errors import Refusal
from engines.common.messages import Message, join, msg, verbatim
from engines.study.files import NO_COLUMN, Layout, WordList
from engines.study.files.word_list import ROWS_SHOWN
from services.study import UploadPreview

_SIDE_SHOWN = 40


class PreviewCog(ArcadeCog):
    @on_press("words-answer")
    async def choose_answer(self, interaction: Interaction, source_id: int, old: Layout, column: int) -> None:
        meaning = old.answer if column == old.meaning else old.meaning
        await self._rearrange(interaction, source_id, old._replace(answer=column, meaning=meaning))

    @on_press("words-meaning")
    async def choose_meaning(
        self, interaction: Interaction, source_id: int, old: Layout, column: int
    ) -> None:
        answer = old.meaning if column == old.answer else old.answer
        await self._rearrange(interaction, source_id, old._replace(answer=answer, meaning=column))

    @on_press("words-header")
    async def set_header(self, interaction: Interaction, source_id: int, layout: Layout) -> None:
        await self._rearrange(interaction, source_id, layout)

    @on_press("words-sheet")
    async def choose_sheet(self, interaction: Interaction, source_id: int, sheet: int) -> None:
        await self._rearrange(interaction, source_id, sheet)

    async def _rearrange(self, interaction: Interaction, source_id: int, choice: Layout | int) -> None:
        uploads, who = self.arcade.deck_uploads, caller(interaction)
        try:
            if not await uploads.is_own(who, source_id):
                manager(interaction)
            preview = await uploads.rearrange(who, source_id, choice)
        except Refusal:
            await clear_pick(interaction)
            raise
        await respond(interaction, preview_card(preview), update=True)


def preview_card(preview: UploadPreview) -> Card:
    found, layout = preview.word_list, preview.word_list.layout
    rows = [pair(card, _SIDE_SHOWN) for card in found.cards[:ROWS_SHOWN]]
    header = msg("First row: header") if layout.has_header else msg("First row: entry")
    toggled = layout._replace(has_header=int(not layout.has_header))
    return Card.of(
        Text(text.bold(found.size), text.plain(preview.outcome)),
        Text(text.small(msg("First cards (meaning → answer):")), *rows)
        if rows
        else Text(
            text.plain(msg("The first words, as read: {words}", words=", ".join(found.words[:ROWS_SHOWN])))
        ),
        Small(text.plain(found.remarks())),
        Small(_uses(preview)),
        Small(msg("Read wrongly? Change it below. Each change is saved at once.")),
        *(Row(each) for each in _menus(preview.source_id, found)),
        Row(
            button(header, "words-header", preview.source_id, *toggled),
            button(msg("Study"), "study-open", preview.name, main=True) if found.cards else None,
        ),
        private=True,
    )


def _uses(preview: UploadPreview) -> Message:
    found, words = preview.word_list, f"words:{preview.name}"  # a name has no sign that needs an escape
    if preview.is_own:
        return msg("Nobody else sees this deck.")
    return join(
        "\n",
        [
            msg("Race with it: {command}", command=f"`/race start {words}`") if found.words else None,
            msg("With clues: {command}", command=f"`/race start {words} clues:True`")
            if found.cards
            else None,
            msg("Study it: {command}", command=f"`/study start {words}`") if found.cards else None,
        ],
    )


def _menus(source_id: int, found: WordList) -> list[Control]:
    layout, menus = found.layout, []
    if len(found.sheets) > 1:
        sheets = {
            str(number): msg("Sheet: {name}", name=name) if name else msg("All sub-decks")
            for number, name in enumerate(found.sheets)
        }
        menus.append(menu(custom_id("words-sheet", source_id), sheets, msg("Sheet"), str(layout.sheet)))
    if len(found.columns) > 1:
        columns = {str(column): verbatim(start or str(column + 1)) for column, start in found.columns.items()}
        meanings = {key: msg("Meaning · {column}", column=name) for key, name in columns.items()}
        answers = {key: msg("Answer · {column}", column=name) for key, name in columns.items()}
        if layout.meaning == NO_COLUMN:
            meanings.pop(str(layout.answer), None)  # the two would change places, and leave no answers
        meanings[str(NO_COLUMN)] = msg("No meanings")
        menus += [
            menu(
                custom_id("words-meaning", source_id, *layout), meanings, msg("Meaning"), str(layout.meaning)
            ),
            menu(custom_id("words-answer", source_id, *layout), answers, msg("Answer"), str(layout.answer)),
        ]
    return menus
