"""Who may do what to a channel's shared game."""

from dataclasses import replace
from enum import Enum, auto

from sqlalchemy.ext.asyncio import AsyncConnection

from engines.adventure.proposals import MAX_SENTENCE, Proposal
from engines.common.errors import Refusal
from engines.common.messages import Message, join, msg
from services.adventure.view import ticket_of
from services.common import days
from services.common.caller import Caller, Ticket
from services.leaderboard.entries import introduce
from storage.db.transaction import Transaction
from storage.records import leaderboard
from storage.records.adventure import saves
from storage.records.adventure.parties import GATHERINGS, Gathering, disband
from storage.records.adventure.saves import ACTIVE, Party, SavedAdventure

_IN_THE_WAY = msg(
    "This channel is playing one adventure together. "
    "Play alone in another channel, or end the party with /adventure stop."
)
_ONLY_THE_LEADER = msg("Only the party's leader, a moderator or a vote can do that.")
_CHANGE_WORLD = msg("Only the player who started this party, or a moderator, can change its world.")
PARTY_STOPPED = msg(
    "The party is over, and its game is saved. /adventure start with party:True takes it up again."
)
RECENT_MOVES = 4
_ECHO_SECONDS = 5


class PartyMode(Enum):
    """How a party that is started decides its moves."""

    AS_IT_IS = auto()
    """A new one does not vote."""
    FREE = auto()
    VOTING = auto()


class NotJoined(Refusal):
    """The move may have been meant for the caller's own game."""


class InParty(Exception):
    """The move is for a party, and must go through `Parties`."""


class TooLate(Refusal):
    """The party's game has moved on since the caller saw it."""

    def __init__(self, gathering: Gathering) -> None:
        self.mover_id = gathering.mover_id
        name = gathering.mover_name or msg("Someone")
        last = gathering.recent[-1] if gathering.recent else None
        super().__init__(
            msg("{name} moved first: {move}.", name=name, move=last)
            if last
            else msg("The story has moved on.")
        )


async def gathering_of(transaction: Transaction, saved: SavedAdventure) -> Gathering:
    if saved.party is None or (gathering := await transaction.get(GATHERINGS, saved.owner_id)) is None:
        raise Refusal(PARTY_STOPPED)
    return gathering


async def enrol(
    transaction: Transaction, caller: Caller, saved: SavedAdventure, *, is_meant: bool = True
) -> Gathering:
    """Note that a player takes part. A first move by someone with a game of their own could be a slip."""
    gathering = await gathering_of(transaction, saved)
    is_known = (
        is_meant
        or caller.id in gathering.ballot.voters
        or (saved.party and saved.party.starter_id == caller.id)
    )
    if not is_known and await transaction.get(ACTIVE, caller.id) is not None:
        raise NotJoined(msg("This channel is playing one adventure together, apart from your own."))
    gathering = replace(gathering, ballot=gathering.ballot.with_activity(caller.id, days.now()))
    transaction.put(GATHERINGS, saved.owner_id, gathering)
    introduce(transaction, caller)
    return gathering


async def note_move(
    transaction: Transaction, caller: Caller, saved: SavedAdventure, move: Proposal | None
) -> None:
    """Note who moved. With no `move` the story has begun again."""
    gathering = await gathering_of(transaction, saved)
    recent = (*gathering.recent, move.sentence[:MAX_SENTENCE])[-RECENT_MOVES:] if move else ()
    # Where anyone may move, a vote outlasts their moves, or a busy player could never be outvoted.
    ends_the_vote = gathering.is_voting or move is None or move.is_guarded
    moved = replace(
        gathering,
        mover_id=caller.id,
        mover_name=caller.name,
        recent=recent,
        ballot=gathering.ballot.cleared() if ends_the_vote else gathering.ballot,
        moved_at=days.now(),
    )
    transaction.put(GATHERINGS, saved.owner_id, moved)


async def admit_start(
    transaction: Transaction, caller: Caller, entering: SavedAdventure, mode: PartyMode | None
) -> Party | None:
    """Return the party, if any, that plays once the caller has started a world. Run it alone."""
    running = await transaction.get(ACTIVE, caller.channel_id)
    if mode is None:
        if running:
            raise Refusal(_IN_THE_WAY)
        return None
    old = await transaction.get(GATHERINGS, caller.channel_id) or Gathering(caller.server)
    gathering = old
    if not running or running.world != entering.world:
        if running:
            await check_leader(transaction.connection, caller, running, _CHANGE_WORLD)
        await disband(transaction, caller.channel_id)  # so that a story's points go to those who played it
        gathering = Gathering(caller.server, old.is_voting, old.message_id)
        transaction.put(GATHERINGS, caller.channel_id, gathering)
    if mode is not PartyMode.AS_IT_IS and (not running or may_lead(caller, running)):
        gathering = replace(gathering, is_voting=mode is PartyMode.VOTING)
    introduce(transaction, caller)  # so that a refusal can name the leader
    gathering = replace(gathering, ballot=gathering.ballot.with_activity(caller.id, days.now()))
    transaction.put(GATHERINGS, caller.channel_id, gathering)
    # A save keeps its leader, or anyone could take a party over by starting it again.
    leader = entering.party.starter_id if entering.party and entering.save.ending != "won" else None
    if running and running.party and running.world == entering.world:
        leader = running.party.starter_id
    return Party(caller.server, leader or caller.id)


def may_lead(caller: Caller, saved: SavedAdventure) -> bool:
    """Return whether the caller may undo, restart or stop without a vote. After a win, anyone may."""
    leader = saved.party.starter_id if saved.party else None
    return leader in (None, caller.id) or caller.moderator or saved.save.ending == "won"


async def check_leader(
    connection: AsyncConnection, caller: Caller, saved: SavedAdventure, refusal: Message = _ONLY_THE_LEADER
) -> None:
    if saved.party and not may_lead(caller, saved):
        names = await leaderboard.nicknames_of(
            connection, saved.party.guild_id, [saved.party.starter_id or 0]
        )
        leaders = (msg("{name} leads it.", name=name) for name in names.values())
        raise Refusal(join(" ", [refusal, *leaders]))


async def check_ticket(connection: AsyncConnection, ticket: Ticket, active: SavedAdventure | None) -> None:
    """Refuse an old button. Someone else's move outdates a party's, so those are checked only for a move."""
    if active is None and (last := await saves.last_played(connection, ticket.owner)) and last.party:
        raise Refusal(PARTY_STOPPED)
    if not (active and active.party):
        ticket.check_current(ticket_of(active) if active else None, "/look")


async def check_in_time(transaction: Transaction, ticket: Ticket | None, saved: SavedAdventure) -> None:
    if ticket not in (None, ticket_of(saved)):
        raise TooLate(await gathering_of(transaction, saved))


def check_no_echo(gathering: Gathering, caller: Caller, proposal: Proposal) -> None:
    """Refuse a typed command for the move that the party has just made. It was meant as a vote for that."""
    is_recent = days.now() - (gathering.moved_at or 0) < _ECHO_SECONDS
    if is_recent and gathering.recent[-1:] == (proposal.sentence,) and gathering.mover_id != caller.id:
        raise TooLate(gathering)
