"""Works out which compass directions lead somewhere, from the exits that a room's object holds."""

from engines.zcode.objects import Lexicon, ObjectTree

WAYS = (
    "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest",
    "up", "down", "in", "out",
)  # fmt: skip

_ABBREVIATIONS = dict(zip(WAYS, ("n", "ne", "e", "se", "s", "sw", "w", "nw", "u", "d"), strict=False))
_INFORM_NAMES = {"in": ("inside", "(in_obj)"), "out": ("outside", "(out_obj)")}
_INFORM_DOOR_DIR = 21
_ZIL_DIRECTION, _ZIL_VALUE_COMES_FIRST = 0x10, 3
_ZIL_REFUSAL, _ZIL_CONDITION = 2, 4
"""The lengths of two kinds of exit, where an object's number takes one byte."""
_FIRST_GLOBAL = 16


class Compass:
    """A story's directions, and the property that holds each where that can be told."""

    def __init__(self, lexicon: Lexicon, tree: ObjectTree) -> None:
        self._lexicon = lexicon
        self._known = tuple(way for way in WAYS if lexicon.knows(way))
        self._properties = self._inform_properties(tree) if lexicon.is_inform else self._zil_properties()

    def ways(self, tree: ObjectTree, room: int) -> tuple[str, ...]:
        """Return the ways out of a room, or every direction if the story keeps its map elsewhere."""
        exits = tree.properties(room) if room else {}
        found = (way for way, key in self._properties.items() if self._leads_on(tree, exits.get(key, b"")))
        return tuple(found) or self._known

    def _leads_on(self, tree: ObjectTree, way: bytes) -> bool:
        if self._lexicon.is_inform or not way:
            return any(way)
        wide = 0 if self._lexicon.is_small else 1
        if len(way) == _ZIL_CONDITION and not wide:
            variables, index = tree.variables(), way[1] - _FIRST_GLOBAL
            return index not in range(len(variables)) or bool(variables[index])
        return len(way) != _ZIL_REFUSAL + wide

    def _zil_properties(self) -> dict[str, int]:
        found = {}
        for way in self._known:
            flags, first, second = self._lexicon.entries[self._lexicon.stem(way)].ljust(3, b"\0")[:3]
            if flags & _ZIL_DIRECTION:
                found[way] = first if flags & 3 == _ZIL_VALUE_COMES_FIRST else second
        return found

    def _inform_properties(self, tree: ObjectTree) -> dict[str, int]:
        """Ask the objects in Inform 6's compass, each of which names its property."""
        lexicon, found = self._lexicon, {}
        directions = tree.descendants(lexicon.compass) if lexicon.compass else []
        for way in self._known:
            names = {way, _ABBREVIATIONS.get(way), *_INFORM_NAMES.get(way, ())}
            for number in directions:
                if names & {lexicon.names.get(number, ""), *lexicon.words.get(number, ())}:
                    found[way] = int.from_bytes(tree.properties(number).get(_INFORM_DOOR_DIR, b""))
        return found if len(set(found.values())) == len(self._known) else {}
