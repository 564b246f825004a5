"""Writes XML that a person would be glad to edit."""

import re
import textwrap
from collections.abc import Mapping, Sequence

_WIDTH = 100
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_TEXT_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def one_line(text: str) -> str:
    return " ".join(_NOT_XML.sub(" ", text).split())


def element(tag: str, attributes: Mapping[str, str | bool], body: Sequence[str] = ()) -> list[str]:
    """Return an element's lines. Empty and false attributes are left out."""
    opening = tag + "".join(f' {name}="{_value(value)}"' for name, value in attributes.items() if value)
    if not body:
        return [f"<{opening}/>"]
    return [f"<{opening}>", *(line and f"  {line}" for line in body), f"</{tag}>"]


def _value(value: str | bool) -> str:
    if isinstance(value, bool):
        return "yes"
    return one_line(value).translate(_TEXT_ESCAPES).replace('"', "&quot;")


def prose(tag: str, *texts: str) -> list[str]:
    """Return an element in which each line of the texts is a paragraph, or nothing if they are empty."""
    paragraphs = [one_line(line).translate(_TEXT_ESCAPES) for text in texts for line in text.splitlines()]
    lines = [
        line
        for paragraph in filter(None, paragraphs)
        for line in ("", *textwrap.wrap(paragraph, _WIDTH, break_long_words=False, break_on_hyphens=False))
    ][1:]
    if len(lines) == 1:
        return [f"<{tag}>{lines[0]}</{tag}>"]
    return element(tag, {}, lines) if lines else []


def comment(text: str) -> str:
    return f"<!-- {re.sub('-{2,}', '-', one_line(text).translate(_TEXT_ESCAPES))} -->"
