"""Battles, to and from rows."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from engines.battle.monster import CHAMPION_HP, Element, Monster
from engines.battle.rules import Battle
from storage.schema.battles import battles, rounds
from storage.transaction import Shelf, Write
from storage.upsert import Upsert

_LOAD = (
    select(battles, *rounds.c["element", "strength", "intelligence", "hp", "max_hp"])
    .join(rounds)
    .where(battles.c.player_id.in_(bindparam("keys")))
    .order_by(rounds.c.player_id, rounds.c.number)
)
_SAVE_BATTLE, _SAVE_ROUND = Upsert(battles), Upsert(rounds)


@dataclass(frozen=True, slots=True)
class SavedBattle:
    id: int
    battle: Battle


class _Battles(Shelf[int, SavedBattle]):
    """Each player's latest battle."""

    async def load(self, connection: AsyncConnection, keys: Collection[int]) -> dict[int, SavedBattle]:
        by_player = defaultdict(list)
        for row in await connection.execute(_LOAD, {"keys": list(keys)}):
            by_player[row.player_id].append(row)
        saved = {}
        for player_id, rows in by_player.items():
            own = rows[0]
            champion = Monster(Element(own.element), own.strength, own.intelligence, own.hp, CHAMPION_HP)
            enemies = tuple(Monster(Element(row[-5]), *row[-4:]) for row in rows)
            saved[player_id] = SavedBattle(own.id, Battle(champion, enemies, own.moves))
        return saved

    def writes(self, key: int, record: SavedBattle, previous: SavedBattle | None) -> Iterator[Write]:
        battle = record.battle
        yield (
            _SAVE_BATTLE,
            {"player_id": key, "id": record.id, "moves": battle.moves, **_row(battle.champion)},
        )
        for index, enemy in enumerate(battle.enemies):
            if previous is None or previous.battle.enemies[index] != enemy:
                yield (
                    _SAVE_ROUND,
                    {"player_id": key, "number": index + 1, "max_hp": enemy.max_hp, **_row(enemy)},
                )


def _row(monster: Monster) -> dict[str, Any]:
    return {
        "element": monster.element.value,
        "strength": monster.strength,
        "intelligence": monster.intelligence,
        "hp": monster.hp,
    }


BATTLES = _Battles()
