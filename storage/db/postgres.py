"""Reaching PostgreSQL by the URLs that hosted databases hand out, directly or through a pooler."""

import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from os.path import expanduser, isfile
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import URL, Connection, Dialect, event
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine
from sqlalchemy.pool import ConnectionPoolEntry
from sqlalchemy.util import await_

from storage.db.errors import CannotOpen
from storage.db.faults import name_of

_PLAIN = ("host", "port", "user", "password", "passfile", "target_session_attrs")
_TLS_FILES = ("sslrootcert", "sslcert", "sslkey")
_TRANSLATED = ("ssl", "sslnegotiation", "channel_binding", "connect_timeout", "application_name", "options")
_POOLER_HINTS = ("pgbouncer", "supa")
"""Meant for other clients. Each connection finds out for itself."""
OPTIONS = (*_PLAIN, *_TLS_FILES, *_TRANSLATED, *_POOLER_HINTS)

# A pooler may give each transaction another session, where no prepared statement is known.
_NOTHING_KEPT = {"statement_cache_size": 0, "prepared_statement_cache_size": 0}
_POOLED = "pooled"


def engine_for(
    url: URL, *, timeout: float, name: str = "", limits: dict[str, str] | None = None, **options: Any
) -> AsyncEngine:
    """Make an engine. `name` is for pg_stat_activity, and `limits` hold in every transaction."""
    given = {option: values[-1] for option, values in url.normalized_query.items()}
    startup = {"options": given["options"]} if "options" in given else {}
    if name:
        startup["application_name"] = ": ".join(filter(None, (name, given.get("application_name"))))
    arguments = {"timeout": _patience(given) or timeout, "server_settings": startup, **_tls(given)}
    arguments |= options.pop("connect_args", {})
    plain = url.difference_update_query(set(OPTIONS) - set(_PLAIN))
    try:
        engine = create_async_engine(plain, connect_args=arguments, hide_parameters=True, **options)
    except ImportError:
        raise CannotOpen("PostgreSQL needs Tricade's postgres extra: pip install '.[postgres]'.") from None
    except ArgumentError:
        raise CannotOpen("DATABASE_URL has a host or port option that cannot be read; correct it.") from None
    _suit_any_pooler(engine, limits or {})
    return engine


def is_pooled(connection: AsyncConnection) -> bool:
    return bool(connection.info.get(_POOLED))


@contextmanager
def tls_explained(url: URL) -> Iterator[None]:
    """Explain a TLS failure, which looks like a fault of the network but needs a setting changed."""
    database = f"The database {name_of(url)}"
    try:
        yield
    except ssl.SSLCertVerificationError as error:
        why = ", which channel_binding=require makes Tricade check" if "channel_binding" in url.query else ""
        raise CannotOpen(
            f"{database} has a certificate that cannot be trusted ({error.verify_message}){why}; "
            "use the host name that it is for, and name your provider's certificate with sslrootcert=FILE."
        ) from None
    except ssl.SSLError as error:
        if type(error) is not ssl.SSLError:  # its other kinds mean a broken connection
            raise
        mend = "check the files and the sslmode in DATABASE_URL"
        raise CannotOpen(f"{database} cannot be reached with TLS ({error.reason}); {mend}.") from None
    except ConnectionError as error:
        if "rejected SSL upgrade" not in str(error):
            raise
        mend = "switch it on there, or take sslmode and channel_binding out of DATABASE_URL"
        raise CannotOpen(f"{database} does not offer TLS; {mend}.") from None


def _patience(given: dict[str, str]) -> int:
    seconds = given.get("connect_timeout", "0")
    if not (seconds.isdecimal() and len(seconds) < 6):
        raise CannotOpen("DATABASE_URL's connect_timeout must be a number of seconds, such as 10.")
    return int(seconds)


def _tls(given: dict[str, str]) -> dict[str, Any]:
    """Return asyncpg's arguments for libpq's TLS options, which it takes only inside a URL."""
    tls = {option: expanduser(given[option]) for option in _TLS_FILES if option in given}  # noqa: PTH111
    tls |= {"sslmode": given.get("ssl", ""), "sslnegotiation": given.get("sslnegotiation", "")}
    # asyncpg has no channel binding. A checked certificate keeps a go-between out as well.
    if given.get("channel_binding") == "require" and not tls["sslmode"].startswith("verify"):
        tls = {"sslrootcert": "system"} | tls | {"sslmode": "verify-full"}
    trusts_system = tls.get("sslrootcert") == "system"
    for option in _TLS_FILES[trusts_system:]:
        if option in tls and not isfile(tls[option]):  # noqa: PTH113
            raise CannotOpen(f"DATABASE_URL's {option} names {tls[option]}, but there is no such file.")
    arguments: dict[str, Any] = {"dsn": "postgresql://?" + urlencode({o: v for o, v in tls.items() if v})}
    if trusts_system:
        context = arguments["ssl"] = ssl.create_default_context()
        if "sslcert" in tls:
            context.load_cert_chain(tls["sslcert"], tls.get("sslkey"))
    return arguments


def _suit_any_pooler(engine: AsyncEngine, limits: dict[str, str]) -> None:
    """Apply the limits in each transaction behind a pooler, which refuses them at log-in."""
    set_limits = "SELECT " + ", ".join(f"set_config('{n}', '{value}', true)" for n, value in limits.items())

    @event.listens_for(engine.sync_engine, "do_connect")
    def connect(dialect: Dialect, record: ConnectionPoolEntry, _: object, arguments: dict[str, Any]) -> Any:
        cautious: Any = dialect.connect(**arguments | _NOTHING_KEPT)
        record.info[_POOLED] = await_(_is_behind_pooler(cautious.driver_connection))
        if record.info[_POOLED] or not limits:
            return cautious
        cautious.close()
        return dialect.connect(**arguments | {"server_settings": arguments["server_settings"] | limits})

    @event.listens_for(engine.sync_engine, "begin")
    def begin(connection: Connection) -> None:
        if limits and connection.info[_POOLED]:
            connection.exec_driver_sql(set_limits)


async def _is_behind_pooler(connection: Any) -> bool:
    """Return whether there is a pooler, which makes up the process id that it announces."""
    try:
        return bool(await connection.fetchval("SELECT pg_backend_pid()") != connection.get_server_pid())
    except BaseException:
        connection.terminate()
        raise
