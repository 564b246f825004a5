"""Expeditions, to and from rows."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from sqlalchemy import RowMapping, select
from sqlalchemy.ext.asyncio import AsyncConnection

from engines.battle.monster import Element
from engines.expedition import (
    Calling,
    Fight,
    FightAction,
    Knack,
    Mark,
    Path,
    Perk,
    Run,
    RunStage,
    Trick,
    deal_route,
    kit_of,
)
from storage.db.id_lists import is_listed
from storage.db.transaction import Store, Write
from storage.db.upsert import Row, Upsert
from storage.records.expedition import deals
from storage.schema.expedition import expeditions

_LOAD = select(expeditions).where(is_listed(expeditions.c.player_id))
_SAVE = Upsert(expeditions)
_NUMBERS = (
    "hp",
    "enemy_hp",
    "shield",
    "potions",
    "turn",
    "cooldown",
    "charge",
    "might",
    "burn",
    "trick_cooldown",
    "fury",
    "idle",
)
_PERKS: dict[str, Perk] = {**Trick.__members__, **Knack.__members__, **Mark.__members__}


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
    terms, paths = (row["seed"], row["rank"], row["level"]), tuple(map(Path, row["paths"]))
    route = deals.from_json(*terms, row["deal"]) if row["deal"] else deal_route(*terms)
    fight = None
    if row["calling"]:
        perks = tuple(_PERKS[name] for name in row["perks"].split())
        fight = Fight(
            kit_of(Calling[row["calling"]], deals.relics_named(row["relics"]), perks),
            route.enemy(len(paths) - 1, paths[-1]).roused(row["roused_on"]),
            last_action=FightAction(row["last_action"]) if row["last_action"] else None,
            element=Element(row["element"]),
            **{name: row[name] for name in _NUMBERS},
        )
    run = Run(route, RunStage(row["stage"]), fight, paths, row["turns"], row["presses"], row["traded_points"])
    return SavedRun(row["id"], run, row["ranked"], row["day"])


def _row(saved: SavedRun) -> Row:
    run = saved.run
    return {
        "id": saved.id,
        "ranked": saved.ranked,
        "day": saved.day,
        "seed": run.route.seed,
        "rank": run.route.rank,
        "level": run.route.level,
        "deal": deals.to_json(run.route) if run.fight else None,
        "traded_points": run.traded_points,
        "stage": run.stage.value,
        "paths": "".join(path.value for path in run.paths),
        "turns": run.turns,
        "presses": run.presses,
        **_fight_row(run.fight),
    }


def _fight_row(fight: Fight | None) -> Row:
    if fight is None:
        return dict.fromkeys(("calling", "relics", "perks", "element", "roused_on", "last_action", *_NUMBERS))
    return {
        "calling": fight.kit.calling.name,
        "relics": deals.names_of(fight.kit.relics),
        "perks": deals.names_of(fight.kit.perks),
        "roused_on": fight.enemy.roused_on,
        "last_action": fight.last_action.value if fight.last_action else None,
        "element": fight.element.value,
        **{name: getattr(fight, name) for name in _NUMBERS},
    }


RUNS = _Expeditions()
