"""Moves that can be counted from outside: the adventure tells a player how many steps they have taken."""

import re

from loopback import Player

ANN, BEN = Player(1), Player(2)


def move(discord, player):
    """Two steps, out of the first room and back, so that the same move can always be made again."""
    return discord.command(player, "do", command="north then south")


async def is_played(exchange):
    return "Foyer" in (await exchange.answer()).text


async def moves_made(discord, player):
    score = await discord.command(player, "score").answer()
    return int(re.search(r"in (\d+) move", score.text)[1]) / 2


async def stop(bot):
    bot.child.terminate()
    assert await bot.exit_code() == 0
