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
_SHORT_PHRASE = 3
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
        if len(header.filled) > 1 and _opening(row) == _opening(header):
            titles += [rows.pop(), row] if rows and len(rows[-1].filled) == 1 else [row]
        else:
            rows.append(row)
    if len(rows) > 1 and _is_total(rows[-1], rows[-2]):
        titles.append(rows.pop())
    return SheetBody(rows, header, header.cells, titles)


def guess_layout(sheets: Sequence[Sheet], number: int | None = None, column: str | None = None) -> Layout:
    """Return the likeliest layout of a sheet, or of the first that has several columns.

    `column` is the answers': a number, a heading or a letter.
    """
    if number is None:
        wide = (n for n, sheet in enumerate(sheets) if any(len(row.filled) > 1 for row in sheet.rows))
        number = next(wide, 0)
    sheet = sheets[number]
    has_header = sheet.headings is None and (find_header(sheet.rows) is not None or _heads(sheet, column))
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


def _opening(row: TableRow) -> list[str]:
    return [cell.casefold() for cell in row.filled[:2]]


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
    rich = [column for column in columns if 2 * scores[column] >= max(scores.values())]
    return min(rich, key=lambda column: kinds.get(column) in _NO_ANSWER)


def _likeness_to_answer(text: str) -> int:
    word = to_word(alternatives(text)[0])
    if isinstance(word, str) or word in (Reason.RIGHT_TO_LEFT, Reason.TOO_SHORT):
        return 4
    return 2 if word is Reason.PHRASE and len(tokens(text)) <= _SHORT_PHRASE else 1


def _likeliest_meaning(body: SheetBody, columns: Sequence[int], answer: int) -> int:
    """Return a column that is headed as a meaning or a language, or else the next with varied text."""
    counts = {column: len(_sample(body, column)) for column in columns if column != answer}
    rich = [column for column, count in counts.items() if count and 2 * count >= max(counts.values())]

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
