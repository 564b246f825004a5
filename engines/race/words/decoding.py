"""From an uploaded word list's bytes to its text."""

import codecs
import re
from contextlib import suppress
from itertools import islice

import ftfy

from engines.common.encodings import detect_encoding
from engines.common.errors import Refusal
from engines.common.messages import Message, Wording, join, msg
from engines.race.words.entries import quote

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
_CERTAIN = {"utf-8", "utf-8-sig", "utf-16", "utf-32"}
"""Known by a byte-order mark, or by a form that other encodings do not take by chance."""
_OTHER_CHOICES = re.compile(r"utf-(8-sig|16|32.*)|ascii|(iso8859|mac|koi8|euc|shift|cp|gb|big).*")

_SAVE_AS_TEXT = msg("Save the words as plain text or CSV in UTF-8, one a line.")
_SIGNATURES = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1", b"SQLite format 3\0"): msg(
        "This is a workbook, a document, an Anki package or an archive, not text. "
        'From a spreadsheet, save as "CSV UTF-8"; from Anki, export "Notes in Plain Text".'
    ),
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"): join(
        " ", [msg("This is an image, not text."), _SAVE_AS_TEXT]
    ),
    (b"%PDF-",): join(" ", [msg("This is a PDF, not plain text."), _SAVE_AS_TEXT]),
    (b"{\\rtf",): join(" ", [msg("This is rich text (RTF), not plain text."), _SAVE_AS_TEXT]),
}
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*[mK]")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_RUN = re.compile(r"[A-Za-z\x80-\U0010ffff]+")


def decode(data: bytes, encoding: str | None = None) -> tuple[str, list[Wording]]:
    """Give a file's text with plain line ends, and notes for the report on any guess that it took."""
    for signatures, message in _SIGNATURES.items():
        if data.startswith(signatures):
            raise Refusal(message)
    codec = _chosen(encoding) if encoding else detect_encoding(data, _NAMES)
    text = _COLOUR_CODE.sub("", data.decode(codec, "replace").replace("\ufeff", "").rstrip("\0\x1a"))
    # Random bytes are about a tenth control characters. A stray one costs only the word that holds it.
    text, controls = _CONTROLS.subn("\ufffd", text)
    if 25 * controls > len(text):
        raise Refusal(join(" ", [msg("This is not a text file."), _SAVE_AS_TEXT]))
    notes = []
    if codec not in _CERTAIN and not text.isascii():
        notes.append(
            _with_samples(msg("The file was read as {encoding}.", encoding=_NAMES.get(codec, codec)), text)
        )
    # A spreadsheet may have opened UTF-8 as Windows-1252 and saved it again: é as Ã©.
    if (repaired := ftfy.fix_encoding(text, fix_c1_controls=False)) != text:
        text = repaired
        notes.append(_with_samples(msg("Accents garbled by an earlier save were repaired."), text))
    return re.sub(r"\r*\n|[\r\v\f\x85\u2028\u2029]", "\n", re.sub(r"\r{3,}", "\r", text)), notes


def _chosen(encoding: str) -> str:
    """Return the codec for a chosen name. Refuse one that is no file's encoding, such as zlib."""
    with suppress(LookupError, ValueError):
        codec = codecs.lookup(encoding).name
        if codec in _NAMES or _OTHER_CHOICES.fullmatch(codec):
            return codec
    unknown = msg("There is no encoding called {name}. Choose from: {names}.")
    raise Refusal(unknown.format(name=quote(encoding), names=", ".join(ENCODINGS)))


def _with_samples(guess: Message, text: str) -> Wording:
    """Follow a guess with the words that it changed, by which the reader can tell whether it was right."""
    runs = (match[0][:16] for match in _RUN.finditer(text))
    samples = ", ".join(islice((run for run in runs if run.isprintable() and not run.isascii()), 3))
    advice = msg("If letters look wrong ({samples}), set the encoding option.", samples=samples)
    return join(" ", [guess, advice]) if samples else guess
