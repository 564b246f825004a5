"""The care that a SQLite file needs, and a database server does not."""

import os
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import event
from sqlalchemy.ext.asyncio import AsyncEngine

from storage.db.errors import CannotOpen

Progress = Callable[[int, int], None]
"""Told how much is done, and out of how much."""

LOW_DISK_BYTES = 100 << 20
"""With less than this free, the saves are about to run out of room."""
_PAGES_A_STEP = 2000
_PARTS = ("", "-wal", "-shm", "-journal")


def unwatched(_done: int, _total: int) -> None:
    """Ignore progress."""


def check_writable(file: Path) -> None:
    if not file.parent.is_dir():
        raise CannotOpen(f"The folder {file.parent} does not exist; create it, or choose another.")
    if file.is_dir():
        raise CannotOpen(f"{file} is a folder; name a file in it.")
    for path in (file.parent, file):
        if path.exists() and not os.access(path, os.W_OK):
            raise CannotOpen(f"{path} is read-only to this user; change its owner, or choose another place.")


def create_privately(file: Path) -> None:
    """Create the file for its owner alone, if it is missing. SQLite gives its log the same mode."""
    if not file.exists():
        file.touch(0o600)


def watch(file: Path, *engines: AsyncEngine) -> None:
    """Make the engines fail while the file is gone or replaced. SQLite would go on saving to it."""
    original = file.stat()

    def check(*_: object) -> None:
        if not os.path.samestat(file.stat(), original):
            # A mere restart would apply the old file's log to the new one.
            raise OSError(f"{file} has been replaced; stop Tricade, and load a backup with tricade restore")

    for engine in engines:
        event.listen(engine.sync_engine, "begin", check, insert=True)


def copy(source: Path, target: Path, progress: Progress = unwatched) -> None:
    """Copy the database as it is at one moment, into a file that stands alone. Writers are not held up."""
    with closing(sqlite3.connect(source)) as reading, closing(sqlite3.connect(target)) as writing:
        # Without a snapshot of its own, the copy would start over after each of the bot's commits.
        reading.execute("BEGIN")
        reading.execute("SELECT count(*) FROM sqlite_master").fetchall()
        reading.backup(
            writing, pages=_PAGES_A_STEP, progress=lambda _, left, total: progress(total - left, total)
        )
        writing.execute("PRAGMA journal_mode=DELETE")


@contextmanager
def draft(folder: Path | None) -> Iterator[Path]:
    """Yield an empty file that only its owner can read. Unless it has been renamed, it goes afterwards."""
    handle, name = tempfile.mkstemp(".partial", "tricade-", folder)
    os.close(handle)
    try:
        yield Path(name)
    finally:
        remove(Path(name))


@contextmanager
def draft_in_own_folder(folder: Path) -> Iterator[Path]:
    """Give a draft in a folder that is made, for its owner alone, if it is missing."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        mend = "set BACKUP_DIR to one that this user can write to"
        raise CannotOpen(f"The folder {folder} cannot be made ({error.strerror}); {mend}.") from None
    check_writable(folder / "copy")
    with draft(folder) as empty:
        yield empty


def dated(file: Path, label: str) -> Path:
    """Return a free name beside the file."""
    name = file.with_name(f"{file.name}.{label}-{datetime.now(UTC):%Y%m%d-%H%M%S}")
    while name.exists():
        name = name.with_name(f"{name.name}+")
    return name


def move(source: Path, target: Path) -> None:
    """Move a database with its log, which would corrupt another database given the same name."""
    for part in _PARTS:
        if (path := Path(f"{source}{part}")).exists():
            path.rename(f"{target}{part}")


def remove(file: Path) -> None:
    for part in _PARTS:
        Path(f"{file}{part}").unlink(missing_ok=True)
