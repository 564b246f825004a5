"""Turns an untrusted file, saved by any editor, into text or an XML tree."""

import re

from lxml import etree

from engines.adventure.model.problems import Problem, WorldError
from engines.common.encodings import detect_encoding

MAX_WORLD_BYTES = 4 * 1024 * 1024
MAX_DEPTH = 32

# Files that say Latin-1 are nearly always Windows-1252, which adds the curly quotes.
_DECLARES_OTHER_LEGACY = re.compile(
    rb"""encoding\s*=\s*["']\s*(windows|cp|koi|shift|euc|gb|big|mac|iso-8859-(?!1\b))""", re.IGNORECASE
)
_DECLARATION = re.compile(r"\A\s*<\?xml\s[^>]*>", re.IGNORECASE)
_DOCTYPE = re.compile(r"<!(DOCTYPE|ENTITY)", re.IGNORECASE)
_SYNTAX_FIXES = {
    "Excessive depth": f"Nest tags at most {MAX_DEPTH} deep.",
    "Entity": "Write & as &amp; and type other characters as they are.",
    "Unescaped '<'": 'Write < as &lt;, or use "under" in a condition.',
    "invalid element name": "Write < as &lt;, unless it begins a tag.",
    "redefined": "Give each attribute once.",
    "Double hyphen": "Take the -- out of the comment.",
    "Extra content": "Move what follows the last closing tag inside it.",
    "Premature end": "Close every tag, spelt as it was opened.",
    "mismatch": "Close every tag, spelt as it was opened.",
    "Start tag expected": 'A world is XML that begins with <world format="1">.',
}


def decode(source: bytes | str) -> str:
    """Give the text of a file, with plain newlines and no byte-order mark."""
    size = len(source if isinstance(source, bytes) else source.encode(errors="replace"))
    if size > MAX_WORLD_BYTES:
        limit = MAX_WORLD_BYTES // 1024**2
        raise WorldError([Problem(0, f"The file is larger than {limit} MB.", "Make the world smaller.")])
    text = source if isinstance(source, str) else _decode_bytes(source)
    return text.lstrip("\ufeff").rstrip("\x00\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _decode_bytes(data: bytes) -> str:
    """Decode Unicode, Windows-1252 or a declared encoding: all that the format allows."""
    legacy = None if _DECLARES_OTHER_LEGACY.search(data[:200]) else ["cp1252"]
    try:
        return data.decode(detect_encoding(data, legacy))
    except UnicodeError:
        problem = Problem(0, "The file is not text in a known encoding.", "Save it as UTF-8.")
        raise WorldError([problem]) from None


def parse_xml(source: bytes | str) -> etree._Element:
    """Give the root element, without comments. Raises WorldError for anything unsafe or malformed."""
    text = decode(source)
    if not text.strip():
        raise WorldError([Problem(0, "The file is empty.", _SYNTAX_FIXES["Start tag expected"])])
    if doctype := _DOCTYPE.search(text):
        line = text.count("\n", 0, doctype.start()) + 1
        raise WorldError([Problem(line, "A DOCTYPE or entity declaration is not allowed.", "Remove it.")])
    text = _DECLARATION.sub(lambda match: "\n" * match[0].count("\n"), text)
    parser = etree.XMLParser(
        encoding="utf-8", resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(text.encode(errors="replace"), parser)
    except etree.XMLSyntaxError as error:
        raise WorldError([_syntax_problem(error)]) from None
    if too_deep := root.xpath("(" + "/*" * (MAX_DEPTH + 1) + ")[1]"):
        raise WorldError([_depth_problem(too_deep[0].sourceline)])
    return root


def _depth_problem(line: int) -> Problem:
    return Problem(line, "The tags are nested too deeply.", _SYNTAX_FIXES["Excessive depth"])


def _syntax_problem(error: etree.XMLSyntaxError) -> Problem:
    cause = re.sub(r",? line \d+, column \d+$", "", error.msg).strip()[:200]
    if "Excessive depth" in cause:
        return _depth_problem(error.lineno or 0)
    fixes = (fix for sign, fix in _SYNTAX_FIXES.items() if sign in cause)
    fix = next(fixes, "Check the quotes and angle brackets on this line.")
    return Problem(error.lineno or 0, f"This is not well-formed XML: {cause}.", fix)
