"""What runs inside a worker: the uploaded worlds that it has parsed, and the jobs that use them."""

import gc
import sys
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from engines.adventure import World, WorldError
from engines.adventure.check import check_file
from engines.adventure.loading.formats import read_world

T = TypeVar("T")

_MAX_REPORT = 200_000
_BYTES_PER_OBJECT = 100
"""Measured over parsed worlds, whose size in memory is 8 to 30 times their file's."""


class WorldId(NamedTuple):
    """One edition of one server's world."""

    guild_id: int
    name: str
    edition: str


class UploadCheck(NamedTuple):
    """What checking an upload found."""

    playable: bool
    rooms: int
    report: str
    title: str


class NotParsed(Exception):
    """This worker needs the world's file first."""


class _Parsed(NamedTuple):
    world: World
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
        world = _with_room(lambda: read_world(data, world_id.name))
    except WorldError as error:
        raise WorldError(error.problems) from None  # without the draft that a subclass carries
    gc.collect()
    size = max((sys.getallocatedblocks() - objects) * _BYTES_PER_OBJECT, 2 * len(data))
    while _parsed and size + sum(other.size for other in _parsed.values()) > budget:
        del _parsed[_least_missed()]
    _parsed[world_id] = _Parsed(world, size)
    gc.freeze()  # or each full collection would walk every world, in the middle of someone's move


def consult(world_id: WorldId, job: Callable[..., T], *args: object) -> T:
    if world_id not in _parsed:
        raise NotParsed
    parsed = _parsed[world_id] = _parsed.pop(world_id)
    return job(parsed.world, *args)


def check(data: bytes, name: str) -> UploadCheck:
    report = _with_room(lambda: check_file(data, name))
    return UploadCheck(report.playable, report.rooms, report.text()[:_MAX_REPORT], report.title)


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
