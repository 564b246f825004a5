"""Shows that loading a world grows linearly with its size, and that the cost of a command does not grow.

Run with `python -m benchmarks.adventure`.
"""

import gc
import timeit
from collections.abc import Callable
from functools import partial

from engines.adventure import Game, Save, World, load_world

SIZES = (15, 500, 1000, 2500, 5000)
REPEATS = 7
WALK = "take coin. e. take coin. e. e. e. e. e. e. e. e. e"


def corridor(rooms: int) -> str:
    """A ring of rooms, each with conditional text, two exits, an item, a rule and a hint."""
    body = "\n".join(
        f"""<room id="r{n}" name="Room {n}">
  <description>Bare stone on every side.<if test="has c{n}"> The floor is empty.</if></description>
  <exit direction="east" to="r{(n + 1) % rooms}"/>
  <exit direction="west" to="r{(n - 1) % rooms}"/>
  <item id="c{n}" name="coin {n}" points="1">
    <after verb="drop"><say>It rolls away.</say></after>
  </item>
  <hint>Take the coin.</hint>
</room>"""
        for n in range(rooms)
    )
    return f'<world format="1" title="Corridor">\n{body}\n</world>'


def command(world: World, save: Save, text: str) -> Save:
    """What every command in Discord asks of the engine."""
    game = Game(world, save)
    game.process_command(text)
    return game.save()


def best_seconds(work: Callable[[], object], number: int) -> float:
    return min(timeit.repeat(work, gc.enable, number=number, repeat=REPEATS)) / number


def main() -> None:
    print(f"Best of {REPEATS}. A command is restore + play + save, with 11 rooms seen and 10 undo steps.\n")
    print("| Rooms | Load (ms) | Load per room (µs) | go (µs) | take (µs) |\n|--:|--:|--:|--:|--:|")
    for rooms in SIZES:
        source = corridor(rooms).encode()
        load = best_seconds(partial(load_world, source), 1)
        world = load_world(source)
        save = command(world, Game(world).save(), WALK)
        go, take = (
            best_seconds(partial(command, world, save, text), 1000) for text in ("go east", "take coin")
        )
        print(
            f"| {rooms} | {load * 1e3:.1f} | {load / rooms * 1e6:.0f} | {go * 1e6:.0f} | {take * 1e6:.0f} |"
        )


if __name__ == "__main__":
    main()
