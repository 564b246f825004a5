"""Reads a story's output as a player would: paragraphs, the status line, questions and the end."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from textwrap import dedent

from engines.fiction.pages import Credits, Paragraph, Tap

_TAIL = 400
"""The characters before a prompt in which its question is looked for."""
_WRAPPED_LENGTHS = range(55, 81)
_MAX_KEYS, _WIDE_MARGIN = 20, 10

_SCORE = re.compile(
    r"\b(?:score|points|punkte|puntos|puntuación|s):? *(-?\d{1,9})|(?<![\d/])(-?\d{1,9}) ?/ ?\d+$",
    re.IGNORECASE,
)
_LAST_QUESTION = re.compile(
    r"\b(?:would you like to|do you (?:want|wish) to|type)\W+(?:undo[^.?]*?)?restart\b"
    r"(?=.*\brestore\b).*\bquit\b[^.]*[?:]\W*$",
    re.IGNORECASE | re.DOTALL,
)
_BANNER = re.compile(r"^ *\*{3,} +([^*\n]{1,100}?) +\*{3,} *$", re.MULTILINE)
_DEFEAT = re.compile(r"\b(?:died|dead|killed|perished|lost|failed|game over)\b", re.IGNORECASE)
# What the parsers of Infocom and Inform say of a line that they cannot read.
_PUZZLEMENT = re.compile(
    r"\[?(?:I (?:don't|do not) know the word|You used the word|That sentence isn't one|There was no verb"
    r"|There seems to be a noun missing|I beg your pardon|That's not a verb|You can't see any"
    r"|I (?:didn't|don't|couldn't|only) underst|You don't see that here)[^\n]*"
)
_YES_OR_NO = re.compile(
    r"(?:\by(?:es)? ?(?:/|or) ?no?\b|\by is affirmative"
    r"|(?:^|[.!?\n] *)(?:would you|do you|are you|shall i|have you)\b[^.?\n]*\?)\W*$",
    re.IGNORECASE,
)
_LEAVING = re.compile(r"\b(?:quit|leave the game)\b", re.IGNORECASE)
_LEGEND = re.compile(
    r"(?:^|(?<=  ))[\[(]?(RETURN|ENTER|SPACE|ESC|[A-Za-z0-9])(?: ?= ?|[\]):.] +| - )(\w\S*(?: \S+){0,6})",
    re.MULTILINE,
)
_CAPTION = re.compile(r"^\w+:(?: |$)")
_NUMBERED = re.compile(r"^ *[\[(]?(\d)[\]).:] +(.+)$", re.MULTILINE)
_ASKS_FOR_A_NUMBER = re.compile(r"\b(?:select|choose|option|number|which)\b", re.IGNORECASE)
_ASKS_FOR_A_WORD = re.compile(r"\b[Tt]ype ((?:[A-Z]{2,},? )+or [A-Z]{2,})\W*$")
_LISTED_KEYS = re.compile(r"\b(\d)(?=,| or |\?)")
_KEY_NAMES = {"return": "enter", "esc": "escape"}
_RELEASE = re.compile(r"^(?:Release|Revision) \d+ / Serial number", re.MULTILINE | re.IGNORECASE)
_BYLINE = re.compile(r"\b[Bb]y ((?:[A-Z]\.|[^\n.,]){2,100})")


def paragraphs(runs: Iterable[tuple[str, bool]]) -> list[Paragraph]:
    """Return the stream as paragraphs, without its prompt. A line is fixed if all its letters are."""
    lines = [Paragraph("", True)]
    for text, fixed in runs:
        for index, piece in enumerate(text.split("\n")):
            if index:
                lines.append(Paragraph("", True))
            lines[-1] = Paragraph(lines[-1].text + piece, lines[-1].fixed and (fixed or not piece.strip()))
    prompt = lines[-1].text.rstrip("> ")
    lines[-1] = lines[-1]._replace(text=prompt if any(map(str.isalnum, prompt)) else "")

    found: list[Paragraph] = []
    for fixed, group in groupby(_with_blanks_joined(lines), key=lambda line: line.fixed):
        texts = [line.text.rstrip() for line in group]
        found += fixed_block(texts) if fixed else _reflowed(texts)
    return found


def fixed_block(rows: Sequence[str]) -> list[Paragraph]:
    """Return rows as one fixed-width paragraph, or as none if they are blank."""
    text = dedent("\n".join(rows)).strip("\n")
    return [Paragraph(text, fixed=True)] if text.strip() else []


def _with_blanks_joined(lines: Iterable[Paragraph]) -> Iterable[Paragraph]:
    fixed = False
    for line in lines:
        fixed = line.fixed if line.text.strip() else fixed
        yield line._replace(fixed=fixed)


def _reflowed(lines: Sequence[str]) -> Iterable[Paragraph]:
    for filled, group in groupby(lines, key=bool):
        if filled:
            text = before = ""
            for line in group:
                # Some stories break their own lines, for a terminal.
                wrapped = len(before) in _WRAPPED_LENGTHS and line[0].islower()
                text += f" {line}" if wrapped else f"\n{line}"
                before = line
            yield Paragraph(text.strip())


def read_status(row: str) -> tuple[str, int | None]:
    """Return the room and the score on a status line."""
    room, _, rest = row.strip().partition("  ")
    score = _SCORE.search(rest)
    return _CAPTION.sub("", room), int(score[1] or score[2]) if score else None


def without_last_question(text: Sequence[Paragraph]) -> list[Paragraph] | None:
    """Return the text before "Would you like to RESTART, RESTORE or QUIT?", or None if that is not asked."""
    if not text:
        return None
    last = text[-1].text
    asked = _LAST_QUESTION.search(last, max(len(last) - _TAIL, 0))
    if not asked:
        return None
    before = last[: last.rfind("\n", 0, asked.start()) + 1].rstrip()
    return [*text[:-1], *([text[-1]._replace(text=before)] if before else [])]


def banner(text: str) -> str:
    """Return the words of the last line like "*** You have won ***"."""
    return ["", *_BANNER.findall(text)][-1].strip()


def is_defeat(words: str) -> bool:
    return bool(_DEFEAT.search(words))


def is_puzzled(text: str) -> bool:
    return bool(_PUZZLEMENT.fullmatch(text))


def asks_yes_or_no(text: str) -> bool:
    return bool(_YES_OR_NO.search(text, max(len(text) - _TAIL, 0)))


def asks_to_quit(text: str) -> bool:
    return asks_yes_or_no(text) and bool(_LEAVING.search(text[-_TAIL:].rpartition("\n")[2]))


def key_choices(text: str) -> tuple[Tap, ...]:
    """Return the keys that the screen names, or else one that goes on."""
    named = {_KEY_NAMES.get(key.lower(), key.lower()): words for key, words in _LEGEND.findall(text)}
    if len(named) > 1:
        return tuple(Tap(key, words[0].upper() + words[1:]) for key, words in named.items())[:_MAX_KEYS]
    if asks_yes_or_no(text):
        return Tap("y"), Tap("n")
    last_line = text[-_TAIL:].rpartition("\n")[2]
    if len(digits := dict.fromkeys(_LISTED_KEYS.findall(last_line))) > 1:
        return tuple(map(Tap, digits))
    return (
        Tap(
            "enter"
            if re.search(r"\b(?:press|hit)\W+(?:return|enter)\b", last_line, re.IGNORECASE)
            else "space"
        ),
    )


def line_choices(text: str) -> tuple[Tap, ...]:
    """Return the answers to a prompt that asks for one of a few numbers or words."""
    prompt, numbered = text[-_TAIL:].rpartition("\n")[2], dict(_NUMBERED.findall(text))
    if numbered and _ASKS_FOR_A_NUMBER.search(prompt) and not _NUMBERED.match(prompt):
        return tuple(map(Tap, [*numbered, *({"0"} & {*prompt.split()} - {*numbered})]))
    asked = _ASKS_FOR_A_WORD.search(prompt)
    words = re.findall("[A-Z]{2,}", asked[1]) if asked else []
    return tuple(Tap(word.lower(), word.title()) for word in words if word not in ("RESTORE", "QUIT"))


def without_legend(rows: Sequence[str]) -> list[str]:
    """Return a key menu without the rows that its buttons repeat, and without the margin of its title."""
    kept = [row for row in rows if not ("=" in row and _LEGEND.search(row))]
    return [row.strip() if row.startswith(" " * _WIDE_MARGIN) else row for row in kept]


def read_credits(text: Sequence[Paragraph]) -> Credits:
    """Return the title and the author in the banner that ends with a story's release number."""
    for index, paragraph in enumerate(text):
        if release := _RELEASE.search(paragraph.text):
            lines = paragraph.text[: release.start()] or (text[index - 1].text if index else "")
            title, _, rest = lines.partition("\n")
            author = _BYLINE.search(rest)
            return Credits(title.strip()[:100], author[1].strip() if author else "")
    return Credits()
