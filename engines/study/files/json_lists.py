"""Word lists in JSON: Monkeytype's form, a bare array, or an array of records."""

import json
from itertools import islice
from typing import Any

from engines.common.errors import Refusal
from engines.common.messages import Message, join, msg
from engines.study.files.headings import ColumnHeading, heading_of
from engines.study.files.markup import whole_text
from engines.study.files.sheets import MAX_COLUMNS, Sheet, SourceFile, TableRow, check_count

_SHAPE = msg("Use the Monkeytype form: {example}.", example='{"words": ["comet", "star"]}')


def read_json(text: str) -> SourceFile:
    """Read a JSON list. The keys of records serve as a table's headings."""
    items = _items(_parsed(text))
    check_count(len(items))
    keys = dict.fromkeys(key for item in items if isinstance(item, dict) for key in item)
    names = list(islice(keys, MAX_COLUMNS))
    rows = [TableRow(number, _cells(item, names)) for number, item in enumerate(items, 1)]
    return SourceFile([Sheet(rows, headings=[whole_text(name) for name in names])], unit="item")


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
    # An escape can spell half of a character, which cannot be stored.
    return [
        value.encode(errors="replace").decode().strip() if isinstance(value, str) else ""
        for value in (item if isinstance(item, list) else [item])
    ]


def _refusal(fault: Message) -> Refusal:
    return Refusal(join(" ", [fault, _SHAPE]))
