"""A player who does only what the hints say."""

import re
from collections import deque

import pytest

from engines.adventure import Action


def walk_to(game, room):
    routes, found = deque([(game.copy(), [])]), {game.location.id}
    while routes:
        scout, route = routes.popleft()
        if scout.location.id == room:
            for direction in route:
                game.process_command(direction)
            return
        for direction in scout.exits():
            ahead = scout.copy()
            ahead.perform(Action("go", direction=direction))
            if ahead.location.id not in found:
                found.add(ahead.location.id)
                routes.append((ahead, [*route, direction]))
    pytest.fail(f"There is no way from {game.location.id} to {room}")


def say_or_do(game, words):
    """Pick the thing to say that has this label, or else type the words."""
    talk = game.conversation()
    options = {option.label: option.command for option in talk.options} if talk else {}
    return game.process_command(options.get(words, words))


def follow_hints(game):
    """Do only what each last-stage hint says: go to the rooms that it names, and do what it quotes."""
    rooms = {room.name: room.id for room in game.world.rooms.values()}
    steps = re.compile(rf'(?:[Ii]n|[Oo]n|At|to) (?:the )?({"|".join(rooms)})|"([^"]+)"')
    for _ in range(120):
        if game.ending:
            return
        answer = [game.process_command("hint") for _ in game.location.current_hint.stages][-1]
        for room, words in steps.findall(str(answer)):
            if room:
                walk_to(game, rooms[room])
            else:
                say_or_do(game, words)
    pytest.fail(f"The hints go round in circles: {answer}")
