"""A champion's experience, ranks, bestiary and trophies."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from sqlalchemy.ext.asyncio import AsyncConnection

from engines.common.messages import Message, join, msg
from engines.expedition import RANKS, Run, RunStage, Species
from engines.expedition.fight_view import modifier_line
from engines.expedition.growth import UNLOCKS, experience_for, level_of, next_unlock, title_of
from engines.expedition.rules import RANK_RULES
from engines.expedition.view import unlock_line
from services.leaderboard.boards import CLASSIC, PUZZLES
from storage.db.transaction import Transaction
from storage.records import leaderboard
from storage.records.expedition import growth as growth_records
from storage.records.expedition.growth import BESTIARIES, GROWTH, Bestiary, Growth, Trophy

_EXPERIENCE_AN_EARLIER_BATTLE = 5
_HEAD_START = experience_for(5)
"""The most that earlier battles can give, so that there is still something to unlock."""


@dataclass(frozen=True, slots=True)
class Career:
    """All that a champion has to show."""

    growth: Growth
    bestiary: Bestiary
    trophies: tuple[Trophy, ...]

    @property
    def experience(self) -> int:
        return self.growth.experience + sum(trophy.experience for trophy in self.trophies)

    @property
    def level(self) -> int:
        return level_of(self.experience)

    @property
    def standing(self) -> Message:
        return msg("Level {level} {title}", level=self.level, title=title_of(self.level))

    @property
    def outlook(self) -> Message:
        """The next unlock, and how far off it is."""
        level, unlock = next_unlock(self.level) or (self.level + 1, None)
        left = experience_for(level) - self.experience
        if unlock is None:
            return msg("Earn {left:,} more XP to reach level {level}", left=left, level=level)
        return msg("Earn {left:,} more XP to unlock {unlock}", left=left, unlock=unlock_line(unlock))

    @property
    def beaten(self) -> list[Species]:
        return [kind for kind in Species if self.bestiary.get(kind)]

    @property
    def bestiary_tally(self) -> Message:
        return msg("Bestiary: {known} of {all}", known=len(self.beaten), all=len(Species))


NEW_CAREER = Career(Growth(), {}, ())


@dataclass(frozen=True, slots=True)
class News:
    """What a run's ending changed."""

    before: Career
    after: Career

    @property
    def new_kinds(self) -> list[Species]:
        return [kind for kind in self.after.beaten if not self.before.bestiary.get(kind)]

    def lines(self) -> Iterator[Message]:
        before, after = self.before, self.after
        gained = msg("+{experience} experience (XP)", experience=after.experience - before.experience)
        risen = after.level > before.level
        yield join(" · ", [gained, msg("⬆️ Level {level}!", level=after.level) if risen else after.standing])
        for level, unlock in UNLOCKS.items():
            if before.level < level <= after.level:
                yield msg("🔓 Unlocked: {unlock}", unlock=unlock_line(unlock))
        if after.growth.open_rank > before.growth.open_rank:
            yield msg("🔓 Rank {rank} is open", rank=after.growth.open_rank)
            yield modifier_line(RANK_RULES[after.growth.open_rank - 1])
        yield after.outlook


def grant_trophy(transaction: Transaction, player_id: int, trophy: str, experience: int) -> None:
    """Give a trophy and experience. Its name is its picture's, and any mark after a space."""
    growth_records.add_trophy(transaction, player_id, Trophy(trophy, 1, experience))


async def read_career(connection: AsyncConnection, player_id: int) -> Career:
    growth = (await GROWTH.load(connection, [player_id])).get(player_id)
    bestiary = (await BESTIARIES.load(connection, [player_id])).get(player_id)
    return await _career(connection, player_id, growth, bestiary)


async def career_in(transaction: Transaction, player_id: int) -> Career:
    """Like `read_career`, but it sees the moves that share the transaction."""
    growth, bestiary = await transaction.get(GROWTH, player_id), await transaction.get(BESTIARIES, player_id)
    return await _career(transaction.connection, player_id, growth, bestiary)


async def grow(transaction: Transaction, player_id: int, run: Run) -> News:
    """Add a run that has ended to its player's career."""
    before = await career_in(transaction, player_id)
    was, won = before.growth, run.stage is RunStage.WON
    opens_a_rank = won and was.open_rank <= run.route.rank and was.open_rank + 1 in RANKS
    growth = Growth(
        was.experience + run.experience, was.open_rank + opens_a_rank, was.runs + 1, was.wins + won
    )
    after = replace(before, growth=growth, bestiary=_entered(before.bestiary, run.met, run.beaten))
    transaction.put(GROWTH, player_id, growth)
    transaction.put(BESTIARIES, player_id, after.bestiary)
    return News(before, after)


async def enter_in_bestiary(transaction: Transaction, player_id: int, kind: Species) -> Bestiary:
    """Count a monster that was beaten outside an expedition."""
    bestiary = _entered(await transaction.get(BESTIARIES, player_id) or {}, [kind], [kind])
    transaction.put(BESTIARIES, player_id, bestiary)
    return bestiary


def _entered(bestiary: Bestiary, met: Iterable[Species], beaten: list[Species]) -> Bestiary:
    return {kind: bestiary.get(kind, 0) + beaten.count(kind) for kind in (*bestiary, *met)}


async def _career(
    connection: AsyncConnection, player_id: int, growth: Growth | None, bestiary: Bestiary | None
) -> Career:
    growth = growth or Growth(await _earlier_experience(connection, player_id))
    return Career(growth, bestiary or {}, await growth_records.trophies_of(connection, player_id))


async def _earlier_experience(connection: AsyncConnection, player_id: int) -> int:
    """Return the XP for the battles and duels of a player who has finished no expedition."""
    records = await leaderboard.personal_records(connection, player_id)
    battles = sum(records[board.key].tiebreak for board in (CLASSIC, PUZZLES) if board.key in records)
    battles += await growth_records.duels_fought(connection, player_id)
    return min(_EXPERIENCE_AN_EARLIER_BATTLE * battles, _HEAD_START)
