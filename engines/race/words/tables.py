"""Finding the column of words in a spreadsheet's or a flashcard program's export."""

import csv
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from statistics import median_high
from string import ascii_lowercase

from engines.common.errors import Refusal
from engines.common.messages import join, msg
from engines.race.words.entries import Extract, ListEntry, quote
from engines.race.words.folding import fold
from engines.race.words.headings import ColumnHeading, heading_of, language_of
from engines.race.words.markup import field_texts
from engines.race.words.rules import to_word

_TOTALS = {"total", "totals", "grand total", "sum", "summe", "gesamt", "count"}
_SAMPLE_ROWS = 200
_MAX_TITLE_ROWS = 10
MAX_COLUMNS = 50
_OFFERED_COLUMNS = 4


@dataclass(frozen=True, slots=True)
class TableRow:
    """A table's cells, and the line of the file on which they begin."""

    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def split_rows(lines: Sequence[str], delimiter: str) -> list[TableRow]:
    """Split lines into the rows that are not blank. A quoted cell may span lines."""
    rows = []
    start = 0
    while start < len(lines):
        cells, length = _split_row(lines, start, delimiter)
        row = TableRow(start + 1, [cell.strip() for cell in cells])
        if row.filled:
            rows.append(row)
        start += length
    return rows


def _split_row(lines: Sequence[str], start: int, delimiter: str) -> tuple[list[str], int]:
    line = lines[start]
    if '"' not in line:
        return line.split(delimiter), 1
    # Each row is parsed by itself, so that a stray quote cannot swallow the rest of the file.
    following = (f"{lines[index].strip(' ')}\n" for index in range(start, min(start + 200, len(lines))))
    reader = csv.reader(following, delimiter=delimiter, skipinitialspace=delimiter != " ", strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return line.split(delimiter), 1


def usual_width(rows: Sequence[TableRow]) -> tuple[int, float]:
    """Give the commonest number of cells among rows that have several, and the share of rows that have it."""
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    if not widths:
        return 1, 0.0
    [(width, count)] = widths.most_common(1)
    return width, count / len(rows)


def find_header(rows: Sequence[TableRow]) -> int | None:
    """Give the index of the header row: one that names its columns, with only title rows above it."""
    width = median_high(len(row.filled) for row in rows) if rows else 0
    for index, row in enumerate(rows[:_MAX_TITLE_ROWS]):
        below = rows[index + 1 : _SAMPLE_ROWS]
        if not below:
            return index if _is_bare_header(row) else None
        if len(row.filled) < min(width, 2):
            continue
        # A header of two rows groups the columns in the first, and names them in the second.
        has_gaps = len(row.filled) < len(below[0].filled)
        if _is_surely_header(below[0], below[1:]) or (has_gaps and _heads_numbers(below[0], below[1:])):
            return index + 1
        if _names_columns(row, below) or _heads_numbers(row, below) or _alone_has_capitals(row, below):
            return index
        if row.filled[0].isalpha() and not _is_setting(row):
            break
    return None


def _headings(row: TableRow, below: Sequence[TableRow]) -> list[ColumnHeading]:
    """Read a row as headings. `it;es` is a header only above words longer than language codes."""
    lengths = [len(cell) for other in below for cell in other.filled[:2]]
    takes_codes = len(row.filled) > 1 and bool(lengths) and median_high(lengths) > 2
    kinds = map(heading_of, row.filled[:MAX_COLUMNS])
    return [kind for kind in kinds if kind and (takes_codes or kind is not ColumnHeading.CODE)]


def _names_columns(row: TableRow, below: Sequence[TableRow]) -> bool:
    headings = _headings(row, below)
    telling = sum(kind in {ColumnHeading.LANGUAGE, ColumnHeading.MEANING} for kind in headings)
    is_half_telling = 2 * telling >= len(row.filled)
    return len(headings) >= min(2, len(row.filled)) or ColumnHeading.WORD in headings or is_half_telling


def _is_surely_header(row: TableRow, below: Sequence[TableRow]) -> bool:
    """Tell `word;meaning` and `English;French` from entries such as `mot;word` and `French;français`."""
    headings = _headings(row, below)
    if ColumnHeading.WORD in headings:
        return len(set(headings)) > 1 and 2 * len(headings) >= len(row.filled)
    languages = {language_of(cell) or cell for cell in row.filled}
    are_languages = {ColumnHeading.LANGUAGE, ColumnHeading.CODE}.issuperset(headings)
    return are_languages and len(headings) == len(row.filled) == len(languages) > 1


def _is_bare_header(row: TableRow) -> bool:
    return len(_headings(row, ())) == len(row.filled) > 1 or _is_surely_header(row, ())


def _alone_has_capitals(row: TableRow, below: Sequence[TableRow]) -> bool:
    """Return whether a row looks like a header in any language: only its cells all have capitals."""
    beneath = [cell for other in below for cell in other.filled]
    is_capitalised = len(row.filled) > 1 and all(cell[0].isupper() for cell in row.filled)
    return is_capitalised and len(below) > 1 and 10 * sum(cell[0].isupper() for cell in beneath) < len(below)


def _heads_numbers(row: TableRow, below: Sequence[TableRow]) -> bool:
    return len(below) > 1 and any(
        cell.isalpha() and all(other.cell(column)[:1].isdigit() for other in below)
        for column, cell in enumerate(row.cells[:MAX_COLUMNS])
    )


def _is_setting(row: TableRow) -> bool:
    """Tell a title row such as `Exported;2030-01-31` from a row of words."""
    return len(row.filled) == 2 and row.filled[1][0].isdigit() and not row.filled[1].isdigit()


def read_table(rows: list[TableRow], column: str | None = None) -> Extract:
    """Take the words of a table that may have title rows, a header and a total."""
    notes = []
    header = None
    if (index := find_header(rows)) is not None:
        header = rows[index]
        note = (
            msg("Line {line} ({cells}) was taken as the header, and the lines above it as a title.")
            if index
            else msg("Line {line} ({cells}) was taken as the header.")
        )
        notes.append(note.format(line=header.line, cells=quote(", ".join(header.filled))))
        rows = [row for row in rows[index + 1 :] if row.cells != header.cells or len(row.cells) == 1]
    else:
        notes.append(msg("No header was found, so line {line} was read like the rest.", line=rows[0].line))
    if len(rows) > 1 and _is_total(rows[-1], rows[-2]):
        notes.append(msg("Line {line} was taken as a total.", line=rows.pop().line))
    extract = read_column(rows, header.cells if header else (), column=column)
    return Extract(extract.entries, notes + extract.notes)


def _is_total(row: TableRow, above: TableRow) -> bool:
    label, *figures = row.filled
    is_count = [cell[0].isdigit() for cell in figures]
    return fold(label) in _TOTALS and all(is_count) and is_count != [c[0].isdigit() for c in above.filled[1:]]


def read_column(
    rows: Sequence[TableRow],
    names: Sequence[str] = (),
    ignored: Collection[int] = (),
    column: str | None = None,
) -> Extract:
    """Take the column that was asked for, or else one named as the words, or the first rich in them."""
    used = {index for row in rows for index, cell in enumerate(row.cells[:MAX_COLUMNS]) if cell}
    columns = sorted(used.difference(ignored))
    if not columns:
        raise Refusal(msg("The file has headings or settings but no words. Add them below, one a line."))
    chosen = _asked_for(column, rows, names, columns) if column else _likeliest(rows, names, columns)
    entries = _entries(rows, chosen)
    if columns == [chosen]:
        return Extract(entries)
    note = (
        msg("The words come from column {column}, which begins with {first}.")
        if any(entry.text for entry in entries)
        else msg("The words come from column {column}, which is empty.")
    ).format(column=chosen + 1, first=_first_of(rows, chosen))
    others = _choices(rows, [index for index in columns if index != chosen])
    offer = msg("To use another, set the column option: {choices}.", choices=others)
    return Extract(entries, [join(" ", [note, offer]) if others else note])


def _likeliest(rows: Sequence[TableRow], names: Sequence[str], columns: Sequence[int]) -> int:
    counts = {column: _count_words(rows[:_SAMPLE_ROWS], column) for column in columns}
    kinds = dict(enumerate(map(heading_of, names[:MAX_COLUMNS])))
    named = [column for column, kind in kinds.items() if kind is ColumnHeading.WORD]
    rich = [column for column in columns if 2 * counts[column] >= max(counts.values())]
    return named[0] if named else min(rich, key=lambda column: kinds.get(column) is ColumnHeading.MEANING)


def _asked_for(asked: str, rows: Sequence[TableRow], names: Sequence[str], columns: Sequence[int]) -> int:
    """Find a column by its number, its heading or its letter in a spreadsheet."""
    ways = (
        {str(index + 1): index for index in columns},
        {
            fold(names[index]): index
            for index in reversed(columns)
            if index < len(names) and fold(names[index])
        },
        {ascii_lowercase[index]: index for index in columns if index < len(ascii_lowercase)},
    )
    key = fold(asked) or asked.strip()
    for way in ways:
        if key in way:
            return way[key]
    missing = msg("The file has no column {name}. Choose from: {choices}.")
    raise Refusal(missing.format(name=quote(asked), choices=_choices(rows, columns)))


def _choices(rows: Sequence[TableRow], columns: Sequence[int]) -> str:
    return ", ".join(f"{column + 1} ({_first_of(rows, column)})" for column in columns[:_OFFERED_COLUMNS])


def _first_of(rows: Sequence[TableRow], column: int) -> str:
    return quote(next((text for row in rows for text in field_texts(row.cell(column)) if text), ""))


def _entries(rows: Sequence[TableRow], column: int) -> list[ListEntry]:
    return [ListEntry(row.line, text) for row in rows for text in field_texts(row.cell(column))]


def _count_words(rows: Sequence[TableRow], column: int) -> int:
    words = {to_word(entry.text) for entry in _entries(rows, column)}
    return sum(isinstance(word, str) for word in words)
