"""Each channel's party, apart from its save: who has joined, its vote and its card."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import astuple, dataclass, field

from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from engines.adventure.ballot import Ballot, Voter
from engines.adventure.proposals import Deed, Proposal
from storage.db.transaction import Store, Transaction, Write
from storage.db.upsert import Upsert
from storage.schema.adventure import parties, party_members
from storage.schema.leaderboard import nicknames

_SAVE, _SAVE_MEMBER = Upsert(parties), Upsert(party_members)
_NAMED = (nicknames.c.guild_id == parties.c.guild_id) & (nicknames.c.player_id == parties.c.mover_id)


@dataclass(frozen=True, slots=True)
class Gathering:
    guild_id: int
    is_voting: bool = False
    message_id: int | None = None
    mover_id: int | None = None
    mover_name: str | None = None
    recent: tuple[str, ...] = ()
    ballot: Ballot = field(default_factory=Ballot)
    moved_at: int | None = None


class _Gatherings(Store[int, Gathering]):
    """By channel."""

    async def load(self, connection: AsyncConnection, keys: Collection[int]) -> dict[int, Gathering]:
        voters: defaultdict[int, dict[int, Voter]] = defaultdict(dict)
        for row in await connection.execute(
            select(party_members).where(party_members.c.channel_id.in_(keys))
        ):
            voters[row.channel_id][row.player_id] = Voter(row.vote, row.active_at)
        query = (
            select(parties, nicknames.c.name)
            .outerjoin(nicknames, _NAMED)
            .where(parties.c.channel_id.in_(keys))
        )
        found = {}
        for row in await connection.execute(query):
            proposals = tuple(
                Proposal(sentence, commands, deed and Deed(deed))
                for sentence, commands, deed in row.proposals
            )
            ballot = Ballot(voters[row.channel_id], proposals, row.closes_at)
            found[row.channel_id] = Gathering(
                row.guild_id,
                row.is_voting,
                row.message_id,
                row.mover_id,
                row.name,
                tuple(row.recent),
                ballot,
                row.moved_at,
            )
        return found

    def writes(self, key: int, record: Gathering, previous: Gathering | None) -> Iterator[Write]:
        ballot, place = record.ballot, {"channel_id": key, "guild_id": record.guild_id}
        row = {
            name: getattr(record, name)
            for name in ("is_voting", "message_id", "mover_id", "moved_at", "recent")
        }
        yield (
            _SAVE,
            place | row | {"proposals": list(map(astuple, ballot.proposals)), "closes_at": ballot.closes_at},
        )
        for player_id, voter in ballot.voters.items():
            if previous is None or previous.ballot.voters.get(player_id) != voter:
                yield _SAVE_MEMBER, place | {"player_id": player_id} | voter._asdict()


GATHERINGS = _Gatherings()


async def with_open_votes(connection: AsyncConnection) -> dict[int, Gathering]:
    channels = await connection.scalars(select(parties.c.channel_id).where(parties.c.closes_at.is_not(None)))
    return await GATHERINGS.load(connection, list(channels))


async def disband(transaction: Transaction, channel_id: int) -> None:
    """Forget who has joined, and all else. Run it alone."""
    for table in (party_members, parties):
        await transaction.connection.execute(delete(table).filter_by(channel_id=channel_id))
