"""Reads the condition language, as in `if="has lamp and not cellar-door is open"`."""

import re
from collections import deque
from typing import Literal

from engines.adventure.loading.names import DeclaredIds
from engines.adventure.loading.nodes import Node, quoted
from engines.adventure.model import script

MAX_CONDITION_WORDS = 100
ITEM_STATES = {
    "open": ("open", True), "closed": ("open", False),
    "locked": ("locked", True), "unlocked": ("locked", False),
    "lit": ("lit", True), "unlit": ("lit", False),
    "worn": ("worn", True), "unworn": ("worn", False),
}  # fmt: skip
_RELATIONS: dict[str, Literal["under", "is", "over"]] = {
    "under": "under", "<": "under", "is": "is", "=": "is", "over": "over", ">": "over",
}  # fmt: skip
_EXAMPLES = 'Write it like "has lamp", "box is open", "coin in box", "at hall" or "knocks under 3".'


class _Unreadable(Exception):
    pass


def read_condition(
    node: Node, attribute: str, names: DeclaredIds, *, required: bool = False
) -> script.Condition:
    text = node.word(attribute, required=required)
    if not text:
        return script.ALWAYS
    try:
        return _Reader(text, node, names).whole()
    except _Unreadable as reason:
        node.fault(f"The condition {quoted(text)} {reason}.", _EXAMPLES)
        return script.ALWAYS


class _Reader:
    def __init__(self, text: str, node: Node, names: DeclaredIds) -> None:
        self.words: deque[str] = deque(re.findall(r"[\w-]+|\S", text))
        self.node = node
        self.names = names

    def whole(self) -> script.Condition:
        if len(self.words) > MAX_CONDITION_WORDS:
            raise _Unreadable(f"has more than {MAX_CONDITION_WORDS} words")
        condition = self._any()
        if self.words:
            raise _Unreadable(f"stops making sense at {quoted(self.words[0])}")
        return condition

    def _next(self) -> str:
        if not self.words:
            raise _Unreadable("ends too soon")
        return self.words.popleft()

    def _accept(self, *words: str) -> bool:
        return bool(self.words and self.words[0] in words and self.words.popleft())

    def _any(self) -> script.Condition:
        parts = [self._all()]
        while self._accept("or"):
            parts.append(self._all())
        return script.AnyOf(tuple(parts)) if len(parts) > 1 else parts[0]

    def _all(self) -> script.Condition:
        parts = [self._term()]
        while self._accept("and"):
            parts.append(self._term())
        return script.AllOf(tuple(parts)) if len(parts) > 1 else parts[0]

    def _term(self) -> script.Condition:
        if self._accept("not"):
            return script.Not(self._term())
        if self._accept("("):
            inner = self._any()
            if not self._accept(")"):
                raise _Unreadable("has a bracket that is never closed")
            return inner
        return self._test(self._next())

    def _test(self, word: str) -> script.Condition:
        if word == "dark":
            return script.Dark()
        if word == "has":
            return script.Within(self._find(self._next(), "item"), script.PLAYER)
        if word in ("at", "seen"):
            return (script.At if word == "at" else script.Seen)(self._find(self._next(), "room"))
        if word == "earned":
            return script.Fact("points", self._award(self._next()))
        if not self.words or self.words[0] in ("and", "or", ")"):
            return script.Fact("flag", self._find(word, "flag"), self.node.line)
        if word == "score" or self.names.is_a(word, "counter") or self.words[0] in ("under", "over"):
            return self._comparison(word if word == "score" else self._find(word, "counter"))
        self._accept("is")
        negated = self._accept("not")
        test = self._item_test(word)
        return script.Not(test) if negated else test

    def _comparison(self, counter: str) -> script.Condition:
        relation, number = self._next(), self._next()
        if relation == "is" and number in _RELATIONS:
            relation, number = number, self._next()
        if relation not in _RELATIONS or not re.fullmatch(r"[0-9]{1,7}", number):
            raise _Unreadable('needs "under", "is" or "over", then a whole number')
        return script.Compare(counter, _RELATIONS[relation], int(number))

    def _item_test(self, item: str) -> script.Condition:
        word = self._next()
        if word in ("in", "on"):
            return script.Within(self._find(item, "item"), self.names.holder(self.node, self._next()))
        if word == "here":
            return script.Within(self._find(item, "item"), script.HERE)
        if word not in ITEM_STATES:
            raise _Unreadable(f"stops making sense at {quoted(word)}")
        kind, wanted = ITEM_STATES[word]
        fact = script.Fact(kind, self._find(item, "item", "door"))
        return fact if wanted else script.Not(fact)

    def _find(self, name: str, *kinds: str) -> str:
        return self.names.find(self.node, name, *kinds)

    def _award(self, name: str) -> str:
        if name not in self.names.awards:
            message = f"No points have the id {quoted(name)}."
            self.node.report.unknown(self.node.line, message, name, self.names.awards, "Correct the id.")
        return name
