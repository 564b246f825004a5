"""Game nights, to and from rows."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, fields
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from engines.night.state import Entrant, Format, Night, Play, Presence, Stage
from storage.db.id_lists import is_listed
from storage.db.pruning import Outdated
from storage.db.transaction import Store, Write
from storage.db.upsert import Insert, Upsert
from storage.schema.leaderboard import nicknames
from storage.schema.night import night_entrants, nights


def _keeping_its_player(insert: Insert) -> Insert:
    """Overwrite all but a player's id, which another process may just have erased."""
    table = insert.table
    changes = {c.name: insert.excluded[c.name] for c in table.c if not (c.primary_key or c.foreign_keys)}
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=changes)


_SAVE, _SAVE_ENTRANT = Upsert(nights, _keeping_its_player), Upsert(night_entrants, _keeping_its_player)
_NIGHTS = select(nights).where(is_listed(nights.c.id))
_ENTRANTS = (
    select(night_entrants, nicknames.c.name)
    .join_from(night_entrants, nights)
    .outerjoin(
        nicknames,
        (nicknames.c.guild_id == nights.c.guild_id) & (nicknames.c.player_id == night_entrants.c.player_id),
    )
    .where(is_listed(night_entrants.c.night_id))
    .order_by(night_entrants.c.night_id, night_entrants.c.seat)
)


@dataclass(frozen=True, slots=True)
class SavedNight:
    night: Night
    id: int
    guild_id: int
    channel_id: int
    host_id: int | None
    role_id: int | None = None
    day: int | None = None
    minute: int | None = None
    weeks_left: int = 0
    """How many more times it repeats if nobody comes. 0 for one that does not repeat."""
    version: int = 0
    message_id: int | None = None
    announced: int = 0
    """The number of the latest announcement that was made of it."""
    is_paid: bool = False
    is_closed: bool = False


class Booking(NamedTuple):
    """A channel's night that is not over."""

    id: int
    channel_id: int
    starts_at: int | None
    """Only for one that is scheduled and has not begun."""


_OWN_COLUMNS = [field.name for field in fields(SavedNight)[1:]]


class _Nights(Store[int, SavedNight]):
    async def load(self, connection: AsyncConnection, keys: Collection[int]) -> dict[int, SavedNight]:
        entrants: defaultdict[int, list[Entrant]] = defaultdict(list)
        for row in await connection.execute(_ENTRANTS, {"ids": list(keys)}):
            night_id, _, player_id, presence, strength, seed, team, plays, picks, name = row
            plays = {int(number): Play(*play) for number, play in plays.items()}
            picks = {int(number): tuple(seats) for number, seats in picks.items()}
            entrants[night_id].append(
                Entrant(player_id, name, Presence(presence), strength, seed, team, plays, picks)
            )
        return {
            r.id: SavedNight(
                Night(
                    Format(r.format),
                    r.teams,
                    r.deadline,
                    tuple(entrants[r.id]),
                    Stage(r.stage),
                    r.round,
                    r.seen_at,
                ),
                *(getattr(r, name) for name in _OWN_COLUMNS),
            )
            for r in await connection.execute(_NIGHTS, {"ids": list(keys)})
        }

    def writes(self, key: int, record: SavedNight, previous: SavedNight | None) -> Iterator[Write]:
        night, before = record.night, previous.night.entrants if previous else ()
        row = {name: getattr(record, name) for name in _OWN_COLUMNS}
        row |= {name: getattr(night, name) for name in ("teams", "round", "deadline", "seen_at")}
        yield _SAVE, row | {"format": night.format.value, "stage": night.stage.value}
        for seat, entrant in enumerate(night.entrants):
            if seat >= len(before) or entrant is not before[seat]:
                row = {
                    name: getattr(entrant, name)
                    for name in ("player_id", "strength", "seed", "team", "plays", "picks")
                }
                yield _SAVE_ENTRANT, row | {"night_id": key, "seat": seat, "presence": entrant.presence.value}


NIGHTS = _Nights()


async def bookings(connection: AsyncConnection, guild_id: int) -> list[Booking]:
    going_on = nights.c.stage.in_([Stage.LOBBY.value, Stage.BREAK.value, Stage.PLAY.value])
    rows = await connection.execute(select(nights).filter_by(guild_id=guild_id).where(going_on))
    return [
        Booking(r.id, r.channel_id, r.deadline if r.day and r.stage == Stage.LOBBY else None) for r in rows
    ]


async def unclosed(connection: AsyncConnection) -> dict[int, SavedNight]:
    ids = await connection.scalars(select(nights.c.id).filter_by(is_closed=False))
    return await NIGHTS.load(connection, list(ids))


def ended_before(time: float) -> Outdated:
    return Outdated(nights, nights.c.is_closed & (nights.c.deadline < int(time)))
