"""What is known of one learner's memory of one card."""

from typing import NamedTuple


class Recall(NamedTuple):
    """A card's schedule and record. Days are calendar dates."""

    stability: float
    """In days. With `difficulty`, it is the scheduler's model of the memory."""
    difficulty: float
    reviewed_day: int
    due_day: int
    is_learnt: bool
    """It was recalled after a night or more, and has not been missed since."""
    answers: int
    misses: int
    """Neither count has a first guess among four, nor a second try."""
