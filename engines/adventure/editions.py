"""Fits a save made in one edition of a world to another."""

from collections.abc import Sequence

from engines.adventure import saves
from engines.adventure.model.script import NOWHERE, PLAYER
from engines.adventure.model.state import State
from engines.adventure.model.world import World
from engines.adventure.views.captions import all_of
from engines.common.messages import Wording, msg

_NAMES_IN_NOTE = 5


def carry_over(world: World, save: saves.Save) -> tuple[saves.Save | None, list[Wording]]:
    """Give a save that is safe to play in `world`, or None, and a sentence for each thing that did not fit.

    A save that already fits comes back equal, with no sentences.
    """
    try:
        return _carry_over(world, save)
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        return None, [msg("The saved game could not be read.")]


def _carry_over(world: World, save: saves.Save) -> tuple[saves.Save | None, list[Wording]]:
    if save.state.get("v", saves.SAVE_VERSION) > saves.SAVE_VERSION:
        return None, [msg("The game was saved by a newer version of Tricade.")]
    if save.location not in world.rooms:
        return None, [msg("The room where you stood is no longer in this world.")]
    old, memory = saves.read_save(world, save)
    state, notes = _fit(old)
    fitted = saves.Memory(
        tuple(item for item in memory.it if item in world.items),
        _if_known(world, memory.again),
        _if_known(world, memory.question),
        {hint: int(stage) for hint, stage in memory.hints.items()},
        memory.undo if state == old and _history_fits(old, memory.undo) else (),
        memory.came_from if memory.came_from in world.rooms else "",
        memory.talk[:2] if memory.talk and memory.talk[0] in world.items else (),
        tuple(map(str, memory.to_mend)),
        int(memory.undone),
        # The checksums of answers are left behind, since the new edition may word them anew.
    )
    state.showings = {text: int(count) for text, count in old.showings.items() if text in world.varied}
    return saves.write_save(state, fitted), notes


def _fit(old: State) -> tuple[State, list[Wording]]:
    world = old.world
    state = State(world, old.room, old.moves, ending=old.ending)
    state.seen = tuple(room for room in old.seen if room in world.rooms)
    state.unlit = tuple(room for room in old.unlit if room in world.rooms)
    notes = _fit_places(old, state)
    forgotten = False
    for name, value in old.facts.items():
        kind, _, subject = name.partition(":")
        known = {"flag": world.flags, "counter": world.counters, "points": world.awards}.get(
            kind, world.items
        )
        if subject in known:
            state.set_fact(kind, subject, int(value))
            state.score += world.awards[subject].value if kind == "points" else 0
        forgotten |= kind in ("flag", "counter") and subject not in known
    worn = [name.removeprefix("worn:") for name in state.facts if name.startswith("worn:")]
    for item in worn:
        if state.holder(item) != PLAYER:
            state.set_fact("worn", item, 0)
    state.note_room()
    if forgotten:
        notes.append(msg("Some of your progress belonged to puzzles that are no longer in this world."))
    if state.score != old.score:
        notes.append(
            msg(
                "The points have changed, so your score is now {new} instead of {old}.",
                new=state.score,
                old=old.score,
            )
        )
    return state, notes


def _fit_places(old: State, state: State) -> list[Wording]:
    world = state.world
    lost = [item for item, holder in old.places.items() if item not in world.items and holder == PLAYER]
    wanted = {item: holder for item, holder in old.places.items() if item in world.items}
    # With every moved item lifted out first, the order of putting them back cannot fake a containment cycle.
    state.places = dict.fromkeys(wanted, NOWHERE)
    returned = []
    for item, holder in wanted.items():
        exists = holder in (PLAYER, NOWHERE) or holder in world.rooms or holder in world.items
        if exists and not world.items[item].door:
            state.place(item, holder)
        if state.holder(item) != holder:
            state.place(item, PLAYER if world.items[item].portable else world.items[item].home)
            returned.append(world.items[item])
    notes: list[Wording] = []
    if lost:
        notes.append(
            msg("You were carrying things that are no longer in this world: {things}.", things=_some(lost))
        )
    if handed := [item.the_name for item in returned if item.portable]:
        notes.append(
            msg(
                "The place where you left {things} has changed, so you are carrying that again.",
                things=_some(handed),
            )
        )
    if reset := [item.the_name for item in returned if not item.portable]:
        notes.append(msg("The story has put back {things}.", things=_some(reset)))
    return notes


def _some(names: Sequence[Wording]) -> Wording:
    others = len(names) - _NAMES_IN_NOTE
    return all_of([*names[:_NAMES_IN_NOTE], msg("{number} more", number=others)] if others > 0 else names)


def _if_known(world: World, stored: saves.Json | None) -> saves.Json | None:
    if stored is None:
        return None
    request = saves.read_request(stored)
    items = [item for choice in (*request.nouns, request.second or ()) for item in choice]
    known = request.verb in world.grammar.by_verb and all(item in world.items for item in items)
    return stored if known and (not request.room or request.room in world.rooms) else None


def _history_fits(state: State, undo: tuple[saves.Json, ...]) -> bool:
    state = state.copy()
    for step in reversed(undo):
        saves.rewind(state, step)
        if state.room not in state.world.rooms or _fit(state)[0] != state:
            return False
    return True
