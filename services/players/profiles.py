"""A player's records in all three games."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from engines.adventure.views.standing import standing
from engines.battle.character import champion_character
from engines.battle.monster import Monster
from engines.battle.view import stats
from engines.common.messages import Message, Wording, join, msg, plural
from engines.common.streaks import Streak
from engines.race.typing_notes import NO_NOTES, TypingNotes
from engines.season.points import MEDALS
from engines.worlds.bundled import BUILT_IN, built_in
from services.common import days
from services.common.achievements import Achievement
from services.common.streaks import describe_streak, read_streak
from services.common.zones import read_own_zone
from services.expedition import NEW_CAREER, Career, Outing, read_career
from services.leaderboard.boards import (
    CLASSIC,
    EXPEDITIONS,
    FIRST_EXPEDITIONS,
    PUZZLES,
    adventure_board,
    adventure_effort,
    with_hints,
)
from services.season import month_title
from storage.db.database import Database
from storage.records import leaderboard, race
from storage.records.battle import CHAMPIONS, SavedChampion
from storage.records.duel.duels import RATINGS, Rating
from storage.records.expedition.runs import RUNS
from storage.records.leaderboard import Standing
from storage.records.players.achievements import EARNED
from storage.records.race import RaceRecords, TypingSpeed
from storage.records.season import seasons
from storage.records.typing_notes import TYPING_NOTES

_TROPHIES_SHOWN, _KEYS_SHOWN, _WORDS_SHOWN = 3, 4, 8
SPEEDS_SHOWN = 40
SPEED_MIN_KILLS = 5
"""Fewer words than this say little about anyone's typing."""


@dataclass(frozen=True, slots=True)
class Profile:
    saved: SavedChampion
    records: Mapping[str, Standing]
    rating: Rating | None
    racing: RaceRecords | None
    speeds: list[TypingSpeed]
    """Oldest first."""
    streak: Streak
    earned: tuple[Achievement, ...]
    career: Career = NEW_CAREER
    explorer: Monster | None = None
    """The champion of their latest expedition."""
    podiums: Sequence[tuple[int, int]] = ()
    """The month and the place of each season that they finished in the top three, the latest first."""

    def sections(self) -> dict[Message, list[Wording]]:
        """Return the profile as plain text, by heading."""
        return {
            msg("Champion"): self._champion(),
            msg("Expeditions"): list(self._expeditions()),
            msg("Battle"): list(self._battle()) or [msg("No ranked battle yet.")],
            msg("Race"): list(self._race()) or [msg("No ranked race yet.")],
            msg("Adventure"): list(self._adventure()) or [msg("No points yet.")],
            msg("Daily streak"): [describe_streak(self.streak)],
            **({msg("Season trophies"): self._season_trophies()} if self.podiums else {}),
            self.tally: [join(" · ", (achievement.title for achievement in self.earned)) or msg("None yet.")],
        }

    @property
    def tally(self) -> Message:
        return msg("Achievements: {earned} of {all}", earned=len(self.earned), all=len(Achievement))

    @property
    def champion(self) -> Monster | None:
        return self.explorer or self.saved.last_champion

    def _season_trophies(self) -> list[Wording]:
        shown = [
            join(" ", [MEDALS[place - 1], month_title(month)])
            for month, place in self.podiums[:_TROPHIES_SHOWN]
        ]
        earlier = Counter(place for _, place in self.podiums[_TROPHIES_SHOWN:])
        return [*shown, " ".join(f"{MEDALS[place - 1]}×{earlier[place]}" for place in sorted(earlier))]

    def _champion(self) -> list[Wording]:
        name, champion = self.saved.champion_name, self.champion
        if champion is None:
            return [name or msg("Not met yet. /battle start brings the first.")]
        title = champion_character(champion).name
        return [msg("{name}, a {title}", name=name, title=title) if name else title, stats(champion)]

    def _expeditions(self) -> Iterator[Message]:
        growth = self.career.growth
        yield from (self.career.standing, self.career.outlook)
        if growth.runs:
            yield msg(
                "{wins:,} won of {runs:,} · rank {rank}",
                wins=growth.wins,
                runs=growth.runs,
                rank=growth.open_rank,
            )
        if best := self.records.get(EXPEDITIONS.key):
            yield msg("Best: {result}", result=EXPEDITIONS.figure(best.points, best.tiebreak))
        if best := self.records.get(FIRST_EXPEDITIONS.key):
            yield msg(
                "Best under the old rules: {result}", result=EXPEDITIONS.figure(best.points, best.tiebreak)
            )
        yield self.career.bestiary_tally

    def _battle(self) -> Iterator[Message]:
        for label, board in ((msg("Classic"), CLASSIC), (msg("Puzzles, with dailies"), PUZZLES)):
            if record := self.records.get(board.key):
                yield msg("{label}: {value}", label=label, value=board.figure(record.points, record.tiebreak))
        if duels := self.rating:
            yield msg(
                "Duel rating here: {rating} ({wins} won, {losses} lost, {draws} drawn)",
                rating=duels.rating,
                wins=duels.wins,
                losses=duels.losses,
                draws=duels.draws,
            )

    def _race(self) -> Iterator[Message]:
        if best := self.racing:
            yield plural(
                "{count:,} race · top score {score:,} · best streak {streak}",
                "{count:,} races · top score {score:,} · best streak {streak}",
                best.races,
                score=best.best_score,
                streak=best.best_streak,
            )
        if wpms := [speed.wpm for speed in self.speeds]:
            yield msg(
                "Typing lately: {mean:.0f} WPM, and {best:.0f} at best",
                mean=sum(wpms) / len(wpms),
                best=max(wpms),
            )

    def _adventure(self) -> Iterator[Message]:
        for name in BUILT_IN:
            if record := self.records.get(adventure_board(name).key):
                world = built_in(name).world.cover
                if world.counts_endings:
                    yield join(
                        ": ", [world.title, standing(record.points, world.max_score, counts_endings=True)]
                    )
                    continue
                hints, moves = adventure_effort(record.tiebreak)
                result = plural(
                    "{world}: {points} of {most} points in {count:,} move",
                    "{world}: {points} of {most} points in {count:,} moves",
                    moves,
                    world=world.title,
                    points=record.points,
                    most=world.max_score,
                )
                yield with_hints(result, hints)


@dataclass(frozen=True, slots=True)
class TypingProfile:
    """How a player types. Only they see it."""

    speeds: list[TypingSpeed]
    notes: TypingNotes

    def sections(self) -> dict[Message, list[Wording]]:
        """Return the weakest keys and the most missed words as plain text, by heading."""
        keys: list[Wording] = [
            plural(
                "{letter} · wrong {count} time, as {typed}",
                "{letter} · wrong {count} times, mostly as {typed}",
                times,
                letter=letter,
                typed=typed,
            )
            for letter, typed, times in self.notes.weak_keys[:_KEYS_SHOWN]
        ]
        words = ", ".join(self.notes.missed_words[:_WORDS_SHOWN])
        return ({msg("Weakest keys"): keys} if keys else {}) | (
            {msg("Missed words"): [words]} if words else {}
        )


class Profiles:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, player_id: int, guild_id: int | None) -> Profile:
        duellist = (guild_id or 0, player_id)
        async with self._database.browsing() as connection:
            earned = (await EARNED.load(connection, [player_id])).get(player_id, frozenset())
            saved = (await RUNS.load(connection, [player_id])).get(player_id, {}).get(Outing.OWN)
            today = days.today(await read_own_zone(connection, player_id, None))
            return Profile(
                (await CHAMPIONS.load(connection, [player_id])).get(player_id, SavedChampion()),
                await leaderboard.personal_records(connection, player_id),
                (await RATINGS.load(connection, [duellist])).get(duellist),
                await race.records(connection, player_id),
                await race.speeds(connection, player_id, min_kills=SPEED_MIN_KILLS, limit=SPEEDS_SHOWN),
                await read_streak(connection, player_id, today),
                tuple(achievement for achievement in Achievement if achievement.name in earned),
                await read_career(connection, player_id),
                saved.run.fight.champion if saved and saved.run.fight else None,
                await seasons.trophies_of(connection, player_id),
            )

    async def typing(self, player_id: int) -> TypingProfile:
        async with self._database.browsing() as connection:
            return TypingProfile(
                await race.speeds(connection, player_id, min_kills=SPEED_MIN_KILLS, limit=SPEEDS_SHOWN),
                (await TYPING_NOTES.load(connection, [player_id])).get(player_id, NO_NOTES),
            )
