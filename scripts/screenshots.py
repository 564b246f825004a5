"""Plays Tricade in SimCord and writes the README's pictures."""

import asyncio
from pathlib import Path
from random import Random
from unittest.mock import patch

from engines.battle.advice import hint
from scripts.camera import photograph, side_by_side, studio
from services.caller import Caller
from tests.cogs.discord_server import Server, ships_of
from tests.cogs.racing import board, start

IMAGES = Path(__file__).parent.parent / "docs" / "images"


async def games(server: Server) -> None:
    await server.slash("battle attack")
    battle = await photograph(server, await server.slash("battle attack"))

    await server.slash("look")
    adventure = await photograph(server, await server.slash("go", direction="east"))

    await start(server)
    for racer in (server.player, server.rival, server.player, server.player, server.rival):
        await racer.send(server.channel, ships_of(board(server))[0])
        await server.wait(1.5)
    await server.wait(6)
    race = await photograph(server, board(server))
    await server.slash("race stop")
    side_by_side([battle, race, adventure], IMAGES / "games.png")


async def arcade(server: Server) -> None:
    dice, battles = Random(1), server.arcade.battles
    await server.slash("battle forfeit")
    await server.slash("do", command="take all. w. n. talk to lady")
    for evening in range(6):
        await start(server, seconds=30, difficulty="easy")
        while server.arcade.races.running(server.channel.id):
            for racer, pace in (
                (server.player, 0.5 + evening / 10),
                (server.rival, 0.4),
                (server.manager, 0.2),
            ):
                if dice.random() < pace and (ships := ships_of(board(server))):
                    await racer.send(server.channel, dice.choice(ships))
            await server.wait(1.5)
    for member in (server.player, server.rival):
        who = Caller(member.id, member.name, server.channel.id, server.guild.id)
        turn = await battles.start_daily(who)
        while not turn.battle.outcome:
            turn = await battles.play(who, hint(turn.battle).move)
    await server.slash("battle start")
    shown = [
        await server.slash("daily"),
        await server.slash("leaderboard", game="race"),
        await server.slash("profile"),
    ]
    side_by_side([await photograph(server, card) for card in shown], IMAGES / "arcade.png")


async def main() -> None:
    async with studio(seed=7) as server:
        # The simulator has a date of its own, and the cards must agree with it.
        with patch("time.time", lambda: server.env.now().timestamp()):
            await games(server)
            await arcade(server)


if __name__ == "__main__":
    asyncio.run(main())
