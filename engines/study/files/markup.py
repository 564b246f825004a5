"""The text of a flashcard's field, without its HTML, sounds and cloze signs."""

import html
import re

from engines.common.unicode import normalise

_CLOZE = re.compile(r"\{\{c\d+::([^{}]*)\}\}")
_HIDDEN = re.compile(r"<(style|script|rt)\b[^<>]*>[^<]*|\[(?:sound|anki):[^\[\]]*\]|\[\[type:[^\[\]]*\]\]")
_LINE_BREAK = re.compile(r"</?(?:br|div|p|li|hr)\b[^<>]*>", re.IGNORECASE)
# By name, since a meaning may be "List<String>".
_TAG = re.compile(
    r"</?(?:[abipqsu]|abbr|audio|big|blockquote|center|cite|code|d[dlt]|del|em|font|h[1-6]|img|ins|kbd|mark"
    r"|[ou]l|pre|r[bpt]|ruby|script|small|source|span|strike|strong|style|su[bp]|t[dhrt]|table|tbody|thead"
    r"|video)(?:\s[^<>]*)?/?>",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&#?\w{1,10};")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1b\ud800-\udfff]")


def field_texts(field: str) -> list[str]:
    """Give each cloze answer in a field or, if it has none, its first line of text."""
    answers = [cloze.partition("::")[0] for cloze in _CLOZE.findall(field)]
    return [next(iter(_lines(text)), "") for text in answers or [field]]


def cloze_meanings(field: str) -> list[str]:
    """Give the field's text once for each cloze, with a gap in that one's place."""

    def with_gap_at(start: int) -> str:
        def shown(cloze: re.Match[str]) -> str:
            answer, _, hint = cloze[1].partition("::")
            return f"[{hint or '…'}]" if cloze.start() == start else answer

        return whole_text(_CLOZE.sub(shown, field))

    return [with_gap_at(cloze.start()) for cloze in _CLOZE.finditer(field)]


def whole_text(field: str) -> str:
    """Give all the lines of a field as one."""
    *lines, last = _lines(field) or [""]
    return " ".join([*(line if line[-1] in ",;:.!?" else f"{line};" for line in lines), last])


def _lines(markup: str) -> list[str]:
    text = _TAG.sub("", _LINE_BREAK.sub("\n", _HIDDEN.sub("", markup)))
    text = _CONTROLS.sub("\ufffd", _ENTITY.sub(lambda entity: html.unescape(entity[0]), text))
    return [" ".join(line.split()) for line in normalise("NFC", text).split("\n") if line.strip()]
