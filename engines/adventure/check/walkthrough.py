"""Turns winning actions into a short list of commands that are known to work."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from engines.adventure.check.sandbox import OutOfBudget, Sandbox
from engines.adventure.game import Game
from engines.adventure.model.grammar import NOUN, TOPIC
from engines.adventure.model.script import Action
from engines.adventure.model.state import State

_TYPING_COST = 4
"""Wording a command, reading it back and playing it, as a multiple of only playing it."""
_MAX_DETOURS = 8

Goal = Callable[[State], bool]


def trim(sandbox: Sandbox, actions: list[Action]) -> list[Action]:
    return shorten(sandbox, actions, lambda state: state.ending == "won")


def shorten(sandbox: Sandbox, actions: list[Action], goal: Goal) -> list[Action]:
    """Drop single actions, and round trips, that the goal does not need, for as long as the budget lasts."""
    actions = actions.copy()
    with suppress(OutOfBudget):
        while _trim_once(sandbox, actions, goal):
            pass
    return actions


def _trim_once(sandbox: Sandbox, actions: list[Action], goal: Goal) -> bool:
    """Drop needless steps, last first, so that a step goes before those that only prepared for it."""
    states = [sandbox.start()]
    for action in actions[:-1]:
        states.append(sandbox.play(states[-1], action))
    rooms, length = [state.room for state in states], len(actions)
    for start in reversed(range(length)):
        sandbox.meter.spend((len(actions) - start) // 10)
        returns = [end for end in range(start + 1, len(actions)) if rooms[end] == rooms[start]]
        ends = returns[:_MAX_DETOURS]
        if start + 1 not in ends and (actions[start].verb != "go" or len(actions) < 100):
            ends.insert(0, start + 1)
        for end in ends:
            if route := _route(sandbox, states[start], actions[end:], goal):
                actions[start:], rooms[start:] = actions[end : end + len(route)], route
                break
    return len(actions) < length


def _route(sandbox: Sandbox, state: State, actions: list[Action], goal: Goal) -> list[str]:
    """Return the room in which each action is taken, up to any ending. Empty if the goal is missed."""
    rooms = []
    for action in actions:
        rooms.append(state.room)
        state = sandbox.play(state, action)
        if state.ending:
            break
    return rooms if goal(state) else []


def replay(sandbox: Sandbox, actions: list[Action]) -> tuple[tuple[str, ...], int] | None:
    """Type the actions into a fresh game. Gives the commands and the score, or None if they do not win."""
    state, meter = sandbox.start(), sandbox.meter
    for done, action in enumerate(actions):
        used = meter.used
        state = sandbox.play(state, action)
        meter.spend((meter.used - used) * _TYPING_COST + min(done, len(sandbox.world.rooms)) // 50)
    game = Game(sandbox.world)
    commands = type_into(game, actions)
    return (commands, game.score) if game.ending == "won" else None


def type_into(game: Game, actions: list[Action]) -> tuple[str, ...]:
    """Play the actions as typed commands, and give the commands."""
    commands = []
    for action in actions:
        commands.append(_worded(game, action))
        game.process_command(commands[-1])
    return tuple(commands)


def _worded(game: Game, action: Action) -> str:
    """Return the command for an action, with any words that it needs, as in "say anything"."""
    patterns = game.world.grammar.by_verb[action.verb]
    fitting = [pattern.slots for pattern in patterns if (NOUN in pattern.slots) == bool(action.noun)]
    if not action.topic and fitting and all(TOPIC in slots for slots in fitting):
        action = replace(action, topic="anything")
    return game.command_for(action)
