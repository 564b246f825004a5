"""Loads and checks a world's file, in whichever format it is."""

from dataclasses import dataclass

from engines.adventure import moves
from engines.adventure.check import DEFAULT_BUDGET, check_file
from engines.adventure.interface import FIXED_WIDTH, LoadedWorld, NewGame
from engines.adventure.loading.formats import looks_like_world, read_world
from engines.adventure.xml_world import XmlWorld
from engines.common.messages import Wording, join, msg
from engines.worlds.files import StoryFile, load_story, recognise

_FIRST_LINES = 400
_MAX_REPORT = 200_000


@dataclass(frozen=True, slots=True)
class WorldCheck:
    """What checking a file found."""

    playable: bool
    report: Wording
    title: str
    rooms: int = 0
    kept: bytes | None = None
    """What to store, if that is less than the file."""


def is_world(data: bytes, filename: str) -> bool:
    """Return whether a file is meant as a world rather than a word list. Refuse a story that cannot run."""
    return recognise(data, filename) is not None or looks_like_world(data, filename)


def load(data: bytes, name: str, filename: str = "") -> LoadedWorld:
    """Load a file. `name` is the title of a world that has none."""
    story = recognise(data, filename)
    return load_story(story, name) if story else XmlWorld(read_world(data, name))


def check(data: bytes, name: str, filename: str, budget: int = DEFAULT_BUDGET) -> WorldCheck:
    if story := recognise(data, filename):
        return _check_story(story, name)
    report = check_file(data, name, budget)
    return WorldCheck(report.playable, report.text()[:_MAX_REPORT], report.title, report.rooms)


def _check_story(story: StoryFile, name: str) -> WorldCheck:
    """Play a story to its first prompt, and report its title, its author and its first lines."""
    world = load_story(story, name)
    opening = str(moves.apply(world, NewGame(0), moves.opening).text).replace(FIXED_WIDTH, "")
    title, author = world.cover.title, world.cover.author
    report = [
        msg("{title}, by {author}", title=title, author=author) if author else title,
        msg("It begins:") if opening else None,
        opening if len(opening) <= _FIRST_LINES else f"{opening[:_FIRST_LINES].rpartition(' ')[0]}…",
    ]
    return WorldCheck(True, join("\n\n", report), title, kept=story.story)
