"""Generated worlds that are too big for a plain breadth-first search."""

from random import Random
from typing import NamedTuple

from tests.engines.adventure.playing import world_of

OPPOSITE = {"north": "south", "east": "west", "up": "down", "northeast": "southwest", "in": "out"}
OPPOSITE |= {back: way for way, back in OPPOSITE.items()}


def grid(width, height, last):
    rooms = []
    for y in range(height):
        for x in range(width):
            steps = {"east": (x + 1, y), "west": (x - 1, y), "south": (x, y + 1), "north": (x, y - 1)}
            body = "".join(
                f'<exit direction="{way}" to="r{i}-{j}"/>'
                for way, (i, j) in steps.items()
                if 0 <= i < width and 0 <= j < height
            )
            body += last if (x + 1, y + 1) == (width, height) else ""
            rooms.append(f'<room name="r{x}-{y}">{body}</room>')
    return world_of("".join(rooms))


THING, FLAG, SOLVE = '<item name="thing#"/>', '<flag id="f#"/>', '<set flag="f#"/>'
USE_UP = '<move item="thing#" to="nowhere"/>'


class Puzzle(NamedTuple):
    """A gated exit's attributes, and two pieces to hide on its near side. # is its number and @ a room."""

    gate: str = 'if="f#"'
    first: str = THING
    second: str = ""
    declares: str = FLAG


PUZZLES = {
    "key": Puzzle('door="d#"', declares='<door name="d#" locked="yes" key="thing#"/>'),
    "altar": Puzzle('if="thing# in altar#"', second='<item name="altar#" supporter="yes" fixed="yes"/>'),
    "leave it": Puzzle('if="thing# in @ and not has thing#"'),
    "let it go": Puzzle(
        'if="not has thing# and f#"', f'<item name="thing#"><after verb="take">{SOLVE}</after></item>'
    ),
    "disguise": Puzzle('if="thing# is worn"', '<item name="thing#" wearable="yes"/>'),
    "troll": Puzzle(
        first=f'<item name="thing#"><before verb="eat">{USE_UP}</before></item>',
        second=f'<item name="troll#" person="yes"><before verb="give" noun="thing#">{SOLVE}</before></item>',
    ),
    "gong": Puzzle(
        'if="c# is 3"',
        '<item name="gong#" fixed="yes"><before verb="push"><add counter="c#"/></before></item>',
        declares='<counter id="c#"/>',
    ),
    "well": Puzzle(
        second='<item name="well#" container="yes" fixed="yes">'
        f'<after verb="put-in" noun="thing#">{SOLVE}{USE_UP}</after></item>'
    ),
    "password": Puzzle(
        second=f'<before verb="say" topic="word#"><if test="has thing#">{SOLVE}<else/><lose/></if></before>'
    ),
    "shut it in": Puzzle(
        'if="thing# in box# and box# is closed"',
        second='<item name="box#" container="yes" openable="yes" fixed="yes"/>',
    ),
    "drop it here": Puzzle(second=f'<after verb="drop" noun="thing#">{SOLVE}</after>'),
    "beacon": Puzzle(
        first='<item name="thing#" lightable="yes"/>',
        second=f'<each-turn if="thing# is lit and thing# is here">{SOLVE}</each-turn>',
    ),
}


def quest(seed, size=26, trinkets=30, kinds=tuple(PUZZLES)):
    """A branching house with a puzzle on every other doorway, which can always be won in order."""
    dice = Random(seed)
    bodies, free, declared = [""] * size, [list(OPPOSITE) for _ in range(size)], ""
    for n in range(1, size):
        near = dice.choice([room for room in range(max(0, n - 3), n) if free[room]])
        way = free[near].pop(dice.randrange(len(free[near])))
        free[n].remove(OPPOSITE[way])
        gate = ""
        if n % 2:
            puzzle = PUZZLES[dice.choice(kinds)]
            gate, first, second, declaration = (part.replace("#", str(n)) for part in puzzle)
            gate = gate.replace("@", f"r{dice.randrange(n)}")
            bodies[dice.randrange(n)] += first
            bodies[dice.randrange(n)] += second
            declared += declaration
        bodies[near] += f'<exit direction="{way}" to="r{n}" {gate}/>'
        bodies[n] += f'<exit direction="{OPPOSITE[way]}" to="r{near}"/>'
    for number in range(trinkets):
        bodies[dice.randrange(size)] += f'<item name="trinket {number}"/>'
    everywhere = " and ".join(f"seen r{n}" for n in range(1, size, 2))
    bodies[-1] += f'<before verb="listen" if="{everywhere}"><win/></before>'
    return world_of(declared + "".join(f'<room name="r{n}">{body}</room>' for n, body in enumerate(bodies)))
