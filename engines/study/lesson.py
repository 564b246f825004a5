"""A lesson: a few minutes of cards. A new one is picked among four, and then typed like the known ones."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import islice, takewhile
from random import Random
from typing import NamedTuple

from engines.race.words.answers import accepted_forms, is_typable, phrase_key
from engines.study.deck import Deck, Flashcard
from engines.study.marking import Grade, Mark, mark_typed

LESSON_CARDS, MOST_NEW = 15, 10
FORM_CARDS = 5
"""As many fields as a form can have."""
OPTIONS = 4
_NEIGHBOURS = 12
"""Wrong options come from this near in the deck, where words tend to be of one kind."""


class StepKind(StrEnum):
    """Why a card is asked. The values are stored."""

    NEW = auto()
    DUE = auto()
    CHECK = auto()
    """It was new a moment ago, or was missed in a race."""
    RETRY = auto()
    """It was missed earlier in this lesson."""


class LessonStep(NamedTuple):
    card: int
    kind: StepKind


class Question(NamedTuple):
    """One card with `options` to pick from, or several cards to type."""

    steps: tuple[LessonStep, ...]
    cards: tuple[Flashcard, ...]
    options: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Lesson:
    """The cards that are still to be asked, and how the others went."""

    seed: int
    turned: bool
    steps: tuple[LessonStep, ...]
    backlog: int = 0
    """The due cards that did not fit."""
    answered: int = 0
    right: int = 0

    @property
    def due(self) -> int:
        return self.backlog + sum(step.kind is StepKind.DUE for step in self.steps)

    def question(self, deck: Deck) -> Question | None:
        if not self.steps:
            return None

        def card_of(step: LessonStep) -> Flashcard:
            return deck.card(step.card, turned=self.turned)

        def is_typed(step: LessonStep) -> bool:
            return step.kind is not StepKind.NEW and is_typable(card_of(step).answer)

        if typed := tuple(takewhile(is_typed, self.steps[:FORM_CARDS])):
            return Question(typed, tuple(map(card_of, typed)))
        return Question(self.steps[:1], (card_of(self.steps[0]),), self._options(deck))

    def mark(self, deck: Deck, question: Question, answers: Sequence[str]) -> list[Mark]:
        """Mark the option that was picked, or what was typed for each card."""
        if question.options:
            [card], [picked] = question.cards, answers
            return [Mark(card, picked, Grade.RIGHT if picked == card.answer else Grade.WRONG, card.answer)]
        return [
            mark_typed(deck, card, typed, turned=self.turned)
            for card, typed in zip(question.cards, answers, strict=True)
        ]

    def after(self, question: Question, marks: Sequence[Mark]) -> "Lesson":
        """Move on. A known card that was missed comes once more, at the end."""
        retries = [
            LessonStep(step.card, StepKind.RETRY)
            for step, mark in zip(question.steps, marks, strict=True)
            if mark.grade is not Grade.RIGHT and step.kind in (StepKind.DUE, StepKind.CHECK)
        ]
        return replace(
            self,
            steps=(*self.steps[len(marks) :], *retries),
            answered=self.answered + len(marks),
            right=self.right + sum(mark.grade is Grade.RIGHT for mark in marks),
        )

    def _options(self, deck: Deck) -> tuple[str, ...]:
        card, place = deck.card(self.steps[0].card, turned=self.turned), deck.places[self.steps[0].card]
        dice = Random(f"{self.seed} {self.answered}")
        near = deck.cards[max(place - _NEIGHBOURS, 0) : place + _NEIGHBOURS + 1]
        others = [other.facing(turned=self.turned).answer for other in dice.sample(near, len(near))]
        others.sort(key=lambda other: _shape(other) != _shape(card.answer))
        taken = _keys(card.answer).union(*map(_keys, deck.answers_to(card.meaning, turned=self.turned)))
        options = [card.answer]
        for other in others:
            if len(options) < OPTIONS and taken.isdisjoint(_keys(other)):
                options.append(other)
                taken |= _keys(other)
        return tuple(dice.sample(options, len(options)))


def plan_lesson(
    deck: Deck,
    due_days: Mapping[int, int],
    today: int,
    seed: int,
    *,
    turned: bool,
    only: Collection[int] = (),
) -> Lesson:
    """Choose the longest overdue cards and then new ones, or else `only` these.

    `due_days` has each card that the learner has met, and may have some that have left the deck.
    """
    due = [card for card, day in due_days.items() if day <= today and card in deck.places]
    due.sort(key=due_days.__getitem__)
    if only:
        wanted = [card for card in only if card in deck.places][:LESSON_CARDS]
        known = [card for card in wanted if card in due_days]
        new = [card for card in wanted if card not in due_days]
    else:
        known = due[:LESSON_CARDS]
        unmet = (card for card in deck.places if card not in due_days)
        new = list(islice(unmet, min(MOST_NEW, LESSON_CARDS - len(known))))
    dice = Random(seed)
    steps = [
        LessonStep(card, StepKind.DUE if due_days[card] <= today else StepKind.CHECK)
        for card in dice.sample(known, len(known))
    ]
    backlog = len(due) - sum(step.kind is StepKind.DUE for step in steps)
    for first in range(0, len(new), FORM_CARDS):
        group = new[first : first + FORM_CARDS]
        steps += [LessonStep(card, StepKind.NEW) for card in group]
        steps += [LessonStep(card, StepKind.CHECK) for card in dice.sample(group, len(group))]
    return Lesson(seed, turned, tuple(steps), backlog)


def _keys(answer: str) -> set[str]:
    return {phrase_key(form) or form for form in accepted_forms(answer)}


def _shape(answer: str) -> tuple[bool, bool]:
    """Return what could give an option away at a glance: that it has several words, or is a question."""
    return " " in answer.partition(" / ")[0], answer.endswith("?")
