"""Reading Discord's JSON, which can hold half an emoji."""

import re
from typing import Any

from cogs.kit.discord_internals import parse_json

_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_BACKSLASH_PAIR_OR_HALF = re.compile(r"\\(?:\\|u[dD][89abAB]..\\u[dD][c-fC-F]..|(u[dD][89a-fA-F]..))")


def read_json(text: str) -> Any:
    """Read a lone surrogate as U+FFFD. orjson would refuse it, and no database would store it."""
    if _ESCAPED_SURROGATE.search(text):
        text = _BACKSLASH_PAIR_OR_HALF.sub(lambda escape: "\ufffd" if escape[1] else escape[0], text)
    return parse_json(text)
