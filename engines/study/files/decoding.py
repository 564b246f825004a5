"""From an uploaded word list's bytes to its text."""

import codecs
import re
from contextlib import suppress

import ftfy

from engines.common.encodings import detect_encoding
from engines.common.errors import Refusal
from engines.common.messages import Wording, msg
from engines.study.files.sheets import quote

ENCODINGS: dict[str, Wording] = {
    **{name: name for name in ("UTF-8", "UTF-16-LE", "UTF-16-BE")},
    "Windows-1252": msg("Western European (Windows-1252)"),
    "Windows-1250": msg("Central European (Windows-1250)"),
    "Windows-1251": msg("Cyrillic (Windows-1251)"),
    "Windows-1253": msg("Greek (Windows-1253)"),
    "Windows-1254": msg("Turkish (Windows-1254)"),
    "Windows-1255": msg("Hebrew (Windows-1255)"),
    "Windows-1256": msg("Arabic (Windows-1256)"),
    "Windows-1257": msg("Baltic (Windows-1257)"),
    "Mac Roman": msg("Western European (Mac Roman)"),
    "cp850": msg("Western European (cp850)"),
    "cp866": msg("Cyrillic (cp866)"),
    "KOI8-R": msg("Cyrillic (KOI8-R)"),
    "cp874": msg("Thai (cp874)"),
    "cp932": msg("Japanese (cp932)"),
    "cp949": msg("Korean (cp949)"),
    "GB18030": msg("Simplified Chinese (GB18030)"),
    "Big5-HKSCS": msg("Traditional Chinese (Big5-HKSCS)"),
}
"""The encodings that a list may be in, each with its label."""

_NAMES = {codecs.lookup(name).name: name for name in ENCODINGS}
_OTHER_CHOICES = re.compile(r"utf-(8-sig|16|32.*)|ascii|(iso8859|mac|koi8|euc|shift|cp|gb|big).*")


_READ_AS = msg("The file was read as {encoding}. If letters look wrong, set the encoding option.")
_LINE_ENDS = ("\r\r\n", "\r\n", *"\r\v\f\x85\u2028\u2029")


def decode(data: bytes, encoding: str | None = None) -> tuple[str, list[Wording]]:
    """Return a file's text with plain line ends, and a note if it was in an older encoding."""
    codec = _chosen(encoding) if encoding else detect_encoding(data, _NAMES)
    text = ftfy.fix_encoding(data.decode(codec, "replace"), fix_c1_controls=False)
    notes: list[Wording] = []
    if not codec.startswith(("utf", "ascii")):
        notes.append(_READ_AS.format(encoding=_NAMES.get(codec, codec)))
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    return text.replace("\ufeff", "").rstrip("\0\x1a"), notes


def _chosen(encoding: str) -> str:
    """Return the codec for a chosen name. Refuse one that is no file's encoding, such as zlib."""
    with suppress(LookupError, ValueError):
        codec = codecs.lookup(encoding).name
        if codec in _NAMES or _OTHER_CHOICES.fullmatch(codec):
            return codec
    unknown = msg("There is no encoding called {name}. Choose from: {names}.")
    raise Refusal(unknown.format(name=quote(encoding), names=", ".join(ENCODINGS)))
