"""Chooses where to begin on a map that does not say."""

from collections.abc import Iterable, Sequence

_CANDIDATES = 20  # from each end of the file, since each costs a walk over the whole map
_NEARLY_ALL = 0.9

Links = Sequence[Sequence[int]]


def choose_start(exits: Links) -> int:
    """Return the earliest room of the largest connected part that leads to nearly as many rooms as any does.

    Mappers draw the game's first room first, so a slightly better room further down does not displace it.
    """
    neighbours = [list(targets) for targets in exits]
    for room, targets in enumerate(exits):
        for target in targets:
            neighbours[target].append(room)
    largest = max(_regions(range(len(exits)), neighbours), key=len)
    roots = [region[0] for region in _regions(sorted(largest), exits)]
    reach = {root: len(_walk(root, exits, set())) for root in {*roots[:_CANDIDATES], *roots[-_CANDIDATES:]}}
    enough = _NEARLY_ALL * max(reach.values())
    return min(root for root, count in reach.items() if count >= enough)


def _regions(rooms: Iterable[int], links: Links) -> list[list[int]]:
    """Walk from each room that no earlier walk has reached."""
    visited: set[int] = set()
    return [_walk(room, links, visited) for room in rooms if room not in visited]


def _walk(start: int, links: Links, visited: set[int]) -> list[int]:
    visited.add(start)
    found = [start]
    for room in found:
        fresh = set(links[room]) - visited
        visited |= fresh
        found += fresh
    return found
