"""Makes anyone's text safe to show: it cannot ping, link, or change the layout."""

import re
import unicodedata
from functools import lru_cache, partial

from engines.common.messages import Message, Wording, compose, verbatim

_MARKUP = re.compile(r"[\\*_~|`\[\]<]|^[ \t]*[>#+-]", re.MULTILINE)
_LIST_NUMBER = re.compile(r"^([ \t]*\d+)\.(?= )", re.MULTILINE)
_UNSHOWABLE = re.compile(r"[\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
"""Controls that turn text around, and halves of characters, which JSON cannot carry."""
_INVITE = re.compile(r"(?<=discord)(?=\.gg|(?:app)?\.com)", re.IGNORECASE)
"""Discord makes a link of these even with no scheme."""
_SUSPECT = re.compile(r"[^A-Za-z0-9 ,;'\"!?().\n]|\.(?:\w|(?<=\d\.))")
"""Text with none of this needs no escape, and most text has none."""
_ZERO_WIDTH_SPACE = "\u200b"


def plain(text: Wording) -> Message:
    """Escape `text` for a place where Discord renders Markdown.

    discord.py's own `escape_markdown` lets a second masked link through and leaves mentions alone.
    """
    return verbatim(escaped(text)) if isinstance(text, str) else compose(escaped, text)


def escaped(text: str) -> str:
    if not _SUSPECT.search(text):
        return text
    text = _MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)
    return _unlinked(_LIST_NUMBER.sub(r"\1\\.", _UNSHOWABLE.sub("", text)))


def code_block(text: str) -> str:
    """Return text in a fixed-width font. Nothing in it can close the block."""
    return "```\n{}\n```".format(_unlinked(_UNSHOWABLE.sub("", text)).replace("`", "ˋ"))


def _unlinked(text: str) -> str:
    if ".gg" in (folded := text.lower()) or ".com" in folded:
        text = _INVITE.sub(_ZERO_WIDTH_SPACE, text)
    return text.replace("@", f"@{_ZERO_WIDTH_SPACE}").replace("://", f":{_ZERO_WIDTH_SPACE}//")


def shorten(text: Wording, limit: int) -> Message:
    """Return one line of at most `limit` characters, for a label."""
    return (
        verbatim(_shorten(limit, text)) if isinstance(text, str) else compose(partial(_shorten, limit), text)
    )


def _shorten(limit: int, text: str) -> str:
    line = " ".join(_UNSHOWABLE.sub("", text).split())
    return line if len(line) <= limit else f"{line[: limit - 1]}…"


def bold(markdown: Message) -> Message:
    return compose("**{}**".format, markdown)


def small(markdown: Message) -> Message:
    """Turn lines into small print, which has to start its own line."""
    return compose(small_print, markdown)


def small_print(markdown: str) -> str:
    return "\n".join([f"-# {line}" for line in markdown.split("\n") if line])


def name(text: Wording) -> Message:
    """Return a player's name inside a line of Markdown. A right-to-left one must not turn the line around."""
    return verbatim(_name(text)) if isinstance(text, str) else compose(_name, text)


@lru_cache(maxsize=4096)
def _name(text: str) -> str:
    return _in_line(32, text)


def phrase(text: str, limit: int = 200) -> Message:
    """Like `name`, for a side of a flashcard."""
    return verbatim(_in_line(limit, text))


def _in_line(limit: int, text: str) -> str:
    safe = escaped(_shorten(limit, text))
    if not safe.isascii() and any(unicodedata.bidirectional(character) in ("R", "AL") for character in safe):
        return f"\u2068{safe}\u2069"
    return safe


def split_at(text: str, limit: int) -> tuple[str, str]:
    """Cut escaped text at a line or a word, and never inside an escape."""
    if len(text) <= limit:
        return text, ""
    cut = next((at for gap in "\n " if (at := text.rfind(gap, limit // 2, limit)) > 0), limit)
    head = text[:cut]
    if (len(head) - len(head.rstrip("\\"))) % 2:
        cut -= 1
    return text[:cut], text[cut:].lstrip()
