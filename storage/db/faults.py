"""What the drivers' errors mean."""

import errno
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from storage.db.errors import CannotOpen, Damaged, DiskFull, NotAnswering

# PostgreSQL's SQLSTATE classes.
_BAD_STATEMENT = ("21", "22", "23", "42", "54")
_PASSING = ("08", "40", "53", "55", "57")
# And single SQLSTATEs.
_CORRUPT = ("XX001", "XX002")
_DISK_FULL = "53100"
_NO_ROOM_BYTES = 1 << 20


def is_outage(error: BaseException) -> bool:
    """Return whether the database is at fault, and not what was sent to it."""
    if not isinstance(error, DBAPIError):
        return _is_from_database(error)
    if state := _sqlstate(error):
        return not state.startswith(_BAD_STATEMENT)
    if isinstance(error.orig, sqlite3.Error):
        ours = (0, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_TOOBIG)
        return _sqlite_code(error) not in ours
    return True


def is_damage(error: BaseException) -> bool:
    return (
        _sqlite_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or _sqlstate(error) in _CORRUPT
    )


def leaves_doubt(error: BaseException) -> bool:
    """Return whether a COMMIT that ended in this error may have taken effect all the same."""
    if _sqlite_code(error):
        return getattr(_original(error), "sqlite_errorcode", 0) == sqlite3.SQLITE_IOERR_FSYNC
    return is_outage(error)


def cause_of(error: BaseException) -> str:
    lines = str(_original(error)).splitlines()
    return lines[0].rstrip(".") if lines else "it did not answer"


def name_of(url: URL) -> str:
    """Return a database's name for messages, never with the password."""
    return str(url.database if url.get_backend_name() == "sqlite" else url.set(query={}))


@contextmanager
def explained(url: URL) -> Iterator[None]:
    """Turn the database's errors into one sentence for the host."""
    try:
        yield
    except Exception as error:
        code = _sqlite_code(error)
        is_of_a_backup = code and url.get_backend_name() != "sqlite"
        if is_of_a_backup or not _is_from_database(error):
            raise
        name, cause = name_of(url), cause_of(error)
        if _is_out_of_room(error, url):
            raise DiskFull(name) from None
        if _may_pass(error):
            mend = "check that it is running and not held by another program, and check DATABASE_URL"
            raise NotAnswering(f"The database {name} is not answering ({cause}); {mend}.") from None
        if is_damage(error):
            raise Damaged(name) from None
        mend = "check DATABASE_URL and its rights"
        raise CannotOpen(f"The database {name} cannot be used ({cause}); {mend}.") from None


def _is_from_database(error: BaseException) -> bool:
    known = DBAPIError | PoolTimeout | OSError | sqlite3.Error
    return isinstance(error, known) or type(error).__module__.startswith("asyncpg")


def _is_out_of_room(error: BaseException, url: URL) -> bool:
    code = _sqlite_code(error)
    if code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN):
        # This is all that SQLite says when it cannot make the files that go beside the database.
        folder = Path(url.database or "").resolve().parent
        return folder.is_dir() and shutil.disk_usage(folder).free < _NO_ROOM_BYTES
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    return code == sqlite3.SQLITE_FULL or _sqlstate(error) == _DISK_FULL


def _may_pass(error: BaseException) -> bool:
    network = isinstance(error, OSError) and error.filename is None
    busy = _sqlite_code(error) == sqlite3.SQLITE_BUSY
    return network or busy or _sqlstate(error).startswith(_PASSING)


def _original(error: BaseException) -> BaseException:
    return getattr(error, "orig", None) or error


def _sqlstate(error: BaseException) -> str:
    return getattr(_original(error), "sqlstate", None) or ""


def _sqlite_code(error: BaseException) -> int:
    """Return the primary code, without the extension."""
    return getattr(_original(error), "sqlite_errorcode", 0) & 0xFF
