"""Lessons: planning one, and saving each answer."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.season.points import FOR_AN_ANSWER, Earning, Pursuit
from engines.study.deck import Deck, Flashcard
from engines.study.lesson import Lesson, Question, plan_lesson
from engines.study.marking import Grade, Mark
from services.common import days
from services.common.achievements import Earned
from services.common.caller import Caller, Ticket, new_game_id
from services.common.streaks import extend_streak, reward_streak
from services.common.zones import today_for, zone_in
from services.leaderboard.entries import introduce, take_part
from services.study.decks import CHANGED, DeckListing, Decks, read_listings
from services.study.schedule import review
from storage.db.database import Database
from storage.db.transaction import RecordKey, Transaction
from storage.records import race as races
from storage.records.study import progress
from storage.records.study.lessons import LESSONS, SavedLesson
from storage.records.study.progress import LEARNERS, RECALLS, Learner, LearnerKey, RecallKey

_RESUME = "/study start"


@dataclass(frozen=True, slots=True)
class DeckView:
    """Where a learner stands with a deck."""

    listing: DeckListing
    turned: bool
    example: Flashcard
    due: int
    new: int
    learnt: int
    days_to_next: int | None
    """Until a card that is not due today is."""


@dataclass(frozen=True, slots=True)
class LessonView:
    """A lesson's next question, and the marks for the one that was just answered."""

    listing: DeckListing
    ticket: Ticket
    lesson: Lesson
    question: Question | None
    """None once the lesson is over."""
    asked: Question | None = None
    marks: Sequence[Mark] = ()
    earned: Earned = ()


class Studies:
    """Each player has one lesson at a time, and progress on any number of decks."""

    def __init__(self, database: Database, decks: Decks) -> None:
        self._database = database
        self._decks = decks

    async def latest(self, caller: Caller) -> str | None:
        """Return the name of the deck that the caller last opened, of those that are to be had here."""
        listed = await self._decks.listed(caller.guild_id, caller.id)
        here = {listing.learner(caller.id) for listing in listed}
        async with self._database.reading() as connection:
            opened = await progress.decks_opened(connection, caller.id)
        return next((key.deck for key in opened if key in here), None)

    async def look(self, caller: Caller, name: str) -> DeckView:
        listing, deck = await self._open(caller, name)
        key = listing.learner(caller.id)
        turned, due_days, today = await self._progress(caller, key)
        async with self._database.reading() as connection:
            learnt = await progress.cards_learnt(connection, key, turned=turned)
        waits = [day - today for card, day in due_days.items() if card in deck.places]
        return DeckView(
            listing,
            turned,
            deck.cards[0].facing(turned=turned),
            due=sum(wait <= 0 for wait in waits),
            new=len(deck) - len(waits),
            learnt=sum(card in deck.places for card in learnt),
            days_to_next=min((wait for wait in waits if wait > 0), default=None),
        )

    async def turn(self, caller: Caller, name: str, *, turned: bool) -> DeckView:
        """Choose which side is shown. Each way round has its own progress."""
        key = (await self._decks.find(caller.guild_id, caller.id, name)).learner(caller.id)

        async def work(transaction: Transaction) -> None:
            await _note_opened(transaction, key, turned=turned)

        await self._database.change(work, players=[caller.id], event_id=caller.event_id)
        return await self.look(caller, name)

    async def start(self, caller: Caller, name: str, only: Collection[int] = ()) -> LessonView:
        """Begin a lesson, in place of any other. It has no question if nothing is due or new."""
        listing, deck = await self._open(caller, name)
        key = listing.learner(caller.id)
        turned, due_days, today = await self._progress(caller, key)
        lesson = plan_lesson(deck, due_days, today, new_game_id(), turned=turned, only=only)
        saved = SavedLesson(key, listing.edition, days.now(), lesson)

        async def work(transaction: Transaction) -> None:
            await _note_opened(transaction, key, turned=turned)
            transaction.put(LESSONS, caller.id, saved)

        await self._database.change(work, players=[caller.id], event_id=caller.event_id)
        return LessonView(listing, _ticket(saved), lesson, lesson.question(deck))

    async def start_missed(self, caller: Caller, race_id: int) -> LessonView:
        """Begin a lesson on the cards whose ships landed in a race."""
        async with self._database.reading() as connection:
            race = await races.find(connection, race_id)
        if race is None or race.guild_id != caller.guild_id or not race.missed_cards:
            raise Refusal(msg("That race is no longer saved. /study start has the whole deck."))
        listing = await self._decks.find(caller.guild_id, None, race.words)
        return await self.start(caller, listing.name, race.missed_cards)

    async def resume(self, caller: Caller, ticket: Ticket) -> LessonView:
        listing, deck, saved = await self._current(caller, ticket)
        return LessonView(listing, ticket, saved.lesson, saved.lesson.question(deck))

    async def answer(self, caller: Caller, ticket: Ticket, given: int | Sequence[str]) -> LessonView:
        """Save an option's number, or what was typed for each card, and only then return the marks."""
        listing, deck, saved = await self._current(caller, ticket)
        asked = saved.lesson.question(deck)
        if asked is None or not (answers := _answers(asked, given)):
            raise Refusal(msg("That does not answer this card. /study start shows where you are."))
        marks = saved.lesson.mark(deck, asked, answers)
        after = saved._replace(lesson=saved.lesson.after(asked, marks))
        keys = [RecallKey(*saved.learner, saved.lesson.turned, step.card) for step in asked.steps]

        async def work(transaction: Transaction) -> Earned:
            current = await transaction.get(LESSONS, caller.id)
            ticket.check_current(current and _ticket(current), _RESUME)
            today = await _today(transaction, caller)
            for key, step, mark in zip(keys, asked.steps, marks, strict=True):
                before = await transaction.get(RECALLS, key)
                transaction.put(RECALLS, key, review(before, step.kind, mark.grade, today))
            transaction.put(LESSONS, caller.id, after)
            return await _credit(transaction, caller, saved.learner, marks, today)

        reads: list[RecordKey] = [(LESSONS, caller.id), (LEARNERS, saved.learner)]
        reads += [(RECALLS, key) for key in keys]
        earned = await self._database.change(work, players=[caller.id], event_id=caller.event_id, reads=reads)
        lesson = after.lesson
        return LessonView(listing, _ticket(after), lesson, lesson.question(deck), asked, marks, earned)

    async def _open(self, caller: Caller, name: str) -> tuple[DeckListing, Deck]:
        listing = await self._decks.find(caller.guild_id, caller.id, name)
        return listing, await self._decks.load(listing)

    async def _progress(self, caller: Caller, key: LearnerKey) -> tuple[bool, dict[int, int], int]:
        """Return whether the deck is turned round, when each card is due, and today's date."""
        async with self._database.reading() as connection:
            turned = (await LEARNERS.load(connection, [key])).get(key, Learner()).turned
            due_days = await progress.due_days(connection, key, turned=turned)
            return turned, due_days, await today_for(connection, caller)

    async def _current(self, caller: Caller, ticket: Ticket) -> tuple[DeckListing, Deck, SavedLesson]:
        ticket.check_owner(caller.id)
        async with self._database.reading() as connection:
            saved = (await LESSONS.load(connection, [caller.id])).get(caller.id)
            listed = await read_listings(connection, caller.guild_id, caller.id)
        ticket.check_current(saved and _ticket(saved), _RESUME)
        for listing in listed:
            if saved and (listing.learner(caller.id), listing.edition) == (saved.learner, saved.edition):
                return listing, await self._decks.load(listing), saved
        raise Refusal(CHANGED)


def _ticket(saved: SavedLesson) -> Ticket:
    return Ticket(saved.learner.player_id, saved.lesson.seed, saved.lesson.answered)


def _answers(question: Question, given: int | Sequence[str]) -> Sequence[str]:
    """Return an answer for each of the question's cards, or none if what was given does not fit it."""
    if isinstance(given, int):
        return [question.options[given]] if given in range(len(question.options)) else []
    return given if len(given) == len(question.cards) and not question.options else []


async def _today(transaction: Transaction, caller: Caller) -> int:
    if caller.guild_id is None:
        return await today_for(transaction.connection, caller)
    return days.today(await zone_in(transaction, caller.guild_id))  # which the season reads too


async def _note_opened(transaction: Transaction, key: LearnerKey, *, turned: bool) -> None:
    learner = await transaction.get(LEARNERS, key) or Learner()
    transaction.put(LEARNERS, key, learner._replace(turned=turned, opened_at=days.now()))


async def _credit(
    transaction: Transaction, caller: Caller, key: LearnerKey, marks: Sequence[Mark], today: int
) -> Earned:
    """Count the day toward the deck and the streak, and the right answers toward the season."""
    learner = await transaction.get(LEARNERS, key) or Learner()
    if today > learner.studied_day:
        transaction.put(LEARNERS, key, learner._replace(studied_day=today, days=learner.days + 1))
    introduce(transaction, caller)
    await extend_streak(transaction, caller.id, today)
    earning = Earning(Pursuit.STUDY, FOR_AN_ANSWER * sum(mark.grade is Grade.RIGHT for mark in marks))
    earned = await take_part(transaction, caller.guild_id, caller.id, earning)
    return earned + await reward_streak(transaction, caller.id)
