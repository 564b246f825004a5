"""Which verbs a menu offers: by a thing's kind and the world's verbs, never by the thing's own rules."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from engines.adventure.model.grammar import DIRECTION, META_VERBS, NOUN, SECOND, TOPIC, Pattern
from engines.adventure.model.script import PLAYER
from engines.adventure.model.state import State
from engines.adventure.model.words import capitalised
from engines.adventure.model.world import Item, World
from engines.adventure.play.verbs import can_take
from engines.common.messages import Wording

_ALONE: frozenset[str] = frozenset()
_NOT_FOR_PEOPLE = frozenset(
    {
        "drink",
        "eat",
        "fill",
        "pour",
        "wear",
        "take-off",
        "put-in",
        "put-on",
        "read",
        "enter",
        "open",
        "close",
        "lock",
        "unlock",
        "light",
        "extinguish",
        "climb",
        "drop",
    }
)
_ONE, _TWO = frozenset({NOUN}), frozenset({NOUN, SECOND})


class Usage(NamedTuple):
    """A verb with the slots that it is given: "wind the clock" and "wind the clock with…" are two."""

    verb: str
    slots: frozenset[str] = _ONE

    def pattern(self, world: World) -> Pattern:
        return next(form for form in world.grammar.by_verb[self.verb] if set(form.slots) == self.slots)

    def label(self, world: World) -> Wording:
        words = " ".join(part[0] for part in self.pattern(world).parts if not isinstance(part, str))
        return capitalised(f"{words}…" if self.slots - _ONE else words.removesuffix(" to"))

    def sentence(self, world: World, fillers: Mapping[str, Wording]) -> str:
        """Return the usage as a sentence, with an ellipsis for each slot that has no filler."""
        parts = self.pattern(world).parts
        words = (fillers.get(part, "…") if isinstance(part, str) else part[0] for part in parts)
        return " ".join(map(str, words)).replace(" …", "…")


def fitting(state: State, item: Item) -> list[Usage]:
    """Return what anyone would think of doing with this kind of thing."""
    held = PLAYER in state.holders(item.id)
    is_open, is_lit, is_worn = (state.fact(kind, item.id) for kind in ("open", "lit", "worn"))
    fits = {
        Usage("examine"): True,
        Usage("talk"): item.person,
        Usage("take"): can_take(state, item),
        Usage("close" if is_open else "open"): item.openable,
        Usage("unlock"): state.fact("locked", item.id),
        Usage("enter"): item.door,
        Usage("read"): item.writing,
        Usage("extinguish" if is_lit else "light"): item.lightable,
        Usage("take-off" if is_worn else "wear"): item.wearable,
        Usage("search"): not (item.portable or item.person or item.door),
        Usage("use"): not item.person,
        Usage("use", _TWO): held,
        Usage("give", _TWO): held and any(other.person for other in state.in_reach()),
        Usage("put-in", _TWO): held,
        Usage("put-on", _TWO): held,
        Usage("drop"): held,
    }
    return [usage for usage, does_fit in fits.items() if does_fit]


def further(state: State, item: Item) -> list[Usage]:
    """Return everything else that the world has a use for, which is the same for every thing of a kind."""
    usages = {usage for usage in _in_use(state.world) if NOUN in usage.slots}
    if item.person:
        usages = {usage for usage in usages if usage.verb not in _NOT_FOR_PEOPLE}
    if item.key and not state.fact("locked", item.id):
        usages.add(Usage("lock"))
    return _by_label(state.world, usages.difference(fitting(state, item)))


def without_a_thing(world: World) -> list[Usage]:
    usages = {usage for usage in _in_use(world) if NOUN not in usage.slots}
    return _by_label(world, usages | {Usage(verb, _ALONE) for verb in ("wait", "listen", "smell")})


def _by_label(world: World, usages: set[Usage]) -> list[Usage]:
    return sorted(usages, key=lambda usage: (usage.label(world), usage.verb))


def _in_use(world: World) -> set[Usage]:
    """Return the simplest ways to say the world's own verbs, and each verb that a rule answers."""
    wanted = {(verb, _ALONE) for verb in world.grammar.own_verbs}
    for rule in world.rules:
        # Topics that begin with # are an author's conversation, which has buttons of its own.
        spoken = [topic for topic in rule.topics if not topic.startswith("#")]
        if spoken or not rule.topics:
            filters = {NOUN: rule.nouns, SECOND: rule.seconds, TOPIC: spoken}
            needed = frozenset(slot for slot, values in filters.items() if values)
            # Any verb sets off a rule that names none, but few take a second thing or a topic.
            stand_ins = ("use", "say", "talk") if needed - _ONE else ()
            wanted.update((verb, needed) for verb in rule.verbs or stand_ins)
    return {usage for verb, needed in wanted for usage in _simplest(world, verb, needed)}


def _simplest(world: World, verb: str, needed: frozenset[str]) -> Iterator[Usage]:
    """Yield the shortest usage with the slots needed: one with a thing, and one without."""
    if verb in META_VERBS:
        return
    shapes = [frozenset(pattern.slots) for pattern in world.grammar.by_verb.get(verb, ())]
    shapes = [shape for shape in shapes if shape >= needed and DIRECTION not in shape]
    for has_noun in (True, False):
        if found := [shape for shape in shapes if (NOUN in shape) == has_noun]:
            yield Usage(verb, min(found, key=len))
