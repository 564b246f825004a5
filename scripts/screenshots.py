"""Plays the three games in SimCord and writes the README's picture."""

import asyncio
from pathlib import Path

from scripts.camera import photograph, side_by_side, studio
from tests.cogs.discord_server import ships_of
from tests.cogs.racing import board, start

IMAGES = Path(__file__).parent.parent / "docs" / "images"


async def main() -> None:
    async with studio(seed=3) as server:
        await server.slash("battle attack")
        battle = await photograph(server, await server.slash("battle attack"))

        await server.slash("look")
        adventure = await photograph(server, await server.slash("go", direction="east"))

        await start(server)
        for racer in (server.player, server.rival, server.player, server.player, server.rival):
            await racer.send(server.channel, ships_of(board(server))[0])
            await server.wait(1.5)
        race = await photograph(server, board(server))
    side_by_side([battle, race, adventure], IMAGES / "games.png")


if __name__ == "__main__":
    asyncio.run(main())
