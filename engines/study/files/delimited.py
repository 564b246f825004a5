"""Splitting CSV and its kin into rows."""

import csv
from collections import Counter
from collections.abc import Sequence

from engines.study.files.sheets import TableRow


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
        cells = next(reader)
    except csv.Error:
        return line.split(delimiter), 1
    if _are_rows(lines[start : start + reader.line_num], delimiter):
        return line.split(delimiter), 1
    return cells, reader.line_num


def _are_rows(lines: Sequence[str], delimiter: str) -> bool:
    """Return whether the lines between two quotation marks are whole rows, as between two ditto marks."""
    widths = {len(line.split(delimiter)) for line in lines if line.strip()}
    # Two lines of prose may each have one comma.
    is_chance = delimiter in ", " and len(lines) == 2 and not lines[0].rstrip().endswith('"')
    return len(lines) > 1 and len(widths) == 1 and widths != {1} and not is_chance


def usual_width(rows: Sequence[TableRow]) -> tuple[int, float]:
    """Give the commonest number of cells among rows that have several, and the share of rows that have it."""
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    if not widths:
        return 1, 0.0
    [(width, count)] = widths.most_common(1)
    return width, count / len(rows)
