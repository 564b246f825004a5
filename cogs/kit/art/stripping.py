"""Takes the application's emojis out of a rendered message."""

import re
from typing import Any

from cogs.kit.art.catalogue import PICTURES

_SECTION, _THUMBNAIL = 9, 11
_WRITTEN = re.compile(r"(?<!\\)<:(\w+)_[0-9a-f]{6}:\d+>")


def without_art(node: dict[str, Any]) -> dict[str, Any]:
    """Return a message or a component with Unicode for its emojis, and with no portraits."""
    if node.get("type") == _SECTION and node["accessory"]["type"] == _THUMBNAIL:
        [node] = node["components"]
    bare = dict(node)
    if node.get("content"):
        bare["content"] = _WRITTEN.sub(_stand_in, node["content"])
    if "components" in node:
        bare["components"] = list(map(without_art, node["components"]))
    return bare


def _stand_in(written: re.Match[str]) -> str:
    return PICTURES[written[1]].stand_in if written[1] in PICTURES else written[0]
