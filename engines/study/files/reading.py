"""Reading an uploaded file, and reading it again in another layout."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from engines.common.errors import Refusal
from engines.common.messages import Wording, join, msg
from engines.race.words.rules import Reason
from engines.study.clues import too_alike
from engines.study.deck import Flashcard
from engines.study.files.anki_packages import COLLECTIONS, read_package
from engines.study.files.decoding import decode
from engines.study.files.entries import entries_of, take_cards, take_words
from engines.study.files.formats import read_text
from engines.study.files.sheets import (
    MAX_SHEETS,
    MAX_UNPACKED_BYTES,
    TOO_LARGE_UNPACKED,
    ListEntry,
    SourceFile,
    check_count,
    quote,
)
from engines.study.files.tables import Layout, SheetBody, body_of, guess_layout
from engines.study.files.word_list import WordList
from engines.study.files.workbooks import UNREADABLE, read_workbook

MAX_LIST_BYTES = 10 << 20

_MAX_STORED_BYTES = 24 << 20
"""Of rows. Those of Anki's sub-decks are there twice."""
_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DOCUMENTS = (b"%PDF-", b"{\\rtf")
_COLUMNS_NAMED = 3
_STRAY_NULS = 2
"""These cost only their own entries. A picture has many more."""
_EMPTY = msg("The file is empty. Put the words in it, one a line.")


def read_word_list(
    data: bytes, filename: str, column: str | None = None, encoding: str | None = None
) -> WordList:
    """Read a file in its likeliest layout. Refuse one that gives no card and no word.

    `column` is the answers': a number, a heading or a letter.
    """
    source = _open(data, filename, encoding, as_table=bool(column))
    return _read(source, guess_layout(source.sheets, column=column))


def read_upload(
    data: bytes, filename: str, column: str | None, encoding: str | None, needs_meanings: bool = False
) -> tuple[WordList, str]:
    """Like `read_word_list`, but also return the file's rows as JSON, for `read_again`.

    If it `needs_meanings`, numbers will do for them. In a word list they are mostly counts.
    """
    source = _open(data, filename, encoding, as_table=bool(column))
    rows = source.to_json()
    if len(rows.encode()) > _MAX_STORED_BYTES:
        raise Refusal(TOO_LARGE_UNPACKED.format(limit=_MAX_STORED_BYTES >> 20))
    found = _read(source, guess_layout(source.sheets, column=column))
    if needs_meanings and not found.cards and (others := found.columns.keys() - {found.layout.answer}):
        found = _read(source, found.layout._replace(meaning=max(others)))
    return found, rows


def read_again(rows: str, choice: Layout | int) -> WordList:
    """Read stored rows in a layout or, given a sheet's number, in that sheet's likeliest."""
    source = SourceFile.from_json(rows)
    if (choice if isinstance(choice, int) else choice.sheet) not in range(len(source.sheets)):
        raise Refusal(_EMPTY)
    return _read(source, guess_layout(source.sheets, choice) if isinstance(choice, int) else choice)


def _open(data: bytes, filename: str, encoding: str | None, *, as_table: bool) -> SourceFile:
    if len(data) > MAX_LIST_BYTES:
        too_large = msg("A word list may be at most {limit} MiB, and this file is larger. Split it.")
        raise Refusal(too_large.format(limit=MAX_LIST_BYTES >> 20))
    if data.startswith(_ZIP):
        source = _open_archive(data)
    elif data.startswith(_XLS):
        source = read_workbook(data)
    else:
        source = _open_text(data, filename, encoding, as_table=as_table)
    if not source.sheets:
        raise Refusal(_EMPTY)
    if len(source.sheets) > MAX_SHEETS:
        note = msg("Only the first {number} sheets can be chosen.", number=MAX_SHEETS)
        return replace(source, sheets=source.sheets[:MAX_SHEETS], notes=[*source.notes, note])
    return source


def _open_archive(data: bytes) -> SourceFile:
    try:
        with ZipFile(BytesIO(data)) as archive:
            if collection := next((name for name in COLLECTIONS if name in archive.namelist()), None):
                return read_package(archive, collection)
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise Refusal(TOO_LARGE_UNPACKED)
    except (BadZipFile, zlib.error, EOFError, RuntimeError):  # the last is for a password
        raise Refusal(UNREADABLE) from None
    return read_workbook(data)


def _open_text(data: bytes, filename: str, encoding: str | None, *, as_table: bool) -> SourceFile:
    text, notes = decode(data, encoding)
    if data.startswith(_DOCUMENTS) or text.count("\0") > _STRAY_NULS:
        raise Refusal(
            msg("This is not plain text: it may be a PDF, rich text or an image. Save the words as CSV.")
        )
    if not text.strip():
        raise Refusal(_EMPTY)
    source = read_text(text, filename, as_table=as_table)
    return replace(source, notes=[*notes, *source.notes])


def _read(source: SourceFile, layout: Layout) -> WordList:
    sheet = source.sheets[layout.sheet]
    check_count(len(sheet.rows))
    body = body_of(sheet, has_header=bool(layout.has_header))
    entries = list(entries_of(body.rows, layout))
    cards, no_cards = take_cards(entries)
    words, no_words, changes = take_words(entries, layout)
    framing = [
        *(ListEntry(row.line, row.cells[0], Reason.COMMENT) for row in source.comments),
        *(ListEntry(row.line, ", ".join(row.filled), Reason.TITLE) for row in body.titles),
    ]
    without_card = {entry.line for entry in no_cards}
    word_list = WordList(
        tuple(cards),
        tuple(words),
        skipped=(*framing, *(no_cards if cards else no_words)),
        unraced=tuple(
            entry
            for entry in no_words
            if cards and entry.line not in without_card and entry.reason is not Reason.REPEATED
        ),
        notes=(*source.notes, *_choices(source, layout, body), *_doubts(layout, body, cards), *changes),
        unit=source.unit,
        layout=layout,
        columns={each: _describe(body, each) for each in body.columns},
        sheets=[each.name for each in source.sheets],
    )
    if not (cards or words):
        heading = msg("The file has no usable word. Write one a line, in letters only.")
        raise Refusal(join("\n", [heading, word_list.remarks()]))
    return word_list


def _doubts(layout: Layout, body: SheetBody, cards: Sequence[Flashcard]) -> Iterator[Wording]:
    """Say what a deck has left of its file, and where a row may have been cut wrongly."""
    if not cards:
        return
    if body.header and (
        wide := next((row for row in body.rows if any(row.cells[len(body.header.cells) :])), None)
    ):
        yield msg(
            "Line {line} has more cells than the header. Check that it was read rightly.", line=wide.line
        )
    if unread := [each for each in body.columns if each not in (layout.answer, layout.meaning)]:
        named = ", ".join(quote(_describe(body, each)) for each in unread[:_COLUMNS_NAMED])
        yield msg("Columns left out ({number}): {columns}.", number=len(unread), columns=named)
    if tall := next((row for row in body.rows if any("\n" in cell for cell in row.cells)), None):
        yield msg("Line {line} has a cell of several lines, which is read as one entry.", line=tall.line)
    if alike := len(too_alike(cards)):
        yield msg("A race with clues leaves out long meanings that begin alike ({number}).", number=alike)


def _describe(body: SheetBody, column: int) -> str:
    return ": ".join(filter(None, [body.heading(column)[:30], body.first_of(column)[:30]]))


def _choices(source: SourceFile, layout: Layout, body: SheetBody) -> list[Wording]:
    notes: list[Wording] = []
    if len(source.sheets) > 1 and (name := source.sheets[layout.sheet].name):
        notes.append(msg("Only the sheet {name} was read.", name=quote(name)))
    if header := body.header:
        taken = msg("Line {line} ({cells}) was taken as the header.")
        notes.append(taken.format(line=header.line, cells=quote(", ".join(header.filled))))
    return notes
