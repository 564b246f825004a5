"""Cuts an adventure's reply into pages that fit a phone."""

import re
import textwrap
from collections.abc import Iterator

from engines.adventure.interface import FIXED_WIDTH

PAGE_LINES, LINES_WITH_FEW_BUTTONS = 19, 26
_SPARE_LINES = 3
"""A text this much too long stays whole, since the buttons that turn pages take room too."""
_LETTERS_PER_LINE = 35
"""Of the 38 that a line holds, once words are wrapped."""
# A fixed-width line is never cut, or its second half would lose its font.
_SENTENCE = re.compile(rf"""(?:{FIXED_WIDTH}.*|.+?(?:[.!?…]["'”’)]*(?: +|$)|$))\n*|\n+""", re.MULTILINE)


def pages_of(text: str, lines: int = PAGE_LINES) -> list[str]:
    """Cut text into pages, at a paragraph if that leaves a page half full, or else at a sentence."""
    if _height(text) <= lines + _SPARE_LINES:
        return [text]
    pages = [""]
    for piece in _pieces(text, lines):
        page = pages[-1]
        if page and _height((page + piece).rstrip()) > lines:
            pages[-1:] = _turned(page, piece, lines)
        else:
            pages[-1] += piece
    if _height("".join(pages[-2:]).strip()) <= lines + _SPARE_LINES:
        pages[-2:] = ["".join(pages[-2:])]
    return [page.strip() for page in pages if page.strip()]


def _turned(page: str, piece: str, lines: int) -> list[str]:
    """Return the full page and the next. A break at an empty line keeps a heading with its text."""
    for gap in ("\n\n", "\n"):
        head, _, tail = page.rpartition(gap)
        if _height(head) > lines // 2 and _height((tail + piece).rstrip()) <= lines:
            return [head + gap, tail + piece]
    return [page, piece]


def _pieces(text: str, lines: int) -> Iterator[str]:
    width = lines * _LETTERS_PER_LINE
    for sentence in _SENTENCE.findall(text):
        if len(sentence) <= width:
            yield sentence
        else:
            yield from textwrap.wrap(sentence, width, replace_whitespace=False, drop_whitespace=False)


def _height(text: str) -> int:
    return sum(-(-len(line) // _LETTERS_PER_LINE) or 1 for line in text.split("\n"))
