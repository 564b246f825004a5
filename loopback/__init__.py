"""A stand-in for Discord on 127.0.0.1, for testing and measuring the real process over real sockets.

async with open_discord() as discord, launch(discord, folder, TRICADE, "run") as bot:
    await bot.connected()
    card = await discord.command(Player(1), "battle start").answer()
    await discord.click(Player(1), card, "Attack").answer()
"""

from loopback.model import PATIENCE_SECONDS, Application, Exchange, Message, Player, snowflake, until
from loopback.process import TRICADE, Process, launch
from loopback.server import Discord, open_discord

__all__ = [
    "PATIENCE_SECONDS",
    "TRICADE",
    "Application",
    "Discord",
    "Exchange",
    "Message",
    "Player",
    "Process",
    "launch",
    "open_discord",
    "snowflake",
    "until",
]
