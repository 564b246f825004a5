"""What `tricade` can be asked to do."""

import asyncio
import io
import logging
import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import authoring, backups, doctor, setup
from bot.console import run_console
from bot.console.session import say
from bot.runtime import signals
from bot.runtime.logs import start_logging
from bot.runtime.portal import Unreachable
from bot.runtime.runner import run_bot, wait_to_be_stopped
from bot.runtime.tuning import run_tuned
from bot.settings import load_settings
from engines.common.errors import Refusal
from storage.db.errors import NotAnswering

EXIT_CONFIGURATION = 2
EXIT_PASSING = 1
"""Discord or the database did not answer, so a supervisor should try again."""
NO_TOKEN_YET = f"""\
No DISCORD_TOKEN is set, so the games open here instead. To put them on Discord:
{setup.HOW_TO_GET_A_TOKEN}
  3. Run tricade setup (or make setup) and paste it, or write DISCORD_TOKEN=your-token in a .env file."""

log = logging.getLogger(__name__)
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def default(context: typer.Context) -> None:
    """Three games for Discord. With no command: run the bot if a token is set, or else open the console."""
    chosen = context.invoked_subcommand
    if chosen is None and load_settings().token:
        run()
        return
    if chosen != "run":  # the bot takes the signals over when it has something to finish
        signals.act_as_usual()
    if chosen is None:
        say(NO_TOKEN_YET)
        play()


@app.command()
def run(
    idle_on_bad_setting: Annotated[
        bool,
        typer.Option(
            "--idle-on-bad-setting",
            help="Wait to be stopped before exiting 2, for a supervisor that restarts on every exit.",
        ),
    ] = False,
) -> None:
    """Run the Discord bot."""
    try:
        settings = load_settings()
        start_logging(settings)
        run_tuned(run_bot(settings))
    except (Refusal, Unreachable) as error:
        code = _explain(error)
        if code == EXIT_CONFIGURATION and idle_on_bad_setting:
            asyncio.run(wait_to_be_stopped())
        raise typer.Exit(code) from None
    except Exception:
        log.exception("The bot stopped on an error")  # through the log, which hides the token
        raise typer.Exit(EXIT_PASSING) from None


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


for tool in (setup.setup, doctor.doctor, backups.backup, backups.restore, authoring.check, authoring.convert):
    app.command()(tool)


def run_command() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a legacy code page has no HP bars
    try:
        app(prog_name="tricade")
    except (Refusal, Unreachable) as error:
        sys.exit(_explain(error))


def _explain(error: Refusal | Unreachable) -> int:
    """Tell the host, and choose the exit code."""
    typer.echo(error, err=True)
    return EXIT_PASSING if isinstance(error, Unreachable | NotAnswering) else EXIT_CONFIGURATION
