"""Knows Z-code and Blorb files by their headers. It needs no interpreter, so it works on any Python."""

import struct

from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.fiction.limits import cut_off

_HEADER_BYTES = 64
_LENGTH_UNITS = {1: 2, 2: 2, 3: 2, 4: 4, 5: 4, 6: 8, 7: 8, 8: 8}
"""The bytes in which each version counts its file's length."""
_GRAPHICAL_VERSION = 6
_MAX_CHUNKS = 20_000


def is_zcode(data: bytes) -> bool:
    """Return whether a file begins as Z-code does, however little of it follows."""
    if not data or data[0] not in _LENGTH_UNITS:
        return False
    if len(data) < _HEADER_BYTES:
        return b"\x00" in data
    high, _, _, objects, variables, static = struct.unpack_from(">6H", data, 4)
    return _HEADER_BYTES <= min(objects, variables) <= max(objects, variables) < static <= high


def whole_zcode(data: bytes) -> bytes:
    """Return a story without its padding. Refuse one that is cut off, or of version 6."""
    if len(data) < _HEADER_BYTES or not is_zcode(data):
        raise cut_off()
    if data[0] == _GRAPHICAL_VERSION:
        raise Refusal(
            msg(
                "This is Z-code version 6, which needs a graphical screen. "
                "Look for an edition in version 3, 5 or 8."
            )
        )
    unit = _LENGTH_UNITS[data[0]]
    length = int.from_bytes(data[26:28]) * unit
    if length > len(data):
        raise cut_off()
    return data[: length or unit << 16]  # the earliest stories state no length


def is_blorb(data: bytes) -> bool:
    return data[:4] == b"FORM" and data[8:12] == b"IFRS"


def blorb_chunks(data: bytes) -> dict[bytes, bytes]:
    """Return the first chunk of each kind."""
    chunks: dict[bytes, bytes] = {}
    position, end = 12, 8 + int.from_bytes(data[4:8])
    for _ in range(_MAX_CHUNKS):
        if position >= end:
            return chunks
        kind, length = data[position : position + 4], int.from_bytes(data[position + 4 : position + 8])
        position += 8
        if position + length > len(data):
            break
        chunks.setdefault(kind, data[position : position + length])
        position += length + length % 2
    raise cut_off()
