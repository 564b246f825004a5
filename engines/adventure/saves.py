"""The stored form of a game, as in docs/authors/world-format.md. Old saves must always stay readable."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from engines.adventure.model.state import State
from engines.adventure.model.world import World
from engines.adventure.parser.sentences import ParsedCommand

SAVE_VERSION = 1
UNDO_STEPS = 10

Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Save:
    """A game as it is stored: four columns that a host can read, and the rest as JSON."""

    location: str
    moves: int
    score: int
    ending: str | None
    state: Mapping[str, Any]


@dataclass(slots=True)
class Memory:
    """What the parser remembers between commands. Values are replaced, never changed, so saves share them."""

    it: tuple[str, ...] = ()
    again: Json | None = None
    question: Json | None = None
    hints: dict[str, int] = field(default_factory=dict)
    undo: tuple[Json, ...] = ()
    came_from: str = ""
    talk: tuple[str, ...] = ()
    """The person being talked to, then the topic just raised."""
    to_mend: tuple[str, ...] = ()
    """The command that has just failed, with "" for the word that was not known."""
    undone: int = 0
    """The moves that have been taken back."""
    answers: dict[str, int] = field(default_factory=dict)
    """For each topic that was raised, a checksum of what raising it again would have brought just then."""


def write_save(state: State, memory: Memory) -> Save:
    parts = {
        "v": SAVE_VERSION,
        "places": state.places.copy(),
        "facts": state.facts.copy(),
        "seen": list(state.seen),
        "unlit": list(state.unlit),
        "hints": memory.hints.copy(),
        "it": list(memory.it),
        "again": memory.again,
        "question": memory.question,
        "undo": list(memory.undo),
        "from": memory.came_from,
        "talk": list(memory.talk),
        "oops": list(memory.to_mend),
        "undone": memory.undone,
        "answers": memory.answers,
        "varied": state.showings,
    }
    return Save(state.room, state.moves, state.score, state.ending, _without_blanks(parts))


def read_save(world: World, save: Save) -> tuple[State, Memory]:
    get = save.state.get
    state = State(
        world,
        save.location,
        save.moves,
        save.score,
        save.ending,
        dict(get("places", ())),
        dict(get("facts", ())),
        tuple(get("seen", (save.location,))),
        tuple(get("unlit", ())),
        showings=dict(get("varied", ())),
    )
    it, hints, undo = tuple(get("it", ())), dict(get("hints", ())), tuple(get("undo", ()))
    talk, to_mend = tuple(get("talk", ())), tuple(get("oops", ()))
    came_from, undone, answers = get("from", ""), get("undone", 0), dict(get("answers", ()))
    return state, Memory(
        it, get("again"), get("question"), hints, undo, came_from, talk, to_mend, undone, answers
    )


def _without_blanks(parts: Json) -> Json:
    return {name: value for name, value in parts.items() if value}


def write_request(request: ParsedCommand) -> Json:
    parts = {
        "verb": request.verb,
        "nouns": [list(choice) for choice in request.nouns],
        "direction": request.direction,
        "topic": request.topic,
        "several": request.several,
        "room": request.room,
    }
    return _without_blanks(parts) | ({} if request.second is None else {"second": list(request.second)})


def read_request(stored: Json) -> ParsedCommand:
    return ParsedCommand(
        stored["verb"],
        tuple(map(tuple, stored.get("nouns", ()))),
        tuple(stored["second"]) if "second" in stored else None,
        stored.get("direction", ""),
        stored.get("topic", ""),
        stored.get("several", False),
        stored.get("room", ""),
    )


def undo_step(before: State, after: State) -> Json:
    """Return the old values of whatever changed. None stands for "as the world began"."""
    step: Json = {}
    for name in ("room", "moves", "score", "ending"):
        if getattr(before, name) != getattr(after, name):
            step[name] = getattr(before, name)
    for name in ("places", "facts"):
        old, new = getattr(before, name), getattr(after, name)
        if old != new:
            step[name] = {key: old.get(key) for key in old | new if old.get(key) != new.get(key)}
    if len(before.seen) != len(after.seen):
        step["seen"] = len(before.seen)
    if before.unlit != after.unlit:
        step["unlit"] = sorted(set(before.unlit) ^ set(after.unlit))
    return step


def rewind(state: State, step: Json) -> None:
    for name in ("room", "moves", "score", "ending"):
        if name in step:
            setattr(state, name, step[name])
    for name in ("places", "facts"):
        merged = getattr(state, name) | step.get(name, {})
        setattr(state, name, {key: value for key, value in merged.items() if value is not None})
    state.seen = state.seen[: step.get("seen")]
    unlit = set(state.unlit) ^ set(step.get("unlit", ()))
    state.unlit = tuple(room for room in state.seen if room in unlit)
