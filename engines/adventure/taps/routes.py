"""Finds the taps that stand for a command, so that a hint can name them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engines.adventure.game import Game
from engines.adventure.parser.sentences import ParsedCommand
from engines.adventure.taps.menus import follow
from engines.adventure.taps.tree import DEEDS, TALK, THINGS, Choice, Menu, Path
from engines.common.messages import Message, join, msg

_QUOTED = re.compile(r'"([^"]{3,80})"|Type: (.{3,80})')
_MAX_QUOTES = 3


class Tap(NamedTuple):
    choice: Choice
    page: int | None
    """Its page of a menu, or None for a button."""


def routes_to(game: Game, request: ParsedCommand) -> Iterator[tuple[str, tuple[Tap, ...]]]:
    """Yield each way to tap a command or one that does the same, after the root of its menus."""
    items = game.world.items
    named = {
        items[one].name.casefold() for choice in (*request.nouns, request.second or ()) for one in choice
    }
    starts: list[tuple[str, Path, tuple[Tap, ...]]] = [(TALK, (TALK,), ()), (DEEDS, (DEEDS,), ())]
    starts += [
        (THINGS, (THINGS, tap.choice.key), (tap,))
        for tap in _taps(game, (THINGS,))
        if str(tap.choice.label).casefold() in named
    ]
    wanted = _outcome(game, request)
    for root, path, taps in starts:
        for command, route in _orders(game, path, taps, named):
            if (tapped := game.request_in(command)) and _outcome(game, tapped) == wanted:
                yield root, route


def taps_in(game: Game, hint: str) -> Message:
    """Return a line of taps for each command that the hint quotes, if it can be played here and now."""
    lines = []
    for quoted, typed in _QUOTED.findall(hint)[:_MAX_QUOTES]:
        request = game.request_in(quoted or typed)
        if request and request.nouns and (routes := [route for _, route in routes_to(game, request)]):
            steps = join(" › ", (tap.choice.label for tap in min(routes, key=len)))
            lines.append(msg("By taps: {steps}", steps=steps))
    return join("\n", lines)


def _outcome(game: Game, request: ParsedCommand) -> tuple[object, str]:
    twin = game.copy()
    reply = twin.replay([request])
    return twin.key(), str(reply)


def _taps(game: Game, path: Path) -> Iterator[Tap]:
    first = follow(game, path)
    if isinstance(first, Menu):
        yield from (Tap(choice, None) for choice in first.likely)
        for page in range(first.pages):
            menu = follow(game, path, page) if page else first
            yield from (Tap(choice, page) for choice in (menu.listed if isinstance(menu, Menu) else ()))


def _orders(
    game: Game, path: Path, taps: tuple[Tap, ...], named: set[str]
) -> Iterator[tuple[str, tuple[Tap, ...]]]:
    """Yield the commands under a menu. Of a second choice, only the things that are named are tried."""
    for tap in _taps(game, path):
        if len(path) > 2 and str(tap.choice.label).casefold() not in named:
            continue
        found = follow(game, (*path, tap.choice.key))
        if isinstance(found, Menu):
            yield from _orders(game, found.path, (*taps, tap), named)
        elif found:
            yield found.command, (*taps, tap)
