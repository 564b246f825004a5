"""Expeditions, to and from rows."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from sqlalchemy import RowMapping, select
from sqlalchemy.ext.asyncio import AsyncConnection

from engines.battle.monster import Element
from engines.expedition import Calling, Fight, Path, Relic, Route, Run, RunStage, kit_of
from storage.db.id_lists import is_listed
from storage.db.transaction import Store, Write
from storage.db.upsert import Row, Upsert
from storage.schema.expedition import expeditions

_LOAD = select(expeditions).where(is_listed(expeditions.c.player_id))
_SAVE = Upsert(expeditions)
_NUMBERS = ("hp", "enemy_hp", "shield", "potions", "turn", "cooldown", "charge", "might", "burn")


class Outing(StrEnum):
    """The two expeditions that a player can have at once. The values are stored, and stand in buttons."""

    OWN = auto()
    DAILY = auto()


@dataclass(frozen=True, slots=True)
class SavedRun:
    id: int
    run: Run
    ranked: bool = True
    day: int | None = None

    @property
    def outing(self) -> Outing:
        return Outing.OWN if self.day is None else Outing.DAILY


SavedRuns = Mapping[Outing, SavedRun]


class _Expeditions(Store[int, SavedRuns]):
    async def load(self, connection: AsyncConnection, keys: Collection[int]) -> Mapping[int, SavedRuns]:
        found: defaultdict[int, dict[Outing, SavedRun]] = defaultdict(dict)
        for row in (await connection.execute(_LOAD, {"ids": list(keys)})).mappings():
            found[row["player_id"]][Outing(row["slot"])] = _saved(row)
        return found

    def writes(self, key: int, record: SavedRuns, previous: SavedRuns | None) -> Iterator[Write]:
        for outing, saved in record.items():
            if saved is not (previous or {}).get(outing):
                yield _SAVE, {"player_id": key, "slot": outing.value, **_row(saved)}


def _saved(row: RowMapping) -> SavedRun:
    route, paths = Route(row["seed"], row["rank"], row["level"]), tuple(map(Path, row["paths"]))
    fight = None
    if row["calling"]:
        fight = Fight(
            kit_of(Calling[row["calling"]], tuple(Relic[name] for name in row["relics"].split())),
            route.enemy(len(paths) - 1, paths[-1]),
            element=Element(row["element"]),
            **{name: row[name] for name in _NUMBERS},
        )
    run = Run(route, RunStage(row["stage"]), fight, paths, row["turns"], row["presses"])
    return SavedRun(row["id"], run, row["ranked"], row["day"])


def _row(saved: SavedRun) -> Row:
    run = saved.run
    return {
        "id": saved.id,
        "ranked": saved.ranked,
        "day": saved.day,
        **run.route._asdict(),
        "stage": run.stage.value,
        "paths": "".join(run.paths),
        "turns": run.turns,
        "presses": run.presses,
        **_fight_row(run.fight),
    }


def _fight_row(fight: Fight | None) -> Row:
    if fight is None:
        return dict.fromkeys(("calling", "relics", "element", *_NUMBERS))
    return {
        "calling": fight.kit.calling.name,
        "relics": " ".join(relic.name for relic in fight.kit.relics),
        "element": fight.element.value,
        **{name: getattr(fight, name) for name in _NUMBERS},
    }


RUNS = _Expeditions()
