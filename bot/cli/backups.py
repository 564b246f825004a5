"""`tricade backup` and `tricade restore`."""

import asyncio
import sys
import time
from collections.abc import Callable, Coroutine
from functools import partial
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from bot.runtime import signals
from bot.settings import load_settings
from storage.db.connections import parse_url
from storage.db.errors import WouldOverwrite
from storage.db.faults import name_of
from storage.maintenance import backups

T = TypeVar("T")

QUIET_SECONDS = 1.0


class ProgressMeter:
    """A line a second, which suits a log as well as a terminal. Quick work prints none."""

    def __init__(self, doing: str) -> None:
        self._doing = doing
        self._shown_at = time.monotonic()

    def __call__(self, done: int, total: int) -> None:
        if time.monotonic() - self._shown_at >= QUIET_SECONDS:
            self._shown_at = time.monotonic()
            typer.echo(f"{self._doing}: {done / total:.0%}", err=True)


def backup(
    file: Annotated[Path, typer.Argument(help="The file to write.")],
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file if it exists.")] = False,
) -> None:
    """Save the whole database in one file. The bot can keep running."""
    url = parse_url(load_settings().database_url)
    _with_consent(partial(backups.back_up, url, file, ProgressMeter("Backing up")), overwrite)
    typer.echo(f"Backed up {name_of(url)} to {file} ({file.stat().st_size / 1e6:,.1f} MB).")


def restore(
    file: Annotated[Path, typer.Argument(help="A backup, from SQLite or PostgreSQL.")],
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the data that is there.")] = False,
) -> None:
    """Load a backup into the database at DATABASE_URL. Stop the bot first."""
    settings = load_settings()
    url = parse_url(settings.database_url)
    work = partial(backups.restore, url, file, ProgressMeter("Restoring"), backup_folder=settings.backup_dir)
    kept = _with_consent(work, overwrite)
    typer.echo(f"Restored {file} into {name_of(url)}.")
    if kept:
        typer.echo(f"The database that was there is kept as {kept}.")


def _with_consent(work: Callable[..., Coroutine[Any, Any, T]], overwrite: bool) -> T:
    signals.unwind_on_sigterm()
    try:
        return asyncio.run(work(overwrite=overwrite))
    except WouldOverwrite as clash:
        if not (sys.stdin.isatty() and typer.confirm(f"{clash} Replace it?")):
            raise WouldOverwrite(f"{clash} Nothing was changed; add --overwrite to replace it.") from None
    return asyncio.run(work(overwrite=True))
