"""A card: one message of the bot's, as a value."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

import discord

from cogs.kit.controls import Control, laid_out
from cogs.kit.layout import Part, Prose
from cogs.kit.layout.renderer import LAYOUT_FLAG, Json, Upload, render_parts, render_rows
from engines.common.messages import ENGLISH, Catalogue, Message, Wording, render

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
    """One message of the bot's. Make one with `Card.of`.

    The first three fields make a plain message instead, such as a race's board. An edit can turn a plain
    message into one of parts, but never back.
    """

    rows: Sequence[Sequence[Control]] = ()
    content: Message | None = None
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
        """Make a card of the parts that are not None."""
        return cls(parts=tuple(filter(None, parts)), tone=tone, private=private, shared=shared, pings=pings)

    def rendered(self, catalogue: Catalogue = ENGLISH) -> Rendered:
        pings = {kind: list(map(str, ids)) for kind, ids in self.pings._asdict().items() if ids}
        message: Json = {"allowed_mentions": {"parse": [], **pings}}
        if not self.parts:
            message["content"] = render(self.content, catalogue) if self.content else None
            message["components"] = laid_out(render_rows(self.rows, catalogue))
            return Rendered(message, self.files)
        components, files = render_parts(self.parts, self.tone, catalogue)
        return Rendered(message | {"components": components, "flags": LAYOUT_FLAG}, files)


@dataclass(frozen=True, slots=True)
class UnchangedCard(Card):
    """A message just as Discord has it."""

    shown: discord.Message = field(kw_only=True)

    def rendered(self, catalogue: Catalogue = ENGLISH) -> Rendered:  # noqa: ARG002 - it is worded already
        message: Json = {
            "content": self.shown.content or None,
            "embeds": [embed.to_dict() for embed in self.shown.embeds],
            "components": [component.to_dict() for component in self.shown.components],
            "flags": self.shown.flags.value & LAYOUT_FLAG,
            "allowed_mentions": {"parse": []},
        }
        return Rendered(message, ())


def note(text: Wording, *, private: bool = True) -> Card:
    """Return a plain answer, such as a refusal or a report."""
    return Card.of(Prose(text), private=private)
