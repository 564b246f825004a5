"""The tries that erased players had used, kept as keyed hashes while their dates are open."""

import hmac
from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.pruning import Outdated
from storage.db.transaction import Lookup, Transaction
from storage.db.upsert import Upsert, keep
from storage.records.host_secret import read_secret
from storage.schema.daily import erased_tries

_SAVE = Upsert(erased_tries, keep)


class Try(NamedTuple):
    """Something that a player can do once a day. Only its day is stored in the clear."""

    player_id: int
    day: int
    name: str


async def save(transaction: Transaction, tries: Iterable[Try]) -> None:
    for digest, used in (await _by_digest(transaction.connection, tries)).items():
        transaction.write(_SAVE, {"day": used.day, "digest": digest})


async def among(connection: AsyncConnection, tries: Collection[Try]) -> dict[Try, bool]:
    """Return those of `tries` that were used before an erasure."""
    wanted = await _by_digest(connection, tries)
    query = select(erased_tries.c.digest).where(
        erased_tries.c.day.in_({used.day for used in tries}), erased_tries.c.digest.in_(wanted)
    )
    return {wanted[digest]: True for digest in await connection.scalars(query)}


ERASED_TRIES = Lookup(among)


def before(day: int) -> Outdated:
    return Outdated(erased_tries, erased_tries.c.day < day)


async def _by_digest(connection: AsyncConnection, tries: Iterable[Try]) -> dict[str, Try]:
    secret = await read_secret(connection)
    return {
        hmac.digest(secret, f"erased {used.player_id} {used.day} {used.name}".encode(), "sha256").hex(): used
        for used in tries
    }
