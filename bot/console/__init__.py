"""The same games and saves as in Discord, in a terminal."""

from bot.console.loop import run_console
