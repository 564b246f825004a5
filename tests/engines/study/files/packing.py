"""Small workbooks and Anki packages."""

import json
import sqlite3
from contextlib import closing
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import zstandard

RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(members):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def xlsx(**sheets):
    def cell(value):
        return (
            f'<c t="inlineStr"><is><t>{value}</t></is></c>'
            if isinstance(value, str)
            else f"<c><v>{value}</v></c>"
        )

    listed = "".join(f'<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>' for n, name in enumerate(sheets, 1))
    links = "".join(
        f'<Relationship Id="r{n}" Type="{RELATIONS}/worksheet" Target="worksheets/sheet{n}.xml"/>'
        for n in range(1, len(sheets) + 1)
    )
    root = f'<Relationship Id="r" Type="{RELATIONS}/officeDocument" Target="xl/workbook.xml"/>'
    members = {
        "_rels/.rels": f"<Relationships>{root}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{RELATIONS}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    }
    for n, rows in enumerate(sheets.values(), 1):
        body = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
        members[f"xl/worksheets/sheet{n}.xml"] = f"<worksheet><sheetData>{body}</sheetData></worksheet>"
    return zipped(members)


def ods(rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows)
    table = f'<table:table table:name="Words">{body}</table:table>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{table}</office:document-content>",
        }
    )


def collection(decks, *, is_current):
    """Return Anki's database. `decks` has the fields of each note, by the deck's name."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.create_collation("unicase", lambda one, other: (one > other) - (one < other))
        database.executescript(
            "CREATE TABLE notes (id, flds); CREATE TABLE cards (nid, did); CREATE TABLE col (decks)"
        )
        notes = [(deck, fields) for deck, each in enumerate(decks.values()) for fields in each]
        for note, (deck, fields) in enumerate(notes):
            database.execute("INSERT INTO notes VALUES (?, ?)", [note, "\x1f".join(fields)])
            database.executemany("INSERT INTO cards VALUES (?, ?)", [(note, deck)] * 2)
        if is_current:
            database.execute("CREATE TABLE decks (id, name TEXT COLLATE unicase UNIQUE)")
            database.executemany(
                "INSERT INTO decks VALUES (?, ?)", enumerate(n.replace("::", "\x1f") for n in decks)
            )
        else:
            names = {number: {"name": name} for number, name in enumerate(decks)}
            database.execute("INSERT INTO col VALUES (?)", [json.dumps(names)])
        database.commit()
        image = database.serialize()
    return image[:18] + b"\2\2" + image[20:] if is_current else image  # it asks for a write-ahead log


def apkg(decks, *, is_current=True):
    if not is_current:
        return zipped({"collection.anki2": collection(decks, is_current=False)})
    notice = collection({"Default": [("Please update to the latest Anki version", "")]}, is_current=False)
    packed = zstandard.compress(collection(decks, is_current=True))
    return zipped({"collection.anki2": notice, "collection.anki21b": packed})
