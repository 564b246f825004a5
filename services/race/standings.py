"""Ranks a race's stored results, whether the race ended or was recovered after a kill."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from engines.race.waves import DEFAULT_SECONDS, Difficulty
from engines.season.points import FOR_A_RACE, Earning, Pursuit
from services import daily
from services.common.achievements import Achievement, Earned, Feats, award
from services.leaderboard.boards import DAILY_RACE, Leaderboard
from services.leaderboard.entries import rank
from services.race.display import Ending, Place
from services.race.word_lists import DEFAULT_WORDS
from storage.db.transaction import Transaction
from storage.records import leaderboard
from storage.records import race as races
from storage.records.leaderboard import Ranking, Span, Standing
from storage.records.race import RaceResult, SavedRace

_RECENT_RACES, _KILLS_TO_MEASURE = 5, 5
_GOOD_DAILY_SCORE = 9000
"""What a typist of 60 WPM makes."""


class OwnResult(NamedTuple):
    """One racer's result in a saved race, and their place in it."""

    race: SavedRace
    result: RaceResult
    place: Place


async def enter(transaction: Transaction, race: SavedRace, result: RaceResult) -> Earned:
    """Put a ranked result on its leaderboards, and award what it has earned."""
    board, points = Leaderboard(result.board), points_of(race, result.score, result.wpm)
    earned = await award(transaction, result.player_id, feats_of(race, result))
    standing = Standing(result.player_id, points, int(race.day is not None))
    if race.day is not None and board == DAILY_RACE:
        merit = result.score / _GOOD_DAILY_SCORE
        return earned + await daily.finish_try(transaction, race.guild_id, standing, race.day, board, merit)
    earning = Earning(Pursuit.RACE, FOR_A_RACE)
    return earned + await rank(transaction, race.guild_id, board, standing, earning, race.day)


def points_of(race: SavedRace, score: int, wpm: float) -> int:
    """Return `Race.points` from what is stored."""
    return round(wpm) if race.difficulty == Difficulty.FITTED else score


def feats_of(race: SavedRace, result: RaceResult) -> Feats:
    # An uploaded list can be made as easy as anyone likes, and clues come with more shields.
    if _is_on_an_upload(result) or race.missed_cards is not None:
        return {}
    held = race.ending == Ending.WON and race.seconds >= DEFAULT_SECONDS and result.kills >= 10
    return {
        Achievement.HOLD_THE_LINE: held and race.difficulty in (Difficulty.NORMAL, Difficulty.HARD),
        Achievement.EYE_OF_THE_STORM: held and race.difficulty == Difficulty.HARD,
        Achievement.UNBROKEN: result.best_streak >= 30,
        Achievement.QUICK_FINGERS: result.kills >= 20 and result.wpm >= 50,
        Achievement.POLYGLOT: result.kills >= 10 and race.words != DEFAULT_WORDS,
    }


def ranked(race: SavedRace, results: Sequence[RaceResult]) -> list[tuple[int, RaceResult]]:
    """Return each result with the figure that it is ranked by, the best first."""
    figured = ((points_of(race, result.score, result.wpm), result) for result in results)
    return sorted(figured, key=lambda entry: -entry[0])


async def usual_speed(connection: AsyncConnection, player_id: int) -> float | None:
    """Return the median WPM of a player's latest races, if they have run any."""
    recent = await races.speeds(connection, player_id, min_kills=_KILLS_TO_MEASURE, limit=_RECENT_RACES)
    return median(speed.wpm for speed in recent) if recent else None


async def own_result(connection: AsyncConnection, race_id: int, player_id: int) -> OwnResult | None:
    if race := await races.find(connection, race_id):
        results = ranked(race, await races.results_of(connection, race_id))
        for points, result in results:
            if result.player_id == player_id:
                ahead = sum(theirs > points for theirs, _ in results)
                return OwnResult(race, result, Place(ahead + 1, len(results)))
    return None


async def place_of_the_day(
    connection: AsyncConnection, guild_id: int, day: int, player_id: int
) -> Place | None:
    ranking = Ranking(guild_id, DAILY_RACE.key, Span.DAY, day)
    if standing := await leaderboard.standing_of(connection, ranking, player_id):
        return Place(
            await leaderboard.place_of(connection, ranking, standing),
            await leaderboard.size(connection, ranking),
        )
    return None


def _is_on_an_upload(result: RaceResult) -> bool:
    match result.board.split("/"):
        case ["race", _field, _difficulty, _seconds, _words, edition, *_options]:
            return bool(edition)
    return False
