"""Makes what sense it can of a command. The parser's reading comes first, so a world's own words win."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property

from engines.adventure.model.grammar import BUILT_IN_WORDS
from engines.adventure.model.script import PLAYER, Action
from engines.adventure.model.state import State
from engines.adventure.model.words import ARTICLES, DIRECTION_WORDS, PUNCTUATION, Words, name_words
from engines.adventure.model.world import Item
from engines.adventure.parser.gist import gist_of
from engines.adventure.parser.idioms import IDIOM_WORDS, small_talk
from engines.adventure.parser.nouns import NoSuchThing, NotUnderstood, UnknownVerb, named
from engines.adventure.parser.phrasing import PHRASING_WORDS, as_order, rewordings, without_padding
from engines.adventure.parser.scenery import Scenery
from engines.adventure.parser.sentences import MAX_COMMAND_WORDS, ParsedCommand, Parser
from engines.adventure.parser.slips import run_together, slips_for
from engines.adventure.parser.speech import GREETINGS, Speech
from engines.adventure.parser.ways import room_meant, room_of_person, way_described
from engines.adventure.saves import Memory, read_request
from engines.adventure.views import descriptions
from engines.adventure.views.captions import way_name
from engines.adventure.views.conversation import (
    Conversation,
    TalkOption,
    conversation_with,
    is_part_of_label,
    on_offer,
)
from engines.common.messages import NOTHING, Message, join, msg, msg_in, verbatim

_PREPOSITIONS = frozenset(name_words("with using on in from off at near by beside above under for to"))
_COMMON_WORDS = (
    ARTICLES | PUNCTUATION | _PREPOSITIONS | {"it", "them", "him", "her", "all", "and", "of", "me"}
)
_COMMAND_WORDS = _COMMON_WORDS.union(PHRASING_WORDS, IDIOM_WORDS, DIRECTION_WORDS, ("dont", "not"))
_SOURCE_WORDS = frozenset({"from", "off", "out"})
_SPEECH = frozenset({"say", "answer", "reply", "choose"})
_SENSES = frozenset({"listen", "hear", "smell", "sniff"})
_EXAMINING = frozenset({"examine", "x", "look", "l", "read", "inspect", "check"})
_LIGHTS = frozenset({"light", "lights", "switch"})
_OWNER = re.compile(r"\w+(?=['’]s\b)")
_MAX_STRANGE_WORDS = _LONGEST_NAME = 3
_BLANK = ""
"""Stands for the word that "oops" replaces."""


class Interpreter:
    """Reads one command. Afterwards `note` tells of any word corrected, and `to_mend` is for "oops"."""

    def __init__(self, state: State, memory: Memory, line: str = "") -> None:
        self._state, self._memory, self._grammar = state, memory, state.world.grammar
        self._parser = Parser(state, memory.it, memory.came_from, line)
        self._scenery = Scenery(state)
        self._is_a_question = line.rstrip().endswith("?")
        self._speech = Speech(self._parser, is_a_question=self._is_a_question)
        self.note = NOTHING
        self.slip = ""
        """The player's own word, as the note quotes it."""
        self.to_mend: Words = ()

    def read(self, words: Words) -> ParsedCommand:
        pending = self._memory.question
        if answer := self._parser.answer(read_request(pending), words) if pending else self._option(words):
            return answer
        if len(words) > MAX_COMMAND_WORDS:
            return self._parser.parse(words)
        if words[0] in ("oops", "o") and words[0] not in self._verbs and not self._named(words):
            words = self._mended(words[1:])
        request = self._forgiving(words, self._understand)
        if request.verb in ("talk", "say") and (not request.topic or GREETINGS.intersection(words)):
            request = self._speech.addressed(words) or request
        if request.verb == "talk" and not request.topic and (self._is_a_question or "what" in words):
            self.note = self.note or msg("(That gets no direct answer.)")
        return request

    def read_option(self, verb: Words, noun: Words) -> ParsedCommand:
        """Read a verb and a noun phrase that cannot change which verb it is."""
        return self._forgiving(verb + noun, lambda words: self._parser.parse_option(verb, words[len(verb) :]))

    def _forgiving(self, words: Words, understand: Callable[[Words], ParsedCommand]) -> ParsedCommand:
        try:
            request = understand(words)
        except (NoSuchThing, UnknownVerb) as error:
            if corrected := self._corrected(words, understand):
                return corrected
            self.to_mend = self._with_blank(words)
            if isinstance(error, NoSuchThing):
                if not (in_view := self._named(error.words)):
                    raise NotUnderstood(self._why_unseen(words, error)) from error
                if _SOURCE_WORDS.difference(error.words).intersection(words):
                    raise NotUnderstood(
                        descriptions.it_is(in_view[0], msg_in("it is", "not there"))
                    ) from error
            raise
        return (_is_vague(request) and self._corrected(words, understand, request.verb)) or request

    def _why_unseen(self, words: Words, error: NoSuchThing) -> Message:
        if self._is_an_absent_person(error.words):
            return msg("There is nobody of that name here.")
        if way := way_described(self._state, error.words):
            if words[0] in _SENSES:
                return msg("It comes from somewhere else. Go {way} to get closer.", way=way_name(way))
            return msg("That is not in here. Go {way} for it.", way=way_name(way))
        scenery = self._scenery.reply_for(error.words)
        if self._state.is_dark() and (scenery or _LIGHTS.intersection(error.words)):
            return msg("You can make out nothing in this dark, and find no way to light it from here.")
        return scenery or verbatim(error.message)

    # Other phrasings

    def _understand(self, words: Words) -> ParsedCommand:
        """Return the first clear reading, or else a vague one, or else the most telling failure."""
        vague: list[ParsedCommand] = []
        unseen: list[tuple[Words, NoSuchThing]] = []
        unknown: list[UnknownVerb] = []
        for form in self._forms(words):
            try:
                request = self._literally(form)
            except NoSuchThing as error:
                unseen.append((form, error))
            except UnknownVerb as error:
                unknown.append(error)
            else:
                if request.verb != "go" or not _is_vague(request):
                    return request
                if not unseen:
                    vague.append(request)
        if vague:
            return vague[0]
        # The shorter the phrase that failed, the more of the command was understood.
        unseen.sort(key=lambda failure: len(failure[1].words))
        shorter = (self._with_shorter_name(form, error.words) for form, error in unseen)
        missing = unseen[0][1].words if unseen else None
        if request_meant := next(filter(None, shorter), None) or self._loosely(words, missing):
            return request_meant
        if self._is_a_question and (missing is None or len(missing) > _LONGEST_NAME):
            raise UnknownVerb(msg('No answer comes. You could "look" for one, or take a "hint".'))
        raise unseen[0][1] if unseen else self._with_advice(unknown[0], words)

    def _loosely(self, words: Words, missing: Words | None) -> ParsedCommand | None:
        """Read a line that is no command as talk, or as a look at something that it names.

        `missing` is the phrase that named nothing here, if the verb was understood.
        """
        *_, bare = filter(None, (words, *without_padding(words, self._names)))
        if said := self._speech.addressed(bare) or self._speech.remark(words, is_no_order=missing is None):
            return said
        if missing and bare[0] in _EXAMINING and (whole := self._scenery.thing_with(missing)):
            return ParsedCommand("examine", ((whole.id,),))
        gist = gist_of(bare, self._parser.nouns.reach)
        return ParsedCommand(gist[0], ((gist[1].id,),)) if gist else None

    def _with_advice(self, error: UnknownVerb, words: Words) -> UnknownVerb:
        """Add what can always be tried with the one thing that a strange verb was aimed at."""
        things = self._named(tuple(word for word in words[1:] if word in self._names))
        if (
            len(things) != 1
            or error.message != descriptions.UNKNOWN_VERB
            or self._names.isdisjoint(words[1:])
        ):
            return error
        advice = (
            msg("You could talk to {thing}.")
            if things[0].person
            else msg("You could examine or use {thing}.")
        )
        return UnknownVerb(join("\n", [error.message, advice.format(thing=things[0].the_name)]))

    def _forms(self, words: Words) -> Iterator[Words]:
        yield words
        plainer = (
            form
            for bare in filter(None, without_padding(words, self._names))
            for form in (bare, *rewordings(as_order(bare, self._verbs)))
        )
        yield from (form for form in dict.fromkeys(plainer) if form != words)

    def _literally(self, words: Words) -> ParsedCommand:
        try:
            request = self._parser.parse(words)
        except (NoSuchThing, UnknownVerb):
            if words[0] in ("examine", "x", "look", "l") and self._is_this_room(words[1:]):
                return ParsedCommand("look")
            if other := self._without_verb(words):
                return other
            raise
        if len(words) == 1 and request.open_choice == ():
            return self._bare_word(words) or request
        if words[0] in ("leave", "exit") and self._is_no_way_out(request):
            raise NotUnderstood(join(" ", [msg("Which way?"), descriptions.describe_exits(self._state)]))
        if request.verb == "go" and _is_vague(request):
            return self._common(words) or request
        return request

    def _is_an_absent_person(self, words: Words) -> bool:
        """Return whether the words are the proper name of someone elsewhere, whom the room speaks of."""
        name = set(words) - _COMMON_WORDS
        people = (item for item in self._state.world.items.values() if item.person and not item.article)
        is_a_name = any(name.issubset(name_words(person.name)) for person in people)
        return bool(name) and is_a_name and all(map(self._scenery.mentions, name))

    def _is_this_room(self, words: Words) -> bool:
        """Return whether the words name the room. An owner's name alone does not: "ma" is not Ma's Porch."""
        name, room = set(words) - _COMMON_WORDS, str(descriptions.room_name(self._state))
        owners = name_words(" ".join(_OWNER.findall(room)))
        return bool(name.difference(owners)) and name.issubset(name_words(room))

    def _common(self, words: Words) -> ParsedCommand | None:
        """Return a common verb that these very words make up, as "go to sleep" does."""
        patterns = self._grammar.fallbacks.get(words[0], ())
        whole = (one for one in patterns if not (one.slots or one.missing) and list(one.bind(words)))
        return next((ParsedCommand(pattern.verb) for pattern in whole), None)

    def _bare_word(self, words: Words) -> ParsedCommand | None:
        """Read a lone word without a question: "wave" waves, and "fire" examines the fire."""
        is_name = words[0] in self._names and words[0] not in self._grammar.by_first_word
        return self._parser.parse(("examine", *words)) if is_name else self._common(words)

    def _is_no_way_out(self, request: ParsedCommand) -> bool:
        state = self._state
        if request.direction != "out" or "out" in state.world.rooms[state.room].exits:
            return False
        answered = state.world.rules_for("before", state.room, Action("go", direction="out"))
        return bool(descriptions.exits(state)) and not answered

    def _without_verb(self, words: Words) -> ParsedCommand | None:
        """Read words that are no command: an answer, an order, a question, a thing or a room."""
        if option := self._option(words, loosely=True):
            return option
        if "," in words and (
            people := [item for item in self._named(words[: words.index(",")]) if item.person]
        ):
            return self._order(people[0], words[words.index(",") + 1 :])
        if words[0] == "find" and words[1:]:
            return self._find(words[1:])
        if self._names.issuperset(set(words) - _COMMON_WORDS) and self._named(words):
            return self._parser.parse(("examine", *words))
        if reply := small_talk(words):
            if words[0] in (*GREETINGS, "good", "who") and (remark := self._speech.remark(words)):
                return remark
            raise NotUnderstood(reply)
        room = "" if words[0] in self._verbs else room_meant(self._state, words)
        if room == self._state.room:
            return ParsedCommand("look")
        return ParsedCommand("go", room=room) if room else None

    def _order(self, person: Item, words: Words) -> ParsedCommand:
        """Read what is said to someone as talk, which a rule's topic can answer."""
        subject = words[words.index("about") + 1 :] if "about" in words else words
        request = ParsedCommand("talk", ((person.id,),), topic=self._parser.topic(subject, person))
        *_, order = without_padding(words, self._names)
        is_order = (
            order and order[0] in self._verbs and order[0] not in ("hello", "hi", "talk", "tell", "help")
        )
        if is_order and not request.topic:
            raise NotUnderstood(descriptions.it_is(person, msg_in("it is", "not taking orders")))
        return request

    def _find(self, words: Words) -> ParsedCommand:
        if found := self._named(words):
            carried = PLAYER in self._state.holders(found[0].id)
            raise NotUnderstood(
                descriptions.it_is(
                    found[0], msg_in("it is", "with you") if carried else msg_in("it is", "right here")
                )
            )
        if room := room_meant(self._state, words):
            return ParsedCommand("go", room=room)
        if self._is_an_absent_person(words) and (walk := self._parser.heading_for(words)):
            return walk
        if room := room_of_person(self._state, words):
            return ParsedCommand("go", room=room)
        raise NotUnderstood(
            msg('You will have to look for that yourself. Try "search", or ask for a "hint".')
        )

    def _with_shorter_name(self, words: Words, phrase: Words) -> ParsedCommand | None:
        """Read "the clock on the wall" or "the tall clock" as the clock, if the prose bears that out."""
        start = next((i for i in range(len(words)) if words[i : i + len(phrase)] == phrase), None)
        cut = next((i for i, word in enumerate(phrase) if i and word in _PREPOSITIONS), len(phrase))
        extra = set(phrase) - self._names - _COMMON_WORDS
        if start is None or not all(map(self._scenery.mentions, extra)):
            return None
        *adjectives, head = phrase[:cut]
        # The "brass" of "brass key" must stay if there is such a key, wherever it is.
        namesakes = [item.vocabulary for item in self._state.world.items.values() if head in item.vocabulary]
        name = (*(word for word in adjectives if any(word in known for known in namesakes)), head)
        if name != phrase and self._named(name):
            with suppress(NotUnderstood):
                request = self._parser.parse((*words[:start], *name, *words[start + len(phrase) :]))
                return None if request.open_choice == () else request
        return None

    # Conversation

    def _option(self, words: Words, *, loosely: bool = False) -> ParsedCommand | None:
        """Return the option of the conversation that the words pick, by its number or its label."""
        talk = conversation_with(self._state, *self._memory.talk) if self._memory.talk else None
        if talk is None:
            return None
        picked = _by_number(talk, words[0]) if len(words) == 1 and words[0].isdecimal() else None
        said = name_words(" ".join(words[1:] if words[0] in _SPEECH else words))
        if not picked and (loosely or talk.is_question):
            in_part = loosely or words[0] in _SPEECH or said in (("yes",), ("no",))
            fitting = [one for one in talk.options if said == name_words(one.label)] or [
                one for one in talk.options if in_part and is_part_of_label(said, one.label)
            ]
            picked = fitting[0] if len(fitting) == 1 else None
        return ParsedCommand("talk", ((talk.person.id,),), topic=f"#{picked.id}") if picked else None

    # Slips

    def _corrected(
        self, words: Words, understand: Callable[[Words], ParsedCommand], verb: str = ""
    ) -> ParsedCommand | None:
        """Return the one reading that mending a slip gives. `verb` is that of a vague one to improve."""
        if len(words) > MAX_COMMAND_WORDS:
            return None
        readings: dict[ParsedCommand, tuple[str, str]] = {}
        strange = [i for i, word in enumerate(words) if self._is_strange(word)]
        for i in strange[:_MAX_STRANGE_WORDS]:
            # A world's own word, alone, may be a secret. With more words, the player must know it.
            known = self._known if len(words) > 1 else self._known - (self._verbs - BUILT_IN_WORDS)
            for meant in slips_for(words[i], known) or run_together(words[i], known):
                with suppress(NotUnderstood):
                    request = understand((*words[:i], *meant.split(), *words[i + 1 :]))
                    if request.nouns == ((),):
                        continue  # with no noun to bear it out, the guess is too thin
                    if not _is_vague(request) or (request.verb == "talk" and verb != "talk"):
                        readings.setdefault(request, (f'"{words[i]}"', f'"{meant}"'))
        likeliest = [request for request in readings if request.open_choice != ()] or list(readings)
        if len(likeliest) != 1:
            return None
        self.slip, meant = readings[likeliest[0]]
        self.note = msg("(reading {slip} as {meant})", slip=self.slip, meant=meant)
        return likeliest[0]

    def _is_strange(self, word: str) -> bool:
        """Return whether a word may be a slip. One that the world uses is not, wherever its thing is."""
        return not (
            word in self._known or word in self._state.world.item_words or self._scenery.mentions(word)
        )

    def _with_blank(self, words: Words) -> Words:
        """Return the command without its one unknown word. The rest are the game's, so it may be saved."""
        blanked = tuple(word if word in self._known else _BLANK for word in words)
        return blanked if blanked.count(_BLANK) == 1 and 1 < len(words) <= MAX_COMMAND_WORDS else ()

    def _mended(self, replacement: Words) -> Words:
        failed = self._memory.to_mend
        if not replacement or _BLANK not in failed:
            self.to_mend = failed
            raise NotUnderstood(
                msg('Use "oops" and a word to replace one that I didn\'t know. To take back a move, "undo".')
            )
        blank = failed.index(_BLANK)
        return (*failed[:blank], *replacement, *failed[blank + 1 :])

    # What the player can see or knows

    def _named(self, words: Words) -> list[Item]:
        return named(words, self._parser.nouns.reach)

    @cached_property
    def _names(self) -> frozenset[str]:
        return frozenset(word for item in self._parser.nouns.reach for word in item.vocabulary)

    @cached_property
    def _verbs(self) -> frozenset[str]:
        return frozenset((*self._grammar.by_first_word, *self._grammar.fallbacks))

    @cached_property
    def _known(self) -> frozenset[str]:
        state = self._state
        rooms = (state.world.rooms[room].name for room in set(state.seen).difference(state.unlit))
        topics = (topic.label for item in self._parser.nouns.reach for topic in on_offer(state, item.topics))
        seen = name_words(" ".join((*rooms, *topics)))
        return self._names.union(seen, self._grammar.words, _COMMAND_WORDS)


def _is_vague(request: ParsedCommand) -> bool:
    """Return whether it has dropped the words that say where to go, or what to talk about."""
    if request.verb == "go":
        return not (request.direction or request.room)
    return request.verb == "talk" and not request.topic


def _by_number(talk: Conversation, number: str) -> TalkOption:
    options = {str(place): option for place, option in enumerate(talk.options, 1)}
    if number not in options:
        raise NotUnderstood(msg("Choose a number from 1 to {last}.", last=len(options)))
    return options[number]
