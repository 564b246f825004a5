"""The format's tags and attributes, and a forgiving view of an XML tree that is checked against them."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from lxml import etree
from rapidfuzz import fuzz, process

from engines.adventure.model.problems import Problem
from engines.adventure.model.words import listing, normal_id

MAX_NUMBER = 1_000_000
MAX_NAME_LENGTH = 100
_MAX_SUGGESTIONS = 200  # each one reads every id, which would make a file full of faults slow to refuse
_YES_NO = {"yes": True, "true": True, "1": True, "no": False, "false": False, "0": False}


@dataclass(frozen=True, slots=True)
class Shape:
    """The attributes and children that a tag may have, and whether it holds text."""

    attributes: str = ""
    children: str = ""
    prose: bool = False


RULE_TAGS = ("before", "after", "each-turn")
_FILTERS = "verb except noun second direction topic if once"
_EFFECTS = "say set clear add make move teleport points win lose if"
_MARKUP = "if br vary print"
_PROSE = Shape(children=_MARKUP, prose=True)
_LOCKS = "id name synonyms article plural open locked key"
SHAPES = {
    "world": Shape(
        "format title author blurb start minutes",
        "intro flag counter verb player offstage door room hint journal before after each-turn",
    ),
    "intro": Shape(children="br", prose=True),
    "flag": Shape("id set"),
    "counter": Shape("id start max"),
    "verb": Shape("id patterns", _MARKUP, prose=True),
    "player": Shape(children="item"),
    "offstage": Shape(children="item"),
    "room": Shape(
        "id name dark dark-if points", "description darkness exit item hint before after each-turn"
    ),
    "exit": Shape("direction to door if hidden words", _MARKUP, prose=True),
    "door": Shape(_LOCKS, "description writing before after"),
    "item": Shape(
        f"{_LOCKS} scenery fixed container supporter person openable wearable worn lightable lit points",
        "description writing presence item topic before after",
    ),
    "hint": Shape("id if", f"stage {_MARKUP}", prose=True),
    "journal": Shape(children="goal clue remark"),
    "goal": Shape("if done", _MARKUP, prose=True),
    "clue": Shape("if", _MARKUP, prose=True),
    "remark": Shape("by if", _MARKUP, prose=True),
    "topic": Shape("id name words if once", f"{_EFFECTS} note choice"),
    "choice": Shape("id name if once", f"{_EFFECTS} note"),
    "vary": Shape("order", f"{_MARKUP} or", prose=True),
    "or": Shape(),
    "print": Shape("counter"),
    "before": Shape(f"{_FILTERS} continue", _EFFECTS),
    "after": Shape(f"{_FILTERS} replace", _EFFECTS),
    "each-turn": Shape("if once", _EFFECTS),
    "set": Shape("flag counter to"),
    "clear": Shape("flag"),
    "add": Shape("counter amount"),
    "make": Shape("item state"),
    "move": Shape("item to"),
    "teleport": Shape("to"),
    "points": Shape("id value"),
    "br": Shape(),
    "else": Shape(),
    **dict.fromkeys(
        ("description", "darkness", "writing", "presence", "stage", "note", "say", "win", "lose"), _PROSE
    ),
}
_IF_IN_PROSE = Shape("test", f"{_MARKUP} else", prose=True)
_IF_IN_RULE = Shape("test", f"{_EFFECTS} else")


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 70 else f'"{text[:70]}…"'


class ProblemLog:
    """The problems found so far."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.bridged = 0
        """How many of the fatal ones were read past in a way that leaves the world whole."""

    def add(self, line: int, message: str, fix: str, *, fatal: bool = True) -> None:
        self.problems.append(Problem(line, message, fix, fatal))

    @property
    def guessing(self) -> bool:
        return len(self.problems) < _MAX_SUGGESTIONS

    def guess(self, word: str, known: Collection[str]) -> str | None:
        if not self.guessing:
            return None
        match = process.extractOne(word[:100], list(known), scorer=fuzz.ratio, score_cutoff=70)
        return match[0] if match else None

    def unknown(
        self, line: int, message: str, word: str, known: Collection[str], fix: str = ""
    ) -> str | None:
        """Report a word that is not among the known ones, and give the one that was probably meant."""
        guess = self.guess(word, known)
        if guess:
            fix = f'Did you mean "{guess}"?'
        elif not fix:
            fix = f"Use {listing(list(known), 'or')}." if known else "Remove it."
        self.add(line, message, fix)
        return guess


@dataclass(slots=True)
class Node:
    """An element with known, lower-case names. Its getters report bad values and carry on."""

    tag: str
    line: int
    report: ProblemLog
    attributes: dict[str, str] = field(default_factory=dict)
    content: "list[str | Node]" = field(default_factory=list)

    def children(self, *tags: str) -> "Iterator[Node]":
        return (part for part in self.content if isinstance(part, Node) and (not tags or part.tag in tags))

    def child(self, tag: str) -> "Node | None":
        found = list(self.children(tag))
        for extra in found[1:]:
            extra.fault(f"This <{self.tag}> has more than one <{tag}>.", "Join them into one.")
        return found[0] if found else None

    def fault(self, message: str, fix: str, *, fatal: bool = True) -> None:
        self.report.add(self.line, message, fix, fatal=fatal)

    def text(self, name: str, *, required: bool = False) -> str:
        value = self.attributes.get(name, "")
        if required and not value:
            self.fault(f"This <{self.tag}> has no {name}.", f'Add {name}="…".')
        return value

    def name(self, attribute: str = "name") -> str:
        name = self.text(attribute, required=attribute == "name")
        if len(name) > MAX_NAME_LENGTH:
            self.fault(
                f"The {attribute} {quoted(name)} is too long.", f"Keep to {MAX_NAME_LENGTH} characters."
            )
        return name

    def word(self, name: str, *, required: bool = False) -> str:
        return normal_id(self.text(name, required=required))

    def phrases(self, name: str) -> list[str]:
        return [phrase.strip() for phrase in self.text(name).split(",") if phrase.strip()]

    def words(self, name: str) -> list[str]:
        return self.word(name).replace(",", " ").split()

    def yes(self, name: str) -> bool:
        if name not in self.attributes:
            return False
        value = self.word(name)
        if value not in _YES_NO:
            self.fault(f"{name} cannot be {quoted(value)}.", 'Use "yes" or "no".')
        return _YES_NO.get(value, False)

    def number(self, name: str, default: int, lowest: int = 0) -> int:
        if name not in self.attributes:
            return default
        value = self.word(name)
        if re.fullmatch(r"[-+]?[0-9]{1,7}", value) and lowest <= int(value) <= MAX_NUMBER:
            return int(value)
        self.fault(f"{name} cannot be {quoted(value)}.", f"Use a whole number from {lowest} to {MAX_NUMBER}.")
        return default


def local_name(element: etree._Element) -> str:
    return str(element.tag).rpartition("}")[2].casefold()


def read_node(element: etree._Element, tag: str, shape: Shape, report: ProblemLog) -> Node:
    node = Node(tag, element.sourceline or 0, report)
    _read_attributes(element, node, shape.attributes.split())
    _read_text(element.text, node, shape)
    allowed = shape.children.split()
    for child in element:
        name: str | None = local_name(child)
        if name is not None and name not in allowed:
            # Reading on as the tag that was meant keeps one slip from causing a page of problems.
            message = f"<{name[:70]}> does not belong in <{tag}>."
            name = report.unknown(child.sourceline or 0, message, name, allowed)
            report.bridged += 1
        if name:
            child_shape = SHAPES.get(name) or (_IF_IN_PROSE if shape.prose else _IF_IN_RULE)
            node.content.append(read_node(child, name, child_shape, report))
        _read_text(child.tail, node, shape)
    return node


def _read_attributes(element: etree._Element, node: Node, allowed: list[str]) -> None:
    for written, value in element.items():
        if written.startswith("{"):  # such as the xsi: attribute that points an editor to the schema
            continue
        name: str | None = written.casefold()
        if name not in allowed:
            message = f"<{node.tag}> has no attribute {quoted(written)}."
            name = node.report.unknown(node.line, message, written.casefold(), allowed)
            node.report.bridged += 1
        elif name in node.attributes:
            node.fault(f"This <{node.tag}> gives {name} twice.", "Remove one.")
        if name:
            node.attributes.setdefault(name, " ".join(value.split()))


def _read_text(text: str | None, node: Node, shape: Shape) -> None:
    if text and shape.prose:
        node.content.append(text)
    elif text and text.strip():
        home = next((tag for tag in ("description", "say", "intro") if tag in shape.children.split()), None)
        fix = f"Put it in <{home}>." if home else "Remove it."
        node.fault(f"The text {quoted(' '.join(text.split()))} is loose in <{node.tag}>.", fix)
