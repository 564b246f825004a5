"""Turns what a player typed into requests for actions."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from engines.adventure.model.grammar import BUILT_IN_WORDS, DIRECTION, NOUN, SECOND, TOPIC, Pattern
from engines.adventure.model.script import PLAYER, Action
from engines.adventure.model.state import State
from engines.adventure.model.words import DIRECTION_WORDS, DIRECTIONS, Words, name_words, split_words
from engines.adventure.model.world import Item, World
from engines.adventure.parser.chains import split_commands
from engines.adventure.parser.idioms import idiom_verb
from engines.adventure.parser.nouns import NoSuchThing, NotUnderstood, Nouns, UnknownVerb, named, suitable
from engines.adventure.parser.slips import likeliest_slip
from engines.adventure.parser.ways import read_way, room_meant, room_of_person, way_described, way_out, way_to
from engines.adventure.views import descriptions
from engines.adventure.views.conversation import topic_meant
from engines.common.messages import Message, join, msg

MAX_COMMAND_WORDS = 40
_GO_WORDS = frozenset({"go", "walk", "run", "head"})
_SEEKING = frozenset({"enter", "follow", "visit"})
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5} | {str(n): n for n in range(1, 10)}
_MAX_OPTIONS_SHOWN = 12

Choice = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ParsedCommand:
    """A parsed command. A choice holds the ids that one noun may mean: none if it was left unsaid."""

    verb: str
    nouns: tuple[Choice, ...] = ()
    second: Choice | None = None
    direction: str = ""
    topic: str = ""
    several: bool = False
    room: str = ""
    """Where `go to` is bound."""

    @classmethod
    def of(cls, action: Action) -> "ParsedCommand":
        nouns, second = ((action.noun,),) if action.noun else (), (action.second,) if action.second else None
        return cls(action.verb, nouns, second, action.direction, action.topic)

    @property
    def open_choice(self) -> Choice | None:
        """The first noun that still needs a question."""
        choices = self.nouns if self.second is None else (*self.nouns, self.second)
        return next((choice for choice in choices if len(choice) != 1), None)

    @property
    def asks_second(self) -> bool:
        return all(len(choice) == 1 for choice in self.nouns)

    def settle(self, choices: Sequence[Choice]) -> "ParsedCommand":
        if self.asks_second:
            return replace(self, second=choices[0])
        position = next(i for i, choice in enumerate(self.nouns) if len(choice) != 1)
        nouns = (*self.nouns[:position], *choices, *self.nouns[position + 1 :])
        return replace(self, nouns=nouns, several=self.several or len(choices) != 1)


def question(world: World, request: ParsedCommand) -> Message:
    if options := request.open_choice:
        names = [world.items[option].the_name for option in options[:_MAX_OPTIONS_SHOWN]]
        if others := len(options) - len(names):
            names.append(msg("one of {number} more", number=others))
        return msg("Which do you mean, {others} or {last}?", others=join(", ", names[:-1]), last=names[-1])
    slot = SECOND if request.asks_second else NOUN
    patterns = world.grammar.by_verb[request.verb]
    parts = next((pattern.parts for pattern in patterns if slot in pattern.parts), (("use",), slot))
    noun = world.items[request.nouns[0][0]].the_name if slot == SECOND and len(request.nouns) == 1 else "them"
    words = [noun if isinstance(part, str) else part[0] for part in parts[: parts.index(slot)]]
    return msg("What do you want to {command}?", command=" ".join(map(str, words)))


def phrase(state: State, action: Action) -> str:
    """Word an action so that the parser reads it back as the same action."""
    items = state.world.items
    given = {NOUN: action.noun, SECOND: action.second, TOPIC: action.topic, DIRECTION: action.direction}
    wanted = {slot for slot, value in given.items() if value}
    request = ParsedCommand.of(action)
    by_id = given | {slot: f"#{given[slot]}" for slot in wanted & {NOUN, SECOND}}
    by_name = given | {slot: items[given[slot]].name.lower() for slot in wanted & {NOUN, SECOND}}
    if action.noun and action.topic:
        topics = (one for topic in items[action.noun].topics for one in (topic, *topic.choices))
        label = next((topic.label for topic in topics if topic.key == action.topic), action.topic)
        by_name[TOPIC] = " ".join(name_words(label))
    text = action.verb
    for fillers in (by_name, by_id):
        for pattern in state.world.grammar.by_verb.get(action.verb, ()):
            if set(pattern.slots) == wanted:
                text = " ".join(fillers[part] if isinstance(part, str) else part[0] for part in pattern.parts)
                commands = list(split_commands(split_words(text), state))
                with suppress(NotUnderstood):
                    if len(commands) == 1 and Parser(state, ()).parse(commands[0]) == request:
                        return text
    return text


class Parser:
    """Reads one command against the game as it stands."""

    def __init__(self, state: State, it: Sequence[str], came_from: str = "", line: str = "") -> None:
        self._line = line
        self.state = state
        self.came_from = came_from
        self.grammar = state.world.grammar
        self.it = it

    @cached_property
    def nouns(self) -> Nouns:
        return Nouns(self.state, self.it, self._line)

    def parse(self, words: Words) -> ParsedCommand:
        if words[0] == "please" and len(words) > 1:
            words = words[1:]
        patterns = self.grammar.by_first_word.get(words[0], ())
        bare_way = self._bare_way(words)
        if bare_way is not None and not any(
            len(p.parts) == len(words) and not p.slots and not p.missing for p in patterns
        ):
            return ParsedCommand("go", direction=bare_way)
        try:
            return self._match(words, patterns)
        except NotUnderstood as error:
            failure = error
        if request := self._loosely(words):
            return request
        try:
            return self._match(words, self.grammar.fallbacks.get(words[0], ()))
        except UnknownVerb:
            pass
        except NotUnderstood as error:
            failure = error if isinstance(failure, UnknownVerb) or _names_less(error, failure) else failure
        raise failure

    def _bare_way(self, words: Words) -> str | None:
        if words == ("enter",):
            return "in"
        if words in (("exit",), ("leave",)):
            return way_out(self.state)
        if words in (("back",), ("return",)):
            return way_to(self.state, self.came_from)
        return DIRECTION_WORDS.get("".join(words))

    def _loosely(self, words: Words) -> ParsedCommand | None:
        """Return what a line that fits no pattern most likely means."""
        verb = idiom_verb(words)
        if verb == "save":
            raise NotUnderstood(descriptions.ALWAYS_SAVED)
        if verb:
            return ParsedCommand(verb)
        if words[0] == "enter" and (direction := self._direction(words[1:])):
            return ParsedCommand("go", direction=direction)
        if words[0] in _SEEKING and (described := self.heading_for(words[1:])):
            return described
        here = {"the", "this", "room", *name_words(descriptions.room_name(self.state))}
        if words[0] in ("exit", "leave") and here.issuperset(words[1:]):
            return ParsedCommand("go", direction=way_out(self.state))
        if words[:2] == ("ask", "about"):
            people = [item for item in self.nouns.reach if item.person]
            if people := [one for one in people if topic_meant(self.state, one, words[2:])] or people:
                topic = self.topic(words[2:], people[0]) if len(people) == 1 else ""
                return ParsedCommand("talk", (_ids(people),), topic=topic)
        return None

    def parse_option(self, verb: Words, noun: Words) -> ParsedCommand:
        """Read a verb and a noun phrase that cannot change which verb it is."""
        patterns = self.grammar.by_first_word.get(verb[0], ())
        plain = (
            pattern
            for pattern in patterns
            if len(pattern.parts) == len(verb) + bool(noun) and len(pattern.slots) == bool(noun)
        )
        return self._match(verb + noun, [p for p in plain if not noun or isinstance(p.parts[-1], str)])

    def answer(self, request: ParsedCommand, words: Words) -> ParsedCommand | None:
        """Settle a pending question, or give None if these words are a new command."""
        options = request.open_choice
        if options:
            items = [item for item in self.nouns.reach if item.id in options]
            chosen = self._pick(request, words, sorted(items, key=lambda item: options.index(item.id)))
            return request.settle(chosen) if chosen else None
        if self._is_command(words) and not any(words in item.phrases for item in self.nouns.reach):
            return None
        try:
            if request.asks_second:
                return request.settle(
                    [_ids(self.nouns.one(request.verb, words, self.nouns.reach, second=True))]
                )
            choices, _ = self.nouns.many(request.verb, words, self._scope(request.verb, None))
        except NotUnderstood:
            return None
        return request.settle([_ids(choice) for choice in choices])

    def _is_command(self, words: Words) -> bool:
        return words[0] in self.grammar.by_first_word or words[0] in DIRECTION_WORDS

    def _pick(self, request: ParsedCommand, words: Words, items: list[Item]) -> list[Choice]:
        if words in (("both",), ("all",)) and not request.asks_second:
            return [(item.id,) for item in items]
        names_one = len(words[0]) > 1 and any(words[0] in item.vocabulary for item in items)
        if self._is_command(words) and not names_one:
            return []
        if found := named(words, items):
            return [_ids(found)]
        numbers = [_ORDINALS.get(word, 0) for word in words if word not in ("the", "one")]
        return [(items[numbers[0] - 1].id,)] if len(numbers) == 1 and 0 < numbers[0] <= len(items) else []

    def _match(self, words: Words, patterns: Iterable[Pattern]) -> ParsedCommand:
        failure = None
        for pattern, slots in self._bindings(words, patterns):
            try:
                if request := self._resolve(pattern, slots):
                    return request
            except NotUnderstood as error:
                failure = failure or error
        if words[0] in _GO_WORDS:
            room = room_meant(self.state, words[1:])
            if not room and (described := self.heading_for(words[1:])):
                return described
            return ParsedCommand("go", room=room if room != self.state.room or "to" in words else "")
        raise failure or UnknownVerb(self._puzzlement(words))

    def heading_for(self, words: Words) -> ParsedCommand | None:
        """Return the walk to what the words name: a person who has been met, or what lies beyond an exit."""
        if any(item.person and item.vocabulary.intersection(words) for item in self.nouns.reach):
            return None
        if room := room_of_person(self.state, words):
            return ParsedCommand("go", room=room)
        direction = way_described(self.state, words)
        return ParsedCommand("go", direction=direction) if direction else None

    def _bindings(
        self, words: Words, patterns: Iterable[Pattern]
    ) -> Iterator[tuple[Pattern, dict[str, Words]]]:
        if len(words) <= MAX_COMMAND_WORDS:
            yield from ((pattern, slots) for pattern in patterns for slots in pattern.bind(words))

    def _puzzlement(self, words: Words) -> Message:
        verbs = (*self.grammar.by_first_word, *self.grammar.fallbacks)
        if words[0] not in verbs:
            # A world's own verbs are not suggested: finding one is often the puzzle.
            guess = likeliest_slip(words[0], (*filter(BUILT_IN_WORDS.__contains__, verbs), *DIRECTIONS))
            return join(
                "\n",
                [descriptions.UNKNOWN_VERB, msg('Did you mean "{word}"?', word=guess) if guess else None],
            )
        if len(words) > MAX_COMMAND_WORDS:
            return msg("That command is too long. Keep each one to {limit} words.", limit=MAX_COMMAND_WORDS)
        return msg('I understood "{word}", but not the rest of that.', word=words[0])

    def _resolve(self, pattern: Pattern, slots: dict[str, Words]) -> ParsedCommand | None:
        verb = pattern.verb
        if DIRECTION in slots:
            direction = self._direction(slots[DIRECTION], by_name="go" in pattern.parts[0])
            return ParsedCommand(verb, direction=direction) if direction else None
        second = None
        if SECOND in slots:
            second = self.nouns.one(verb, slots[SECOND], self.nouns.reach, second=True)
            to_someone = verb == "give" or (verb == "show" and verb not in self.state.world.replies)
            if pattern.parts[-2:] == (SECOND, NOUN) and to_someone and not second[0].person:
                return None
        choices: list[list[Item]] = []
        if NOUN in pattern.missing:
            choices = [self._only_person() if verb == "talk" else []]
        several = False
        if NOUN in slots:
            choices, several = self.nouns.many(verb, slots[NOUN], self._scope(verb, second))
        if several and second:
            choices = [choice for choice in choices if choice != second]
        if SECOND in pattern.missing:
            second = self._obvious_second(verb, choices)
        if TOPIC in pattern.missing and NOUN not in pattern.missing:
            raise NotUnderstood(msg("You'll have to add the words, in the same command."))
        second_ids = None if second is None or verb == "take" else _ids(second)
        listener = choices[0][0] if verb == "talk" and choices and len(choices[0]) == 1 else None
        topic = self.topic(slots.get(TOPIC, ()), listener)
        if (
            verb == "say"
            and not topic
            and len(people := (choices or [self._only_person()])[0]) == 1
            and people[0].person
        ):
            return self._spoken_to(people[0], slots.get(TOPIC, ()), _ids(people) if choices else None)
        return ParsedCommand(verb, tuple(map(_ids, choices)), second_ids, topic=topic, several=several)

    def _spoken_to(self, person: Item, words: Words, addressed: Choice | None) -> ParsedCommand:
        """Read speech as talk to the person who hears it, unless a rule waits for someone to say anything."""
        said = ParsedCommand("say", (addressed,) if addressed else ())
        action = Action("say", addressed[0] if addressed else "")
        if any("say" in rule.verbs for rule in self.state.world.rules_for("before", self.state.room, action)):
            return said
        return ParsedCommand("talk", ((person.id,),), topic=self.topic(words, person))

    def _scope(self, verb: str, second: list[Item] | None) -> list[Item]:
        if verb == "drop":
            return self.state.uncovered(PLAYER)
        if verb == "take" and second:
            return [item for item in self.nouns.reach if self.state.holder(item.id) in _ids(second)]
        return self.nouns.reach

    def _only_person(self) -> list[Item]:
        people = [item for item in self.nouns.reach if item.person]
        return people if len(people) == 1 else []

    def _obvious_second(self, verb: str, choices: list[list[Item]]) -> list[Item]:
        """Return the only person to give to, or hook to hang on, which goes without saying."""
        others = [item for item in self.nouns.reach if [item] not in choices]
        found = suitable(self.state, verb, others, second=True)
        return found if len(found) == 1 and verb in ("give", "put-on") else []

    def _direction(self, words: Words, *, by_name: bool = True) -> str:
        if words in (("back",), ("back", "again")):
            return way_to(self.state, self.came_from)
        return read_way(self.state, words, by_name=by_name)

    def topic(self, words: Words, listener: Item | None) -> str:
        """Return the world's own topic that the words contain, so that nothing typed is ever kept."""
        if not words:
            return ""
        if listener and (offered := topic_meant(self.state, listener, words)):
            return offered.key
        said = f" {' '.join(name_words(' '.join(words)))} "
        return next((topic for topic in self.state.world.topics if f" {topic} " in said), "")


def _names_less(one: NotUnderstood, other: NotUnderstood) -> bool:
    """Return whether one failure has the shorter phrase, and so has understood more."""
    return (
        isinstance(one, NoSuchThing) and isinstance(other, NoSuchThing) and len(one.words) < len(other.words)
    )


def _ids(items: Iterable[Item]) -> Choice:
    return tuple(item.id for item in items)
