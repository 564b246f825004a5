"""Shows that loading a world grows linearly with its size, and that the cost of a command does not grow.

Run with `python -m benchmarks.adventure`.
"""

import gc
import timeit
from functools import partial

from bot.runtime.tuning import calm_the_collector
from engines.adventure import Game, Save, World, load_world

SIZES = (15, 500, 1000, 2500, 5000)
REPEATS, COMMANDS = 7, 1000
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


def measure(rooms: int) -> list[float]:
    """Seconds to load, to go and to take."""
    source = corridor(rooms).encode()
    gc.collect()
    load = timeit.timeit(partial(load_world, source), gc.enable, number=1)
    world = load_world(source)
    save = command(world, Game(world).save(), WALK)
    plays = (partial(command, world, save, text) for text in ("go east", "take coin"))
    return [load, *(timeit.timeit(play, gc.enable, number=COMMANDS) / COMMANDS for play in plays)]


def main() -> None:
    calm_the_collector()
    print(f"Best of {REPEATS}. A command is restore + play + save, with 11 rooms seen and 10 undo steps.\n")
    print("| Rooms | Load (ms) | Load per room (µs) | go (µs) | take (µs) |\n|--:|--:|--:|--:|--:|")
    # The sizes take turns, so that a busy spell hits them alike.
    rounds = [{rooms: measure(rooms) for rooms in SIZES} for _ in range(REPEATS)]
    for rooms in SIZES:
        load, go, take = map(min, zip(*(taken[rooms] for taken in rounds), strict=True))
        print(
            f"| {rooms} | {load * 1e3:.1f} | {load / rooms * 1e6:.0f} | {go * 1e6:.0f} | {take * 1e6:.0f} |"
        )


if __name__ == "__main__":
    main()
