"""The host's own secret, which is made on the first start."""

from secrets import token_hex

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.database import Database
from storage.db.transaction import Transaction
from storage.db.upsert import Upsert, keep
from storage.schema.host import secrets

_NAME = "dealing"
_SAVE_UNLESS_MADE = Upsert(secrets, keep)


async def host_secret(database: Database) -> bytes:
    """Return the secret. Of processes that start together, the first to save one decides it."""
    while True:
        async with database.reading() as connection:
            if saved := await read_secret(connection):
                return saved
        await database.change(_make)


async def read_secret(connection: AsyncConnection) -> bytes:
    """Return the secret, which is empty until `host_secret` has made it."""
    return bytes.fromhex(await connection.scalar(select(secrets.c.value).filter_by(name=_NAME)) or "")


async def _make(transaction: Transaction) -> None:
    transaction.write(_SAVE_UNLESS_MADE, {"name": _NAME, "value": token_hex()})
