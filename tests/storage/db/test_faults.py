"""A refusal says that nothing was changed, so each test also looks at what is saved."""

import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest
from sqlalchemy import Connection, text
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from storage.db import connections, writer
from storage.db.connections import file_of, maintaining, parse_url
from storage.db.errors import CannotOpen, NotAnswering, Unavailable, Unconfirmed
from storage.db.row_locks import lock_players
from storage.opening import open_database
from storage.records.adventure.saves import ACTIVE
from tests.storage.moves import NEW, step, turns
from tests.storage.relay import relay_to

REFUSED = "nothing was changed, try again"


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(connections, "LOCK_WAIT_SECONDS", 0.5)


@pytest.fixture
async def relay(postgres_url):
    async with relay_to(postgres_url) as running:
        yield running


@pytest.fixture
async def remote(relay):
    async with open_database(relay.url) as database:
        await step(database, 1)
        yield database


@pytest.fixture
async def local(sqlite_url):
    async with open_database(sqlite_url) as database:
        await step(database, 1)
        yield database


async def stalled(database):
    """A move that holds the writer until the event is set."""
    begun, release = asyncio.Event(), asyncio.Event()

    async def stall(_):
        begun.set()
        await release.wait()

    move = asyncio.create_task(step(database, 1, then=stall))
    await begun.wait()
    return move, release


async def test_a_locked_database_refuses_and_recovers_with_one_line_in_the_log(
    database, database_url, caplog
):
    async with maintaining(parse_url(database_url), writing=True) as other:
        await lock_players(other, [1])
        for _ in range(2):
            with pytest.raises(Unavailable, match=REFUSED):
                await step(database, 1)
        assert await turns(database) == {}
    assert await step(database, 1) == 1
    assert caplog.text.count("refusing changes") == 1


async def test_overload_is_refused_without_waiting_for_the_writer(database, monkeypatch):
    monkeypatch.setattr(writer, "MAX_WAITING", 1)
    move, release = await stalled(database)
    queued = asyncio.create_task(step(database, 2))
    await asyncio.sleep(0)
    with pytest.raises(Unavailable, match="too busy"):
        await step(database, 3)
    release.set()
    await asyncio.gather(move, queued)
    assert await turns(database) == {1: 1, 2: 1}


@pytest.mark.parametrize(("cpu_seconds", "cause"), [(0, "saves are too slow"), (9, "I'm too busy")])
async def test_a_long_commit_gives_its_result_and_those_behind_it_hear_the_true_cause(
    database, monkeypatch, cpu_seconds, cause
):
    clocks = SimpleNamespace(monotonic=lambda: 0, process_time=lambda: 0)
    monkeypatch.setattr(writer, "time", clocks)
    move, release = await stalled(database)
    queued = asyncio.create_task(step(database, 2))
    await asyncio.sleep(0)
    clocks.monotonic, clocks.process_time = lambda: 10, lambda: cpu_seconds
    with pytest.raises(Unavailable, match=cause):
        await step(database, 3)
    release.set()
    with pytest.raises(Unavailable, match=cause):
        await queued
    assert await move == 1
    assert await turns(database) == {1: 1}


async def read_without_a_free_connection(database):
    async with database.reading():
        raise PoolTimeout


async def test_a_read_that_waits_too_long_for_a_connection_says_that_the_bot_is_busy(database):
    with pytest.raises(Unavailable, match="too busy"):
        await read_without_a_free_connection(database)


async def test_a_wait_during_an_outage_is_put_down_to_the_outage(database, database_url, monkeypatch):
    async with maintaining(parse_url(database_url), writing=True) as other:
        await lock_players(other, [1])
        with pytest.raises(Unavailable, match="can't reach my saves"):
            await step(database, 1)
        monkeypatch.setattr(writer, "MAX_WAIT_SECONDS", -1)
        with pytest.raises(Unavailable, match="can't reach my saves"):
            await step(database, 1)
    with pytest.raises(Unavailable, match="can't reach my saves"):
        await read_without_a_free_connection(database)


async def test_closing_waits_for_the_moves_under_way(database_url):
    async with open_database(database_url) as database:
        move, release = await stalled(database)
        asyncio.get_running_loop().call_later(0.05, release.set)
    assert move.done()
    async with open_database(database_url) as database:
        assert await turns(database) == {1: 1}


async def test_a_full_database_refuses_until_there_is_room(local):
    def allow(pages):
        pragma = text(f"PRAGMA max_page_count={pages}")
        return local.change(lambda transaction: transaction.connection.execute(pragma))

    async def grow(transaction):
        await transaction.connection.execute(text("CREATE TABLE ballast AS SELECT zeroblob(100000)"))

    await allow(1)
    with pytest.raises(Unavailable, match=REFUSED):
        await step(local, 1, then=grow)
    await allow(1 << 20)
    assert await step(local, 1, then=grow) == 2


async def test_a_disk_that_fills_as_the_rows_are_written_refuses_the_whole_batch(local):
    async def hoard(transaction):
        transaction.put(ACTIVE, 2, replace(NEW, owner_id=2, edition="long" * 50_000))

    await local.change(lambda transaction: transaction.connection.execute(text("PRAGMA max_page_count=1")))
    outcomes = await asyncio.gather(step(local, 1), step(local, 2, then=hoard), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [Unavailable, Unavailable]
    assert await turns(local) == {1: 1}
    assert await step(local, 1) == 2


async def test_cancelled_reads_leave_the_readers_working(database):
    await step(database, 1)
    for steps in range(40):
        read = asyncio.create_task(turns(database))
        for _ in range(steps):
            await asyncio.sleep(0)
        read.cancel()
        await asyncio.wait([read])
    await step(database, 1)
    assert await asyncio.gather(*(turns(database) for _ in range(8))) == [{1: 2}] * 8


async def test_a_file_that_is_gone_takes_no_moves_until_it_is_back(local, sqlite_url, tmp_path):
    file = file_of(parse_url(sqlite_url))
    away = file.rename(tmp_path / "away")
    for attempt in (step(local, 1), turns(local)):
        with pytest.raises(Unavailable, match=REFUSED):
            await attempt
    assert not file.exists()
    file.touch()
    with pytest.raises(Unavailable, match=REFUSED):
        await step(local, 1)
    away.replace(file)
    assert await step(local, 1) == 2


@pytest.mark.parametrize("saved", [True, False])
async def test_a_failed_fsync_is_looked_into(local, monkeypatch, saved):
    commit = Connection._commit_impl

    def failing(connection):
        monkeypatch.undo()
        commit(connection) if saved else connection._rollback_impl()
        error = sqlite3.OperationalError("disk I/O error")
        error.sqlite_errorcode = sqlite3.SQLITE_IOERR_FSYNC
        raise DBAPIError("COMMIT", None, error)

    monkeypatch.setattr(Connection, "_commit_impl", failing)
    (outcome,) = await asyncio.gather(step(local, 1), return_exceptions=True)
    assert type(outcome) is (int if saved else Unavailable)
    assert await turns(local) == {1: 1 + saved}


async def test_a_server_that_is_gone_is_found_again(relay, remote):
    relay.refusing = True
    relay.cut()
    for attempt in (step(remote, 1), turns(remote)):
        with pytest.raises(Unavailable, match=REFUSED):
            await attempt
    relay.refusing = False
    assert await step(remote, 1) == 2


async def test_a_server_that_goes_silent_is_given_up_on(relay, monkeypatch):
    async def hush(_):
        relay.silent = True

    monkeypatch.setattr(connections, "STATEMENT_SECONDS", 1)
    async with open_database(relay.url) as database:
        with pytest.raises(Unavailable, match=REFUSED):
            await step(database, 1, then=hush)
        relay.silent = False
        assert await step(database, 1) == 1


@pytest.mark.parametrize("delay", [0, 0.2])
async def test_a_commit_whose_answer_was_lost_gives_its_result(relay, remote, delay):
    async def fault(pass_on):
        relay.cut()
        await asyncio.sleep(delay)  # the writer is asking by now, and must wait for the end
        pass_on()

    relay.at_commit = fault
    assert await step(remote, 1) == 2
    assert relay.at_commit is None
    assert await turns(remote) == {1: 2}


async def test_a_commit_that_never_arrived_is_refused(relay, remote):
    async def fault(_):
        relay.cut()

    relay.at_commit = fault
    with pytest.raises(Unavailable, match=REFUSED):
        await step(remote, 1)
    assert await turns(remote) == {1: 1}


async def test_a_commit_that_cannot_be_looked_into_is_not_called_undone(relay, remote, monkeypatch):
    async def fault(pass_on):
        relay.refusing = True
        relay.cut()
        pass_on()

    monkeypatch.setattr(writer, "INQUIRY_SECONDS", 0.1)
    relay.at_commit = fault
    with pytest.raises(Unconfirmed) as refusal:
        await step(remote, 1)
    assert REFUSED not in str(refusal.value)
    relay.refusing = False
    assert await step(remote, 1) == 3


async def test_a_second_bot_on_a_file_is_refused_but_a_console_is_not(sqlite_url, tmp_path):
    (tmp_path / "alias").symlink_to(tmp_path / "games.db")
    async with open_database(sqlite_url, sole=True):
        with pytest.raises(CannotOpen, match="Another copy"):
            async with open_database(f"sqlite:///{tmp_path}/alias", sole=True):
                pass
        async with open_database(sqlite_url) as console:
            await step(console, 1)
    async with open_database(sqlite_url, sole=True) as next_bot:
        assert await turns(next_bot) == {1: 1}


async def test_a_database_opens_while_another_process_is_writing(local, tmp_path, sqlite_url):
    with closing(sqlite3.connect(tmp_path / "games.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        async with open_database(sqlite_url) as console:
            assert await turns(console) == {1: 1}


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("games.db", "not a URL"),
        ("mysql://host/games", "only SQLite and PostgreSQL"),
        ("sqlite://", "must name a file"),
        ("sqlite:///{folder}/nowhere/games.db", "does not exist"),
        ("sqlite:///{folder}", "is a folder"),
        ("sqlite:///{folder}/notes.txt", "not a database"),
        ("sqlite:///{folder}/what?.db", "as %3F"),
        ("postgresql://ann:p@127.0.0.1/word@127.0.0.1/games", "as %40"),
        ("postgresql://127.0.0.1/games?port=x", "port option"),
        ("postgresql://127.0.0.1:99999/games", "names port 99999"),
        ("postgresql://127.0.0.1/games?pool=5", "the option pool"),
    ],
)
async def test_a_database_that_cannot_work_is_named_with_its_cause(tmp_path, url, cause):
    (tmp_path / "notes.txt").write_text("Not a database. " * 20)
    with pytest.raises(CannotOpen, match=cause) as refusal:
        async with open_database(url.format(folder=tmp_path)):
            pass
    assert not isinstance(refusal.value, NotAnswering)


async def test_a_server_that_is_down_may_come_back_but_a_wrong_name_will_not(relay):
    url = parse_url(relay.url)
    with pytest.raises(CannotOpen, match="cannot be used"):
        async with open_database(url.set(database="no_such_database").render_as_string(False)):
            pass
    relay.refusing = True
    with pytest.raises(NotAnswering) as refusal:
        async with open_database(url.set(password="hunter2").render_as_string(False)):
            pass
    assert "hunter2" not in str(refusal.value)


def test_a_hosted_database_url_works_as_given():
    url = parse_url("postgres://ann@db.example/games?sslmode=require")
    assert str(url) == "postgresql+asyncpg://ann@db.example/games?ssl=require"
