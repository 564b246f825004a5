"""Spreadsheets: .xlsx, .ods and .xls."""

from io import BytesIO

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.study.files.sheets import MAX_COLUMNS, Sheet, SourceFile, TableRow, quote

_MAX_HEIGHT = 200_000
UNREADABLE = msg(
    "This is no workbook or Anki package that I can open. It may be damaged, or have a password. "
    "Save it again as .xlsx, .ods, .apkg or CSV."
)


def read_workbook(data: bytes) -> SourceFile:
    """Return the sheets that are not empty, with the hidden ones last."""
    try:
        with CalamineWorkbook.from_filelike(BytesIO(data)) as workbook:
            listed = [each for each in workbook.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
            listed.sort(key=lambda each: each.visible != SheetVisibleEnum.Visible)
            sheets = [Sheet(_rows(workbook, each.name), each.name) for each in listed]
    except CalamineError:
        raise Refusal(UNREADABLE) from None
    return SourceFile([sheet for sheet in sheets if sheet.rows])


def _rows(workbook: CalamineWorkbook, name: str) -> list[TableRow]:
    sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
    if sheet.height > _MAX_HEIGHT:
        too_tall = msg(
            "The sheet {name} reaches down to row {row:,}. Split it, or delete any stray cell there."
        )
        raise Refusal(too_tall.format(name=quote(name), row=sheet.height))
    values = enumerate(sheet.to_python(skip_empty_area=False), 1)
    rows = (TableRow(line, [_text(value) for value in cells[:MAX_COLUMNS]]) for line, cells in values)
    return [row for row in rows if row.filled]


def _text(value: object) -> str:
    """Return a cell as it is shown. A spreadsheet keeps 3 as 3.0, and the word "true" as a truth value."""
    if isinstance(value, float):
        return f"{value:.15g}"
    return str(value).lower() if isinstance(value, bool) else str(value).strip()
