"""The parts of cards and forms. Lines and controls that are None or empty are left out.

All text but `Prose` is Markdown, so anyone else's words must first go through `cogs.kit.text`.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from cogs.kit.controls import Control
from engines.common.messages import NOTHING, Message, Wording


@dataclass(frozen=True, slots=True)
class Heading:
    text: Message


@dataclass(frozen=True, slots=True, init=False)
class Text:
    """A paragraph."""

    lines: tuple[Message | None, ...]

    def __init__(self, *lines: Message | None) -> None:
        object.__setattr__(self, "lines", lines)


class Small(Text):
    """A paragraph of small print."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Prose:
    """Anyone's text, shown as it was written. If the card cannot hold it all, it is attached too."""

    text: Wording


@dataclass(frozen=True, slots=True)
class Portrait:
    """A picture from `cogs.kit.art`. Until it is uploaded, its emoji starts the first line."""

    name: str
    description: Message
    """For screen readers."""


@dataclass(frozen=True, slots=True, init=False)
class Beside:
    """Lines with a portrait or a button to their right, which leaves them about 24 characters."""

    accessory: Portrait | Control
    lines: tuple[Message | None, ...]

    def __init__(self, accessory: Portrait | Control, *lines: Message | None) -> None:
        object.__setattr__(self, "accessory", accessory)
        object.__setattr__(self, "lines", lines)


@dataclass(frozen=True, slots=True, init=False)
class Row:
    """Up to five buttons, of which a phone fits three, or one menu."""

    controls: tuple[Control, ...]

    def __init__(self, *controls: Control | None) -> None:
        object.__setattr__(self, "controls", tuple(filter(None, controls)))


@dataclass(frozen=True, slots=True)
class Image:
    filename: str
    data: bytes
    description: Message
    """For screen readers."""


@dataclass(frozen=True, slots=True)
class File:
    filename: str
    data: bytes | Message
    """Text is saved in the reader's language."""


@dataclass(frozen=True, slots=True)
class Divider:
    """A thin line."""


Part = Heading | Text | Prose | Beside | Row | Image | File | Divider


@dataclass(frozen=True, slots=True)
class Field:
    """A line of a form to type into."""

    label: Message
    placeholder: Message = NOTHING
    max_length: int = 200
    required: bool = True


@dataclass(frozen=True, slots=True)
class Form:
    """A form. The handler of `custom_id` gets what its fields hold as its last arguments."""

    title: Message
    custom_id: str
    parts: Sequence[Text | Field]
