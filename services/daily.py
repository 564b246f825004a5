"""The daily puzzle, race and expedition: the same for everyone that UTC day, with one try each."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from engines.common.errors import Refusal
from engines.common.messages import Message, Wording, join, msg, plural
from engines.expedition import Path
from engines.expedition.view import trail
from services.common import days
from services.common.achievements import Earned, award, streak_feats
from services.common.caller import Caller
from services.leaderboard.boards import DAILY_EXPEDITION, DAILY_PUZZLE, DAILY_RACE, Leaderboard
from services.leaderboard.entries import rank
from services.leaderboard.service import LeaderboardPage, Span, read_page
from storage.db.database import Database
from storage.db.transaction import Transaction
from storage.records.battle import CHAMPIONS, SavedChampion, Slot
from storage.records.daily import erased_tries
from storage.records.daily.erased_tries import ERASED_TRIES, Try
from storage.records.daily.tries import DAILIES, DailyRecord
from storage.records.expedition.runs import RUNS, Outing
from storage.records.leaderboard import Standing

_LEADERS_SHOWN = 5
_STREAK_SECONDS = 48 * 3600


class _Game(NamedTuple):
    """A daily game's two fields in a `DailyRecord`, and what a second try is told."""

    tried: str
    points: str
    had: Message


_GAMES = {
    DAILY_PUZZLE: _Game(
        "puzzle_tried", "puzzle_points", msg("You have had your try at today's daily puzzle.")
    ),
    DAILY_RACE: _Game("race_tried", "race_points", msg("You have had your try at today's daily race.")),
    DAILY_EXPEDITION: _Game(
        "expedition_tried", "expedition_points", msg("You have had your try at today's daily expedition.")
    ),
}


@dataclass(frozen=True, slots=True)
class DailyView:
    """Today, as one player sees it."""

    record: DailyRecord
    standings: tuple[LeaderboardPage, ...]
    """Empty outside a server."""
    puzzle_under_way: bool
    yesterday: DailyRecord | None = None
    """Until the first try today, so that a game which ended after midnight does not seem lost."""
    expedition_under_way: bool = False

    @property
    def puzzle_is_open(self) -> bool:
        return self.puzzle_under_way or not self.record.puzzle_tried

    @property
    def expedition_is_open(self) -> bool:
        return self.expedition_under_way or not self.record.expedition_tried

    @property
    def title(self) -> Message:
        return msg("Daily games · {date}", date=days.date_of(self.record.day))

    @property
    def ends_at(self) -> int:
        return (self.record.day + 1) * days.DAY_SECONDS

    def progress(self) -> list[Message]:
        record = self.record
        puzzle = _state(record.puzzle_points, tried=record.puzzle_tried)
        expedition = _state(record.expedition_points, tried=record.expedition_tried)
        return [
            msg("Puzzle: {state}", state=msg("under way") if self.puzzle_under_way else puzzle),
            msg("Race: {state}", state=_state(record.race_points, tried=record.race_tried)),
            msg("Expedition: {state}", state=msg("under way") if self.expedition_under_way else expedition),
            msg("Streak: {length}", length=describe_streak(record)),
        ]

    @property
    def yesterday_line(self) -> Message | None:
        scores = _scores(self.yesterday) if self.yesterday else []
        return msg("Yesterday: {scores}", scores=join(" · ", scores)) if scores else None

    @property
    def can_share(self) -> bool:
        """Whether there is a result that has not been shared yet."""
        return len(_scores(self.record)) > (self.record.shared or 0)

    @property
    def share_line(self) -> Message | None:
        """Scores alone: par, the champion and the words would spoil the day for others."""
        return _share_line(self.record) if _scores(self.record) else None


class Daily:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def today(self, caller: Caller) -> DailyView:
        day = days.today()
        async with self._database.browsing() as connection:
            erased = await _erased_tries(connection, caller.id, day)
            record = (await DAILIES.load(connection, [caller.id])).get(caller.id)
            champion = (await CHAMPIONS.load(connection, [caller.id])).get(caller.id, SavedChampion())
            saved = (await RUNS.load(connection, [caller.id])).get(caller.id, {}).get(Outing.DAILY)
            standings = [
                await read_page(connection, caller, board, Span.DAY, length=_LEADERS_SHOWN)
                for board in (_GAMES if caller.guild_id else ())
            ]
        puzzle = champion.in_slot(Slot.DAILY)
        under_way = puzzle is not None and puzzle.day == day and not puzzle.battle.outcome
        yesterday = record if record and record.day == day - 1 else None
        exploring = saved is not None and saved.day == day and not saved.run.outcome
        return DailyView(
            replace(as_of(record, day), **erased), tuple(standings), under_way, yesterday, exploring
        )

    async def share(self, caller: Caller) -> Message:
        """Return today's line to post. It is given once, and again when it has another result in it."""

        async def work(transaction: Transaction) -> Message:
            record = as_of(await transaction.get(DAILIES, caller.id), days.today())
            results = len(_scores(record))
            if not results:
                raise Refusal(msg("You have no result to share today. /daily has today's games."))
            if results <= (record.shared or 0):
                raise Refusal(msg("You have already shared that. A new result can be shared again."))
            transaction.put(DAILIES, caller.id, replace(record, shared=results))
            return _share_line(record)

        return await self._database.change(work, players=[caller.id], event_id=caller.event_id)


def as_of(record: DailyRecord | None, day: int) -> DailyRecord:
    """Return the record on that day. A streak lasts for 48 hours after a try, which suits every time zone."""
    if record is None:
        return DailyRecord(day)
    if record.day > day + 1:  # saved while the host's clock was wrong, which must not lock the dailies
        return DailyRecord(day, record.streak, record.best_streak)
    if record.day >= day:  # another process may have seen midnight first
        return record
    tried_at = record.tried_at or (record.day + 1) * days.DAY_SECONDS - 1
    holds = _now_within(day) - tried_at < _STREAK_SECONDS
    return DailyRecord(day, record.streak if holds else 0, record.best_streak, tried_at=tried_at)


def late_note(day: int | None) -> Message | None:
    """Return a note for the ending of a try that began on an earlier day."""
    if day is None or days.is_open(day):
        return None
    return msg("This try began before midnight UTC, so it counts for {date}.", date=days.date_of(day))


def describe_streak(record: DailyRecord) -> Message:
    streak, best = record.streak, record.best_streak
    if best > streak:
        return plural("{count:,} day (best {best})", "{count:,} days (best {best})", streak, best=best)
    return plural("{count:,} day", "{count:,} days", streak)


async def check_try(transaction: Transaction, player_id: int, day: int, board: Leaderboard) -> None:
    """Refuse a player who has had the day's try, even if they have erased their data since."""
    record = as_of(await transaction.get(DAILIES, player_id), day)
    game = _GAMES[board]
    if (
        record.day > day
        or getattr(record, game.tried)
        or await transaction.get(ERASED_TRIES, Try(player_id, day, board.key))
    ):
        raise Refusal(
            join(" ", [game.had, msg("The next one opens at midnight UTC, and /daily shows how you stand.")])
        )


async def claim_try(transaction: Transaction, player_id: int, day: int, board: Leaderboard) -> None:
    """Use up the day's try. It is saved before the game is shown, so no crash gives it back."""
    await check_try(transaction, player_id, day, board)
    record = as_of(await transaction.get(DAILIES, player_id), day)
    if not any(getattr(record, each.tried) for each in _GAMES.values()):
        streak = record.streak + 1
        record = replace(record, streak=streak, best_streak=max(streak, record.best_streak))
    changes: dict[str, Any] = {_GAMES[board].tried: True, "tried_at": _now_within(day)}
    transaction.put(DAILIES, player_id, replace(record, **changes))


async def finish_try(
    transaction: Transaction,
    guild_id: int | None,
    result: Standing,
    day: int,
    board: Leaderboard,
    **details: Any,
) -> Earned:
    """Rank a try for the day on which it began. `details` are further fields of the day's record."""
    player_id, points, _ = result
    rank(transaction, guild_id, board, result, day)
    record = await transaction.get(DAILIES, player_id)
    if record is None or record.day != day:
        return ()
    details[_GAMES[board].points] = points
    transaction.put(DAILIES, player_id, replace(record, **details))
    return await award(transaction, player_id, streak_feats(record.streak))


async def tries_used(connection: AsyncConnection, player_id: int, day: int) -> list[Try]:
    """Return the day's tries that erasing the player must not give back."""
    record = as_of((await DAILIES.load(connection, [player_id])).get(player_id), day)
    return [
        Try(player_id, record.day, board.key) for board, game in _GAMES.items() if getattr(record, game.tried)
    ]


async def _erased_tries(connection: AsyncConnection, player_id: int, day: int) -> dict[str, Any]:
    """Return the fields of the day's record that say which tries were used before an erasure."""
    fields = {Try(player_id, day, board.key): game.tried for board, game in _GAMES.items()}
    return {fields[used]: True for used in await erased_tries.among(connection, fields)}


def _now_within(day: int) -> int:
    """Return the time, held within the day. Midnight may have come since the day was read."""
    start = day * days.DAY_SECONDS
    return min(max(days.now(), start), start + days.DAY_SECONDS - 1)


def _scores(record: DailyRecord) -> list[Wording]:
    scores: list[Wording] = []
    if record.puzzle_points is not None:
        scores.append(f"🧩 {record.puzzle_points}/100")
    if record.race_points is not None:
        scores.append(join(" ", ["🚀", msg("{points:,}", points=record.race_points)]))
    if record.expedition_points is not None:
        cleared = [Path(letter) for letter in record.expedition_paths or ""]
        scores.append(join(" ", [trail(cleared), msg("{points:,}", points=record.expedition_points)]))
    return scores


def _share_line(record: DailyRecord) -> Message:
    return join(" · ", [f"Tricade {days.date_of(record.day)}", *_scores(record), f"🔥 {record.streak}"])


def _state(points: int | None, *, tried: bool) -> Message:
    if points is not None:
        return plural("{count:,} point", "{count:,} points", points)
    return msg("tried, with no ranked result") if tried else msg("not tried yet")


_NO_DAILY_HINT = msg("A daily game gives no hint until its day is over.")


def check_hints_allowed(day: int | None) -> None:
    """Refuse a hint in a daily game that others can still play. `day` is None for any other game."""
    if is_open_daily(day):
        raise Refusal(_NO_DAILY_HINT)


def is_open_daily(day: int | None) -> bool:
    return day is not None and days.is_open(day)
