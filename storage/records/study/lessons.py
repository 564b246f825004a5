"""Each player's latest lesson, to and from a row."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from engines.study.lesson import Lesson, LessonStep, StepKind
from storage.db.id_lists import is_listed
from storage.db.pruning import Outdated
from storage.db.transaction import Store, Write
from storage.db.upsert import Upsert
from storage.records.study.progress import LearnerKey
from storage.schema.study import lessons

_SAVE, _LOAD = Upsert(lessons), select(lessons).where(is_listed(lessons.c.player_id))


class SavedLesson(NamedTuple):
    learner: LearnerKey
    edition: str
    """Of the deck that it was planned from."""
    began_at: int
    lesson: Lesson


class _Lessons(Store[int, SavedLesson]):
    async def load(self, connection: AsyncConnection, keys: Collection[int]) -> Mapping[int, SavedLesson]:
        found = {}
        for row in await connection.execute(_LOAD, {"ids": list(keys)}):
            steps = tuple(LessonStep(card, StepKind(kind)) for card, kind in row.steps)
            lesson = Lesson(row.seed, row.turned, steps, row.backlog, row.answered, row.right_answers)
            learner = LearnerKey(row.player_id, row.guild_id, row.deck)
            found[row.player_id] = SavedLesson(learner, row.edition, row.began_at, lesson)
        return found

    def writes(self, _key: int, record: SavedLesson, _previous: SavedLesson | None) -> Iterator[Write]:
        lesson = record.lesson
        row = {
            **record.learner._asdict(),
            "edition": record.edition,
            "began_at": record.began_at,
            "seed": lesson.seed,
            "turned": lesson.turned,
            "steps": lesson.steps,
            "backlog": lesson.backlog,
            "answered": lesson.answered,
            "right_answers": lesson.right,
        }
        yield _SAVE, row


LESSONS = _Lessons()


def begun_before(time: float) -> Outdated:
    return Outdated(lessons, lessons.c.began_at < int(time))
