"""Reads prose, effects and rules."""

import re
from collections.abc import Callable, Iterator, Sequence
from zlib import crc32

from engines.adventure.loading.conditions import ITEM_STATES, read_condition
from engines.adventure.loading.names import DeclaredIds
from engines.adventure.loading.nodes import MAX_NUMBER, Node, quoted
from engines.adventure.model import script
from engines.adventure.model.grammar import META_VERBS, NOUN, SECOND, TOPIC, Grammar
from engines.adventure.model.words import DIRECTION_WORDS, DIRECTIONS, listing, name_words, tidy

Content = Sequence[str | Node]
_TIMINGS: dict[str, script.Timing] = {"before": "before", "after": "after", "each-turn": "each-turn"}


def read_text(node: Node | None, names: DeclaredIds) -> script.Text:
    """Line breaks in the file are spaces, a blank line starts a paragraph and <br/> starts a line."""
    parts = _prose(node.content, names) if node else ()
    if any(not isinstance(part, str) for part in parts):
        return parts
    plain = tidy("".join(map(str, parts)))
    return (plain,) if plain else ()


def _prose(content: Content, names: DeclaredIds) -> script.Text:
    parts: list[str | script.ConditionalText | script.Varied | script.Printed] = []
    for piece in content:
        if isinstance(piece, str):
            parts.append(re.sub(r"\s+", lambda gap: "\n\n" if gap[0].count("\n") > 1 else " ", piece))
        elif piece.tag == "br":
            parts.append("\n")
        elif piece.tag == "if":
            then, otherwise = _sides(piece)
            condition = read_condition(piece, "test", names, required=True)
            parts.append(script.ConditionalText(condition, _prose(then, names), _prose(otherwise, names)))
        elif piece.tag == "vary":
            parts.append(_varied(piece, names))
        elif piece.tag == "print":
            is_score = piece.word("counter") == "score"
            parts.append(
                script.Printed("score" if is_score else names.attribute(piece, "counter", "counter"))
            )
    return tuple(parts)


def _varied(node: Node, names: DeclaredIds) -> script.Varied:
    order = node.word("order") or script.VARIED_ORDERS[0]
    if order not in script.VARIED_ORDERS:
        node.report.unknown(
            node.line, f"Text cannot vary in the order {quoted(order)}.", order, script.VARIED_ORDERS
        )
    versions: list[list[str | Node]] = [[]]
    for piece in node.content:
        if isinstance(piece, Node) and piece.tag == "or":
            versions.append([])
        else:
            versions[-1].append(piece)
    if order == "first" and len(versions) == 1:
        versions.append([])
    # Named by its words, so that it keeps its place in a save when the rest of the world is revised.
    words = " ".join(word for piece in node.content if isinstance(piece, str) for word in piece.split())
    text_id = f"{crc32(words.encode()):08x}"
    while text_id in names.varied:
        text_id = f"{crc32(f'{text_id} {len(names.varied)}'.encode()):08x}"
    names.varied.add(text_id)
    return script.Varied(text_id, order, tuple(_prose(version, names) for version in versions))


def _sides(node: Node) -> tuple[Content, Content]:
    """Return what comes before an <if>'s <else/>, and what comes after."""
    divider = node.child("else")
    position = next((i for i, part in enumerate(node.content) if part is divider), len(node.content))
    return node.content[:position], node.content[position + 1 :]


def read_direction(node: Node, word: str) -> str:
    direction = DIRECTION_WORDS.get(re.sub(r"[\s-]", "", word), "")
    if word and not direction:
        node.report.unknown(node.line, f"{quoted(word)} is not a direction.", word, DIRECTIONS)
    return direction


class RuleReader:
    def __init__(self, names: DeclaredIds, grammar: Grammar) -> None:
        self.names = names
        self.grammar = grammar
        self._effect_readers: dict[str, Callable[[Node], script.Effect]] = {
            "say": lambda node: script.Say(read_text(node, names)),
            "set": self._set,
            "clear": lambda node: script.SetFact("flag", names.attribute(node, "flag", "flag"), 0),
            "add": lambda node: script.Add(
                names.attribute(node, "counter", "counter"), node.number("amount", 1, lowest=-MAX_NUMBER)
            ),
            "make": self._make,
            "move": self._move,
            "teleport": lambda node: script.Teleport(names.attribute(node, "to", "room")),
            "points": self._points,
            "win": lambda node: script.End("won", read_text(node, names), node.line),
            "lose": lambda node: script.End("lost", read_text(node, names), node.line),
            "if": self._branch,
        }

    def read(self, node: Node, *, room: str = "", item: str = "") -> script.Rule:
        condition = read_condition(node, "if", self.names)
        effects = self.effects(node.content)
        if not effects and not node.text("once"):
            node.fault(f"This <{node.tag}> has no effects.", "Add a <say>, or remove it.", fatal=False)
        if once := node.word("once"):
            condition = script.AllOf((script.Not(script.Fact("flag", once)), condition))
            effects = (script.SetFact("flag", once, 1), *effects)
        nouns, seconds = self._objects(node, item)
        rule = script.Rule(
            _TIMINGS[node.tag],
            effects,
            condition,
            room=room,
            verbs=tuple(self._verb(node, word) for word in self._verb_words(node, "verb")),
            exceptions=tuple(
                DIRECTION_WORDS.get(word) or self._verb(node, word)
                for word in self._verb_words(node, "except")
            ),
            nouns=nouns,
            seconds=seconds,
            directions=tuple(read_direction(node, word) for word in node.words("direction")),
            topics=tuple(" ".join(words) for topic in node.phrases("topic") if (words := name_words(topic))),
            continues=node.yes("continue"),
            replaces=node.yes("replace"),
            line=node.line,
        )
        self._check_slots(node, rule)
        return rule

    def _objects(self, node: Node, owner: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Return a rule's nouns and seconds. A rule inside an item is about that item."""
        nouns, seconds = (
            tuple(self.names.find(node, name, "item", "door") for name in node.words(slot) if name != "any")
            for slot in ("noun", "second")
        )
        if not owner or owner in nouns or owner in seconds:
            return nouns, seconds
        if not node.text("noun"):
            return (owner,), seconds
        if seconds:
            node.fault(f"This rule is inside {quoted(owner)} but is not about it.", "Move it to <world>.")
        return nouns, (owner,)

    def _verb_words(self, node: Node, attribute: str) -> Iterator[str]:
        """Yield verbs split by spaces or commas, keeping "put in" as the verb put-in."""
        for phrase in node.word(attribute).split(","):
            joined = "-".join(phrase.split())
            yield from [joined] if joined in self.grammar.by_verb else phrase.split()

    def _verb(self, node: Node, verb: str) -> str:
        message = f"There is no verb with the id {quoted(verb)}."
        if verb in META_VERBS:
            node.fault(f"{quoted(verb)} is not an action in the story.", "Remove it from the rule.")
        elif verb in self.grammar.by_verb:
            return verb
        elif meant := self.grammar.by_first_word.get(verb):
            verbs = dict.fromkeys(pattern.verb for pattern in meant)
            alike = sorted(other for other in verbs if other.startswith(verb)) or [meant[0].verb]
            node.fault(message, f"Did you mean {listing([quoted(other) for other in alike], 'or')}?")
        else:
            fix = f"Define it with <verb id={quoted(verb)}/>."
            node.report.unknown(node.line, message, verb, self.grammar.by_verb, fix)
        return verb

    def _check_slots(self, node: Node, rule: script.Rule) -> None:
        if not rule.verbs or any(verb not in self.grammar.by_verb for verb in rule.verbs):
            return
        slots = {slot for verb in rule.verbs for slot in self.grammar.slots(verb)}
        for slot, wanted in ((NOUN, rule.nouns), (SECOND, rule.seconds), (TOPIC, rule.topics)):
            if wanted and slot not in slots:
                message = f"This rule can never run: {quoted(rule.verbs[0])} takes no {slot}."
                node.fault(message, f"Add a pattern with {slot} to the verb.", fatal=False)

    def effects(self, content: Content) -> tuple[script.Effect, ...]:
        nodes = (part for part in content if isinstance(part, Node) and part.tag in self._effect_readers)
        return tuple(self._effect_readers[node.tag](node) for node in nodes)

    def _set(self, node: Node) -> script.Effect:
        if not node.text("counter"):
            if node.text("to"):
                node.fault("Only a counter is set to a value.", "Remove to, and use <clear> to unset a flag.")
            return script.SetFact("flag", self.names.attribute(node, "flag", "flag"), 1)
        if node.text("flag"):
            node.fault("This <set> names both a flag and a counter.", "Use one <set> for each.")
        return script.SetFact(
            "counter", self.names.attribute(node, "counter", "counter"), node.number("to", 0)
        )

    def _make(self, node: Node) -> script.Effect:
        state = node.word("state", required=True)
        if state and state not in ITEM_STATES:
            node.report.unknown(node.line, f"An item cannot be made {quoted(state)}.", state, ITEM_STATES)
        kind, value = ITEM_STATES.get(state, ("open", True))
        item = self.names.attribute(node, "item", *(("item",) if kind == "worn" else ("item", "door")))
        return script.SetFact(kind, item, int(value))

    def _move(self, node: Node) -> script.Effect:
        item = self.names.attribute(node, "item", "item")
        holder = self.names.holder(node, node.word("to", required=True))
        if item and item == holder:
            node.fault(f"{quoted(item)} cannot be inside itself.", "Move it to a room or another item.")
        return script.MoveItem(item, holder)

    def _points(self, node: Node) -> script.Effect:
        declared = self.names.awards.get(node.word("id"))
        return script.Award(node.word("id"), declared.value if declared else 0, node.line)

    def _branch(self, node: Node) -> script.Effect:
        then, otherwise = _sides(node)
        condition = read_condition(node, "test", self.names, required=True)
        return script.Branch(condition, self.effects(then), self.effects(otherwise))
