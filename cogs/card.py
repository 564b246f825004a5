"""The parts that every card is made of, so that they all look like one family."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from io import BytesIO
from typing import Any

import discord
from discord.ui import Button, ChannelSelect, Select, View

from cogs.text import plain, split_at

Control = Button[View] | Select[View] | ChannelSelect[View]

MENU_LENGTH = 25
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

    def to_send(self) -> dict[str, Any]:
        return self._parts() | ({"files": self._files()} if self.files else {})

    def to_edit(self) -> dict[str, Any]:
        return {"view": None, "attachments": self._files()} | self._parts()

    def _parts(self) -> dict[str, Any]:
        parts = {"content": self.content, "embeds": self.embeds, "allowed_mentions": _NO_PINGS}
        rows = [row for row in self.rows if row]
        if not rows:
            return parts
        view = View(timeout=None)
        for number, row in enumerate(rows):
            for control in row:
                control.row = number
                view.add_item(control)
        # Presses are routed by custom_id. Stopped, the view is not kept in discord.py's memory.
        view.stop()
        return parts | {"view": view}

    def _files(self) -> list[discord.File]:
        return [discord.File(BytesIO(data), filename) for filename, data in self.files]


_NO_PINGS = discord.AllowedMentions.none()


def custom_id(route: str, *values: object) -> str:
    """Everything that a press needs, so that a button outlives the process that made it."""
    return ":".join(map(str, (route, *values)))


def button(label: str, route: str, *values: object, main: bool = False, emoji: str | None = None) -> Control:
    """`main` marks the likely next step, which comes first in its row."""
    style = discord.ButtonStyle.primary if main else discord.ButtonStyle.secondary
    return Button(label=label, style=style, emoji=emoji, custom_id=custom_id(route, *values))


def danger_button(label: str, route: str, *values: object) -> Control:
    return Button(label=label, style=discord.ButtonStyle.danger, custom_id=custom_id(route, *values))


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
