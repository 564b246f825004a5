"""What a night that was won gives outside itself."""

from dataclasses import replace

from engines.night import scoring
from engines.night.state import MIN_PLAYERS
from engines.season.points import FOR_A_NIGHT, FOR_EACH_BEATEN, Earning, Pursuit
from services.common import days
from services.common.zones import zone_in
from services.expedition import grant_trophy
from services.leaderboard.entries import fetch_tallies
from services.leaderboard.season_points import earn
from storage.db.row_locks import erase_players, lock_players, lock_servers
from storage.db.transaction import Transaction
from storage.records import servers
from storage.records.night import NIGHTS, SavedNight
from storage.records.season.tallies import TallyKey

TROPHY = "cup"


async def pay(transaction: Transaction, seen: SavedNight) -> None:
    """Give season points to all who played, and the winners their trophy. Run it alone.

    The last move cannot do this itself, since it holds the server, and players must be locked before that.
    """
    connection, guild_id = transaction.connection, seen.guild_id
    player_ids = [entrant.player_id for entrant in seen.night.entrants if entrant.player_id]
    await erase_players(connection, await lock_players(connection, player_ids))
    await lock_servers(connection, [guild_id])
    saved = await transaction.get(NIGHTS, seen.id)
    if saved is None or saved.is_paid:
        return
    transaction.put(NIGHTS, saved.id, replace(saved, is_paid=True))
    night, today = saved.night, days.today(await zone_in(transaction, guild_id))
    ranked = (line.seat for line in scoring.standings(night))
    played = [seat for seat in ranked if any(play.took_part for play in night.entrants[seat].plays.values())]
    winners = scoring.winners(night) if len(played) >= MIN_PLAYERS else []
    await fetch_tallies(transaction, guild_id, player_ids)
    for beaten, seat in enumerate(reversed(played)):
        if player_id := night.entrants[seat].player_id:
            servers.attend(transaction, guild_id, player_id, today, days.now())
            earning = Earning(Pursuit.NIGHT, FOR_A_NIGHT + FOR_EACH_BEATEN * beaten)
            await earn(transaction, TallyKey(player_id, guild_id, today), earning, today)
            if seat in winners:
                grant_trophy(transaction, player_id, TROPHY, 0)
