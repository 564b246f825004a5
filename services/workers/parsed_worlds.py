"""What runs inside a worker: the uploaded worlds that it has parsed, and the jobs that use them."""

import gc
import sys
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from engines.adventure import WorldError
from engines.adventure.interface import LoadedWorld
from engines.worlds import loading

T = TypeVar("T")

_BYTES_PER_OBJECT = 100
"""Measured over parsed worlds, whose size in memory is 8 to 30 times their file's."""


class WorldId(NamedTuple):
    """One edition of one server's world."""

    guild_id: int
    name: str
    edition: str


class NotParsed(Exception):
    """This worker needs the world's file first."""


class _Parsed(NamedTuple):
    world: LoadedWorld
    size: int


budget = 0
"""The bytes that parsed worlds may take. A worker sets it as it starts."""
_parsed: dict[WorldId, _Parsed] = {}
"""The one used longest ago comes first."""


def parse(world_id: WorldId, data: bytes) -> None:
    for replaced in [other for other in _parsed if other[:2] == world_id[:2]]:
        del _parsed[replaced]
    gc.collect()
    objects = sys.getallocatedblocks()
    try:
        world = _with_room(lambda: loading.load(data, world_id.name))
    except WorldError as error:
        raise WorldError(error.problems) from None  # without the draft that a subclass carries
    gc.collect()
    size = max((sys.getallocatedblocks() - objects) * _BYTES_PER_OBJECT, world.memory_factor * len(data))
    while _parsed and size + sum(other.size for other in _parsed.values()) > budget:
        del _parsed[_least_missed()]
    _parsed[world_id] = _Parsed(world, size)
    gc.freeze()  # or each full collection would walk every world, in the middle of someone's move


def consult(world_id: WorldId, job: Callable[..., T], *args: object) -> T:
    if world_id not in _parsed:
        raise NotParsed
    parsed = _parsed[world_id] = _parsed.pop(world_id)
    return job(parsed.world, *args)


def check(data: bytes, name: str, filename: str) -> loading.WorldCheck:
    return _with_room(lambda: loading.check(data, name, filename))


def _least_missed() -> WorldId:
    """Return the stalest world of the server that holds the most, so that no server pushes out the others."""
    held: Counter[int] = Counter()
    for world_id, parsed in _parsed.items():
        held[world_id.guild_id] += parsed.size
    [(greediest, _)] = held.most_common(1)
    return next(world_id for world_id in _parsed if world_id.guild_id == greediest)


def _with_room(job: Callable[[], T]) -> T:
    """Run a job, making room if it fits in an empty worker but not beside the other worlds."""
    try:
        return job()
    except MemoryError:
        if not _parsed:
            raise
    _parsed.clear()
    gc.collect()
    return job()
