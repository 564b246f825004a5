"""What was made of a file, and the report on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engines.common.messages import Message, Phrase, Wording, compose, join, msg, plural, verbatim
from engines.race.words.rules import Reason
from engines.study.deck import Flashcard
from engines.study.files.sheets import ListEntry, quote
from engines.study.files.tables import Layout

ROWS_SHOWN = 5
_MAX_REMARKS_LENGTH = 1100
_PLACES = {"line": msg("line {number}"), "item": msg("item {number}")}


@dataclass(frozen=True, slots=True)
class WordList:
    """A file's cards and its single words, with all that was left out of either."""

    cards: tuple[Flashcard, ...]
    words: tuple[str, ...]
    skipped: tuple[ListEntry, ...]
    unraced: tuple[ListEntry, ...]
    """The answers of cards that give a plain race no word."""
    notes: tuple[Wording, ...]
    unit: str
    layout: Layout
    columns: Mapping[int, str]
    """Each column that could be chosen, with its heading and first entry."""
    sheets: Sequence[str]

    @property
    def size(self) -> Message:
        words = plural("{count:,} word", "{count:,} words", len(self.words))
        if not self.cards:
            return words
        cards = plural("{count:,} card", "{count:,} cards", len(self.cards))
        return msg("{cards}, and {words} for a plain race", cards=cards, words=words)

    def report(self) -> Message:
        """Say in plain text how the file was read, beginning with its first rows."""
        rows = [f"{card.answer} = {card.meaning}" for card in self.cards[:ROWS_SHOWN]]
        return join("\n", [self.size, *(rows or [", ".join(self.words[:ROWS_SHOWN])]), self.remarks()])

    def remarks(self) -> Message:
        """Say what was left out and why, and what was assumed."""
        for examples in (3, 2, 1, 0):
            lines = [
                *self._describe(msg("Skipped {number}:"), self.skipped, examples),
                *self._describe(msg("For study and clues, but not a plain race:"), self.unraced, examples),
            ]
            remarks = join("\n", [*self.notes, *lines])
            if len(remarks) <= _MAX_REMARKS_LENGTH:
                break
        return remarks

    def _describe(self, heading: Phrase, entries: Sequence[ListEntry], examples: int) -> list[Message]:
        lines: list[Message] = [heading.format(number=len(entries))] if entries else []
        for reason in Reason:
            if group := [entry for entry in entries if entry.reason is reason]:
                shown = [self._locate(entry) for entry in group[:examples]]
                if len(group) > examples:
                    shown.append(verbatim("…"))
                lines.append(
                    compose("- {} ({}): {}".format, reason.value, str(len(group)), join(", ", shown))
                )
        return lines

    def _locate(self, entry: ListEntry) -> Message:
        place = _PLACES[self.unit].format(number=entry.line)
        return compose("{} ({})".format, quote(entry.text), place) if entry.text.strip() else place
