"""The sentence patterns that players can type, built in or defined by a world."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from engines.adventure.model.common_verbs import COMMON_VERBS
from engines.adventure.model.words import Words, name_words

NOUN, SECOND, TOPIC, DIRECTION = "{noun}", "{second}", "{topic}", "{direction}"
MAX_PATTERN_WORDS = 8
_PARTICLES = frozenset({"up", "down", "on", "off", "out", "over", "away"})

# The first pattern of each verb words its questions ("What do you want to take?").
STORY_VERBS = {
    "go": "go/walk/run/head {direction}, climb/get {direction}",
    "look": "look/l, look/l around, exits",
    "inventory": "inventory/inv/i, take inventory",
    "examine": "examine/x/inspect/check/study {noun}, look/l at {noun}, look/l {noun}, "
    "look/l up/down/across/over at {noun}",
    "search": "search {noun}, look/l in/inside/into/under/behind/through/on {noun}",
    "read": "read {noun}",
    "take": "take/get/grab/carry {noun}, pick up {noun}, take/get out {noun}, "
    "take/get/grab/remove {noun} from/off {second}, take/get {noun} out of {second}",
    "drop": "drop/discard {noun}, put/set down {noun}",
    "open": "open {noun}",
    "close": "close/shut {noun}",
    "unlock": "unlock {noun}, unlock/open {noun} with/using {second}",
    "lock": "lock {noun}, lock {noun} with/using {second}",
    "put-in": "put/place/insert/drop {noun} in/into/inside {second}",
    "put-on": "put/place/set/hang/drop {noun} on/onto/upon {second}, hang up {noun} on {second}, "
    "hang {noun} up on {second}",
    "wear": "wear/don {noun}, put on {noun}",
    "take-off": "take off {noun}, remove/doff {noun}",
    "use": "use {noun}, use {noun} on/with/in {second}",
    "give": "give/offer/hand/feed {noun} to {second}, give/offer/hand/feed {second} {noun}",
    "light": "light {noun}, light {noun} with/from/using {second}, turn/switch on {noun}",
    "extinguish": "extinguish/douse/snuff {noun}, turn/switch off {noun}, blow/put out {noun}",
    "talk": "talk/speak to/with {noun}, talk/greet/ask {noun}, ask/tell {noun} about/for {topic}, "
    "talk/speak to/with {noun} about {topic}, ask {noun} {topic}, hello/hi {noun}",
    "say": "say/answer/shout/whisper {topic}, say/answer/whisper {topic} to {noun}",
    "enter": "enter {noun}, get in/into/on {noun}",
    "climb": "climb {noun}, climb up/down/on/onto/over {noun}",
    "push": "push/press/move {noun}",
    "pull": "pull/tug {noun}",
    "turn": "turn/twist/rotate {noun}",
    "touch": "touch/feel/rub {noun}",
    "knock": "knock on/at {noun}, knock",
    "attack": "attack/hit/break/smash/kick/fight/kill {noun}, "
    "attack/hit/break/smash/fight/kill {noun} with {second}",
    "eat": "eat/taste {noun}",
    "drink": "drink {noun}, drink from {noun}",
    "listen": "listen, listen to/at {noun}",
    "smell": "smell/sniff, smell/sniff {noun}",
    "wait": "wait/z",
}
# These are about the game, not in it: no rule sees them.
META_VERBS = {
    "score": "score",
    "help": "help/commands",
    "hint": "hint/hints",
    "undo": "undo",
    "again": "again/g",
    "map": "map",
    "restart": "restart",
}


@dataclass(frozen=True)
class Pattern:
    """One way to say a verb. A part is a slot, or the words allowed in that place."""

    verb: str
    parts: tuple[str | Words, ...]
    missing: Words = ()
    """Slots that this shortened form leaves for the game to ask about."""

    @cached_property
    def slots(self) -> Words:
        return tuple(part for part in self.parts if isinstance(part, str))

    @cached_property
    def _forms(self) -> "tuple[Pattern, ...]":
        return tuple(_with_variants(self))

    def bind(self, words: Words, start: int = 0) -> Iterator[dict[str, Words]]:
        """Yield every way to share the words out among the slots."""
        if start == len(self.parts) or not words:
            if start == len(self.parts) and not words:
                yield {}
            return
        part = self.parts[start]
        if not isinstance(part, str):
            if words[0] in part:
                yield from self.bind(words[1:], start + 1)
            return
        for length in range(len(words), 0, -1):
            for rest in self.bind(words[length:], start + 1):
                yield {part: words[:length], **rest}


def parse_pattern(verb: str, text: str) -> Pattern:
    """Read a pattern such as "ring/sound {noun}". Raises ValueError, with the reason, for a bad one."""
    parts: list[str | Words] = []
    for word in text.casefold().split():
        choices = [name_words(choice) for choice in word.split("/")]
        if word in (NOUN, SECOND, TOPIC, DIRECTION):
            parts.append(word)
        elif "{" in word or not all(choices):
            raise ValueError("its slots can be {noun}, {second} and {topic}")
        elif len(choices) == 1:
            parts.extend((piece,) for piece in choices[0])
        else:
            parts.append(tuple("".join(choice) for choice in choices))
    pattern = Pattern(verb, tuple(parts))
    slots = pattern.slots
    if not parts or isinstance(parts[0], str):
        raise ValueError("it must begin with a word")
    if len(parts) > MAX_PATTERN_WORDS or len(slots) > 2 or len(set(slots)) < len(slots):
        raise ValueError(f"it can have {MAX_PATTERN_WORDS} words and two different slots at most")
    if (SECOND in slots and NOUN not in slots) or (DIRECTION in slots and verb != "go"):
        raise ValueError("{second} needs a {noun}, and only go takes a {direction}")
    return pattern


def _with_variants(pattern: Pattern) -> Iterator[Pattern]:
    """Add "pick {noun} up" to "pick up {noun}", and the forms that stop short of a noun."""
    yield pattern
    parts = pattern.parts
    if len(parts) == 3 and parts[2] == NOUN and not isinstance(parts[1], str) and set(parts[1]) <= _PARTICLES:
        yield replace(pattern, parts=(parts[0], NOUN, parts[1]))
    for length in range(len(parts) - 1, 0, -1):
        missing = tuple(part for part in parts[length:] if isinstance(part, str))
        if missing and DIRECTION not in missing:
            yield Pattern(pattern.verb, parts[:length], missing)


def _precedence(pattern: Pattern) -> tuple[bool, int, bool]:
    # A bare "turn" is short for "turn {noun}" sooner than for "turn on {noun}".
    borrowed = bool(pattern.missing) and pattern.parts[0][0] not in pattern.verb
    return bool(pattern.missing), len(pattern.slots) - len(pattern.parts), borrowed


@dataclass(frozen=True, slots=True)
class Grammar:
    """Every pattern that one world understands."""

    by_first_word: Mapping[str, tuple[Pattern, ...]]
    """In the order to try them: whole before shortened, then the most fixed words, then a world's own."""
    by_verb: Mapping[str, tuple[Pattern, ...]]
    fallbacks: Mapping[str, tuple[Pattern, ...]] = field(default_factory=dict)
    """By first word, those to try only when the others fail, so that they never hide a world's own."""
    own_verbs: Words = ()
    """The verbs that the world defines, and the common ones that its rules name."""
    words: frozenset[str] = frozenset()
    """Every word of every pattern."""

    def slots(self, verb: str) -> set[str]:
        return {slot for pattern in self.by_verb.get(verb, ()) for slot in pattern.slots}


def _patterns(table: Mapping[str, str]) -> list[Pattern]:
    return [parse_pattern(verb, text) for verb, texts in table.items() for text in texts.split(",")]


_BUILT_IN = _patterns(STORY_VERBS | META_VERBS)
_COMMON = _patterns({verb: common.patterns for verb, common in COMMON_VERBS.items()})


def _fixed_words(patterns: Iterable[Pattern]) -> frozenset[str]:
    parts = (part for pattern in patterns for part in pattern.parts if not isinstance(part, str))
    return frozenset(word for part in parts for word in part)


BUILT_IN_WORDS = _fixed_words((*_BUILT_IN, *_COMMON))


def build_grammar(own: Iterable[Pattern] = (), named: Collection[str] = ()) -> Grammar:
    """Build a world's grammar. A common verb among those that its rules have `named` counts as its own."""
    own = list(own)
    defined = {pattern.verb for pattern in own}
    common = [pattern for pattern in _COMMON if pattern.verb not in defined]
    taken = {pattern.parts[0][0] for pattern in own if pattern.verb not in STORY_VERBS}.difference(VERBS)
    own += [pattern for pattern in common if pattern.verb in named]
    spare = [pattern for pattern in common if pattern.verb not in named]
    by_verb: dict[str, list[Pattern]] = {}
    for pattern in (*_BUILT_IN, *own, *spare):
        by_verb.setdefault(pattern.verb, []).append(pattern)
    return Grammar(
        _by_first_word((*own, *_BUILT_IN)),
        {verb: tuple(patterns) for verb, patterns in by_verb.items()},
        {word: patterns for word, patterns in _by_first_word(spare).items() if word not in taken},
        tuple(dict.fromkeys(pattern.verb for pattern in own if pattern.verb not in STORY_VERBS)),
        BUILT_IN_WORDS | _fixed_words(own),
    )


def _by_first_word(patterns: Iterable[Pattern]) -> dict[str, tuple[Pattern, ...]]:
    index: dict[str, list[Pattern]] = {}
    shapes = set()
    for variant in sorted((form for pattern in patterns for form in pattern._forms), key=_precedence):
        for word in variant.parts[0]:
            # "drop {noun}" is a whole command, so it is never short for "drop {noun} in {second}".
            if not variant.missing or (word, variant.parts[1:]) not in shapes:
                index.setdefault(word, []).append(variant)
                shapes.add((word, variant.parts[1:]))
    return {word: tuple(found) for word, found in index.items()}


VERBS: Words = tuple(sorted({word for pattern in _BUILT_IN for word in pattern.parts[0] if len(word) > 1}))
