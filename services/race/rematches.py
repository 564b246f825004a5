"""Running a saved race again. Its result's buttons work once, for those who started or ran it."""

from sqlalchemy.ext.asyncio import AsyncConnection

from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.race.waves import Difficulty
from services.common.caller import Caller
from services.race.options import RaceOptions
from storage.db.database import Database
from storage.db.transaction import Transaction
from storage.records import leaderboard
from storage.records import race as races


async def look_up(database: Database, caller: Caller, race_id: int) -> tuple[RaceOptions, dict[int, str]]:
    """Return the race's options, and its racers with their names."""
    async with database.reading() as connection:
        saved = await _restartable(connection, race_id, caller.id)
        racers = [result.player_id for result in await races.results_of(connection, race_id)]
        names = await leaderboard.nicknames_of(connection, caller.guild_id, racers) if caller.guild_id else {}
    return options_of(saved), {**names, caller.id: caller.name}


async def spend_button(database: Database, caller: Caller, race_id: int) -> None:
    async def work(transaction: Transaction) -> None:
        await _restartable(transaction.connection, race_id, caller.id)
        await races.mark_restarted(transaction, race_id)

    await database.change(work, event_id=caller.event_id, alone=True)


def options_of(race: races.SavedRace) -> RaceOptions:
    has_clues = race.missed_cards is not None
    return RaceOptions(
        Difficulty(race.difficulty), race.seconds, race.words, race.forgiving, race.quiet, has_clues
    )


async def _restartable(connection: AsyncConnection, race_id: int, player_id: int) -> races.SavedRace:
    race = await races.find(connection, race_id)
    if race is None or not (
        race.starter_id == player_id or await races.took_part(connection, race_id, player_id)
    ):
        raise Refusal(
            msg("That button is for the starter, and those who hit a ship. Begin your own with /race start.")
        )
    if race.restarted:
        raise Refusal(msg("That race has been restarted already. Begin another with /race start."))
    return race
