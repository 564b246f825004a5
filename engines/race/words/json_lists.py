"""Word lists in JSON: Monkeytype's form, a bare array, or an array of records."""

import json
from itertools import islice
from typing import Any

from engines.common.errors import Refusal
from engines.common.messages import Message, join, msg
from engines.race.words.entries import Extract, ListEntry
from engines.race.words.headings import ColumnHeading, heading_of
from engines.race.words.rules import Reason
from engines.race.words.tables import MAX_COLUMNS, TableRow, read_column

_SHAPE = msg("Use the Monkeytype form: {example}.", example='{"words": ["comet", "star"]}')


def read_json(text: str, column: str | None) -> Extract:
    """Read a JSON list. The keys of records serve as a table's headings."""
    items = _items(_parsed(text))
    if 2 * sum(isinstance(item, dict | list) for item in items) <= len(items) and not column:
        entries = [
            ListEntry(number, item) if isinstance(item, str) else ListEntry(number, "", Reason.NOT_TEXT)
            for number, item in enumerate(items, 1)
        ]
        return Extract(entries, unit="item")
    keys = dict.fromkeys(key for item in items if isinstance(item, dict) for key in item)
    names = list(islice(keys, MAX_COLUMNS))
    rows = [TableRow(number, _cells(item, names)) for number, item in enumerate(items, 1)]
    found = read_column(rows, names, column=column)
    return Extract(found.entries, found.notes, unit="item")


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        fault = msg("The JSON is broken at line {line}, column {column} ({cause}).")
        raise _refusal(fault.format(line=error.lineno, column=error.colno, cause=error.msg)) from None
    except (RecursionError, ValueError):
        raise _refusal(msg("The JSON is nested too deeply or holds too long a number.")) from None


def _items(document: Any) -> list[Any]:
    if isinstance(document, list):
        return document
    members = document if isinstance(document, dict) else {}
    named = [
        members.get("words"),
        *(value for key, value in members.items() if heading_of(key) is ColumnHeading.WORD),
    ]
    for value in named:
        if isinstance(value, list):
            return value
        if isinstance(value, dict):
            return [list(pair) for pair in value.items()]
    arrays = [value for value in members.values() if isinstance(value, list) and value]
    if len(arrays) != 1:
        raise _refusal(msg('The JSON has no "words" list.'))
    return arrays[0]


def _cells(item: Any, names: list[str]) -> list[str]:
    if isinstance(item, dict):
        item = [item.get(name) for name in names]
    return [
        value.strip() if isinstance(value, str) else ""
        for value in (item if isinstance(item, list) else [item])
    ]


def _refusal(fault: Message) -> Refusal:
    return Refusal(join(" ", [fault, _SHAPE]))
