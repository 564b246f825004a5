"""SQLAlchemy engines, set up so that SQLite and PostgreSQL give the same guarantees."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from os.path import expanduser
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, NullPool, event, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from storage.db import postgres
from storage.db.errors import CannotOpen
from storage.db.faults import explained
from storage.db.sqlite_driver import OneHopConnection

LOCK_WAIT_SECONDS = 2
CONNECT_SECONDS = 3
STATEMENT_SECONDS = 10.0
"""After this long without an answer, the connection to PostgreSQL counts as dead."""
APPLICATION_NAME = "tricade"
"""How the connections that serve games appear in pg_stat_activity, before any name that the URL gives."""

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgresql": "postgresql+asyncpg",
    "postgres": "postgresql+asyncpg",
}


def parse_url(text: str) -> URL:
    """Return the URL with the asynchronous driver filled in."""
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError):
        raise CannotOpen("DATABASE_URL is not a URL like sqlite+aiosqlite:///tricade.db.") from None
    driver = _DRIVERS.get(url.get_backend_name())
    if driver is None:
        raise CannotOpen(f"DATABASE_URL names {url.get_backend_name()}, but only SQLite and PostgreSQL work.")
    is_sqlite = driver.startswith("sqlite")
    if is_sqlite and url.database in (None, "", ":memory:"):
        raise CannotOpen("DATABASE_URL must name a file, such as sqlite+aiosqlite:///tricade.db.")
    # SQLAlchemy would cut the name or the password short, and go on with what is left.
    if is_sqlite and "?" in text:
        raise CannotOpen("DATABASE_URL takes no options for SQLite; in a file's name, write ? as %3F.")
    if not is_sqlite and "@" in f"{url.host}{url.database}":
        raise CannotOpen("DATABASE_URL has more than one @; in a password, write it as %40.")
    if url.port is not None and not 0 < url.port < 1 << 16:
        raise CannotOpen(f"DATABASE_URL names port {url.port}, but ports run from 1 to 65535.")
    # Hosted databases hand out URLs with libpq's name for this option.
    query = {"ssl" if name == "sslmode" else name: value for name, value in url.query.items()}
    for name in query:
        if name not in postgres.OPTIONS:
            raise CannotOpen(f"DATABASE_URL has the option {name}, which Tricade cannot use; remove it.")
    return url.set(drivername=driver, query=query, database=_at_home(url.database) if is_sqlite else None)


def _at_home(name: str | None) -> str | None:
    """Expand a leading ~, unless the saves are in a folder really called that."""
    return expanduser(name) if name and name.startswith("~") and not Path(name).exists() else name  # noqa: PTH111


def file_of(url: URL) -> Path | None:
    """Return the SQLite file, or None for PostgreSQL."""
    return Path(url.database or "").resolve() if url.get_backend_name() == "sqlite" else None


def url_of(file: Path) -> URL:
    return URL.create(_DRIVERS["sqlite"], database=str(file))


def connect(url: URL, *, writing: bool) -> AsyncEngine:
    """Make an engine for games: one connection for writing, or a small pool for reading."""
    pool = {"pool_size": 1 if writing else 4, "max_overflow": 0, "pool_timeout": LOCK_WAIT_SECONDS}
    if file := file_of(url):
        pragmas = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
        opener = partial(OneHopConnection, file, LOCK_WAIT_SECONDS)
        return _sqlite(url, pragmas, writing=writing, async_creator=opener, **pool)
    limits = {
        "lock_timeout": f"{LOCK_WAIT_SECONDS}s",
        # Or a process that vanished in mid-move would keep its players locked for hours.
        "idle_in_transaction_session_timeout": "15s",
    }
    return postgres.engine_for(
        url,
        timeout=CONNECT_SECONDS,
        name=APPLICATION_NAME,
        limits=limits,
        connect_args={"command_timeout": STATEMENT_SECONDS},
        pool_pre_ping=True,
        **pool,
    )


@asynccontextmanager
async def maintaining(url: URL, *, writing: bool = False) -> AsyncIterator[AsyncConnection]:
    """Open one long transaction for the host's work. On PostgreSQL, reading sees a snapshot."""
    if file_of(url):
        # Foreign keys stay off: SQLite alters a table by dropping it, which would cascade.
        patient = {"timeout": 10}
        engine = _sqlite(
            url, ("synchronous=FULL",), writing=writing, connect_args=patient, poolclass=NullPool
        )
    else:
        isolation = "READ COMMITTED" if writing else "REPEATABLE READ"
        engine = postgres.engine_for(
            url, timeout=CONNECT_SECONDS, poolclass=NullPool, isolation_level=isolation
        )
    with explained(url), postgres.tls_explained(url):
        async with engine.begin() as connection:
            yield connection


def _sqlite(url: URL, pragmas: tuple[str, ...], *, writing: bool, **options: Any) -> AsyncEngine:
    engine = create_async_engine(url, hide_parameters=True, **options)
    event.listen(engine.sync_engine, "connect", partial(_configure_sqlite, pragmas))
    if writing:
        event.listen(engine.sync_engine, "begin", _take_write_lock)
    return engine


def _configure_sqlite(pragmas: tuple[str, ...], connection: Any, _: object) -> None:
    connection.isolation_level = None  # or the driver would begin transactions its own way
    cursor = connection.cursor()
    for pragma in pragmas:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _take_write_lock(connection: Connection) -> None:
    # A plain BEGIN that reads and then writes fails at once if another process wrote in between.
    connection.exec_driver_sql("BEGIN IMMEDIATE")
