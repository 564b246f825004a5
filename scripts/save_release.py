"""Saves a database of the present schema, with a game of every kind, for later versions' tests to open."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from services.arcade import open_arcade
from storage.db.connections import parse_url
from storage.maintenance.backups import back_up
from storage.maintenance.migrating import head
from tests.services.playing import play_everything, race_clock

RELEASED = Path(__file__).parent.parent / "tests" / "released" / "databases"


async def save(url: str) -> None:
    async with open_arcade(url, seed=1) as arcade:
        with race_clock() as pass_time:
            await play_everything(arcade, pass_time)
        await arcade.privacy.server_left(101)
    await back_up(parse_url(url), RELEASED / f"{head()}.db")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(save(f"sqlite:///{folder}/games.db"))
