"""How many taps win each bundled world, by the shortest taps for every move of its tested walkthrough.

A menu counts as two, and so does turning its page. Each Read on and each Back counts as one.
"""

from collections.abc import Iterator
from operator import methodcaller
from typing import NamedTuple

from cogs.adventure.cards import reply_pages
from cogs.adventure.rows import playing_rows
from engines.adventure import Action, Game, bundled_world, moves
from engines.adventure.interface import Played
from engines.adventure.parser.sentences import ParsedCommand
from engines.adventure.taps.menus import follow
from engines.adventure.taps.routes import Tap, routes_to
from engines.adventure.taps.tree import DEEDS, TALK, THINGS, Order
from engines.adventure.xml_world import XmlGame
from engines.common.messages import ENGLISH
from services.adventure import AdventureView
from services.common.caller import Ticket
from storage.records.adventure.saves import SavedAdventure, WorldKey
from tests.engines.adventure.worlds.walkthroughs import winning_actions


class Count(NamedTuple):
    moves: int
    taps: int


def count_taps(world: str, actions: list[Action]) -> Count:
    game = XmlGame(bundled_world(world))
    played = moves.play_on(game, moves.opening)
    taps, open_thing = _pages(played) - 1, None
    for action in actions:
        cost, route = min(_routes(game, played, action, open_thing), key=lambda found: found[0])
        order = follow(game, (THINGS, *(tap.choice.key for tap in route)))
        open_thing = route[0].choice.key if isinstance(order, Order) and order.lingers else None
        played = moves.play_on(game, methodcaller("play", action))
        taps += cost + _pages(played) - 1
    return Count(len(actions), taps)


def _routes(
    game: Game, played: Played, action: Action, open_thing: str | None
) -> Iterator[tuple[int, tuple[Tap, ...]]]:
    back = bool(open_thing or played.outline.talk)
    if action.verb == "look" or (action.verb == "go" and action.direction in game.exits()):
        yield back + 1, ()
        return
    ids = [
        control["custom_id"]
        for row in playing_rows(played.outline, Ticket(0, 0, 0))
        for control in row.controls
    ]
    for root, route in routes_to(game, ParsedCommand.of(action)):
        costs = [1 if tap.page is None else 2 + 2 * tap.page for tap in route]
        if root == TALK:
            yield sum(costs), route
        elif root == DEEDS:
            yield back + 1 + sum(costs), route
        elif route[0].choice.key == open_thing:
            yield sum(costs[1:]), route
        else:
            has_button = any(each.endswith(f".{route[0].choice.key}") for each in ids)
            yield back + (1 if has_button else costs[0]) + sum(costs[1:]), route


def _pages(played: Played) -> int:
    saved = SavedAdventure(0, WorldKey(0, ""), "", 0, 0, played.save)
    return len(reply_pages(AdventureView.of(played, saved), ENGLISH))


def main() -> None:
    print("| World | Moves | Taps | Taps a move |\n|---|--:|--:|--:|")
    for world, actions in winning_actions().items():
        count = count_taps(world, actions)
        print(f"| `{world}` | {count.moves} | {count.taps} | {count.taps / count.moves:.2f} |")


if __name__ == "__main__":
    main()
