"""What the player can say to someone. Saying it is a `talk` action, which the topic's own rule answers."""

from collections.abc import Iterable
from dataclasses import dataclass

from engines.adventure.model.state import State
from engines.adventure.model.words import ARTICLES, Words, name_words
from engines.adventure.model.world import Item, Topic


@dataclass(frozen=True, slots=True)
class TalkOption:
    """One thing to say. `command` says it, and so does the option's number, counted from 1."""

    id: str
    label: str
    command: str
    heard: bool


@dataclass(frozen=True, slots=True)
class Conversation:
    """The options on offer: a person's topics, or the answers to the question that they have just asked."""

    person: Item
    options: tuple[TalkOption, ...]
    is_question: bool

    def text(self) -> str:
        return "\n".join(f"{number}. {option.label}" for number, option in enumerate(self.options, 1))


def on_offer(state: State, topics: Iterable[Topic]) -> list[Topic]:
    return [topic for topic in topics if state.holds(topic.condition)]


def conversation_with(state: State, person_id: str, last_topic: str = "") -> Conversation | None:
    """Return the conversation, or None if the person is gone or has nothing to talk about."""
    person = state.world.items.get(person_id)
    if person is None or not person.topics or state.ending or person not in state.in_reach():
        return None
    asked = (topic for topic in person.topics if topic.key == last_topic)
    answers = on_offer(state, (choice for topic in asked for choice in topic.choices))
    options = tuple(
        TalkOption(
            topic.id, topic.label, f"ask #{person.id} about {topic.key}", bool(state.fact("flag", topic.id))
        )
        for topic in answers or on_offer(state, person.topics)
    )
    return Conversation(person, options, bool(answers)) if options else None


def topic_meant(state: State, person: Item, words: Words) -> Topic | None:
    """Return the topic on offer that the words name: by `#id`, keyword, or its label in whole or part."""
    topics = on_offer(state, person.topics)
    everything = topics + on_offer(state, (choice for topic in topics for choice in topic.choices))
    said = name_words(" ".join(words))
    for topic in everything:
        if words == (topic.key,) or said == name_words(topic.label):
            return topic
    line = f" {' '.join(said)} "
    keywords = [(len(word), topic) for topic in topics for word in topic.keywords if f" {word} " in line]
    if keywords:
        return max(keywords, key=lambda found: found[0])[1]
    fitting = [topic for topic in topics if is_part_of_label(said, topic.label)] or [
        topic for topic in topics if _is_about(said, topic.label)
    ]
    return fitting[0] if len(fitting) == 1 else None


def _is_about(words: Words, label: str) -> bool:
    """Return whether a sentence has the noun of a label such as "The town's debt"."""
    named = name_words(label)
    return len(named) > 1 and named[0] in ARTICLES and named[-1] in words


def is_part_of_label(words: Words, label: str) -> bool:
    wanted = set(words) - ARTICLES
    return bool(wanted) and wanted.issubset(name_words(label))
