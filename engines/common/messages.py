"""Text that is worded where it arises, and rendered for its reader at the edge.

Every value here is a `str` that holds the English, and that remembers how it was made. An f-string, `+`
or a `str` method other than `format` forgets that, so build longer text with `msg`, `join` or `compose`.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from gettext import NullTranslations
from numbers import Real
from types import MappingProxyType
from typing import Any, NamedTuple, Self

__all__ = [
    "ENGLISH",
    "Catalogue",
    "Message",
    "compose",
    "is_worded",
    "join",
    "msg",
    "msg_in",
    "plural",
    "render",
]


class Catalogue(NullTranslations):
    """A language's translations. This one has none, and so gives English."""

    digit_signs: Mapping[int, str] = MappingProxyType({})
    """What the language writes for a number's point and comma, as a table for `str.translate`."""


ENGLISH = Catalogue()


class Message(str):
    """Its English text is the key by which a catalogue finds the translation."""

    __slots__ = ("context", "key", "plural", "values")
    key: str
    context: str | None
    plural: str | None
    """The key's plural, which the value `count` chooses."""
    values: Mapping[str, Any]

    def __new__(
        cls, key: str, plural: str | None, values: Mapping[str, Any], context: str | None = None
    ) -> Self:
        english = key if plural is None or values["count"] == 1 else plural
        message = str.__new__(cls, english.format_map(values) if values else english)
        message.key, message.plural, message.values, message.context = key, plural, values, context
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (self.key, self.plural, self.values, self.context)

    def format(self, **values: object) -> "Message":  # type: ignore[override]  # translations need names
        """Fill in a message that was kept in a table, with its placeholders open."""
        return Message(self.key, self.plural, {**self.values, **values}, self.context)


class _Composed(str):
    __slots__ = ("build", "parts")
    build: Callable[..., str]
    parts: tuple[str, ...]

    def __new__(cls, build: Callable[..., str], parts: tuple[str, ...]) -> Self:
        composed = str.__new__(cls, build(*parts))
        composed.build, composed.parts = build, parts
        return composed

    def __reduce__(self) -> tuple[Any, ...]:
        return _Composed, (self.build, self.parts)


class _Figure(NamedTuple):
    """A value that formats itself with a language's signs."""

    value: object
    catalogue: Catalogue

    def __format__(self, spec: str) -> str:
        english = format(self.value, spec)
        return english.translate(self.catalogue.digit_signs) if isinstance(self.value, Real) else english


def msg(text: str, /, **values: object) -> Message:
    """`text` is a literal with `{named}` placeholders. Anyone else's text goes in as a value."""
    return Message(text, None, values)


def msg_in(context: str, text: str, /, **values: object) -> Message:
    """Like `msg`, for English with two meanings, such as Fire the element and Fire the button."""
    return Message(text, None, values, context)


def plural(one: str, many: str, count: float, /, **values: object) -> Message:
    """Like `msg`, where the wording depends on `{count}`."""
    return Message(one, many, {"count": count, **values})


def join(separator: str, parts: Iterable[str | None]) -> str:
    """Like `str.join`, but it leaves out empty parts."""
    kept = tuple(filter(None, parts))
    return kept[0] if len(kept) == 1 else _Composed(_joiner(separator), kept)


def compose(build: Callable[..., str], *parts: str) -> str:
    """What `build` makes of the parts, once they are in the reader's language."""
    return _Composed(build, parts)


def is_worded(text: str) -> bool:
    """Whether `text` remembers how it was made."""
    return isinstance(text, Message | _Composed)


def render(text: str, catalogue: Catalogue) -> str:
    """A plain `str`, such as a player's name or an author's prose, comes back as it is."""
    if catalogue is ENGLISH:
        return str(text)
    if isinstance(text, _Composed):
        return text.build(*(render(part, catalogue) for part in text.parts))
    if not isinstance(text, Message):
        return text
    if text.context:
        template = catalogue.pgettext(text.context, text.key)
    elif text.plural is None:
        template = catalogue.gettext(text.key)
    else:
        template = catalogue.ngettext(text.key, text.plural, text.values["count"])
    values = {
        name: render(value, catalogue) if isinstance(value, str) else _Figure(value, catalogue)
        for name, value in text.values.items()
    }
    return template.format_map(values) if values else template


@cache
def _joiner(separator: str) -> Callable[..., str]:
    return partial(_join, separator)


def _join(separator: str, *parts: str) -> str:
    return separator.join(parts)
