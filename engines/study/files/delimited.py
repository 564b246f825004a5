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
