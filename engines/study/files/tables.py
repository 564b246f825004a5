"""Which rows of a sheet are entries, and which columns hold their answers and meanings."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import NamedTuple

from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.race.words.answers import alternatives
from engines.race.words.folding import fold
from engines.race.words.rules import Reason, to_word, tokens
from engines.study.files.headers import find_header, first_full_row
from engines.study.files.headings import ColumnHeading, heading_of
from engines.study.files.markup import field_texts
from engines.study.files.sheets import MAX_COLUMNS, Sheet, TableRow, quote

NO_COLUMN = -1

_TOTALS = {"total", "totals", "grand total", "sum", "summe", "gesamt", "count"}
_SAMPLE_ROWS = 200
_OFFERED_COLUMNS = 4
_SHORT_PHRASE = _FEW_ROWS = 3
_NO_ANSWER = (ColumnHeading.MEANING, ColumnHeading.DETAIL)
_MEANING_ORDER = {
    ColumnHeading.MEANING: -2,
    ColumnHeading.LANGUAGE: -1,
    ColumnHeading.CODE: -1,
    ColumnHeading.DETAIL: 1,
}


class Layout(NamedTuple):
    """How a file is read. Sheets and columns count from 0."""

    sheet: int
    answer: int
    meaning: int
    """`NO_COLUMN` for a list of bare words."""
    has_header: int


@dataclass(frozen=True, slots=True)
class SheetBody:
    """A sheet's entries, apart from the rows that frame them."""

    rows: list[TableRow]
    header: TableRow | None
    headings: Sequence[str]
    titles: list[TableRow]
    """With totals, and repeats of the header."""

    @property
    def columns(self) -> list[int]:
        return sorted(
            {index for row in self.rows for index, cell in enumerate(row.cells[:MAX_COLUMNS]) if cell}
        )

    def heading(self, column: int) -> str:
        return field_texts(self.headings[column])[0] if column < len(self.headings) else ""

    def first_of(self, column: int) -> str:
        return next((text for row in self.rows for text in field_texts(row.cell(column)) if text), "")


def body_of(sheet: Sheet, *, has_header: bool) -> SheetBody:
    if not (has_header and sheet.rows):
        return SheetBody(sheet.rows, None, sheet.headings or (), [])
    index = first_full_row(sheet.rows)
    header, below = sheet.rows[index], sheet.rows[index + 1 :]
    rows: list[TableRow] = []
    titles = sheet.rows[:index]
    for row in below:
        if len(header.filled) > 1 and _repeats(row, header):
            titles += [rows.pop(), row] if rows and len(rows[-1].filled) == 1 else [row]
        else:
            rows.append(row)
    if len(rows) > 1 and _is_total(rows[-1], rows[-2]):
        titles.append(rows.pop())
    return SheetBody(rows, header, header.cells, titles)


def guess_layout(sheets: Sequence[Sheet], number: int | None = None, column: str | None = None) -> Layout:
    """Return the likeliest layout of a sheet, or of the first that has pairs of words.

    `column` is the answers': a number, a heading or a letter.
    """
    if number is None:
        worth = [(_pairs_in(sheet) * (len(sheet.rows) > 1), len(sheet.rows) > 1) for sheet in sheets]
        number = worth.index(max(worth))
    sheet = sheets[number]
    has_header = sheet.headings is None and (find_header(sheet.rows) is not None or _heads(sheet, column))
    has_header = has_header and not _names_languages_on_each_row(sheet.rows)
    body = body_of(sheet, has_header=has_header)
    if not (columns := body.columns):
        raise Refusal(msg("The file has headings or settings but no words. Add them below, one a line."))
    answer = _asked_for(column, body) if column else _likeliest_answer(body, columns)
    return Layout(number, answer, _likeliest_meaning(body, columns, answer), int(has_header))


def _heads(sheet: Sheet, column: str | None) -> bool:
    """Return whether the column was asked for by a word in the first row, which is then a header."""
    if not (sheet.rows and column and len(fold(column)) > 1):
        return False
    return fold(column) in map(fold, sheet.rows[first_full_row(sheet.rows)].cells[:MAX_COLUMNS])


def _repeats(row: TableRow, header: TableRow) -> bool:
    pairs = list(zip(row.filled, header.filled, strict=False))
    return len(pairs) > 1 and all(cell.casefold() == heading.casefold() for cell, heading in pairs)


def _names_languages_on_each_row(rows: Sequence[TableRow]) -> bool:
    """Return whether rows begin as a phrasebook's do, with "English, Spanish", which is then no header."""
    openings = [set(row.filled[:2]) for row in rows[:2] if len(row.filled) > 3]
    return len(openings) == 2 and openings[0] == openings[1]


def _pairs_in(sheet: Sheet) -> int:
    """Count a sheet's first rows that have two texts, which a cover sheet hardly has."""
    texts = (
        [cell for cell in row.filled if any(map(str.isalpha, cell))] for row in sheet.rows[:_SAMPLE_ROWS]
    )
    return min(sum(len(row) > 1 for row in texts), _FEW_ROWS)


def _is_total(row: TableRow, above: TableRow) -> bool:
    label, *figures = row.filled
    is_count = [cell[0].isdigit() for cell in figures]
    return fold(label) in _TOTALS and all(is_count) and is_count != [c[0].isdigit() for c in above.filled[1:]]


def _likeliest_answer(body: SheetBody, columns: Sequence[int]) -> int:
    """Return a column that is headed as the words, or else the first that is rich in them."""
    kinds = dict(enumerate(map(heading_of, body.headings[:MAX_COLUMNS])))
    if named := [column for column, kind in kinds.items() if kind is ColumnHeading.WORD]:
        return named[0]
    scores = {column: sum(map(_likeness_to_answer, _sample(body, column))) for column in columns}
    varied = [column for column in columns if len(_sample(body, column)) > 1] or columns
    rich = [column for column in varied if 2 * scores[column] >= max(map(scores.__getitem__, varied))]
    return min(rich, key=lambda column: kinds.get(column) in _NO_ANSWER)


def _likeness_to_answer(text: str) -> int:
    word = to_word(alternatives(text)[0])
    if isinstance(word, str) or word in (Reason.RIGHT_TO_LEFT, Reason.TOO_SHORT):
        return 4
    return 2 if word is Reason.PHRASE and len(tokens(text)) <= _SHORT_PHRASE else 1


def _likeliest_meaning(body: SheetBody, columns: Sequence[int], answer: int) -> int:
    """Return a column that is headed as a meaning or a language, or else the next with varied text."""
    counts = {column: len(_sample(body, column)) for column in columns if column != answer}
    most = max(counts.values(), default=0)
    rich = [column for column, count in counts.items() if count >= max(min(most, 2), most / 2, 1)]

    def order(column: int) -> tuple[int, bool]:
        kind = heading_of(body.heading(column))
        return _MEANING_ORDER.get(kind, 0) if kind else 0, column < answer

    return min(rich, key=order, default=NO_COLUMN)


def _sample(body: SheetBody, column: int) -> set[str]:
    texts = (text for row in body.rows[:_SAMPLE_ROWS] for text in field_texts(row.cell(column)))
    return {text for text in texts if any(map(str.isalpha, text))}


def _asked_for(asked: str, body: SheetBody) -> int:
    """Find a column by its number, its heading or its letter in a spreadsheet."""
    columns = body.columns
    ways = (
        {str(index + 1): index for index in columns},
        {fold(body.heading(index)): index for index in reversed(columns) if fold(body.heading(index))},
        {ascii_lowercase[index]: index for index in columns},
    )
    key = fold(asked) or asked.strip()
    for way in ways:
        if key in way:
            return way[key]
    choices = ", ".join(f"{each + 1} ({quote(body.first_of(each))})" for each in columns[:_OFFERED_COLUMNS])
    missing = msg("The file has no column {name}. Choose from: {choices}.")
    raise Refusal(missing.format(name=quote(asked), choices=choices))
