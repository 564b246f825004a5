"""What every file format is reduced to: sheets of rows, from which any columns can be read again."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from engines.common.errors import Refusal
from engines.common.messages import Wording, msg
from engines.race.words.rules import Reason
from engines.study.deck import MAX_CARDS

MAX_ROWS = 100_000
MAX_COLUMNS = 24
"""As many as a menu can offer."""
MAX_UNPACKED_BYTES = 64 << 20
MAX_SHEETS = 25

TOO_MANY = msg(
    "A file may hold {cards:,} cards, or {rows:,} words without meanings, and this one has more. Split it.",
    cards=MAX_CARDS,
    rows=MAX_ROWS,
)
TOO_LARGE_UNPACKED = msg(
    "Unpacked, this file is over {limit} MiB. Save only the words that you need.",
    limit=MAX_UNPACKED_BYTES >> 20,
)


class ListEntry(NamedTuple):
    """A piece of the file, and where it stands. One that is left out has a `reason`."""

    line: int
    text: str
    reason: Reason | None = None


class TableRow(NamedTuple):
    """A table's cells, and the line of the file on which they begin."""

    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if 0 <= column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Sheet(NamedTuple):
    """A text file's rows, one sheet of a workbook, or one of Anki's decks."""

    rows: list[TableRow]
    name: str = ""
    headings: Sequence[str] | None = None
    """The columns' names, which may be none. None if it is for a header row to give them."""


@dataclass(frozen=True, slots=True)
class SourceFile:
    """A file's sheets, and what was done to find them."""

    sheets: list[Sheet]
    notes: list[Wording] = field(default_factory=list)
    unit: str = "line"
    """What a row's `line` counts."""
    comments: list[TableRow] = field(default_factory=list)

    def to_json(self) -> str:
        """Return all but the notes, which are said once."""
        return json.dumps([self.sheets, self.unit, self.comments], ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> Self:
        sheets, unit, comments = json.loads(text)
        return cls(
            [Sheet([TableRow(*row) for row in rows], *rest) for rows, *rest in sheets],
            unit=unit,
            comments=[TableRow(*row) for row in comments],
        )


def check_count(rows: int) -> None:
    if rows > MAX_ROWS:
        raise Refusal(TOO_MANY)


def with_sub_decks(rows: Iterable[tuple[str, TableRow]], headings: Sequence[str]) -> list[Sheet]:
    """Return a nameless sheet of all of Anki's notes, and one for each deck if there are several."""
    whole, decks = [], defaultdict(list)
    for deck, row in rows:
        whole.append(row)
        decks[deck].append(row)
    parts = [Sheet(decks[deck], deck, headings) for deck in sorted(decks) if len(decks) > 1]
    return [Sheet(whole, "", headings), *parts]


def quote(text: str) -> str:
    """Shorten a piece of the file for the report, without the signs that could ping or break a layout."""
    text = " ".join(text[:200].split())
    safe = "".join(char if char.isprintable() and char not in "`@" else "?" for char in text[:20])
    return f'"{safe}…"' if len(text) > 20 else f'"{safe}"'
