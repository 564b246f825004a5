"""How much one move may do, and what the player is told when a story does more."""

import re

from engines.common.errors import Refusal
from engines.common.messages import msg

MAX_TEXT = 30_000
"""Characters in one move."""
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff]")


def endless() -> Refusal:
    return Refusal(msg("The story seems stuck in an endless loop. Nothing has changed."))


def flood() -> Refusal:
    return Refusal(msg("The story printed far too much text at once. Nothing has changed."))


def fault(error: object) -> Refusal:
    return Refusal(msg("The story has a fault, and nothing has changed: {error}", error=str(error)[:200]))


def cut_off() -> Refusal:
    return Refusal(msg("This story file is cut off or damaged. Download or export it again."))


def printable(text: str) -> str:
    """Return a story's text without the controls and halves of characters that a database cannot hold."""
    return _UNPRINTABLE.sub("", text)
