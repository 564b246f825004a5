"""Who may do what to a channel's shared game."""

from sqlalchemy.ext.asyncio import AsyncConnection

from engines.errors import Refusal
from engines.wording import join, msg
from services.caller import Caller, Ticket
from services.stories.passages import ticket_of
from storage import adventures, rankings
from storage.adventures import SavedAdventure

RESTART = msg("Only the player who started this party, or a moderator, can restart it.")
CHANGE_WORLD = msg("Only the player who started this party, or a moderator, can change its world.")
PARTY_STOPPED = msg(
    "The party is over, and its game is saved. /adventure start with party:True takes it up again."
)


async def check_leader(
    connection: AsyncConnection, caller: Caller, saved: SavedAdventure, refusal: str
) -> None:
    party = saved.party
    if party is None or party.starter_id is None or party.starter_id == caller.id:
        return
    if not saved.save.ending and not caller.moderator:
        names = await rankings.nicknames_of(connection, party.guild_id, [party.starter_id])
        leaders = (msg("{name} leads it.", name=name) for name in names.values())
        raise Refusal(join(" ", [refusal, *leaders]))


async def check_ticket(connection: AsyncConnection, ticket: Ticket, active: SavedAdventure | None) -> None:
    if active is None and (last := await adventures.last_played(connection, ticket.owner)) and last.party:
        raise Refusal(PARTY_STOPPED)
    ticket.check_current(ticket_of(active) if active else None, "/look")
