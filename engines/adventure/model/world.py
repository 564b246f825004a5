"""A world as its author wrote it: parsed once, never changed, shared by every game played in it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from engines.adventure.model import script
from engines.adventure.model.grammar import Grammar
from engines.adventure.model.problems import Problem
from engines.adventure.model.words import Words, name_words, spelling_of, split_words
from engines.common.messages import Wording, msg_in

FORMAT_VERSION = 1

_INDEFINITE = {
    "a": msg_in("thing", "a {name}"),
    "an": msg_in("thing", "an {name}"),
    "some": msg_in("thing", "some {name}"),
}
"""A name stays in its author's language, so a translation has no article, and may put it in quotes."""


@dataclass(frozen=True, slots=True)
class Topic:
    """Something to say to a person, or one of the answers to it. Its id is a flag, set once it is said."""

    id: str
    label: str
    keywords: tuple[str, ...]
    condition: script.Condition
    choices: "tuple[Topic, ...]"

    @property
    def key(self) -> str:
        """What stands for it in an action and in a command."""
        return f"#{self.id}"


@dataclass(frozen=True, slots=True)
class JournalEntry:
    """A goal, a clue or a remark, which is in the journal while its condition holds."""

    kind: str
    text: script.Text
    condition: script.Condition
    done: script.Condition = script.NEVER
    speaker: str = ""


@dataclass(frozen=True)
class Item:
    """A thing, a person or a door. Where it is now, and whether it is open, belong to each game."""

    id: str
    name: str
    appearance: script.Text = ()
    writing: script.Text = ()
    presence: script.Text = ()
    synonyms: tuple[str, ...] = ()
    article: str = "a"
    home: str = script.NOWHERE
    scenery: bool = False
    fixed: bool = False
    container: bool = False
    supporter: bool = False
    person: bool = False
    door: bool = False
    openable: bool = False
    wearable: bool = False
    lightable: bool = False
    plural: bool = False
    key: str = ""
    points: int = 0
    order: int = 0
    line: int = field(default=0, compare=False)
    topics: tuple[Topic, ...] = ()

    @property
    def description(self) -> str:
        """What examining it always says. `appearance` also holds the conditional passages."""
        return " ".join(part.strip() for part in self.appearance if isinstance(part, str)).strip()

    @property
    def portable(self) -> bool:
        return not (self.scenery or self.fixed or self.person or self.door)

    @cached_property
    def a_name(self) -> Wording:
        if self.article in _INDEFINITE:
            return _INDEFINITE[self.article].format(name=self.name)
        return f"{self.article} {self.name}".lstrip()

    @cached_property
    def the_name(self) -> Wording:
        return msg_in("thing", "the {name}", name=self.name) if self.article in _INDEFINITE else self.a_name

    @cached_property
    def phrases(self) -> frozenset[Words]:
        return frozenset(name_words(name) for name in (self.name, *self.synonyms))

    @cached_property
    def spelling(self) -> frozenset[str]:
        return spelling_of(" ".join((self.name, *self.synonyms)))

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        run_together = name_words(self.name.translate(dict.fromkeys(map(ord, "'’-"))))
        return frozenset(run_together).union(name_words(self.article), *self.phrases)


@dataclass(frozen=True, slots=True)
class Exit:
    """A way out. With no `to` it is always blocked; `hidden` keeps it unlisted while `condition` fails."""

    direction: str
    to: str = ""
    door: str = ""
    condition: script.Condition = script.ALWAYS
    blocked: script.Text = ()
    hidden: bool = False
    words: frozenset[str] = frozenset()
    """Further words by which a player may name it."""
    line: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class Hint:
    """Help for one puzzle, in stages from a nudge to the answer."""

    id: str
    stages: tuple[script.Text, ...]
    condition: script.Condition = script.ALWAYS


@dataclass(frozen=True, slots=True)
class Room:
    id: str
    name: str
    description: script.Text = ()
    exits: Mapping[str, Exit] = field(default_factory=dict)
    dark: script.Condition = script.NEVER
    darkness: script.Text = ()
    hints: tuple[Hint, ...] = ()
    points: int = 0
    line: int = field(default=0, compare=False)

    @property
    def doors(self) -> list[str]:
        return list(dict.fromkeys(way.door for way in self.exits.values() if way.door))


@dataclass(frozen=True)
class World:
    """A whole story: its map, things and rules."""

    title: str
    author: str
    intro: str
    start: str
    rooms: Mapping[str, Room] = field(repr=False)
    items: Mapping[str, Item] = field(repr=False)
    rules: tuple[script.Rule, ...] = field(repr=False)
    """In the order that they are tried: rooms' rules, then items', then the world's."""
    awards: Mapping[str, script.Award] = field(repr=False)
    hints: tuple[Hint, ...] = field(repr=False)
    flags: frozenset[str] = field(repr=False)
    counters: Mapping[str, int] = field(repr=False)
    """Each counter's highest value."""
    first_facts: Mapping[str, int] = field(repr=False)
    """The facts that do not start at 0, by `fact_key`."""
    replies: Mapping[str, script.Text] = field(repr=False)
    """The world's own verbs, and what each says when no rule answers."""
    grammar: Grammar = field(repr=False)
    warnings: tuple[Problem, ...] = field(default=(), compare=False, repr=False)
    journal: tuple[JournalEntry, ...] = field(default=(), repr=False)
    blurb: str = ""
    minutes: int = 0
    """How long the author says that it takes to play, or 0."""
    varied: frozenset[str] = field(default=frozenset(), repr=False)
    """The ids of its varied texts."""

    def __hash__(self) -> int:
        return hash((self.title, self.start, len(self.rooms)))

    @cached_property
    def max_score(self) -> int:
        return sum(award.value for award in self.awards.values())

    @cached_property
    def first_contents(self) -> Mapping[str, list[Item]]:
        """What each holder starts with."""
        contents: dict[str, list[Item]] = {}
        for item in self.items.values():
            contents.setdefault(item.home, []).append(item)
        return contents

    @cached_property
    def topics(self) -> tuple[str, ...]:
        """The topics that rules listen for, longest first."""
        topics = {topic for rule in self.rules for topic in rule.topics}
        return tuple(sorted(topics, key=lambda topic: (-len(topic), topic)))

    @cached_property
    def item_words(self) -> frozenset[str]:
        return frozenset(word for item in self.items.values() for word in item.vocabulary)

    @cached_property
    def portable_words(self) -> frozenset[str]:
        """The last word of each name of whatever can be carried."""
        things = (item for item in self.items.values() if item.portable)
        return frozenset(word for item in things for phrase in item.phrases for word in phrase[-1:])

    @cached_property
    def name_pairs(self) -> frozenset[Words]:
        """The neighbouring words in names, so that "Dr. Crow" is not read as two commands."""
        names = (split_words(name) for item in self.items.values() for name in (item.name, *item.synonyms))
        return frozenset(words[i : i + 2] for words in names for i in range(len(words) - 1))

    @cached_property
    def _rule_index(self) -> Mapping[tuple[script.Timing, str], list[int]]:
        index: dict[tuple[script.Timing, str], list[int]] = {}
        for position, rule in enumerate(self.rules):
            for anchor in rule.anchors:
                index.setdefault((rule.timing, anchor), []).append(position)
        return index

    def rules_for(self, timing: script.Timing, room: str, action: script.Action) -> list[script.Rule]:
        """Return the rules that answer an action in a room, conditions aside, by an index."""
        return [self.rules[position] for position in self.rule_numbers(timing, room, action)]

    def rule_numbers(self, timing: script.Timing, room: str, action: script.Action) -> list[int]:
        """Return where those rules stand in `rules`."""
        found: set[int] = set()
        for anchor in (room, action.noun, action.second, ""):
            found.update(self._rule_index.get((timing, anchor), ()))
        if not found:
            return []
        return [position for position in sorted(found) if self.rules[position].answers(action)]

    @cached_property
    def story_conditions(self) -> list[script.Condition]:
        """Every part of every condition that can change what happens, not only what is said."""
        conditions = [rule.condition for rule in self.rules]
        for rule in self.rules:
            conditions += [
                step.condition
                for step in script.walk_effects(rule.effects)
                if isinstance(step, script.Branch)
            ]
        for room in self.rooms.values():
            conditions += [room.dark, *(way.condition for way in room.exits.values())]
        return [part for condition in conditions for part in script.walk_condition(condition)]

    @cached_property
    def watched_rooms(self) -> frozenset[str]:
        """The rooms that the story asks whether the player has seen."""
        return frozenset(part.room for part in self.story_conditions if isinstance(part, script.Seen))

    @cached_property
    def counter_horizons(self) -> Mapping[str, int]:
        """The value past which nothing changes, for each counter that never counts down, by `fact_key`."""
        effects = (effect for rule in self.rules for effect in script.walk_effects(rule.effects))
        falling = {
            effect.counter for effect in effects if isinstance(effect, script.Add) and effect.amount < 0
        }
        horizons = {counter: 0 for counter in self.counters if counter not in falling}
        for part in self.story_conditions:
            if isinstance(part, script.Compare) and part.counter in horizons:
                horizons[part.counter] = max(horizons[part.counter], part.number + 1)
        return {script.fact_key("counter", counter): horizon for counter, horizon in horizons.items()}
