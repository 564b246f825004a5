"""Text that is worded where it arises, and rendered for its reader at the edge.

A `Message` is no `str`. Cards take only messages, so mypy finds text that would skip translation.
Build longer text with `msg`, `join` or `compose`, and mark text that no language changes with `verbatim`.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from gettext import NullTranslations
from numbers import Real
from types import MappingProxyType
from typing import Any, NamedTuple


class Catalogue(NullTranslations):
    """A language's translations. This one has none, and so gives English."""

    digit_signs: Mapping[int, str] = MappingProxyType({})
    """What the language writes for a number's point and comma, as a table for `str.translate`."""


ENGLISH = Catalogue()


class Message:
    """Text for a reader of any language. It is measured, searched and compared by its English."""

    __slots__ = ("english",)

    def __init__(self, english: str) -> None:
        self.english = english

    def translated(self, catalogue: Catalogue) -> str:  # noqa: ARG002 - verbatim text has no translation
        return self.english

    def __str__(self) -> str:
        return self.english

    def __repr__(self) -> str:
        return f"Message({self.english!r})"

    def __len__(self) -> int:
        return len(self.english)

    def __contains__(self, text: "Wording") -> bool:
        return str(text) in self.english

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message | str) and self.english == str(other)

    def __hash__(self) -> int:
        return hash(self.english)


Wording = Message | str
"""A message, or someone's own text, such as a player's name or an author's prose."""
NOTHING = Message("")


class Phrase(Message):
    """A message from the catalogues, whose English text is the key to its translation."""

    __slots__ = ("context", "key", "plural", "values")

    def __init__(
        self, key: str, plural: str | None, values: Mapping[str, Any], context: str | None = None
    ) -> None:
        """Make a phrase. `plural` is the key's plural, which the value `count` chooses."""
        self.key, self.plural, self.values, self.context = key, plural, values, context
        english = key if plural is None or values["count"] == 1 else plural
        self.english = english.format_map(values) if values else english

    def format(self, **values: object) -> "Phrase":
        """Fill in a phrase that was kept in a table, with its placeholders open."""
        return Phrase(self.key, self.plural, {**self.values, **values}, self.context)

    def translated(self, catalogue: Catalogue) -> str:
        if self.context:
            template = catalogue.pgettext(self.context, self.key)
        elif self.plural is None:
            template = catalogue.gettext(self.key)
        else:
            template = catalogue.ngettext(self.key, self.plural, self.values["count"])
        values = {
            name: value.translated(catalogue) if isinstance(value, Message) else _Figure(value, catalogue)
            for name, value in self.values.items()
        }
        return template.format_map(values) if values else template


class _Composed(Message):
    __slots__ = ("build", "parts")

    def __init__(self, build: Callable[..., str], parts: tuple[Wording, ...]) -> None:
        self.build, self.parts = build, parts
        self.english = build(*[part if isinstance(part, str) else part.english for part in parts])

    def translated(self, catalogue: Catalogue) -> str:
        return self.build(*(render(part, catalogue) for part in self.parts))


class _Joined(Message):
    __slots__ = ("parts", "separator")

    def __init__(self, separator: str, parts: Iterable[Wording | None]) -> None:
        self.separator, self.parts = separator, tuple(parts)
        texts = [part.english if isinstance(part, Message) else part for part in self.parts]
        self.english = separator.join(filter(None, texts))

    def translated(self, catalogue: Catalogue) -> str:
        return self.separator.join(render(part, catalogue) for part in self.parts if part)


class _Figure(NamedTuple):
    """A value that formats itself with a language's signs."""

    value: object
    catalogue: Catalogue

    def __format__(self, spec: str) -> str:
        english = format(self.value, spec)
        return english.translate(self.catalogue.digit_signs) if isinstance(self.value, Real) else english


def msg(text: str, /, **values: object) -> Phrase:
    """Mark a literal, with `{named}` placeholders, for translation. Anyone else's text goes in as a value."""
    return Phrase(text, None, values) if values else _fixed(text)


@cache
def _fixed(text: str) -> Phrase:
    return Phrase(text, None, {})


def msg_in(context: str, text: str, /, **values: object) -> Phrase:
    """Like `msg`, for English with two meanings, such as Fire the element and Fire the button."""
    return Phrase(text, None, values, context)


def plural(one: str, many: str, count: float, /, **values: object) -> Phrase:
    """Like `msg`, where the wording depends on `{count}`."""
    return Phrase(one, many, {"count": count, **values})


def verbatim(text: Wording) -> Message:
    """Mark text that is the same in every language, such as a name, an emoji or a command."""
    return text if isinstance(text, Message) else Message(text)


def join(separator: str, parts: Iterable[Wording | None]) -> Message:
    """Like `str.join`, but it leaves out empty parts."""
    return _Joined(separator, parts)


def compose(build: Callable[..., str], *parts: Wording) -> Message:
    """Return what `build` makes of the parts, once they are in the reader's language."""
    return _Composed(build, parts)


def render(text: Wording, catalogue: Catalogue) -> str:
    if isinstance(text, str):
        return text
    return text.english if catalogue is ENGLISH else text.translated(catalogue)
