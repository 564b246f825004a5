"""Each server's role for its champion, to and from its row."""

from collections.abc import Collection, Iterator
from dataclasses import asdict, dataclass, replace
from enum import StrEnum, auto

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.transaction import Store, Transaction, Write
from storage.db.upsert import Upsert
from storage.schema.season import champion_roles

_SAVE = Upsert(champion_roles)


class RoleFault(StrEnum):
    """Why a role cannot be given or taken. The values are stored."""

    GONE = auto()
    MANAGED = auto()
    MODERATES = auto()
    OPENS_A_CHANNEL = auto()
    NO_PERMISSION = auto()
    ABOVE_BOT = auto()
    ABOVE_ADMIN = auto()
    ADMIN_GONE = auto()
    CHAMPION_GONE = auto()
    REFUSED = auto()
    NOT_TAKEN_BACK = auto()


@dataclass(frozen=True, slots=True)
class ChampionRole:
    role_id: int | None
    """None once it is turned off."""
    admin_id: int | None
    """Who named it, unless they have erased their data."""
    channel_id: int
    holder_id: int | None = None
    held_role_id: int | None = None
    is_due: bool = True
    """Whether the role may have to move."""
    fault: RoleFault | None = None


class _Roles(Store[int, ChampionRole]):
    async def load(self, connection: AsyncConnection, keys: Collection[int]) -> dict[int, ChampionRole]:
        rows = await connection.execute(select(champion_roles).where(champion_roles.c.guild_id.in_(keys)))
        roles = {guild_id: ChampionRole(*fields) for guild_id, *fields in rows}
        return {key: replace(role, fault=role.fault and RoleFault(role.fault)) for key, role in roles.items()}

    def writes(self, key: int, record: ChampionRole, _: ChampionRole | None) -> Iterator[Write]:
        yield _SAVE, {"guild_id": key, **asdict(record)}


ROLES = _Roles()


async def mark_due(transaction: Transaction, guild_id: int) -> None:
    """Note that the champion has changed. Call this while holding the server."""
    if role := await transaction.get(ROLES, guild_id):
        transaction.put(ROLES, guild_id, replace(role, is_due=True))


async def due(connection: AsyncConnection) -> list[int]:
    return list(await connection.scalars(select(champion_roles.c.guild_id).filter_by(is_due=True)))


async def held_by(connection: AsyncConnection, player_id: int) -> dict[int, ChampionRole]:
    """Return, by server, the roles that a player has been given."""
    servers = list(await connection.scalars(select(champion_roles.c.guild_id).filter_by(holder_id=player_id)))
    return await ROLES.load(connection, servers)
