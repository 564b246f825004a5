"""Chooses a few likely verbs for a thing, among those in the story's dictionary."""

from collections.abc import Iterator, Mapping

from engines.zcode.objects import Lexicon, ObjectTree

MAX_VERBS = 5

_COMMANDS = {
    "Examine": "examine {0}", "Take": "take {0}", "Drop": "drop {0}", "Open": "open {0}",
    "Close": "close {0}", "Read": "read {0}", "Light": "turn on {0}", "Extinguish": "turn off {0}",
    "Push": "push {0}", "Pull": "pull {0}", "Turn": "turn {0}", "Move": "move {0}", "Search": "search {0}",
    "Enter": "enter {0}", "Climb": "climb {0}", "Wear": "wear {0}", "Take off": "take off {0}",
    "Eat": "eat {0}", "Drink": "drink {0}", "Wave": "wave {0}",
    "Talk": "talk to {0}", "Attack": "attack {0}", "Attack with…": "attack {0} with {1}",
    "Unlock with…": "unlock {0} with {1}", "Put in…": "put {0} in {1}", "Put on…": "put {0} on {1}",
    "Give to…": "give {0} to {1}", "Throw at…": "throw {0} at {1}", "Tie to…": "tie {0} to {1}",
}  # fmt: skip
_SUGGESTED_BY_NOUN = {
    ("Open", "Close"): "box mailbox case chest bag sack bottle coffin cupboard cabinet drawer safe trunk jar",
    ("Open", "Close", "Enter"): "door window gate hatch trapdoor",
    ("Unlock with…",): "door gate grate grating chest safe lock",
    ("Read",): "book leaflet note letter paper sign message map inscription engravings card label manual",
    ("Light", "Extinguish"): "lamp lantern torch flashlight",
    ("Climb",): "tree ladder stairs staircase steps chimney",
    ("Enter",): "house building boat car hole",
    ("Push", "Pull"): "button lever switch",
    ("Move",): "rug carpet leaves pile",
    ("Eat",): "food lunch apple bread sandwich",
    ("Drink",): "water wine potion",
    ("Wear", "Take off"): "cloak coat hat gloves boots",
    ("Talk", "Attack with…"): "man woman guard troll thief dwarf dragon cyclops monster",
}

# The attributes of Inform 6's library. Other systems number theirs as they please.
_ANIMATE, _CLOTHING, _CONCEALED, _CONTAINER, _DOOR, _EDIBLE, _ENTERABLE = 0, 2, 3, 4, 5, 6, 7
_LOCKED, _ON, _OPEN, _OPENABLE, _PROPER, _SCENERY, _STATIC = 11, 13, 14, 15, 16, 17, 19
_SWITCHABLE, _TRANSPARENT, _WORN = 21, 23, 26
_PLAYERS_ATTRIBUTES = (_ANIMATE, _CONCEALED, _PROPER, _TRANSPARENT)


class VerbGuide:
    """Knows a story's verbs, and which suit a thing."""

    def __init__(self, lexicon: Lexicon, tree: ObjectTree) -> None:
        self._lexicon = lexicon
        self.commands: Mapping[str, str] = {
            label: command
            for label, command in _COMMANDS.items()
            if all(lexicon.knows(word) for word in command.split() if word.isalpha())
        }
        self._by_noun = {
            verbs: set(map(lexicon.stem, nouns.split())) for verbs, nouns in _SUGGESTED_BY_NOUN.items()
        }
        self._has_library = lexicon.is_inform and any(
            all(tree.has(player, attribute) for attribute in _PLAYERS_ATTRIBUTES)
            for player in lexicon.players
        )

    def hides_contents(self, tree: ObjectTree, thing: int) -> bool:
        """Return whether a thing is known to be a closed container that cannot be seen through."""
        return (
            self._has_library
            and tree.has(thing, _CONTAINER)
            and not (tree.has(thing, _OPEN) or tree.has(thing, _TRANSPARENT))
        )

    def likely(self, tree: ObjectTree, thing: int, *, held: bool, fixed: bool) -> tuple[str, ...]:
        words = self._lexicon.words.get(thing, ())
        suggested = [verb for verbs, nouns in self._by_noun.items() if nouns & {*words} for verb in verbs]
        if self._has_library:
            fixed = any(tree.has(thing, attribute) for attribute in (_SCENERY, _STATIC, _ANIMATE))
            unmarked = (verb for verb in suggested if verb in ("Read", "Climb", "Push", "Pull", "Drink"))
            suggested = [*_by_attribute(tree, thing), *unmarked]
        handling = ["Drop"] if held else [] if fixed else ["Take"]
        verbs = ["Examine", *handling, *suggested, *(["Put in…", "Put on…"] if held else [])]
        return tuple(verb for verb in dict.fromkeys(verbs) if verb in self.commands)[:MAX_VERBS]


def _by_attribute(tree: ObjectTree, thing: int) -> Iterator[str]:
    for kind, state, (when_off, when_on) in (
        (_OPENABLE, _OPEN, ("Open", "Close")),
        (_SWITCHABLE, _ON, ("Light", "Extinguish")),
        (_CLOTHING, _WORN, ("Wear", "Take off")),
    ):
        if tree.has(thing, kind):
            yield when_on if tree.has(thing, state) else when_off
    for kind, verbs in (
        (_LOCKED, ("Unlock with…",)),
        (_DOOR, ("Enter",)),
        (_ENTERABLE, ("Enter",)),
        (_EDIBLE, ("Eat",)),
        (_ANIMATE, ("Talk", "Attack")),
    ):
        if tree.has(thing, kind):
            yield from verbs
