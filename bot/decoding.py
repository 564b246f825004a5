"""Reading Discord's JSON, which can hold half an emoji."""

import json
import re
from typing import Any

import discord

_SURROGATE = re.compile("[\ud800-\udfff]")
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_loads = discord.utils._from_json
"""orjson's where that is installed, and otherwise the standard library's."""


def read_json(text: str) -> Any:
    """Read a lone surrogate as U+FFFD. orjson would refuse it, and no database would store it."""
    if not _ESCAPED_SURROGATE.search(text):
        return _loads(text)
    unescaped = json.dumps(json.loads(text), ensure_ascii=False)
    return json.loads(_SURROGATE.sub("\ufffd", unescaped))
