"""The daily puzzle, race and expedition: the same for everyone on that date, with one try each."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from engines.common.errors import Refusal
from engines.common.messages import NOTHING, Message, Wording, join, msg, plural
from engines.common.streaks import Streak
from engines.expedition import Path
from engines.expedition.view import trail
from engines.season.points import FOR_A_DAILY, Pursuit, by_merit
from services.common import days
from services.common.achievements import Earned
from services.common.caller import Caller
from services.common.streaks import describe_streak, extend_streak, read_streak, reward_streak
from services.common.zones import read_own_zone, read_today, today_for
from services.leaderboard.boards import DAILY_EXPEDITION, DAILY_PUZZLE, DAILY_RACE, Leaderboard
from services.leaderboard.entries import rank
from services.leaderboard.service import LeaderboardPage, Span, read_page
from storage.db.database import Database
from storage.db.transaction import Transaction
from storage.records import servers
from storage.records.battle import CHAMPIONS, SavedChampion, Slot
from storage.records.daily import erased_tries
from storage.records.daily.erased_tries import ERASED_TRIES, Try
from storage.records.daily.streaks import STREAKS
from storage.records.daily.tries import DAILIES, DailyKey, DailyRecord
from storage.records.expedition.runs import RUNS, Outing
from storage.records.leaderboard import Standing

_LEADERS_SHOWN = 5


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
    streak: Streak
    ends_at: int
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

    def progress(self) -> list[Message]:
        record = self.record
        puzzle = _state(record.puzzle_points, tried=record.puzzle_tried)
        expedition = _state(record.expedition_points, tried=record.expedition_tried)
        return [
            msg("Puzzle: {state}", state=msg("under way") if self.puzzle_under_way else puzzle),
            msg("Race: {state}", state=_state(record.race_points, tried=record.race_tried)),
            msg("Expedition: {state}", state=msg("under way") if self.expedition_under_way else expedition),
            msg("Streak: {length}", length=describe_streak(self.streak)),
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
        return _share_line(self.record, self.streak) if _scores(self.record) else None


class Daily:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def today(self, caller: Caller) -> DailyView:
        async with self._database.browsing() as connection:
            zone = await read_own_zone(connection, caller.id, caller.guild_id)
            day = days.today(zone)
            key, key_before = DailyKey(caller.id, day), DailyKey(caller.id, day - 1)
            erased = await _erased_tries(connection, caller.id, day)
            records = await DAILIES.load(connection, [key, key_before])
            streak = await read_streak(connection, caller.id, day)
            champion = (await CHAMPIONS.load(connection, [caller.id])).get(caller.id, SavedChampion())
            saved = (await RUNS.load(connection, [caller.id])).get(caller.id, {}).get(Outing.DAILY)
            standings = [
                await read_page(connection, caller, board, Span.DAY, day, length=_LEADERS_SHOWN)
                for board in (_GAMES if caller.guild_id else ())
            ]
        puzzle = champion.in_slot(Slot.DAILY)
        return DailyView(
            replace(records.get(key, DailyRecord(day)), **erased),
            streak,
            days.time_on(day + 1, zone),
            tuple(standings),
            puzzle_under_way=puzzle is not None and puzzle.day == day and not puzzle.battle.outcome,
            yesterday=None if key in records else records.get(key_before),
            expedition_under_way=saved is not None and saved.day == day and not saved.run.outcome,
        )

    async def share(self, caller: Caller) -> Message:
        """Return today's line to post. It is given once, and again when it has another result in it."""
        key = DailyKey(caller.id, await read_today(self._database, caller))

        async def work(transaction: Transaction) -> Message:
            record = await transaction.get(DAILIES, key) or DailyRecord(key.day)
            results = len(_scores(record))
            if not results:
                raise Refusal(msg("You have no result to share today. /daily has today's games."))
            if results <= (record.shared or 0):
                raise Refusal(msg("You have already shared that. A new result can be shared again."))
            transaction.put(DAILIES, key, replace(record, shared=results))
            return _share_line(record, await transaction.get(STREAKS, caller.id) or Streak())

        return await self._database.change(work, players=[caller.id], event_id=caller.event_id)


def late_note(day: int | None, today: int) -> Message:
    """Return a note for the ending of a try that began on another date."""
    if day is None or day == today:
        return NOTHING
    return msg("This try counts for {date}, the day on which it began.", date=days.date_of(day))


async def late_note_in(transaction: Transaction, caller: Caller, day: int | None) -> Message:
    return NOTHING if day is None else late_note(day, await today_for(transaction.connection, caller))


async def check_try(transaction: Transaction, player_id: int, day: int, board: Leaderboard) -> None:
    """Refuse a player who has had that date's try, even if they have erased their data since."""
    record, game = await transaction.get(DAILIES, DailyKey(player_id, day)), _GAMES[board]
    has_tried = record is not None and getattr(record, game.tried)
    if has_tried or await transaction.get(ERASED_TRIES, Try(player_id, day, board.key)):
        raise Refusal(join(" ", [game.had, msg("/daily shows how you stand, and when the next one opens.")]))


async def claim_try(transaction: Transaction, caller: Caller, day: int, board: Leaderboard) -> None:
    """Use up that date's try. It is saved before the game is shown, so no crash gives it back."""
    await check_try(transaction, caller.id, day, board)
    key = DailyKey(caller.id, day)
    changes: dict[str, Any] = {_GAMES[board].tried: True}
    transaction.put(DAILIES, key, replace(await transaction.get(DAILIES, key) or DailyRecord(day), **changes))
    await extend_streak(transaction, caller.id, day)
    if caller.guild_id:
        servers.note_playing(transaction, caller.guild_id, caller.id)


async def finish_try(
    transaction: Transaction,
    guild_id: int | None,
    result: Standing,
    day: int,
    board: Leaderboard,
    merit: float,
    **details: Any,
) -> Earned:
    """Rank a try for the day on which it began.

    `merit`, from 0 to 1, decides its season points. `details` are further fields of the day's record.
    """
    key = DailyKey(result.player_id, day)
    earned = await rank(
        transaction, guild_id, board, result, by_merit(Pursuit.DAILY, FOR_A_DAILY, merit), day
    )
    if record := await transaction.get(DAILIES, key):
        details[_GAMES[board].points] = result.points
        transaction.put(DAILIES, key, replace(record, **details))
    return earned + await reward_streak(transaction, key.player_id)


async def tries_used(connection: AsyncConnection, player_id: int) -> list[Try]:
    """Return the tries that erasing the player must not give back."""
    records = await DAILIES.load(connection, [DailyKey(player_id, day) for day in days.open_days()])
    return [
        Try(player_id, record.day, board.key)
        for record in records.values()
        for board, game in _GAMES.items()
        if getattr(record, game.tried)
    ]


async def _erased_tries(connection: AsyncConnection, player_id: int, day: int) -> dict[str, Any]:
    """Return the fields of the day's record that say which tries were used before an erasure."""
    fields = {Try(player_id, day, board.key): game.tried for board, game in _GAMES.items()}
    return {fields[used]: True for used in await erased_tries.among(connection, fields)}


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


def _share_line(record: DailyRecord, streak: Streak) -> Message:
    return join(" · ", [f"Tricade {days.date_of(record.day)}", *_scores(record), f"🔥 {streak.length}"])


def _state(points: int | None, *, tried: bool) -> Message:
    if points is not None:
        return plural("{count:,} point", "{count:,} points", points)
    return msg("tried, with no ranked result") if tried else msg("not tried yet")


_NO_DAILY_HINT = msg("A daily game gives no hint until its day is over in every time zone.")


def check_hints_allowed(day: int | None) -> None:
    """Refuse a hint in a daily game that others can still play. `day` is None for any other game."""
    if is_open_daily(day):
        raise Refusal(_NO_DAILY_HINT)


def is_open_daily(day: int | None) -> bool:
    return day is not None and days.is_open(day)
