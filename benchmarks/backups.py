"""How long moves take while the bot backs up a large database, against the same time afterwards."""

import asyncio
import os
import time
from collections.abc import Callable
from statistics import median, quantiles

from sqlalchemy import insert

from benchmarks.load import Load, crowd, walks
from benchmarks.rig import open_rig, scratch_folder
from storage.db.connections import maintaining, parse_url
from storage.maintenance.migrating import migrate
from storage.schema.admin import uploads
from storage.schema.players import players

_MOVES_A_SECOND = 50
_AT_ONCE = 10_000


async def _fill(database_url: str, stored_players: int, megabytes: int) -> None:
    """Store many small rows, which cost a copy its CPU time, and large ones, which load the disk."""
    url = parse_url(database_url)
    await migrate(url)
    async with maintaining(url, writing=True) as connection:
        for first in range(_AT_ONCE, _AT_ONCE + stored_players, _AT_ONCE):
            await connection.execute(
                insert(players), [{"id": first + n, "created_us": 0} for n in range(_AT_ONCE)]
            )
        for number in range(megabytes):
            row = {"guild_id": 0, "kind": "words", "name": str(number), "edition": "1", "size": 1}
            await connection.execute(insert(uploads), row | {"data": os.urandom(1_000_000)})


async def _waits(load: Load, is_over: Callable[[], bool]) -> list[float]:
    """Send moves at a steady pace, however slowly they are answered."""
    sent = []
    while not is_over():
        sent.append((time.monotonic(), next(load)))
        await asyncio.sleep(1 / _MOVES_A_SECOND)
    for _, exchange in sent:
        await exchange.answer()
    return [exchange.shown[0][0] - at for at, exchange in sent]


async def run(stored_players: int, megabytes: int, database_url: str | None) -> None:
    with scratch_folder() as folder:
        url, backups = database_url or f"sqlite:///{folder / 'large.db'}", folder / "backups"
        await _fill(url, stored_players, megabytes)
        async with open_rig(DATABASE_URL=url, BACKUP_DIR=str(backups)) as rig:
            load = walks(rig.discord, crowd())
            await _waits(load, backups.exists)
            began = time.monotonic()
            during = await _waits(load, lambda: not any(backups.glob("*.partial")))
            seconds = time.monotonic() - began
            after = await _waits(load, lambda: time.monotonic() > began + 2 * seconds)
        [backup] = backups.iterdir()
        print(f"A backup of {backup.stat().st_size / 1e6:,.0f} MB took {seconds:.0f} s.\n")
    print("| Moves | p50 (ms) | p99 (ms) | Slowest (ms) |\n|---|--:|--:|--:|")
    for name, waits in (("During it", during), ("After it", after)):
        figures = median(waits), quantiles(waits, n=100, method="inclusive")[-1], max(waits)
        print(f"| {name} |", *(f"{figure * 1e3:.0f} |" for figure in figures))


def main(stored_players: int = 1_000_000, megabytes: int = 1000, database_url: str | None = None) -> None:
    """`database_url` may name an empty PostgreSQL database."""
    asyncio.run(run(stored_players, megabytes, database_url))
