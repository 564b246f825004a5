"""The word lists and worlds that servers have brought."""

from dataclasses import asdict, dataclass
from enum import StrEnum

from sqlalchemy import ColumnElement, and_, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.transaction import Transaction
from storage.db.upsert import Upsert
from storage.schema.admin import uploads

_SAVE = Upsert(uploads)


class UploadKind(StrEnum):
    WORDS = "words"
    WORLD = "world"


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    edition: str
    size: int
    title: str | None = None


async def listed(connection: AsyncConnection, guild_id: int, kind: UploadKind) -> list[Upload]:
    query = select(*uploads.c["name", "edition", "size", "title"]).filter_by(guild_id=guild_id, kind=kind)
    return [Upload(*row) for row in await connection.execute(query.order_by(uploads.c.name))]


async def names(connection: AsyncConnection, guild_id: int, kind: UploadKind) -> set[str]:
    return {upload.name for upload in await listed(connection, guild_id, kind)}


async def edition(connection: AsyncConnection, guild_id: int, kind: UploadKind, name: str) -> str | None:
    found: str | None = await connection.scalar(select(uploads.c.edition).where(_is(guild_id, kind, name)))
    return found


async def fetch(
    connection: AsyncConnection, guild_id: int, kind: UploadKind, name: str
) -> tuple[str, bytes] | None:
    """Return the edition and its data."""
    query = select(*uploads.c["edition", "data"]).where(_is(guild_id, kind, name))
    row = (await connection.execute(query)).first()
    return (row.edition, row.data) if row else None


def save(transaction: Transaction, guild_id: int, kind: UploadKind, upload: Upload, data: bytes) -> None:
    transaction.write(_SAVE, {"guild_id": guild_id, "kind": kind, "data": data, **asdict(upload)})


async def remove(transaction: Transaction, guild_id: int, kind: UploadKind, name: str) -> bool:
    removed = await transaction.connection.execute(delete(uploads).where(_is(guild_id, kind, name)))
    return removed.rowcount > 0


def _is(guild_id: int, kind: UploadKind, name: str) -> ColumnElement[bool]:
    return and_(uploads.c.guild_id == guild_id, uploads.c.kind == kind, uploads.c.name == name)
