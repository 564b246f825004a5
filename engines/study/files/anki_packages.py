"""Anki's .apkg: a ZIP file with an SQLite database, which current versions compress with Zstandard."""

import json
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import zstandard

from engines.common.errors import Refusal
from engines.study.files.sheets import (
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    TOO_LARGE_UNPACKED,
    SourceFile,
    TableRow,
    check_count,
    with_sub_decks,
)
from engines.study.files.workbooks import UNREADABLE

COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
"""The newest first: beside it, an older one holds only a note that asks for an update."""
_SEPARATOR = "\x1f"
_NOTES = """
    SELECT notes.flds, MIN(cards.did) FROM notes JOIN cards ON cards.nid = notes.id
    GROUP BY notes.id ORDER BY notes.id LIMIT ?
"""


def read_package(archive: ZipFile, collection: str) -> SourceFile:
    """Return a row for each note, with its fields as the cells."""
    try:
        with closing(_open(archive, collection)) as database:
            notes = database.execute(_NOTES, [MAX_ROWS + 1]).fetchall()
            check_count(len(notes))
            decks = _deck_names(database)
            rows = [
                (decks.get(deck, "?"), TableRow(number, [cell.strip() for cell in fields.split(_SEPARATOR)]))
                for number, (fields, deck) in enumerate(notes, 1)
            ]
    except (sqlite3.Error, zstandard.ZstdError, ValueError, LookupError, TypeError, AttributeError):
        raise Refusal(UNREADABLE) from None
    return SourceFile(with_sub_decks(rows, ()), unit="item")


def _open(archive: ZipFile, collection: str) -> sqlite3.Connection:
    with archive.open(collection) as packed:
        file = zstandard.ZstdDecompressor().stream_reader(packed) if collection.endswith("b") else packed
        image = bytearray(file.read(MAX_UNPACKED_BYTES + 1))
    if len(image) > MAX_UNPACKED_BYTES:
        raise Refusal(TOO_LARGE_UNPACKED)
    image[18:20] = b"\1\1"  # SQLite opens no database in memory whose header asks for a write-ahead log
    database = sqlite3.connect(":memory:")
    database.create_collation("unicase", lambda one, other: (one > other) - (one < other))  # Anki's own
    database.deserialize(image)
    return database


def _deck_names(database: sqlite3.Connection) -> dict[int, str]:
    if database.execute("SELECT 1 FROM sqlite_master WHERE name = 'decks'").fetchone():
        named = database.execute("SELECT id, name FROM decks")
        return {deck: name.replace(_SEPARATOR, "::") for deck, name in named}
    [decks] = database.execute("SELECT decks FROM col").fetchone()
    return {int(deck): str(settings["name"]) for deck, settings in json.loads(decks).items()}
