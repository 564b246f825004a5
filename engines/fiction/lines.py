"""Reads a player's line: is it for the story or for us, and how is it usually spelt?"""

import re
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.fiction.pages import Awaits, StoryPage, Tap
from engines.fiction.playthrough import DEFAULT_SLOT, Playthrough

MAX_LINE = 255
"""No story's buffer holds a longer one."""
LOOKS = ("look", "inventory", "score")
TAPPED = "#"
"""Begins a tapped answer, since a choice's words may be another's number."""
PLAY, SAVE, RESTORE = "play", "save-slot", "restore-slot"

_SLOT_COMMAND = re.compile(r"(save|restore)(?: game)?(?:( as| from)? ([\w' -]+))?")
_OURS = {"undo": "undo", "quit": "restart", "restart": "restart"}
_SHORT_WAYS = {
    "n": "north", "ne": "northeast", "e": "east", "se": "southeast", "s": "south", "sw": "southwest",
    "w": "west", "nw": "northwest", "u": "up", "d": "down",
}  # fmt: skip
_WHOLE_LINES = {
    "l": "look",
    "look around": "look",
    "i": "inventory",
    "inv": "inventory",
    "z": "wait",
    "q": "quit",
}
_RESPELLINGS = {
    re.compile(r"^(?:x|look at) "): "examine ",
    re.compile(r"^(?:pick up|get(?! (?:in|into|inside|on|onto|off|out|up|down)\b)) "): "take ",
    re.compile(r"^(\w+) the (?=\w)"): r"\1 ",
}
_NO_SLOT_NAME = frozenset({"the", "a", "my", "me", "myself", "him", "her", "them", "us"})
_HINTS = ("hint", "hints", "invisiclues")
_SETTINGS = (
    "score",
    "verbose",
    "brief",
    "superbrief",
    "version",
    "script",
    "unscript",
    "fullscore",
    "notify",
)


class Line(NamedTuple):
    """A line as it is played. The verb tells a party whether it is free, or needs its leader."""

    verb: str
    text: str = ""

    @property
    def takes_no_time(self) -> bool:
        return self.text in _SETTINGS


def read_line(typed: str, game: Playthrough, *, is_english: bool) -> Line:
    page, text = game.now.page, " ".join(typed[:MAX_LINE].lower().split())
    if move := _answer_meant(text, page.choices):
        return Line(PLAY, move)
    is_about_someone = not _NO_SLOT_NAME.isdisjoint(text.split()[1:2])
    if is_english and page.awaits is Awaits.LINE and not page.choices:
        text = _respelt(text)
    command = _bare(text)
    if command in _OURS:
        return Line(_OURS[command])
    if not is_about_someone and (slot := _slot_line(command, game)):
        return slot
    if page.awaits is not Awaits.LINE and command in (*LOOKS, "help"):
        return Line("look")
    if page.awaits is Awaits.CHOICE:
        raise Refusal(
            msg("This story goes on by its choices. Pick one, from 1 to {last}.", last=len(page.choices))
        )
    return Line("hint" if command in _HINTS else command if command in LOOKS else PLAY, text)


def new_slot_name(page: StoryPage, taken: list[str]) -> str:
    """Name a slot after its room, so that saving by taps needs no keyboard."""
    words = " ".join(re.findall(r"[\w'-]+", page.room.lower()))
    name = words[:17].strip() or "save"
    return next(free for number in range(1, len(taken) + 2) if (free := f"{name} {number}") not in taken)


def _answer_meant(text: str, answers: Sequence[Tap]) -> str | None:
    """Return the move of the answer that was tapped, or else that has these words, or else this number."""
    tapped = (tap.move for tap in answers if text == f"{TAPPED}{tap.move}")
    worded = (tap.move for tap in answers if tap.words and _bare(text) == _bare(tap.words))
    numbered = (tap.move for tap in answers if _bare(text) == tap.move)
    return next(chain(tapped, worded, numbered), None)


def _bare(text: str) -> str:
    return " ".join(text.lower().split()).strip(".!?\"'“”")


def _respelt(text: str) -> str:
    """Return the usual spelling of a command, so that a party's votes for it add up."""
    way = _bare(text).removeprefix("go ")
    if way in _SHORT_WAYS or way in _SHORT_WAYS.values():
        return _SHORT_WAYS.get(way, way)
    for pattern, usual in _RESPELLINGS.items():
        text = pattern.sub(usual, text)
    return _WHOLE_LINES.get(_bare(text), text)


def _slot_line(command: str, game: Playthrough) -> Line | None:
    found = _SLOT_COMMAND.fullmatch(command)
    if not found:
        return None
    verb, is_sure, name = SAVE if found[1] == "save" else RESTORE, found[2], (found[3] or "").strip()
    if not name:
        return Line(verb, game.slot_names[-1] if verb == RESTORE and game.slots else DEFAULT_SLOT)
    # "save princess" is for the story.
    is_a_thing = any(name.split()[-1] in thing.name.lower().split() for thing in game.now.page.things)
    return Line(verb, name) if is_sure or name in game.slot_names or not is_a_thing else None
