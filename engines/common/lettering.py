"""Finds a font that can draw a name, and fits the name into a box."""

import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache

from PIL import ImageFont

from engines.common.messages import Wording
from engines.common.unicode import normalise

Font = ImageFont.FreeTypeFont | ImageFont.ImageFont

LINE_SPACING = 1.12
_BUILT_IN = ""
# Pillow's own font has little beyond ASCII. These are used for other names, where the host has them.
SYSTEM_FONTS = ("DejaVuSans.ttf", "arial.ttf", "Arial Unicode.ttf", "NotoSansCJK-Regular.ttc", "msyh.ttc")
_PLAIN_LETTERS = str.maketrans({
    "ß": "ss", "æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe", "ø": "o", "Ø": "O", "ł": "l", "Ł": "L", "đ": "d",
    "Đ": "D", "ð": "d", "Ð": "D", "þ": "th", "Þ": "Th", "ı": "i", "–": "-", "—": "-",
})  # fmt: skip
_LONGEST_NAME = 100


@dataclass(frozen=True, slots=True)
class Lettering:
    text: str
    face: str = _BUILT_IN


@dataclass(frozen=True, slots=True)
class Block:
    lines: list[str]
    font: Font
    size: int

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LINE_SPACING


@cache
def font(size: int, face: str = _BUILT_IN) -> Font:
    return ImageFont.truetype(face, size) if face else ImageFont.load_default(size)


@cache
def _is_installed(face: str) -> bool:
    try:
        font(20, face)
    except OSError:
        return False
    return True


@lru_cache(maxsize=4096)
def _has_glyph(face: str, letter: str) -> bool:
    """Return whether a font has a letter. It draws all that it lacks as the same blank or box."""
    drawn, missing = (bytes(font(20, face).getmask(sample)) for sample in (letter, "\uffff"))
    return letter == " " or drawn != missing


def plain_name(name: Wording) -> str:
    """Return a name on one line, without control characters."""
    letters = (c if c.isprintable() else " " * c.isspace() for c in str(name)[:_LONGEST_NAME])
    return normalise("NFC", " ".join("".join(letters).split()))


def drawable(wanted: Wording) -> Lettering | None:
    """Return a name that a font can draw, without accents if need be, or None if that loses letters."""
    name = plain_name(wanted)
    # Pillow may lack the library that orders and joins right-to-left scripts.
    if not any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        for face in (_BUILT_IN, *SYSTEM_FONTS):
            if name and _is_installed(face) and all(_has_glyph(face, letter) for letter in name):
                return Lettering(name, face)
    letters = normalise("NFKD", name).translate(_PLAIN_LETTERS)
    if any(letter.isalnum() and not _has_glyph(_BUILT_IN, letter) for letter in letters):
        return None
    text = " ".join("".join(letter for letter in letters if _has_glyph(_BUILT_IN, letter)).split())
    return Lettering(text) if text else None


def fit(lettering: Lettering, width: float, height: float, sizes: range) -> Block:
    """Set the text at the first size that breaks no word, or else broken and cut at the last."""
    words = lettering.text.split(" ")
    for size in sizes:
        face = font(size, lettering.face)
        if size == sizes[-1] or all(face.getlength(word) <= width for word in words):
            block = Block(_wrap(words, face, width), face, size)
            if block.height <= height:
                return block
    lines = block.lines[: max(1, int(height / (size * LINE_SPACING)))]
    while lines[-1] and face.getlength(lines[-1] + "…") > width:
        lines[-1] = lines[-1][:-1]
    return Block([*lines[:-1], lines[-1].rstrip() + "…"], face, size)


def fit_line(lettering: Lettering, width: float, sizes: range) -> Block:
    """Set the text on one line at the first size that fits, or else cut at the last."""
    line = lettering.text
    size = next((size for size in sizes if font(size, lettering.face).getlength(line) <= width), sizes[-1])
    face = font(size, lettering.face)
    while len(line) > 1 and face.getlength(line) > width:
        line = line.removesuffix("…")[:-1] + "…"
    return Block([line], face, size)


def _wrap(words: list[str], face: Font, width: float) -> list[str]:
    lines: list[str] = []
    for word in words:
        if lines and face.getlength(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        elif face.getlength(word) <= width:
            lines.append(word)
        else:
            lines.append("")
            for letter in word:
                if face.getlength(lines[-1] + letter) > width:
                    lines.append("")
                lines[-1] += letter
    return lines
