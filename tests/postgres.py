"""Scratch databases on the PostgreSQL server that TEST_POSTGRES_URL names."""

import asyncio
import os
import secrets
from contextlib import contextmanager

from sqlalchemy import NullPool
from sqlalchemy.ext.asyncio import create_async_engine

from storage.db.connections import parse_url

SERVER_URL = os.environ.get("TEST_POSTGRES_URL")


def administer(url, *statements):
    async def execute():
        engine = create_async_engine(parse_url(url), poolclass=NullPool, isolation_level="AUTOCOMMIT")
        async with engine.connect() as connection:
            for statement in statements:
                await connection.exec_driver_sql(statement)

    run(execute())


def run(coroutine):
    # With a factory, the test's own event loop stays the current one.
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(coroutine)


@contextmanager
def scratch_database(template_url=None):
    template = parse_url(template_url).database if template_url else "template1"
    name = f"tricade_test_{secrets.token_hex(6)}"
    administer(SERVER_URL, f"CREATE DATABASE {name} TEMPLATE {template}")
    try:
        yield parse_url(SERVER_URL).set(database=name).render_as_string(hide_password=False)
    finally:
        administer(SERVER_URL, f"DROP DATABASE {name} WITH (FORCE)")
