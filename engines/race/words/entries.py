"""What each file format is reduced to before the word rules apply."""

from dataclasses import dataclass, field

from engines.common.messages import Wording
from engines.race.words.rules import Reason


@dataclass(frozen=True, slots=True)
class ListEntry:
    """A line, cell or item that should hold one word. A format sets `reason` if it knows that it does not."""

    line: int
    text: str
    reason: Reason | None = None


@dataclass(frozen=True, slots=True)
class Extract:
    """A file's entries, the choices made in finding them, and what `Entry.line` counts."""

    entries: list[ListEntry]
    notes: list[Wording] = field(default_factory=list)
    unit: str = "line"


def quote(text: str) -> str:
    """Shorten a piece of the file for the report, without the signs that could ping or break a layout."""
    text = " ".join(text.split())
    safe = "".join(char if char.isprintable() and char not in "`@" else "?" for char in text[:20])
    return f'"{safe}…"' if len(text) > 20 else f'"{safe}"'
