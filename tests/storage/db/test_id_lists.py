from sqlalchemy import select, text

from storage.db.id_lists import is_listed
from storage.db.row_locks import lock_players
from storage.schema.players import players as table


async def test_listed_rows_are_looked_up_and_not_scanned_for(database):
    async def fill(transaction):
        await lock_players(transaction.connection, range(10_000))
        await transaction.connection.execute(text("ANALYZE"))

    await database.change(fill, alone=True)
    query = select(table).where(is_listed(table.c.id))
    async with database.reading() as connection:
        assert sorted(await connection.scalars(query, {"ids": [7, 1 << 62, 3]})) == [3, 7]
        explain = "EXPLAIN QUERY PLAN" if connection.dialect.name == "sqlite" else "EXPLAIN"
        rows = await connection.exec_driver_sql(f"{explain} {query.compile(connection)}", ("[3, 7]",))
    plan = str(rows.all())
    assert "SEARCH players" in plan or "Index Cond" in plan
