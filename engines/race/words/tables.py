"""Finding the column of words in a spreadsheet's or a flashcard program's export."""

import csv
import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from statistics import median_high

from engines.errors import Refusal
from engines.race.words.entries import Entry, Extract, quote
from engines.race.words.folding import fold
from engines.race.words.markup import field_texts
from engines.race.words.rules import to_word
from engines.wording import msg

_WORD_HEADINGS = re.compile(
    r"words?|word ?list|headword|terms?|front|vocab(ulary)?|lemma|expression|mots?|terme|vocabulaire|recto"
    r"|wort|wörter|begriff|vokabeln?|vorderseite|palabras?|término|vocabulario|parola|palavra|woord|слово"
)
_OTHER_HEADINGS = re.compile(
    r"meaning|translation|definition|back|notes?|examples?|tags?|id|no|rank|count|frequency|level|category"
    r"|question|answer|sens|traduction|définition|verso|bedeutung|übersetzung|rückseite|significado|traducción"
    r"|english|french|german|spanish|italian|portuguese|dutch|russian|japanese|chinese|korean"
    r"|anglais|français|englisch|deutsch|inglés|español|name|description|column ?\d+"
)
_TOTALS = {"total", "totals", "grand total", "sum", "summe", "gesamt", "count"}
_SAMPLE_ROWS = 200
_MAX_TITLE_ROWS = 10
_MAX_COLUMNS = 50


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def split_rows(lines: Sequence[str], delimiter: str) -> list[Row]:
    """Split lines into the rows that are not blank. A quoted cell may span lines."""
    rows = []
    start = 0
    while start < len(lines):
        cells, length = _split_row(lines, start, delimiter)
        row = Row(start + 1, [cell.strip() for cell in cells])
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


def usual_width(rows: Sequence[Row]) -> tuple[int, float]:
    """Give the commonest number of cells among rows that have several, and the share of rows that have it."""
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    if not widths:
        return 1, 0.0
    [(width, count)] = widths.most_common(1)
    return width, count / len(rows)


def find_header(rows: Sequence[Row]) -> int | None:
    """Give the index of the header row: one that names its columns, with only title rows above it."""
    if len(rows) == 1:
        is_bare_header = len(rows[0].filled) > 1 and all(map(_is_heading, rows[0].filled))
        return 0 if is_bare_header else None
    width = median_high(len(row.filled) for row in rows) if rows else 0
    for index, row in enumerate(rows[: min(_MAX_TITLE_ROWS, len(rows) - 1)]):
        is_full = len(row.filled) >= min(width, 2)
        if is_full and (_names_columns(row) or _heads_numbers(row, rows[index + 1 : _SAMPLE_ROWS])):
            return index
        if is_full and any(cell.isalpha() for cell in row.filled[:1]) and not _is_setting(row):
            break
    return None


def _names_columns(row: Row) -> bool:
    headings = [cell for cell in row.filled if _is_heading(cell)]
    return len(headings) >= min(2, len(row.filled)) or any(map(_is_word_heading, headings))


def _is_heading(cell: str) -> bool:
    return _is_word_heading(cell) or bool(_OTHER_HEADINGS.fullmatch(fold(cell)))


def _is_word_heading(cell: str) -> bool:
    return bool(_WORD_HEADINGS.fullmatch(fold(cell)))


def _heads_numbers(row: Row, below: Sequence[Row]) -> bool:
    return len(below) > 1 and any(
        cell.isalpha() and all(other.cell(column)[:1].isdigit() for other in below)
        for column, cell in enumerate(row.cells[:_MAX_COLUMNS])
    )


def _is_setting(row: Row) -> bool:
    """Tell a title row such as `Exported;2030-01-31` from a row of words."""
    return len(row.filled) == 2 and row.filled[1][0].isdigit() and not row.filled[1].isdigit()


def read_table(rows: list[Row]) -> Extract:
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
    extract = read_column(rows, header.cells if header else ())
    return Extract(extract.entries, notes + extract.notes)


def _is_total(row: Row, above: Row) -> bool:
    label, *figures = row.filled
    is_count = [cell[0].isdigit() for cell in figures]
    return fold(label) in _TOTALS and all(is_count) and is_count != [c[0].isdigit() for c in above.filled[1:]]


def read_column(rows: Sequence[Row], names: Sequence[str] = (), ignored: Collection[int] = ()) -> Extract:
    """Take the column that is named as the words or, failing that, the first that is rich in them."""
    used = {column for row in rows for column, cell in enumerate(row.cells[:_MAX_COLUMNS]) if cell}
    columns = sorted(used.difference(ignored))
    if not columns:
        raise Refusal(msg("The file has headings or settings but no words. Add them below, one a line."))
    counts = {column: _count_words(rows[:_SAMPLE_ROWS], column) for column in columns}
    named = [column for column, name in enumerate(names) if _is_word_heading(name)]
    rich = [column for column in columns if 2 * counts[column] >= max(counts.values())]
    column = (named or rich)[0]
    entries = [Entry(row.line, text) for row in rows for text in field_texts(row.cell(column))]
    if columns == [column]:
        return Extract(entries)
    first = next((entry.text for entry in entries if entry.text), "")
    note = (
        msg(
            "The words come from column {column}, which begins with {first}. "
            "To use another, save it by itself."
        )
        if first
        else msg("The words come from column {column}, which is empty. To use another, save it by itself.")
    )
    return Extract(entries, [note.format(column=column + 1, first=quote(first))])


def _count_words(rows: Sequence[Row], column: int) -> int:
    words = {to_word(text) for row in rows for text in field_texts(row.cell(column))}
    return sum(isinstance(word, str) for word in words)
