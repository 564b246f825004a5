"""A player's records in all three games."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from engines.adventure import BUNDLED_WORLDS, bundled_world
from engines.battle.character import champion_character
from engines.battle.view import stats
from services import days
from services.achievements import Achievement
from services.daily import as_of, describe_streak
from services.rankings.boards import CLASSIC, PUZZLES, adventure_board
from services.wording import counted
from storage import races, rankings
from storage.achievements import EARNED
from storage.battles import BATTLERS, Battler
from storage.dailies import DAILIES, DailyRecord
from storage.database import Database
from storage.duels import RATINGS, Rating
from storage.races import RaceRecords
from storage.rankings import Standing

SPEEDS_SHOWN = 40
SPEED_MIN_KILLS = 5
"""Fewer words than this say little about anyone's typing."""


@dataclass(frozen=True, slots=True)
class Profile:
    battler: Battler
    records: Mapping[str, Standing]
    rating: Rating | None
    racing: RaceRecords | None
    speeds: list[tuple[int, float]]
    """When each race ended and its WPM, oldest first."""
    daily: DailyRecord
    earned: tuple[Achievement, ...]

    def sections(self) -> dict[str, list[str]]:
        """Plain text, by heading."""
        return {
            "Champion": self._champion(),
            "Battle": list(self._battle()) or ["No ranked battle yet."],
            "Race": list(self._race()) or ["No ranked race yet."],
            "Adventure": list(self._adventure()) or ["No points yet."],
            "Daily streak": [describe_streak(self.daily)],
            f"Achievements: {len(self.earned)} of {len(Achievement)}": [
                " · ".join(achievement.title for achievement in self.earned) or "None yet."
            ],
        }

    def _champion(self) -> list[str]:
        name, latest = self.battler.champion_name, self.battler.latest
        # The champion picked in today's daily puzzle would give its answer away.
        champion = latest.battle.champion if latest and latest.day != self.daily.day else None
        if champion is None:
            return [name or "None to show."]
        title, emoji, _ = champion_character(champion)
        return [f"{emoji} {f'{name}, a {title}' if name else title}", stats(champion)]

    def _battle(self) -> Iterator[str]:
        for label, board in (("Classic", CLASSIC), ("Puzzles", PUZZLES)):
            if record := self.records.get(board.key):
                yield f"{label}: {board.figure(record.points, record.tiebreak)}"
        if duels := self.rating:
            tally = f"{duels.wins} won, {duels.losses} lost, {duels.draws} drawn"
            yield f"Duel rating here: {duels.rating} ({tally})"

    def _race(self) -> Iterator[str]:
        if best := self.racing:
            run = counted(best.races, "race")
            yield f"{run} · top score {best.best_score:,} · best streak {best.best_streak}"
        if wpms := [wpm for _, wpm in self.speeds]:
            yield f"Typing lately: {sum(wpms) / len(wpms):.0f} WPM, and {max(wpms):.0f} at best"

    def _adventure(self) -> Iterator[str]:
        for name in BUNDLED_WORLDS:
            if record := self.records.get(adventure_board(name).key):
                world = bundled_world(name)
                moves = counted(record.tiebreak, "move")
                yield f"{world.title}: {record.points} of {world.max_score} points in {moves}"


class Profiles:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, player_id: int, guild_id: int | None) -> Profile:
        duellist = (guild_id or 0, player_id)
        async with self._database.reading() as connection:
            earned = (await EARNED.load(connection, [player_id])).get(player_id, frozenset())
            return Profile(
                (await BATTLERS.load(connection, [player_id])).get(player_id, Battler()),
                await rankings.personal_records(connection, player_id),
                (await RATINGS.load(connection, [duellist])).get(duellist),
                await races.records(connection, player_id),
                await races.speeds(connection, player_id, min_kills=SPEED_MIN_KILLS, limit=SPEEDS_SHOWN),
                as_of((await DAILIES.load(connection, [player_id])).get(player_id), days.today()),
                tuple(achievement for achievement in Achievement if achievement.name in earned),
            )
