"""Reads what a player says in their own words as talk with someone who is there."""

from functools import cached_property

from engines.adventure.model.words import ARTICLES, PUNCTUATION, Words, name_words
from engines.adventure.model.world import Item
from engines.adventure.parser.nouns import named
from engines.adventure.parser.sentences import ParsedCommand, Parser

GREETINGS = frozenset(name_words("hello hi hey howdy greetings"))
_OPENERS = GREETINGS.union(name_words("who what why how where when are did do have good excuse"))
_QUESTION_OPENERS = frozenset(name_words("any anything anyone is does can could may will would got whose"))
_ABOUT_ONESELF = {name_words(start) for start in ("i'm", "i am", "i've", "we're", "we are", "my name")}
_ABOUT_NOTHING = _OPENERS.union(ARTICLES, PUNCTUATION, name_words("you your i me it is was doing to at of"))
_SPEAKING = frozenset(name_words("tell ask inform say shout yell whisper call"))


class Speech:
    """Each reading is None unless it is clear who is spoken to."""

    def __init__(self, parser: Parser, *, is_a_question: bool) -> None:
        self._parser, self._is_a_question = parser, is_a_question

    @cached_property
    def _people(self) -> list[Item]:
        return [item for item in self._parser.nouns.reach if item.person]

    def remark(self, words: Words, *, is_no_order: bool = False) -> ParsedCommand | None:
        """Read a question or a courtesy as said to the only person here."""
        is_speech = words[0] in _OPENERS and (len(words) > 1 or words[0] in GREETINGS)
        may_be = words[:2] in _ABOUT_ONESELF or (words[0] in _QUESTION_OPENERS and self._is_a_question)
        if len(self._people) != 1 or not (is_speech or (is_no_order and may_be)):
            return None
        return self._talk(self._people[0], words)

    def addressed(self, words: Words) -> ParsedCommand | None:
        """Read "tell the clerk I am here about the debt" or "shout hello at the cook"."""
        names = {word: named((word,), self._people) for word in words[1:] if word not in _ABOUT_NOTHING}
        person = next((people[0] for people in names.values() if len(people) == 1), None)
        if words[0] not in _SPEAKING or person is None:
            return None
        return self._talk(person, tuple(word for word in words[1:] if word not in person.vocabulary))

    def _talk(self, person: Item, words: Words) -> ParsedCommand:
        topic = "" if _ABOUT_NOTHING.issuperset(words) else self._parser.topic(words, person)
        if topic in _ABOUT_NOTHING:  # a story's "accuse you" is not what every question with a "you" means
            topic = self._parser.topic(tuple(word for word in words if word != topic), person)
        return ParsedCommand("talk", ((person.id,),), topic=topic)
