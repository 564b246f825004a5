"""The parts that every card is made of, so that they all look like one family."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from io import BytesIO
from typing import Any

import discord

from cogs.controls import Control, Rows, laid_out
from cogs.text import plain, split_at

_DESCRIPTION_LIMIT = 4096
_TEXT_LIMIT = 5400
"""Of Discord's 6,000 characters for a message's embeds, what is left beside titles and footers."""


class Tone(IntEnum):
    """A card's colour. It only ever repeats what the words say."""

    PLAYING = 0x5865F2
    WON = 0x3BA55D
    LOST = 0xD83C3E
    NEUTRAL = 0x8E9297


@dataclass(frozen=True, slots=True)
class Card:
    embeds: Sequence[discord.Embed] = ()
    rows: Sequence[Sequence[Control]] = ()
    content: str | None = None
    files: Sequence[tuple[str, bytes]] = ()
    private: bool = False

    def to_json(self) -> dict[str, Any]:
        """Without its files."""
        return {
            "content": self.content,
            "embeds": [embed.to_dict() for embed in self.embeds],
            "components": laid_out(self.rows),
            "allowed_mentions": {"parse": []},
        }

    def to_send(self) -> dict[str, Any]:
        return self._parts() | ({"files": self._files()} if self.files else {})

    def to_edit(self) -> dict[str, Any]:
        return {"view": None, "attachments": self._files()} | self._parts()

    def _parts(self) -> dict[str, Any]:
        parts = {"content": self.content, "embeds": self.embeds, "allowed_mentions": _NO_PINGS}
        return parts | {"view": Rows(self.rows)} if any(self.rows) else parts

    def _files(self) -> list[discord.File]:
        return [discord.File(BytesIO(data), filename) for filename, data in self.files]


_NO_PINGS = discord.AllowedMentions.none()


def fit_text(
    markdown: str, original: str, tone: Tone
) -> tuple[list[discord.Embed], Sequence[tuple[str, bytes]]]:
    """Embeds for text of any length. What they cannot hold is attached, in its `original` form."""
    first, rest = split_at(markdown, _DESCRIPTION_LIMIT)
    second, overflow = split_at(rest, _TEXT_LIMIT - len(first))
    if overflow:
        second += "\n\n*This is too long for one message. The attached file has all of it.*"
    embeds = [discord.Embed(description=part, colour=tone) for part in (first, second) if part]
    return embeds, [("full-text.txt", original.encode())] if overflow else ()


def note(text: str, *, private: bool = True, rows: Sequence[Sequence[Control]] = ()) -> Card:
    """A plain answer, such as a refusal or a report."""
    embeds, files = fit_text(plain(text), text, Tone.NEUTRAL)
    return Card(embeds, rows, files=files, private=private)
