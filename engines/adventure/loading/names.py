"""The ids that a world declares, gathered first so that any part of the file can refer to any other."""

import re
from zlib import crc32

from engines.adventure.loading.nodes import RULE_TAGS, Node, quoted
from engines.adventure.model.script import HERE, NOWHERE, PLAYER, Award
from engines.adventure.model.words import listing, normal_id
from engines.common.unicode import is_mark

MAX_ID_LENGTH = 64
RESERVED_IDS = frozenset(
    {"and", "or", "not", "has", "at", "seen", "earned", "dark", "score", "any", "player", "here", "nowhere"}
)
_SPECIAL_HOLDERS = {"player": PLAYER, "here": HERE, "nowhere": NOWHERE}


def id_of(node: Node) -> str:
    """Return a room's or an item's id, or else one made from its name."""
    return node.word("id") or "-".join(re.findall(r"\w+", node.word("name")))[:MAX_ID_LENGTH]


def check_id(node: Node, name: str) -> bool:
    if not name:
        node.fault(f"This <{node.tag}> has no id.", 'Add id="…".')
    elif not re.fullmatch(rf"[\w-]{{1,{MAX_ID_LENGTH}}}", name):
        node.fault(
            f"{quoted(name)} cannot be an id.", f"Use up to {MAX_ID_LENGTH} letters, digits and hyphens."
        )
    elif name in RESERVED_IDS:
        node.fault(f"{quoted(name)} is a word of the format.", "Choose another id.")
    else:
        return True
    return False


def _declaring(kind: str, name: str) -> str:
    """Return a fix that can be copied into the file as it stands."""
    named = "" if kind in ("flag", "counter") else ' name="…"'
    return f"Add <{kind} id={quoted(name)}{named}/>, or correct the id."


class DeclaredIds:
    def __init__(self, root: Node) -> None:
        self.nodes: dict[str, Node] = {}
        self.kinds: dict[str, dict[str, Node]] = {
            kind: {} for kind in ("room", "item", "door", "flag", "counter")
        }
        self.awards: dict[str, Award] = {}
        self.varied: set[str] = set()
        """The ids of the varied texts read so far."""
        self._gather(root)

    def _gather(self, parent: Node) -> None:
        for node in parent.children():
            if node.tag in self.kinds:
                self._tell_apart(node)
                self._declare(node, id_of(node), node.tag)
            elif node.tag in ("topic", "choice"):
                self._declare(node, node.word("id"), "flag")
            elif node.tag in RULE_TAGS and node.text("once"):
                self._declare(node, node.word("once"), "flag")
            if node.tag == "points" and check_id(node, node.word("id")):
                self._declare_award(node, node.word("id"), node.number("value", 1, lowest=1))
            elif points := node.number("points", 0):
                self._declare_award(node, id_of(node), points)
            self._gather(node)

    def _tell_apart(self, node: Node) -> None:
        """Give an id of its own to a name that differs from an earlier one only in its vowel signs.

        An id has no marks, and saves hold it, so one that does not collide must stay as it is.
        """
        name, first = node.word("name"), self.nodes.get(id_of(node))
        if (
            first
            and not node.word("id")
            and name != first.word("name")
            and any(map(is_mark, name + first.word("name")))
        ):
            node.attributes["id"] = f"{id_of(node)[: MAX_ID_LENGTH - 9]}-{crc32(name.encode()):08x}"

    def _declare(self, node: Node, name: str, kind: str) -> None:
        if not check_id(node, name):
            return
        first = self.nodes.setdefault(name, node)
        if first is node:
            self.kinds[kind][name] = node
        elif not (node.tag in RULE_TAGS and first.tag in RULE_TAGS):
            node.fault(f"The id {quoted(name)} is already used on line {first.line}.", "Choose another id.")

    def _declare_award(self, node: Node, name: str, value: int) -> None:
        first = self.awards.setdefault(name, Award(name, value, node.line))
        if first.value != value:
            message = f"The points {quoted(name)} are worth {first.value} on line {first.line}."
            node.fault(message, "Give both the same value, or different ids.")

    def is_a(self, name: str, *kinds: str) -> bool:
        return any(name in self.kinds[kind] for kind in kinds)

    def find(self, node: Node, name: str, *kinds: str) -> str:
        """Check that `name` is one of these kinds of thing. An empty name is left to the caller."""
        if not name or self.is_a(name, *kinds):
            return name
        wanted = listing([kind for kind in kinds if kind != "door" or len(kinds) == 1], "or")
        message = f"There is no {wanted} with the id {quoted(name)}."
        known = [other for kind in kinds for other in self.kinds[kind]] if node.report.guessing else []
        node.report.unknown(node.line, message, name, known, _declaring(kinds[0], name))
        return name

    def destination(self, way: Node) -> str:
        """Return the room that an exit leads to, or was probably meant to."""
        name = way.word("to")
        if not name or self.is_a(name, "room"):
            return name
        message = f"The exit {way.word('direction')[:20]} leads nowhere: there is no room {quoted(name)}."
        fix = _declaring("room", name)
        way.report.bridged += 1
        return way.report.unknown(way.line, message, name, self.kinds["room"], fix) or ""

    def attribute(self, node: Node, attribute: str, *kinds: str, required: bool = True) -> str:
        return self.find(node, node.word(attribute, required=required), *kinds)

    def holder(self, node: Node, name: str) -> str:
        return _SPECIAL_HOLDERS.get(normal_id(name)) or self.find(node, name, "room", "item")
