"""Reading Discord's JSON, which can hold half an emoji."""

import json
import re
from typing import Any

import orjson

_SURROGATE = re.compile("[\ud800-\udfff]")


def read_json(text: str) -> Any:
    """orjson refuses a lone surrogate, and discord.py would end the process for it. It becomes U+FFFD."""
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError:
        unescaped = json.dumps(json.loads(text), ensure_ascii=False)
        return json.loads(_SURROGATE.sub("\ufffd", unescaped))
