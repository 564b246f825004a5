"""Who may do what to a channel's shared game."""

from sqlalchemy.ext.asyncio import AsyncConnection

from engines.common.errors import Refusal
from engines.common.messages import Message, join, msg
from services.adventure.view import ticket_of
from services.common.caller import Caller, Ticket
from services.leaderboard.entries import introduce
from storage.db.transaction import Transaction
from storage.records import leaderboard
from storage.records.adventure import saves
from storage.records.adventure.parties import MEMBERS, Member
from storage.records.adventure.saves import ACTIVE, Party, SavedAdventure, WorldKey

RESTART = msg("Only the player who started this party, or a moderator, can restart it.")
_IN_THE_WAY = msg(
    "This channel is playing one adventure together. "
    "Play alone in another channel, or end the party with /adventure stop."
)
_CHANGE_WORLD = msg("Only the player who started this party, or a moderator, can change its world.")
PARTY_STOPPED = msg(
    "The party is over, and its game is saved. /adventure start with party:True takes it up again."
)


class NotJoined(Refusal):
    """The move may have been meant for the caller's own game."""


def enrol(transaction: Transaction, caller: Caller, party: Party) -> None:
    transaction.put(MEMBERS, Member(caller.channel_id, caller.id), party.guild_id)


async def admit_move(transaction: Transaction, caller: Caller, party: Party, *, is_meant: bool) -> None:
    """Enrol a first move's player, unless it could be a slip by someone with a game of their own."""
    if await transaction.get(MEMBERS, Member(caller.channel_id, caller.id)):
        return
    own_game = await transaction.get(ACTIVE, caller.id)
    if own_game and not is_meant and caller.id != party.starter_id:
        raise NotJoined(msg("This channel is playing one adventure together, apart from your own."))
    enrol(transaction, caller, party)


async def admit_start(
    transaction: Transaction, caller: Caller, key: WorldKey, party: Party | None
) -> Party | None:
    """Return the party, if any, that plays once the caller has started a world."""
    running = await transaction.get(ACTIVE, caller.channel_id)
    if party is None:
        if running:
            raise Refusal(_IN_THE_WAY)
        return None
    if running and running.world != key:
        await check_leader(transaction.connection, caller, running, _CHANGE_WORLD)
    elif running and running.party and running.party.starter_id:
        party = running.party
    introduce(transaction, caller)  # so that a refusal can name the leader
    enrol(transaction, caller, party)
    return party


async def check_leader(
    connection: AsyncConnection, caller: Caller, saved: SavedAdventure, refusal: Message
) -> None:
    party = saved.party
    if party is None or party.starter_id is None or party.starter_id == caller.id:
        return
    if not saved.save.ending and not caller.moderator:
        names = await leaderboard.nicknames_of(connection, party.guild_id, [party.starter_id])
        leaders = (msg("{name} leads it.", name=name) for name in names.values())
        raise Refusal(join(" ", [refusal, *leaders]))


async def check_ticket(connection: AsyncConnection, ticket: Ticket, active: SavedAdventure | None) -> None:
    if active is None and (last := await saves.last_played(connection, ticket.owner)) and last.party:
        raise Refusal(PARTY_STOPPED)
    ticket.check_current(ticket_of(active) if active else None, "/look")
