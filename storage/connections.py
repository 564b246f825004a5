"""SQLAlchemy engines, set up so that SQLite and PostgreSQL give the same guarantees."""

from typing import Any

from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.exc import ArgumentError, DataError, DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from storage.errors import CannotOpen

LOCK_WAIT_SECONDS = 2
_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgresql": "postgresql+asyncpg",
    "postgres": "postgresql+asyncpg",
}


def parse_url(text: str) -> URL:
    """The URL with the asynchronous driver filled in."""
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise CannotOpen("DATABASE_URL is not a URL like sqlite+aiosqlite:///tricade.db.") from None
    driver = _DRIVERS.get(url.get_backend_name())
    if driver is None:
        raise CannotOpen(f"DATABASE_URL names {url.get_backend_name()}, but only SQLite and PostgreSQL work.")
    if driver.startswith("sqlite") and url.database in (None, "", ":memory:"):
        raise CannotOpen("DATABASE_URL must name a file, such as sqlite+aiosqlite:///tricade.db.")
    return url.set(drivername=driver)


def connect(url: URL, *, writing: bool) -> AsyncEngine:
    """One connection for writing, or a small pool for reading."""
    options = {"pool_size": 1 if writing else 4, "max_overflow": 0, "hide_parameters": True}
    options["pool_timeout"] = LOCK_WAIT_SECONDS
    if url.get_backend_name() == "sqlite":
        engine = create_async_engine(url, connect_args={"timeout": LOCK_WAIT_SECONDS}, **options)
        event.listen(engine.sync_engine, "connect", _configure_sqlite)
        if writing:
            event.listen(engine.sync_engine, "begin", _take_write_lock)
        return engine
    limits = {"timeout": 3, "server_settings": {"lock_timeout": f"{LOCK_WAIT_SECONDS}s"}}
    try:
        return create_async_engine(url, connect_args=limits, pool_pre_ping=True, **options)
    except ImportError:
        raise CannotOpen("PostgreSQL needs Tricade's postgres extra: pip install '.[postgres]'.") from None


def is_outage(error: BaseException) -> bool:
    """Whether the database is at fault, and not what was sent to it."""
    if isinstance(error, DBAPIError):
        bad_data = str(getattr(error.orig, "sqlstate", "")).startswith(("22", "23"))
        return not bad_data and not isinstance(error, IntegrityError | DataError)
    return isinstance(error, OSError | PoolTimeout) or type(error).__module__.startswith("asyncpg")


def _configure_sqlite(connection: Any, _: object) -> None:
    connection.isolation_level = None  # or the driver would begin transactions its own way
    cursor = connection.cursor()
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _take_write_lock(connection: Connection) -> None:
    # A plain BEGIN that reads and then writes fails at once if another process wrote in between.
    connection.exec_driver_sql("BEGIN IMMEDIATE")
