"""When a card is next due, by the FSRS algorithm. Time moves in whole calendar days."""

from datetime import UTC, datetime

import fsrs

from engines.study.lesson import StepKind
from engines.study.marking import Grade
from engines.study.recall import Recall
from services.common.days import DAY_SECONDS

# A lesson repeats new and missed cards itself, so the scheduler needs no steps of minutes.
_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def review(before: Recall | None, kind: StepKind, grade: Grade, today: int) -> Recall:
    """Return a card's recall after an answer."""
    card = fsrs.Card(card_id=0)
    if before:
        today = max(today, before.reviewed_day)  # another server's date may be behind
        card.state, card.step, card.last_review = fsrs.State.Review, None, _midnight(before.reviewed_day)
        card.stability, card.difficulty = before.stability, before.difficulty
    card, _ = _SCHEDULER.review_card(card, _rating(kind, grade), _midnight(today))
    is_tested = kind in (StepKind.DUE, StepKind.CHECK)
    is_missed = grade is not Grade.RIGHT
    has_lasted = before is not None and (before.is_learnt or today > before.reviewed_day)
    answers, misses = (before.answers, before.misses) if before else (0, 0)
    return Recall(
        card.stability or 0,
        card.difficulty or 0,
        today,
        int(card.due.timestamp()) // DAY_SECONDS,
        has_lasted and not is_missed,
        answers + is_tested,
        misses + (is_tested and is_missed),
    )


def _rating(kind: StepKind, grade: Grade) -> fsrs.Rating:
    """Rate an answer. Picking among four, or repeating what was just shown, proves less than recall."""
    if grade is Grade.WRONG:
        return fsrs.Rating.Again
    is_weak = grade.is_near or kind in (StepKind.NEW, StepKind.RETRY)
    return fsrs.Rating.Hard if is_weak else fsrs.Rating.Good


def _midnight(day: int) -> datetime:
    return datetime.fromtimestamp(day * DAY_SECONDS, UTC)
