"""Times a move in a Z-code or ink story beside the same move in bare voxam or bink.

Run with `python -m benchmarks.interpreters [STORY [MOVE ...]]`. An ink story takes its first choices.
"""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import mean
from time import process_time

from engines.adventure import moves
from engines.adventure.interface import NewGame
from engines.common.errors import Refusal
from engines.fiction.world import FictionWorld
from engines.worlds.files import StoryFile, StoryFormat, load_engine, recognise

REPEATS, DEFAULT_MOVES = 5, 20
_TESTS = Path(__file__).parent.parent / "tests" / "engines"
STORIES = {
    _TESTS / "zcode/stories/boathouse.z5": ["open crate", "take oar", "north", "look", "south"] * 3,
    _TESTS / "ink/stories/ferry.ink.json": [],
}

Mover = Callable[[str], None]
"""Restores a game, plays a move and saves it."""


def ours(file: StoryFile) -> Callable[[], Mover]:
    world = FictionWorld(load_engine(file), "")

    def begin() -> Mover:
        save = moves.apply(world, NewGame(1), moves.opening).save

        def move(text: str) -> None:
            nonlocal save
            save = moves.apply_untrusted(world, save, moves.Typed(text)).save

        return move

    return begin


def bare_voxam(file: StoryFile) -> Mover:
    from voxam.frontend import PlainFrontend
    from voxam.zmachine import quetzal
    from voxam.zmachine.machine import Machine
    from voxam.zmachine.story import Story

    story, printed = Story(file.story), list[str]()
    frontend = PlainFrontend(printed.append)
    frontend.suspends = True
    first = Machine(story, frontend, seed=1)
    first.run()
    saved = quetzal.write(first.snapshot(), story)

    def move(text: str) -> None:
        nonlocal saved
        machine = Machine(story, frontend, seed=1)
        machine.restore(quetzal.read(saved, story))
        machine.run()
        machine.deliver_line(text)
        machine.run()
        saved = quetzal.write(machine.snapshot(), story)

    return move


def bare_bink(file: StoryFile) -> Mover:
    from bink.story import Story

    story = Story(file.story.decode())
    story.set_allow_external_function_fallbacks(True)
    story.continue_maximally()
    saved = story.save_state()

    def move(text: str) -> None:
        nonlocal saved
        story.load_state(saved)
        story.choose_choice_index(int(text) - 1)
        story.continue_maximally()
        list(story.choices)
        saved = story.save_state()

    return move


def milliseconds(move: Mover, lines: Sequence[str]) -> list[float]:
    taken = []
    for text in lines:
        began = process_time()
        move(text)
        taken.append((process_time() - began) * 1e3)
    return taken


def measure(path: Path, lines: Sequence[str]) -> str:
    """Return the table's row for one story."""
    file = recognise(path.read_bytes(), path.name)
    if file is None:
        raise SystemExit(f"{path} is neither Z-code nor ink.")
    try:
        begin = ours(file)
    except Refusal as refusal:
        return f"| {path.name} | {refusal} | | | |"
    bare = bare_bink if file.format is StoryFormat.INK else bare_voxam
    lines = lines or ["1" if file.format is StoryFormat.INK else "look"] * DEFAULT_MOVES
    # The two take turns, so that a busy spell hits them alike.
    rounds = [[mean(milliseconds(mover, lines)) for mover in (bare(file), begin())] for _ in range(REPEATS)]
    theirs, best = map(min, zip(*rounds, strict=True))
    return f"| {path.name} | {theirs:.2f} | {best:.2f} | {rounds[0][1]:.2f} | {1.5 * theirs + 5:.2f} |"


def main(arguments: Sequence[str] = ()) -> None:
    print(f"Mean CPU time of restore + move + save, best of {REPEATS} games, with the story loaded.\n")
    print("| Story | Bare (ms) | Tricade (ms) | Its first game (ms) | Aim (ms) |\n|---|--:|--:|--:|--:|")
    for path, lines in ({Path(arguments[0]): arguments[1:]} if arguments else STORIES).items():
        print(measure(path, lines))


if __name__ == "__main__":
    main(sys.argv[1:])
