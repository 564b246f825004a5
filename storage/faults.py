"""What the drivers' errors mean."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from storage.errors import CannotOpen, NotAnswering

# PostgreSQL's SQLSTATE classes.
_BAD_STATEMENT = ("21", "22", "23", "42", "54")
_PASSING = ("08", "40", "53", "55", "57")


def is_outage(error: BaseException) -> bool:
    """Whether the database is at fault, and not what was sent to it."""
    if not isinstance(error, DBAPIError):
        return _is_from_database(error)
    if state := _sqlstate(error):
        return not state.startswith(_BAD_STATEMENT)
    if isinstance(error.orig, sqlite3.Error):
        ours = (0, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_TOOBIG)
        return _sqlite_code(error) & 0xFF not in ours
    return True


def leaves_doubt(error: BaseException) -> bool:
    """Whether a COMMIT that ended in this error may have taken effect all the same."""
    if code := _sqlite_code(error):
        return code == sqlite3.SQLITE_IOERR_FSYNC
    return is_outage(error)


def cause_of(error: BaseException) -> str:
    lines = str(_original(error)).splitlines()
    return lines[0].rstrip(".") if lines else "it did not answer"


def name_of(url: URL) -> str:
    """For messages: never the password, which may also be in the query."""
    return str(url.database if url.get_backend_name() == "sqlite" else url.set(query={}))


@contextmanager
def explained(url: URL) -> Iterator[None]:
    """Turn the database's errors into one sentence for the host."""
    try:
        yield
    except Exception as error:
        if not _is_from_database(error):
            raise
        name, cause = name_of(url), cause_of(error)
        if _may_pass(error):
            mend = "check that it is running and not held by another program, and check DATABASE_URL"
            raise NotAnswering(f"The database {name} is not answering ({cause}); {mend}.") from None
        raise CannotOpen(f"The database {name} cannot be used ({cause}); {_mend(error)}.") from None


def _mend(error: BaseException) -> str:
    code = _sqlite_code(error) & 0xFF
    if code == sqlite3.SQLITE_FULL:
        return "make room on the disk"
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return "if it is the right file, restore a backup"
    return "check DATABASE_URL, and this user's rights"


def _is_from_database(error: BaseException) -> bool:
    known = DBAPIError | PoolTimeout | OSError | sqlite3.Error
    return isinstance(error, known) or type(error).__module__.startswith("asyncpg")


def _may_pass(error: BaseException) -> bool:
    network = isinstance(error, OSError) and error.filename is None
    busy = _sqlite_code(error) & 0xFF == sqlite3.SQLITE_BUSY
    return network or busy or _sqlstate(error).startswith(_PASSING)


def _original(error: BaseException) -> BaseException:
    return getattr(error, "orig", None) or error


def _sqlstate(error: BaseException) -> str:
    return getattr(_original(error), "sqlstate", None) or ""


def _sqlite_code(error: BaseException) -> int:
    return getattr(_original(error), "sqlite_errorcode", 0)
