"""What a move sees of the database while it shares a transaction with other moves."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Awaitable, Callable, Collection, Hashable, Iterable, Mapping
from typing import Any, Generic, TypeVar, cast

from sqlalchemy.ext.asyncio import AsyncConnection

from storage.db.sqlite_driver import OneHopConnection
from storage.db.upsert import Row, Upsert
from storage.schema import metadata

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")
Write = tuple[Upsert, Row]

_PARENTS_FIRST = {table: place for place, table in enumerate(metadata.sorted_tables)}


class Store(ABC, Generic[K, V]):
    """One kind of immutable record, read and written many at a time."""

    @abstractmethod
    async def load(self, connection: AsyncConnection, keys: Collection[K]) -> Mapping[K, V]: ...

    @abstractmethod
    def writes(self, key: K, record: V, previous: V | None) -> Iterable[Write]: ...


class Lookup(Store[K, V]):
    """A store that is only read, so that a batch of moves shares one query."""

    def __init__(self, query: Callable[[AsyncConnection, Collection[K]], Awaitable[Mapping[K, V]]]) -> None:
        self._query = query

    async def load(self, connection: AsyncConnection, keys: Collection[K]) -> Mapping[K, V]:
        return await self._query(connection, keys)

    def writes(self, _key: K, _record: V, _previous: V | None) -> Iterable[Write]:
        raise TypeError("A lookup cannot be written.")


RecordKey = tuple[Store[Any, Any], Hashable]


class Batch:
    """The records that a group of moves has read, and the rows that it will write."""

    def __init__(self, connection: AsyncConnection, players: Collection[int]) -> None:
        self.connection = connection
        self.players = players
        """Those whom it holds."""
        self.records: dict[RecordKey, Any] = {}
        self.writes: list[Write] = []

    async def fetch(self, slots: Iterable[RecordKey]) -> None:
        """Read the records, with one query for each store."""
        wanted: defaultdict[Store[Any, Any], set[Hashable]] = defaultdict(set)
        for store, key in slots:
            wanted[store].add(key)
        for store, keys in wanted.items():
            found = await store.load(self.connection, keys)
            self.records.update(((store, key), found.get(key)) for key in keys)

    async def flush(self) -> None:
        """Write with one call for each statement, or on SQLite with one for them all."""
        rows: defaultdict[Upsert, list[Row]] = defaultdict(list)
        for upsert, row in self.writes:
            rows[upsert].append(row)
        in_order = sorted(rows, key=lambda upsert: _PARENTS_FIRST[upsert.table])
        statements = [upsert.bind(self.connection.dialect, rows[upsert]) for upsert in in_order]
        driver = (await self.connection.get_raw_connection()).driver_connection
        if statements and isinstance(driver, OneHopConnection):
            await driver.run_all(statements)
        else:
            for sql, values in statements:
                await self.connection.exec_driver_sql(sql, values)


class Transaction:
    """One move's changes. They join the batch only if the move succeeds."""

    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._records: dict[RecordKey, Any] = {}
        self._writes: list[Write] = []

    @property
    def connection(self) -> AsyncConnection:
        """The connection, which does not see the batch's rows yet. Only work run `alone` may write here."""
        return self._batch.connection

    async def get(self, store: Store[K, V], key: K) -> V | None:
        slot = (store, key)
        if slot in self._records:
            return cast("V", self._records[slot])
        if slot not in self._batch.records:
            await self._batch.fetch([slot])
        return cast("V | None", self._batch.records[slot])

    async def fetch(self, slots: Iterable[RecordKey]) -> None:
        """Read ahead what `get` would fetch one at a time."""
        await self._batch.fetch(slot for slot in slots if slot not in self._batch.records)

    async def get_along(self, store: Store[K, V], key: K, like: Callable[[int], K]) -> V | None:
        """Like `get`, but read with it the key that is `like` it for each player of the batch."""
        if (store, key) not in self._batch.records:
            await self.fetch((store, each) for each in (key, *map(like, self._batch.players)))
        return await self.get(store, key)

    def put(self, store: Store[K, V], key: K, record: V) -> None:
        slot = (store, key)
        previous = self._records.get(slot, self._batch.records.get(slot))
        self._records[slot] = record
        self._writes.extend(store.writes(key, record, previous))

    def write(self, upsert: Upsert, row: Row) -> None:
        self._writes.append((upsert, row))

    def join_batch(self) -> None:
        self._batch.records.update(self._records)
        self._batch.writes.extend(self._writes)
