"""The text of a flashcard's field, without its HTML, sounds and cloze signs."""

import html
import re

_CLOZE = re.compile(r"\{\{c\d+::([^{}]*)\}\}")
_HIDDEN = re.compile(r"<(style|script|rt)\b[^<>]*>[^<]*|\[(?:sound|anki):[^\[\]]*\]|\[\[type:[^\[\]]*\]\]")
_LINE_BREAK = re.compile(r"</?(?:br|div|p|li|hr)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][a-z0-9]*(?:\s[^<>]*)?/?>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,10};")


def field_texts(field: str) -> list[str]:
    """Give each cloze answer in a field or, if it has none, its first line of text."""
    answers = [cloze.partition("::")[0] for cloze in _CLOZE.findall(field)]
    return [_first_line(text) for text in answers or [field]]


def _first_line(markup: str) -> str:
    text = _TAG.sub("", _LINE_BREAK.sub("\n", _HIDDEN.sub("", markup)))
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text).strip().partition("\n")[0]
