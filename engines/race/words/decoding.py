"""From an uploaded file's bytes to its text."""

import codecs
import re
from contextlib import suppress
from itertools import islice

from charset_normalizer import from_bytes

from engines.errors import Refusal
from engines.wording import join, msg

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
# UTF-32 stands first because its little-endian mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
    (codecs.BOM_UTF8,): "utf-8",
}
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*[mK]")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")

_WESTERN = ("àâæçéèêëîïôœùûüÿ", "áéíñóúü", "äöüßé", "àèéìòóù", "áâãàçéêíóôõú", "åäöé", "åæøé", "áðéíóúýþæö")
_CENTRAL = ("ąćęłńóśźż", "áčďéěíňóřšťúůýžäĺľôŕ", "áéíóöőúüű", "čćđšž", "ăâîşţ")
# Each encoding's name and the accented letters of the languages written in it. The first wins a tie.
_LATIN_ENCODINGS = {
    "cp1252": ("Windows-1252", _WESTERN),
    "mac_roman": ("Mac Roman", _WESTERN),
    "cp1250": ("Windows-1250", _CENTRAL),
    "cp1254": ("Windows-1254", ("âçğıîöşûü",)),
    "cp1257": ("Windows-1257", ("ąčęėįšųūž", "āčēģīķļņšūž", "äöõüšž")),
    "cp850": ("MS-DOS 850", _WESTERN),
}
_OTHER_ENCODINGS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "cp949", "cp950", "gb18030"]
_RUN = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
_TYPOGRAPHY = "‘’“”„«»‹›…–—¡¿•€°\xa0"
_SAMPLE_WORDS = 300


def decode(data: bytes) -> tuple[str, list[str]]:
    """Give a file's text with plain line ends, and notes for the report on any guess that it took."""
    for signatures, message in _SIGNATURES.items():
        if data.startswith(signatures):
            raise Refusal(message)
    notes = []
    if encoding := _unicode_encoding(data):
        text = data.decode(encoding, "replace")
    else:
        text, name = _decode_legacy(data)
        notes.append(
            _guess_note(msg("The file is not UTF-8, so it was read as {encoding}.", encoding=name), text)
        )
    text = text.replace("\ufeff", "").rstrip("\0\x1a")
    text = _COLOUR_CODE.sub("", text)
    # Random bytes are about a tenth control characters. A stray one costs only the word that holds it.
    text, controls = _CONTROLS.subn("\ufffd", text)
    if 25 * controls > len(text):
        raise Refusal(join(" ", [msg("This is not a text file."), _SAVE_AS_TEXT]))
    if (repaired := _undo_double_encoding(text)) != text:
        text = repaired
        notes.append(_guess_note(msg("Accents garbled by an earlier save were repaired."), text))
    return re.sub(r"\r*\n|[\r\v\f\x85\u2028\u2029]", "\n", re.sub(r"\r{3,}", "\r", text)), notes


def _unicode_encoding(data: bytes) -> str | None:
    for marks, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(marks):
            return encoding
    if b"\0" in data.rstrip(b"\0"):
        # UTF-16 has a zero high byte in Latin letters and, whatever the script, in line ends.
        high, encoding = max((data[1::2].count(0), "utf-16-le"), (data[::2].count(0), "utf-16-be"))
        line_ends = sum(map(data.decode(encoding, "replace").count, "\r\n"))
        if 4 * high >= len(data) or 2 * line_ends > sum(map(data.count, b"\r\n")):
            return encoding
    text = data.decode("utf-8", "replace")
    damaged = len(text) - len(data.decode("utf-8", "ignore"))
    sound = sum(not char.isascii() for char in text) - damaged
    # Other encodings seldom form UTF-8 by chance, so a few bad bytes among many good ones are damage.
    return "utf-8" if sound >= 3 * damaged else None


def _decode_legacy(data: bytes) -> tuple[str, str]:
    """Try the Latin encodings by spelling first: on a short list, statistics cannot tell them apart."""
    readings = []
    for encoding, (name, alphabets) in _LATIN_ENCODINGS.items():
        text = data.decode(encoding, "replace")
        readings.append((_share_well_spelt(text, alphabets), text, name))
    share, text, name = max(readings, key=lambda reading: reading[0])
    if share >= 0.5:
        return text, name
    if match := from_bytes(data, cp_isolation=_OTHER_ENCODINGS).best():
        return str(match), match.encoding.replace("cp125", "Windows-125")
    raise Refusal(join(" ", [msg("This is not text in an encoding that can be recognised."), _SAVE_AS_TEXT]))


def _share_well_spelt(text: str, alphabets: tuple[str, ...]) -> float:
    """Give the share of the words with non-ASCII characters that one language could have written."""
    words = [run.strip(_TYPOGRAPHY).replace("’", "").replace("\xa0", "") for run in _non_ascii_runs(text)]
    accents = [
        {char for char in word.replace("İ", "i").lower() if not char.isascii()}
        for word in words
        if _looks_latin(word)
    ]
    return max(sum(used <= set(alphabet) for used in accents) for alphabet in alphabets) / max(len(words), 1)


def _looks_latin(word: str) -> bool:
    evenly_cased = word.isupper() or word[1:] == word[1:].lower()
    return evenly_cased and (len(word) < 2 or any(map(str.isascii, word)))


def _non_ascii_runs(text: str) -> list[str]:
    runs = (match[0] for match in _RUN.finditer(text))
    return list(islice((run for run in runs if not run.isascii()), _SAMPLE_WORDS))


def _undo_double_encoding(text: str) -> str:
    """Mend UTF-8 that a spreadsheet opened as Windows-1252 and saved again (é as Ã©)."""
    with suppress(UnicodeError):
        return b"".join(char.encode("latin-1" if char <= "ÿ" else "cp1252") for char in text).decode()
    return text


def _guess_note(guess: str, text: str) -> str:
    """Follow a guess with sample words, by which the reader can tell whether it was right."""
    samples = [run[:16] for run in _non_ascii_runs(text) if run.isprintable()][:2]
    if samples:
        advice = msg("If letters look wrong ({samples}), save it as UTF-8.", samples=", ".join(samples))
    else:
        advice = msg("If letters look wrong (accents above all), save it as UTF-8.")
    return join(" ", [guess, advice])
