"""How an uploaded file's bytes become text."""

from collections.abc import Collection

import chardet

_UNICODE = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    *(f"utf-{bits}{end}" for bits in (16, 32) for end in ("", "-le", "-be")),
)
# These two are written in plain ASCII, so ordinary text can pass for them.
_NEVER = ("utf-7", "hz")
_RENAMED = {
    None: "utf-8",  # what looks binary, which includes a list that begins with "BMW"
    "shift_jis_2004": "shift_jis",  # chardet's name for both, but the later one turns ~ into an overline
}


def detect_encoding(data: bytes, legacy: Collection[str] | None) -> str:
    """Name the codec of a file that is in Unicode or in one of the `legacy` encodings (None for any)."""
    found = chardet.detect(
        data.replace(b"\r", b"\n"),  # line ends must not sway it: a bare CR would count for Mac Roman
        max_bytes=len(data.rstrip(b"\0\x1a")) or 1,  # all but the padding that old programs add
        include_encodings=None if legacy is None else (*_UNICODE, *legacy),
        exclude_encodings=_NEVER,
        compat_names=False,
    )
    return _RENAMED.get(found["encoding"]) or str(found["encoding"])


def as_ascii(data: bytes) -> bytes:
    """Drop zero bytes, a byte-order mark and leading space, so that code in any encoding reads as ASCII."""
    return data.replace(b"\x00", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
