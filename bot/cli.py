"""The `tricade` command."""

import asyncio
import io
import logging
import sys
from pathlib import Path
from typing import Annotated

import typer

from bot import authoring
from bot.console import run_console
from bot.runner import Unreachable, run_bot
from bot.settings import load_settings
from engines.errors import Refusal

EXIT_CONFIGURATION = 2
HOW_TO_GET_A_TOKEN = """\
No DISCORD_TOKEN is set, so the games open here instead. To put them on Discord:
  1. Create an application at https://discord.com/developers/applications
  2. On its Bot page, switch on Message Content Intent, then press Reset Token and copy the token.
  3. Write DISCORD_TOKEN=your-token in a file called .env in this folder, and start Tricade again.
"""

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(authoring.check)
app.command()(authoring.convert)


@app.callback(invoke_without_command=True)
def default(context: typer.Context) -> None:
    """Three games for Discord. With no command: run the bot if a token is set, or else open the console."""
    if context.invoked_subcommand:
        return
    if load_settings().discord_token:
        run()
    else:
        typer.echo(HOW_TO_GET_A_TOKEN)
        play()


@app.command()
def run() -> None:
    """Run the Discord bot."""
    # Never DEBUG: at that level discord.py logs tokens and message text.
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("alembic").setLevel(logging.WARNING)
    asyncio.run(run_bot(load_settings()))


@app.command()
def play(
    world: Annotated[str | None, typer.Option(metavar="NAME|FILE", help="The adventure's world.")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Makes battles and races repeatable.")] = None,
) -> None:
    """Play in the terminal. Needs no token."""
    data = None
    if world and (Path(world).is_file() or Path(world).suffix):
        data = authoring.read_file(Path(world))
    asyncio.run(run_console(load_settings().database_url, seed, world, data))


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a legacy code page has no HP bars
    try:
        app(prog_name="tricade")
    except Refusal as refusal:
        typer.echo(refusal, err=True)
        sys.exit(EXIT_CONFIGURATION)
    except Unreachable as error:
        sys.exit(str(error))
