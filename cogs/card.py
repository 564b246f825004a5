"""A card: one message of the bot's, as a value."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from io import BytesIO
from typing import Any, NamedTuple

import discord

from cogs.controls import Components, Control, laid_out
from cogs.layout import Part, Prose, Row
from cogs.layout.renderer import LAYOUT_FLAG, Json, Upload, render_parts, render_rows
from engines.wording import ENGLISH, Catalogue, render

_PRIVATE_FLAG = 1 << 6


class Tone(IntEnum):
    """A card's colour. It only ever repeats what the words say."""

    PLAYING = 0x5865F2
    WON = 0x3BA55D
    LOST = 0xD83C3E
    NEUTRAL = 0x8E9297


class Pings(NamedTuple):
    """The ids whose mentions on a card may notify. Other mentions only show a name."""

    users: Sequence[int] = ()
    roles: Sequence[int] = ()


_NOBODY = Pings()


class Rendered(NamedTuple):
    """A new message as Discord's JSON, and its attachments."""

    message: Json
    files: Sequence[Upload]

    def as_edit(self) -> "Rendered":
        """Return it as an edit, which leaves nothing of the old message."""
        return Rendered({"content": None, "embeds": [], "attachments": []} | self.message, self.files)

    def as_private(self) -> "Rendered":
        return Rendered(self.message | {"flags": self.message.get("flags", 0) | _PRIVATE_FLAG}, self.files)


@dataclass(frozen=True, slots=True)
class Card:
    """Make one with `Card.of`.

    The first three fields make a plain message instead, such as a race's board. An edit can turn a plain
    message into one of parts, but never back.
    """

    rows: Sequence[Sequence[Control]] = ()
    content: str | None = None
    files: Sequence[tuple[str, bytes]] = ()
    private: bool = False
    parts: Sequence[Part] = ()
    tone: Tone = Tone.NEUTRAL
    shared: bool = False
    """Whether it is a group's card, whose language must not follow whoever pressed last."""
    pings: Pings = _NOBODY

    @classmethod
    def of(
        cls,
        *parts: Part | None,
        tone: Tone = Tone.NEUTRAL,
        private: bool = False,
        shared: bool = False,
        pings: Pings = _NOBODY,
    ) -> "Card":
        """Parts that are None are left out."""
        return cls(parts=tuple(filter(None, parts)), tone=tone, private=private, shared=shared, pings=pings)

    def rendered(self, catalogue: Catalogue = ENGLISH) -> Rendered:
        pings = {kind: list(map(str, ids)) for kind, ids in self.pings._asdict().items() if ids}
        message: Json = {"allowed_mentions": {"parse": [], **pings}}
        if not self.parts:
            message["content"] = self.content and render(self.content, catalogue)
            message["components"] = laid_out(render_rows(self.rows, catalogue))
            return Rendered(message, self.files)
        components, files = render_parts(self.parts, self.tone, catalogue)
        return Rendered(message | {"components": components, "flags": LAYOUT_FLAG}, files)

    def to_json(self) -> Json:
        """Return the card as Discord's JSON, without its attachments."""
        return self.rendered().message

    def to_send(self, catalogue: Catalogue = ENGLISH) -> dict[str, Any]:
        """The arguments of discord.py's methods that send."""
        arguments, files = self._arguments(catalogue)
        return arguments | {"files": files} if files else arguments

    def to_edit(self, catalogue: Catalogue = ENGLISH) -> dict[str, Any]:
        """The arguments of discord.py's methods that edit. Nothing of the old message stays."""
        arguments, files = self._arguments(catalogue)
        return {"view": None, "attachments": files} | arguments

    def _arguments(self, catalogue: Catalogue) -> tuple[dict[str, Any], list[discord.File]]:
        message, files = self.rendered(catalogue)
        users, roles = ([discord.Object(pinged) for pinged in ids] or False for ids in self.pings)
        mentions = discord.AllowedMentions(everyone=False, users=users, roles=roles, replied_user=False)
        arguments: Json = {"content": message.get("content"), "embeds": [], "allowed_mentions": mentions}
        if message["components"]:
            arguments["view"] = Components(message["components"], is_layout=bool(self.parts))
        return arguments, [discord.File(BytesIO(data), filename) for filename, data in files]


def note(text: str, *, private: bool = True, rows: Sequence[Sequence[Control]] = ()) -> Card:
    """A plain answer, such as a refusal or a report."""
    return Card.of(Prose(text), *(Row(*row) for row in rows), private=private)
