import asyncio
from dataclasses import replace

import pytest
from sqlalchemy import Engine, event, select, text

from engines.common.errors import Refusal
from storage.db import receipts
from storage.db.errors import Repeated
from storage.opening import open_database
from storage.records.adventure.saves import ACTIVE
from storage.schema.players import players
from tests.storage.moves import NEW, step, turns


async def refuse(_):
    raise Refusal("No.")


async def crash(_):
    raise KeyError


async def bad_sql(transaction):
    await transaction.connection.execute(text("INSERT INTO players (id, created_us) VALUES (9, NULL)"))


async def wrong_sql(transaction):
    await transaction.connection.execute(text("SELECT no_such_column FROM players"))


async def test_a_change_is_there_after_reopening(database_url):
    async with open_database(database_url) as database:
        await step(database, 1)
    async with open_database(database_url) as database, database.reading() as connection:
        assert await ACTIVE.load(connection, [1]) == {1: replace(NEW, owner_id=1, turn=1)}


async def test_waiting_moves_share_one_commit_and_see_each_other(database):
    commits = []

    def count(connection):
        commits.append(connection)

    event.listen(Engine, "commit", count)
    try:
        results = await asyncio.gather(*(step(database, 1) for _ in range(50)))
    finally:
        event.remove(Engine, "commit", count)
    assert (results, len(commits)) == (list(range(1, 51)), 1)


async def test_two_writers_lose_no_move_of_a_new_player(database, database_url):
    async def walk(through):
        for _ in range(25):
            await step(through, 1)

    async with open_database(database_url) as other:
        await asyncio.gather(walk(database), walk(other))
    assert await turns(database) == {1: 50}


@pytest.mark.parametrize(
    "fault", [{"then": refuse}, {"then": crash}, {"then": bad_sql}, {"then": wrong_sql}, {"turn": 2**70}]
)
async def test_a_failing_move_leaves_nothing_and_spares_its_neighbours(database, fault):
    moves = [step(database, 1), step(database, 2, **fault), step(database, 3)]
    first, failed, last = await asyncio.gather(*moves, return_exceptions=True)
    assert (first, last) == (1, 1)
    assert isinstance(failed, Exception)
    assert await turns(database) == {1: 1, 3: 1}
    async with database.reading() as connection:
        assert set(await connection.scalars(select(players.c.id))) == {1, 3}


async def test_an_event_counts_once_in_a_batch_and_across_a_restart(database, database_url):
    pair = await asyncio.gather(*(step(database, 1, event_id=77) for _ in range(2)), return_exceptions=True)
    assert [type(outcome) for outcome in pair] == [int, Repeated]
    async with open_database(database_url) as restarted:
        with pytest.raises(Repeated):
            await step(restarted, 1, event_id=77)
    assert await turns(database) == {1: 1}


async def test_only_old_receipts_are_pruned(database, monkeypatch):
    def prune():
        return database.change(lambda transaction: receipts.prune(transaction.connection), alone=True)

    await step(database, 1, event_id=77)
    await prune()
    with pytest.raises(Repeated):
        await step(database, 1, event_id=77)
    monkeypatch.setattr(receipts, "KEPT_SECONDS", -5)
    await prune()
    assert await step(database, 1, event_id=77) == 2


async def test_a_cancelled_caller_does_not_stop_the_writer(database):
    cancelled, other = (asyncio.create_task(step(database, player)) for player in (1, 2))
    await asyncio.sleep(0)
    cancelled.cancel()
    assert await other == 1


async def test_a_flood_of_browsers_leaves_a_connection_for_a_move(database):
    done = asyncio.Event()

    async def browse():
        async with database.browsing():
            await done.wait()

    flood = asyncio.gather(*(browse() for _ in range(20)))
    await asyncio.sleep(0)
    async with database.reading() as connection:
        assert (await connection.exec_driver_sql("SELECT 1")).scalar() == 1
    done.set()
    await flood
