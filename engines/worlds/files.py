"""Knows a story file by its content, keeps only its story, and loads the engine that plays it."""

import json
import re
import sys
from enum import StrEnum
from importlib.util import find_spec
from typing import NamedTuple

from engines.adventure.interface import LoadedWorld
from engines.common.encodings import as_ascii
from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.fiction.limits import cut_off
from engines.fiction.pages import Engine
from engines.zcode.files import blorb_chunks, is_blorb, is_zcode, whole_zcode

HAS_INK = find_spec("bink") is not None
"""bink has no build for some kinds of computer."""

MAX_FILE_BYTES = 16 << 20
"""A Blorb is mostly pictures and sounds. Its Z-code has 512 KB at most."""
MAX_INK_BYTES = 4 << 20

_STORY_ENDING = re.compile(r"\.(?:z\d|zblorb|ink\.json|js)$", re.IGNORECASE)
_INK_START = re.compile(rb"(?:(?:var|let|const)\s+\w+\s*=\s*)?\{")
_INK_VERSION = re.compile(rb'"inkVersion"\s*:')
# One arrow or bullet proves nothing: word lists have them too.
_INK_SOURCE = re.compile(
    rb"(?:^[ \t]*|[.!?\]] )-> ?(?:END|DONE)\b|^[ \t]*(?:(?:VAR|CONST) \w+ *=|INCLUDE [^\n]{1,200}\.ink\b)",
    re.MULTILINE,
)
_TWINE = re.compile(rb'<tw-storydata\b|<div id="store-?[aA]rea"|^:: ?Story(?:Title|Data)\b', re.MULTILINE)

_GLULX = msg(
    "This is a Glulx story, which cannot be played here. Look for a Z-code edition (.z5, .z8 or .zblorb), "
    "or choose Z-code in Inform's settings and release it again."
)
_TADS = msg("This is a TADS story, which cannot be played here. Choose a story in Z-code or ink instead.")


class StoryFormat(StrEnum):
    ZCODE = "zcode"
    INK = "ink"


class StoryFile(NamedTuple):
    """What an upload holds."""

    format: StoryFormat
    story: bytes
    """All that needs storing. `recognise` gives it back unchanged."""
    record: bytes = b""
    """A Blorb's iFiction record, which names the title and the author."""


def recognise(data: bytes, filename: str = "") -> StoryFile | None:
    """Return the story in a file, or None for another kind of file. Refuse a story that cannot be played."""
    if len(data) > MAX_FILE_BYTES:
        raise _too_large(MAX_FILE_BYTES)
    if not data and _STORY_ENDING.search(filename):
        raise cut_off()
    if data.startswith(b"Glul\x00"):
        raise Refusal(_GLULX)
    if data.startswith((b"TADS2 bin", b"T3-image")):
        raise Refusal(_TADS)
    if is_blorb(data):
        return _from_blorb(blorb_chunks(data))
    if is_zcode(data):
        return StoryFile(StoryFormat.ZCODE, whole_zcode(data))
    return _from_text(data, filename)


def load_story(file: StoryFile, name: str) -> LoadedWorld:
    from engines.fiction.world import FictionWorld  # pydantic takes 10 MiB of a worker that may never need it

    return FictionWorld(load_engine(file), name)


def load_engine(file: StoryFile) -> Engine:
    """Load a story. The interpreters are imported only here, since not every machine can have them."""
    if file.format is StoryFormat.INK:
        if not HAS_INK:
            raise Refusal(
                msg("ink cannot run on this bot's kind of computer. Its owner can use the Docker image.")
            )
        from engines.ink.engine import InkEngine

        return InkEngine(file.story)
    if sys.version_info[:2] == (3, 11):
        raise Refusal(
            msg("Z-code needs Python 3.12 or newer, and this bot runs on 3.11. Ask its owner to upgrade.")
        )
    from engines.zcode.engine import ZcodeEngine

    return ZcodeEngine(file.story, file.record)


def _from_blorb(chunks: dict[bytes, bytes]) -> StoryFile:
    if b"GLUL" in chunks:
        raise Refusal(_GLULX)
    if b"TAD2" in chunks or b"TAD3" in chunks:
        raise Refusal(_TADS)
    if b"ZCOD" not in chunks:
        raise Refusal(
            msg("This Blorb holds no Z-code story. Upload the .z5, .z8 or .zblorb that came with it.")
        )
    return StoryFile(StoryFormat.ZCODE, whole_zcode(chunks[b"ZCOD"]), chunks.get(b"IFmd", b""))


def _from_text(data: bytes, filename: str) -> StoryFile | None:
    plain = as_ascii(data)
    if _INK_START.match(plain) and _INK_VERSION.search(plain):
        return StoryFile(StoryFormat.INK, _ink_json(data))
    if _TWINE.search(plain):
        raise Refusal(
            msg("This is a Twine story, which needs a web browser. For a story of choices, use ink instead.")
        )
    if not plain.startswith(b"<") and (_INK_SOURCE.search(plain) or filename.casefold().endswith(".ink")):
        raise Refusal(
            msg("This is uncompiled ink. In Inky, choose File, then Export to JSON, and upload that file.")
        )
    return None


def _ink_json(data: bytes) -> bytes:
    """Return the JSON alone, in UTF-8. Inky's web export wraps it in `var storyContent = …;`."""
    if len(data) > MAX_INK_BYTES:
        raise _too_large(MAX_INK_BYTES)
    try:
        text = data.decode(json.detect_encoding(data))
        first = text.index("{")
        _, end = json.JSONDecoder().raw_decode(text, first)
    except (ValueError, RecursionError):
        raise cut_off() from None
    return text[first:end].encode()


def _too_large(limit: int) -> Refusal:
    return Refusal(msg("This file is larger than {limit} MB, the most for its kind.", limit=limit >> 20))
