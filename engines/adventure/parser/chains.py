"""Cuts a line into the commands that it chains."""

from collections.abc import Iterator
from itertools import groupby, pairwise, zip_longest

from engines.adventure.model.grammar import TOPIC
from engines.adventure.model.state import State
from engines.adventure.model.words import DIRECTION_WORDS, Words
from engines.adventure.model.world import Item, World
from engines.adventure.parser.nouns import named
from engines.adventure.parser.phrasing import is_adverb, is_lead_in

_JOINERS = frozenset({".", ",", "then", "and"})
_MAX_LEAD_IN = 6


def split_commands(words: Words, state: State) -> Iterator[Words]:
    """Cut a line at full stops, at "then", and at "and" or a comma when a verb comes next."""
    if _is_a_route(words, state):
        yield from ((step,) for step in words)
        return
    if _JOINERS.isdisjoint(words):
        yield from [words] if words else []
        return
    reach = state.in_reach()
    in_names = {word for item in reach for word in item.vocabulary}
    people = [item for item in reach if item.person]
    command: Words = ()
    runs = [tuple(run) for _, run in groupby(words, _JOINERS.__contains__)]
    for run, following in zip_longest(runs, runs[1:]):
        if run[0] not in _JOINERS:
            command += run
        elif command and following:
            joint = (command[-1], *run, following[0])
            if _divides(state.world, command[0], joint, in_names) and not _leads_on(
                state, command, run, people
            ):
                yield command
                command = ()
            else:
                command += run
    if command:
        yield command


def _is_a_route(words: Words, state: State) -> bool:
    """Return whether the words are several steps, as "n n e" is. "north east" is one, if it can be."""
    if len(words) < 2 or not all(word in DIRECTION_WORDS for word in words):
        return False
    as_one = DIRECTION_WORDS.get("".join(words))
    return as_one is None or (len(words[0]) == 1 and as_one not in state.world.rooms[state.room].exits)


def _divides(world: World, verb: str, words: Words, in_names: set[str]) -> bool:
    """Return whether the joiners between the first and last of these words separate two commands."""
    if all(pair in world.name_pairs for pair in pairwise(words)):
        return False
    grammar, following = world.grammar, words[-1]
    starts_command = following in grammar.by_first_word or following in DIRECTION_WORDS
    if not any(TOPIC in pattern.slots for pattern in grammar.by_first_word.get(verb, ())):
        starts_command |= following in grammar.fallbacks or is_adverb(following)
    return "." in words or "then" in words or (starts_command and words[-1] not in in_names)


def _leads_on(state: State, command: Words, joiners: Words, people: list[Item]) -> bool:
    """Return whether these words only start a command, as in "ok, look" and "cook, open the door"."""
    if joiners not in ((",",), ("and",)) or len(command) > _MAX_LEAD_IN:
        return False
    if command[0] in state.world.grammar.by_first_word:
        return (*command, *joiners) in (("go", "and"), ("go", "ahead", "and"))
    return is_lead_in((*command, *joiners)) or (joiners == (",",) and bool(named(command, people)))
