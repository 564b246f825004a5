"""A first guess at a table's header row, which the uploader can overrule."""

from collections.abc import Sequence
from statistics import median_high

from engines.study.files.headings import ColumnHeading, heading_of, language_of
from engines.study.files.sheets import MAX_COLUMNS, TableRow

_SAMPLE_ROWS = 200
_MAX_TITLE_ROWS = 10


def first_full_row(rows: Sequence[TableRow]) -> int:
    """Return the index of the first row that is no title. Only that row can be the header."""
    width = median_high(len(row.filled) for row in rows[:_SAMPLE_ROWS]) if rows else 0
    for index, row in enumerate(rows[:_MAX_TITLE_ROWS]):
        below = rows[index + 1 : index + 2]
        if below and len(row.filled) < len(below[0].filled) and _is_all_headings(below[0]):
            continue  # it groups the columns, which the next row names
        if width == 1 and " " in row.cell(0) and below and heading_of(below[0].cell(0)) is ColumnHeading.WORD:
            continue
        if len(row.filled) >= min(width, 2) and not _is_setting(row):
            return index
    return 0


def find_header(rows: Sequence[TableRow]) -> int | None:
    """Return the index of the header row, if the first full row names its columns."""
    if not rows:
        return None
    index = first_full_row(rows)
    row, below = rows[index], rows[index + 1 : _SAMPLE_ROWS]
    if _translates_a_language(row):
        return None
    if not below:
        return index if _is_all_headings(row) else None
    return index if _names_columns(row, below) or _heads_numbers(row, below) else None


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


def _is_all_headings(row: TableRow) -> bool:
    """Return whether a row is a header with no help from the rows beneath it."""
    headings = _headings(row, ())
    return len(headings) > 1 and 3 * len(headings) >= 2 * len(row.filled) and not _translates_a_language(row)


def _translates_a_language(row: TableRow) -> bool:
    """Tell the card `Deutsch;German` from the header `Deutsch;English`."""
    languages = [language for cell in row.filled[:MAX_COLUMNS] if (language := language_of(cell))]
    return len(languages) > len(set(languages)) == 1


def _heads_numbers(row: TableRow, below: Sequence[TableRow]) -> bool:
    return len(below) > 1 and any(
        cell.isalpha() and all(other.cell(column)[:1].isdigit() for other in below)
        for column, cell in enumerate(row.cells[:MAX_COLUMNS])
    )


def _is_setting(row: TableRow) -> bool:
    """Tell a title row such as `Exported;2030-01-31` from a row of words."""
    return len(row.filled) == 2 and row.filled[1][0].isdigit() and not row.filled[1].isdigit()
