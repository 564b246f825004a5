"""Reads a story's object tree and dictionary, which say nothing of what any number in them means."""

import struct
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress

from voxam.errors import VoxamError
from voxam.zmachine.memory import Memory
from voxam.zmachine.objects import ObjectTable
from voxam.zmachine.story import Story
from voxam.zmachine.zscii import decode_string

from engines.fiction.limits import printable

_GLOBALS = 240
_MAX_PROPERTIES = 63
_MAX_NAME = 100
_PLAYER_NAMES = {"(self object)", "yourself", "you", "cretin", "adventurer", "player", "self", "me"}


class ObjectTree:
    """The objects in one machine's memory. A story may leave the tree in any state, even with loops."""

    def __init__(self, memory: Memory, count: int) -> None:
        self.memory, self.count = memory, count
        self._table = ObjectTable(memory)

    def exists(self, number: int) -> bool:
        return 0 < number <= self.count

    def parent(self, number: int) -> int:
        return self._table.parent(number) if self.exists(number) else 0

    def has(self, number: int, attribute: int) -> bool:
        return self._table.attribute(number, attribute)

    def ancestors(self, number: int) -> list[int]:
        """Return what holds an object, the nearest first."""
        found: dict[int, None] = {}
        while self.exists(number := self.parent(number)) and number not in found:
            found[number] = None
        return list(found)

    def descendants(self, number: int) -> list[int]:
        found: dict[int, None] = {}
        waiting = [self._table.child(number)]
        while waiting:
            if self.exists(current := waiting.pop()) and current not in found:
                found[current] = None
                waiting += self._table.sibling(current), self._table.child(current)
        return list(found)

    def name(self, number: int) -> str:
        address = self._table.short_name_address(number)
        name = printable(decode_string(self.memory, address)[0]) if self.memory.read_byte(address - 1) else ""
        return name.strip()[:_MAX_NAME]

    def properties(self, number: int) -> dict[int, bytes]:
        found, address = {}, self._table._first_property(number)
        for _ in range(_MAX_PROPERTIES):
            if (entry := self._table._property_at(address)) is None:
                break
            key, length, start = entry
            address = start + length
            found[key] = bytes(map(self.memory.read_byte, range(start, address)))
        return found

    def variables(self) -> list[int]:
        """Return the values of the global variables."""
        start = self.memory.header.global_variables_address
        return words_in(self.memory.dynamic_snapshot()[start : start + 2 * _GLOBALS])


class Lexicon:
    """What never changes in a story: its dictionary, and each object's name and words."""

    def __init__(self, story: Story) -> None:
        memory = Memory(story)
        self.is_small = story.version <= 3
        """Versions 1 to 3 have shorter words, and number their objects in one byte."""
        self.is_inform = story.data[60:62] in (b"6.", b"7.")
        self.entries: dict[str, bytes] = {}
        """The bytes that follow each word in the dictionary."""
        self.names: dict[int, str] = {}
        self.words: dict[int, tuple[str, ...]] = {}
        # A story with odd tables still plays, by typing.
        with suppress(VoxamError, struct.error, IndexError):
            spellings = dict(self._read_dictionary(story, memory))
            self._read_objects(ObjectTree(memory, self._count_objects(memory)), spellings)
        self.players = [number for number, name in self.names.items() if name.lower() in _PLAYER_NAMES]
        self.compass = next((number for number, name in self.names.items() if name == "compass"), 0)
        """The object that holds Inform's directions."""

    def stem(self, word: str) -> str:
        """Return as much of a word as the dictionary keeps. A sign or a digit counts as two letters."""
        room = 6 if self.is_small else 9
        for index, character in enumerate(word):
            room -= 1 if character.isalpha() else 2
            if room < 0:
                return word[:index]
        return word

    def knows(self, word: str) -> bool:
        return self.stem(word) in self.entries

    def _read_dictionary(self, story: Story, memory: Memory) -> Iterator[tuple[int, str]]:
        start = story.header.dictionary_address
        start += 1 + story.data[start]
        size, count = struct.unpack_from(">Bh", story.data, start)
        for index in range(abs(count) if size else 0):
            address = start + 3 + index * size
            word = decode_string(memory, address)[0]
            self.entries[word] = story.data[address + (4 if self.is_small else 6) : address + size]
            yield address, word

    def _count_objects(self, memory: Memory) -> int:
        """Count the entries before the first property table, since a story states no number."""
        defaults, size = (31, 9) if self.is_small else (63, 14)
        first = memory.header.object_table_address + 2 * defaults
        count, end = 0, memory.header.static_memory_base
        while first + (count + 1) * size <= end:
            count += 1
            end = min(end, memory.read_word(first + count * size - 2))
        return min(count, 255) if self.is_small else count

    def _read_objects(self, tree: ObjectTree, spellings: dict[int, str]) -> None:
        """Take an object's words from the property that most often holds nothing else."""
        worded: dict[int, dict[int, tuple[str, ...]]] = {}
        names = {}
        for number in range(1, tree.count + 1):
            names[number] = tree.name(number)
            lists = ((key, words_in(value)) for key, value in tree.properties(number).items())
            worded[number] = {
                key: tuple(spellings[address] for address in addresses)
                for key, addresses in lists
                if addresses and all(address in spellings for address in addresses)
            }
        naming = commonest(key for lists in worded.values() for key in lists)
        self.names = names
        self.words = {number: lists.get(naming, ()) for number, lists in worded.items()}


def words_in(data: bytes) -> list[int]:
    return list(struct.unpack_from(f">{len(data) // 2}H", data))


def commonest(numbers: Iterable[int]) -> int:
    """Return the number that comes most often, or 0 if there is none."""
    return next((number for number, _ in Counter(numbers).most_common(1)), 0)
