"""Adventures, to and from rows."""

import json
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from sqlalchemy import Row, Text, cast, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from engines.adventure import Save
from storage.db.id_lists import is_listed
from storage.db.transaction import Store, Transaction, Write
from storage.db.upsert import Upsert
from storage.schema.adventure import adventures

_SAVES = select(
    *adventures.c["owner_id", "world_guild_id", "world", "edition", "id", "turn", "guild_id", "starter_id"],
    *adventures.c["location", "moves", "score", "ending", "size"],
    cast(adventures.c.state, Text),
)
_LOAD = _SAVES.where(is_listed(adventures.c.owner_id), adventures.c.active)
_LATEST_FIRST = (adventures.c.active.desc(), adventures.c.played_at.desc(), adventures.c.edition)
_SAVE = Upsert(adventures)


class WorldKey(NamedTuple):
    guild_id: int
    """0 unless a server uploaded the world."""
    name: str


@dataclass(frozen=True, slots=True)
class Party:
    guild_id: int
    starter_id: int | None


@dataclass(frozen=True, slots=True)
class SavedAdventure:
    owner_id: int
    world: WorldKey
    edition: str
    id: int
    turn: int
    save: Save
    party: Party | None = None
    size: int = 0
    """The bytes that it counts for, in an uploaded world."""


class Progress(NamedTuple):
    """How far a save has come."""

    score: int
    ending: str | None


class _Unparsed(Mapping[str, Any]):
    """The state of a save in an upload. It can take megabytes, and mostly only a worker looks inside."""

    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _parsed(self) -> dict[str, Any]:
        return dict(json.loads(self._text))

    def __getitem__(self, key: str) -> Any:
        return self._parsed[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._parsed)

    def __len__(self) -> int:
        return len(self._parsed)

    def __reduce__(self) -> tuple[Any, ...]:
        return json.loads, (self._text,)


class _Active(Store[int, SavedAdventure]):
    """The adventure that a player, or a party's channel, is playing now."""

    async def load(self, connection: AsyncConnection, keys: Collection[int]) -> dict[int, SavedAdventure]:
        rows = (await connection.execute(_LOAD, {"ids": list(keys)})).all()
        return {saved.owner_id: saved for saved in map(_from_row, rows)}

    def writes(self, key: int, record: SavedAdventure, previous: SavedAdventure | None) -> Iterator[Write]:  # noqa: ARG002
        save, party = record.save, record.party
        row = {
            "owner_id": key,
            "world_guild_id": record.world.guild_id,
            "world": record.world.name,
            "edition": record.edition,
            "player_id": None if party else key,
            "guild_id": party and party.guild_id,
            "starter_id": party and party.starter_id,
            "active": True,
            "id": record.id,
            "turn": record.turn,
            "played_at": int(time.time()),
            "location": save.location,
            "moves": save.moves,
            "score": save.score,
            "ending": save.ending,
            "state": dict(save.state),
            "size": record.size,
            "stranded_at": None,
        }
        yield _SAVE, row


ACTIVE = _Active()


async def active_of(connection: AsyncConnection, owners: Sequence[int]) -> SavedAdventure | None:
    """Return the game of the first of these who has one."""
    found = await ACTIVE.load(connection, owners)
    return next((found[owner] for owner in owners if owner in found), None)


async def saves_in(connection: AsyncConnection, owner_id: int, world: WorldKey) -> list[SavedAdventure]:
    """Return the owner's saves of every edition of a world, the one last played first."""
    query = _SAVES.filter_by(**_keys(owner_id, world)).order_by(*_LATEST_FIRST)
    return [_from_row(row) for row in await connection.execute(query)]


async def last_played(connection: AsyncConnection, owner_id: int) -> SavedAdventure | None:
    """Return the owner's active save, or else the one set aside last."""
    query = _SAVES.filter_by(owner_id=owner_id).order_by(*_LATEST_FIRST).limit(1)
    row = (await connection.execute(query)).first()
    return _from_row(row) if row else None


async def progress_of(connection: AsyncConnection, owner_id: int) -> dict[WorldKey, Progress]:
    """Return the progress in each world, of the save last played there."""
    query = select(*adventures.c["world_guild_id", "world", "score", "ending"]).filter_by(owner_id=owner_id)
    rows = (await connection.execute(query.order_by(*_LATEST_FIRST))).all()
    return {WorldKey(*row[:2]): Progress(*row[2:]) for row in reversed(rows)}


async def size_of_owner(connection: AsyncConnection, owner_id: int) -> int:
    return await _total_size(connection, owner_id=owner_id)


async def size_of_server(connection: AsyncConnection, guild_id: int) -> int:
    """Add up the saves in the server's worlds, whoever owns them."""
    return await _total_size(connection, world_guild_id=guild_id)


async def _total_size(connection: AsyncConnection, **keys: int) -> int:
    return int(await connection.scalar(select(func.sum(adventures.c.size)).filter_by(**keys)) or 0)


async def set_aside(transaction: Transaction, owner_id: int) -> None:
    # It becomes the owner's latest, even if another was played within the same second.
    others = adventures.alias()
    latest = select(func.max(others.c.played_at) + 1).filter_by(owner_id=owner_id).scalar_subquery()
    active = update(adventures).filter_by(owner_id=owner_id, active=True)
    await transaction.connection.execute(active.values(active=False, played_at=latest))


async def discard(transaction: Transaction, saved: SavedAdventure) -> None:
    keys = _keys(saved.owner_id, saved.world)
    await transaction.connection.execute(delete(adventures).filter_by(edition=saved.edition, **keys))


def _keys(owner_id: int, world: WorldKey) -> dict[str, Any]:
    return {"owner_id": owner_id, "world_guild_id": world.guild_id, "world": world.name}


def _from_row(row: Row[*tuple[Any, ...]]) -> SavedAdventure:
    owner_id, world_guild_id, world, edition, game, turn, guild_id, starter_id, *columns, state = row
    party = None if guild_id is None else Party(guild_id, starter_id)
    location, moves, score, ending, size = columns
    save = Save(location, moves, score, ending, _Unparsed(state) if world_guild_id else json.loads(state))
    return SavedAdventure(owner_id, WorldKey(world_guild_id, world), edition, game, turn, save, party, size)
