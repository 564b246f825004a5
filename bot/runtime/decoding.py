"""Reading Discord's JSON, which can hold half an emoji."""

import json
import re
from typing import Any

from cogs.kit.discord_internals import parse_json

_SURROGATE = re.compile("[\ud800-\udfff]")
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")


def read_json(text: str) -> Any:
    """Read a lone surrogate as U+FFFD. orjson would refuse it, and no database would store it."""
    if "\\u" not in text or not _ESCAPED_SURROGATE.search(text):
        return parse_json(text)
    unescaped = json.dumps(json.loads(text), ensure_ascii=False)
    return json.loads(_SURROGATE.sub("\ufffd", unescaped))
