"""What every ending has in common: achievements, and somewhere to go next."""

import discord

from cogs.controls import Control, button
from services.achievements import Earned
from services.rankings.boards import Board, Game


def announce(embed: discord.Embed, earned: Earned, by: str = "") -> None:
    for achievement in earned:
        deed = f"{by}: {achievement.deed}" if by else achievement.deed
        embed.add_field(name=achievement.trophy, value=deed, inline=False)


def next_steps(game: Game, board: Board | None = None) -> list[Control]:
    """These change nothing and answer in private, so anyone may press them, as often as they like."""
    if game is Game.DAILY:
        standings = button("Daily standings", "daily", main=True)
    else:
        standings = button("Leaderboard", "leaderboard-open", game, board.tag if board else "")
    return [standings, button("More games", "help")]
