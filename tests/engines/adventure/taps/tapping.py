"""Finds the taps that stand for a typed command."""

from operator import methodcaller
from unittest.mock import patch

from engines.adventure import Game
from engines.adventure.taps.menus import follow
from engines.adventure.taps.tree import DEEDS, TALK, THINGS, Menu


def choices_of(game, path):
    """Each choice of a menu, with its page. The likely ones have none."""
    menu = follow(game, path)
    yield from ((choice, None) for choice in menu.likely)
    for page in range(menu.pages):
        yield from ((choice, page) for choice in follow(game, path, page).listed)


def orders(game, path, taps=()):
    """Every order under a menu, with the labels and pages that lead to it."""
    for choice, page in choices_of(game, path):
        found, further = follow(game, (*path, choice.key)), (*taps, (choice, page))
        if isinstance(found, Menu):
            yield from orders(game, found.path, further)
        else:
            yield found, further


def one_at_a_time(game, line):
    """The actions that a typed line stands for."""
    with patch.object(Game, "perform", autospec=True, side_effect=Game.perform) as perform:
        Game(game.world, game.save()).process_command(line)
    return [call.args[1] for call in perform.call_args_list]


def outcome(game, play):
    twin = Game(game.world, game.save())
    return play(twin), twin.key()


def taps_for(game, action):
    """The root menu, and the choices under it, that do just what the action does."""
    wanted = outcome(game, methodcaller("play", action))
    named = {game.world.items[thing].name.casefold() for thing in (action.noun, action.second) if thing}
    starts = [(TALK, (TALK,), ())] if game.conversation() else []
    starts += [
        (THINGS, (THINGS, choice.key), ((choice, page),))
        for choice, page in choices_of(game, (THINGS,))
        if choice.label.casefold() in named
    ]
    for root, path, taps in [*starts, (DEEDS, (DEEDS,), ())]:
        for order, found in orders(game, path, taps):
            if outcome(game, methodcaller("process_command", order.command)) == wanted:
                return root, found
    raise AssertionError(f"No taps do what {action} does in {game.room_name}.")
