"""Plays Tricade in SimCord and writes the README's pictures."""

import asyncio
from pathlib import Path
from random import Random
from unittest.mock import patch

from scripts.camera import photograph, side_by_side, studio
from tests.cogs.discord_server import Server, answer_to, labels_of, ships_of
from tests.cogs.race.racing import board, start

IMAGES = Path(__file__).parent.parent / "docs" / "images"


async def games(server: Server) -> None:
    card = answer_to(await server.slash("battle start", mode="expedition"))
    for _ in range(2):  # a calling, then a first blow
        await server.click(card, labels_of(card)[0])
    battle = await photograph(server, card)

    await server.slash("adventure start", world="mansion")
    adventure = await photograph(server, await server.slash("go", direction="east"))

    await start(server)
    for racer in (server.player, server.rival, server.player, server.player, server.rival):
        if ships := ships_of(board(server)):
            await racer.send(server.channel, ships[0])
        await server.wait(1.5)
    await server.wait(6)
    race = await photograph(server, board(server))
    await server.slash("race stop")
    side_by_side([battle, race, adventure], IMAGES / "games.png")


async def arcade(server: Server) -> None:
    dice = Random(1)
    await server.click(await server.slash("battle forfeit"), "Give up")
    await server.slash("raid")
    await server.slash("do", command="take all. w. n. talk to lady")
    for evening in range(4):
        await start(server, seconds=30, difficulty="easy")
        paces = ((server.player, 0.6 + evening / 10), (server.rival, 0.5), (server.manager, 0.3))
        while server.arcade.races.running(server.channel.id):
            for racer, pace in paces:
                if dice.random() < pace and (ships := ships_of(board(server))):
                    await racer.send(server.channel, dice.choice(ships))
            await server.wait(1.5)
    shown = [await server.slash("help"), await server.slash("raid"), await server.slash("daily")]
    side_by_side([await photograph(server, card) for card in shown], IMAGES / "arcade.png")


async def main() -> None:
    async with studio(seed=7) as server:
        # The simulator has a date of its own, and the cards must agree with it.
        with patch("time.time", lambda: server.env.now().timestamp()):
            await games(server)
            await arcade(server)


if __name__ == "__main__":
    asyncio.run(main())
