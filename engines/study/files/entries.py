"""Turning a sheet's rows into cards, and into the single words of a plain race."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engines.common.errors import Refusal
from engines.common.messages import Message, msg
from engines.race.words.answers import alternatives
from engines.race.words.folding import fold, plain
from engines.race.words.rules import Reason, damage_in, has_article, to_word, tokens
from engines.race.words.spelling import Spelling, mixes_alphabets, spelling_of
from engines.study.deck import MAX_CARDS, Flashcard
from engines.study.files.markup import cloze_meanings, field_texts, whole_text
from engines.study.files.sheets import TOO_MANY, ListEntry, TableRow, quote
from engines.study.files.tables import NO_COLUMN, Layout

MAX_SIDE_LENGTH = 200
"""A longer answer is skipped, and a longer meaning is cut."""
_MAX_CELL_LENGTH = 10_000
_DITTO_MARKS = frozenset('"〃”')
_LIST_MARK = re.compile(r"^(?:\d+\)|\d+\.(?= )|[-*•](?= ))\s*(?=\D)")


class RowEntry(NamedTuple):
    """A row's two sides. Its meaning may be empty."""

    line: int
    answer: str
    meaning: str

    def left_out(self, reason: Reason) -> ListEntry:
        return ListEntry(self.line, self.answer or self.meaning, reason)


def entries_of(rows: Sequence[TableRow], layout: Layout) -> Iterator[RowEntry]:
    """Yield an entry for each row, or for each cloze in it."""
    above = ""
    for row in rows:
        field = row.cell(layout.answer)[:_MAX_CELL_LENGTH]
        if (written := whole_text(row.cell(layout.meaning)[:_MAX_CELL_LENGTH])) not in _DITTO_MARKS:
            above = written
        meanings = cloze_meanings(field) or [above]
        for answer, meaning in zip(field_texts(field), meanings, strict=True):
            cut = meaning if len(meaning) <= MAX_SIDE_LENGTH else f"{meaning[: MAX_SIDE_LENGTH - 1]}…"
            yield RowEntry(row.line, _LIST_MARK.sub("", answer), cut)


def take_cards(entries: Sequence[RowEntry]) -> tuple[list[Flashcard], list[ListEntry]]:
    """Return the cards, and the entries that make none."""
    cards: dict[int, Flashcard] = {}
    skipped = []
    for entry in entries:
        card = Flashcard(entry.answer, entry.meaning)
        if reason := _fault(card) or (Reason.REPEATED if card.id in cards else None):
            skipped.append(entry.left_out(reason))
        elif len(cards) == MAX_CARDS:
            raise Refusal(TOO_MANY)
        else:
            cards[card.id] = card
    return list(cards.values()), skipped


def _fault(card: Flashcard) -> Reason | None:
    if not card.answer:
        return Reason.NOT_TEXT
    if damage := damage_in(card.answer) or damage_in(card.meaning):
        return damage
    if not any(map(str.isalnum, card.answer)):
        return Reason.SYMBOLS
    if len(card.answer) > MAX_SIDE_LENGTH:
        return Reason.LONG_ANSWER
    return None if card.meaning else Reason.NO_MEANING


def take_words(
    entries: Sequence[RowEntry], layout: Layout
) -> tuple[list[str], list[ListEntry], list[Message]]:
    """Return the single words, the answers that hold none, and notes on how words were changed."""
    texts = [(entry, text) for entry in entries for text in alternatives(entry.answer[:MAX_SIDE_LENGTH])]
    spelling = spelling_of([tokens(plain(text)) for _, text in texts])
    words: dict[str, str] = {}
    skipped, kept = [], []
    for entry, text in texts:
        is_title = layout.meaning != NO_COLUMN and not entry.meaning and any(map(str.isdigit, text))
        word = Reason.SYMBOLS if is_title else to_word(text, spelling)
        if isinstance(word, Reason):
            skipped.append(ListEntry(entry.line, text, word))
        elif (key := fold(word)) in words:
            skipped.append(ListEntry(entry.line, text, Reason.REPEATED))
        else:
            words[key] = word
            kept.append(text)
    return list(words.values()), skipped, _changes(kept, spelling)


def _changes(entries: list[str], spelling: Spelling) -> list[Message]:
    """Say how words came to differ from what the file has."""
    changed = {
        msg("A plain race drops leading articles ({number}), as in {example}."): [
            entry for entry in entries if has_article(entry, spelling)
        ],
        msg("Look-alike letters from another alphabet were replaced ({number}), as in {example}."): [
            entry for entry in entries if any(map(mixes_alphabets, tokens(entry)))
        ],
        msg("The list looks Turkish, so a capital I became ı ({number}), as in {example}."): [
            entry for entry in entries if spelling.turkish and "I" in entry
        ],
    }
    return [note.format(number=len(some), example=quote(some[0])) for note, some in changed.items() if some]
