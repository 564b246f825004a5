"""Battles and champions' names, to and from rows."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from engines.battle.monster import CHAMPION_HP, Element, Monster
from engines.battle.puzzle import AnyBattle, Puzzle
from engines.battle.rules import Battle
from storage.expeditions import Outing
from storage.id_lists import is_listed
from storage.schema.battles import battles, champions, rounds
from storage.schema.players import players
from storage.transaction import Shelf, Write
from storage.upsert import Row, Upsert

_MONSTER = ("element", "strength", "intelligence", "hp")
_LOAD = (
    select(
        players.c.id,
        *champions.c["name", "in_hand"],
        *battles.c["id", "moves", "ranked", "day", "seed", "par", "offer"],
        *battles.c[_MONSTER],
        *rounds.c[*_MONSTER, "max_hp"],
    )
    .select_from(
        players.outerjoin(champions).outerjoin(battles, battles.c.player_id == players.c.id).outerjoin(rounds)
    )
    .where(is_listed(players.c.id))
    .order_by(players.c.id, rounds.c.number)
)
_SAVE_NAME, _SAVE_BATTLE, _SAVE_ROUND = Upsert(champions), Upsert(battles), Upsert(rounds)


@dataclass(frozen=True, slots=True)
class SavedBattle:
    id: int
    battle: AnyBattle
    ranked: bool = True
    day: int | None = None


@dataclass(frozen=True, slots=True)
class Battler:
    """All that a move needs of a player, so that it takes one query."""

    champion_name: str | None = None
    latest: SavedBattle | None = None
    in_hand: Outing | None = None
    """The expedition that they touched after `latest`, if they did."""


class _Battlers(Shelf[int, Battler]):
    async def load(self, connection: AsyncConnection, keys: Collection[int]) -> dict[int, Battler]:
        by_player = defaultdict(list)
        for row in (await connection.execute(_LOAD, {"ids": list(keys)})).all():
            by_player[row[0]].append(row)
        return {player_id: _battler(rows) for player_id, rows in by_player.items()}

    def writes(self, key: int, record: Battler, previous: Battler | None) -> Iterator[Write]:
        previous = previous or Battler()
        if (record.champion_name, record.in_hand) != (previous.champion_name, previous.in_hand):
            yield _SAVE_NAME, {"player_id": key, "name": record.champion_name, "in_hand": record.in_hand}
        saved, before = record.latest, previous.latest
        if saved is None or saved is before:
            return
        yield _SAVE_BATTLE, _battle_row(key, saved)
        for index, enemy in enumerate(saved.battle.enemies):
            if before is None or before.battle.enemies[index] != enemy:
                row = {"player_id": key, "number": index + 1, "max_hp": enemy.max_hp}
                yield _SAVE_ROUND, row | _monster_row(enemy)


def _battler(rows: Sequence[Sequence[Any]]) -> Battler:
    name, in_hand = rows[0][1:3]
    return Battler(name, _battle(rows), in_hand and Outing(in_hand))


def _battle(rows: Sequence[Sequence[Any]]) -> SavedBattle | None:
    game, moves, ranked, day, seed, par, offer, *picked = rows[0][3:-5]
    if game is None:
        return None
    enemies = tuple(Monster(Element(row[-5]), *row[-4:]) for row in rows)
    if offer is None:
        return SavedBattle(game, Battle(_champion(*picked), enemies, moves), ranked, day)
    champion = _champion(*picked) if picked[0] else None
    puzzle = Puzzle(seed, par, tuple(_champion(*stats) for stats in offer), enemies, champion, moves)
    return SavedBattle(game, puzzle, ranked, day)


def _champion(element: str, strength: int, intelligence: int, hp: float = CHAMPION_HP) -> Monster:
    return Monster(Element(element), strength, intelligence, hp, CHAMPION_HP)


def _battle_row(player_id: int, saved: SavedBattle) -> Row:
    battle = saved.battle
    row = _monster_row(battle.champion) if battle.champion else dict.fromkeys(_MONSTER)
    row.update(player_id=player_id, id=saved.id, moves=battle.moves, ranked=saved.ranked, day=saved.day)
    if isinstance(battle, Battle):
        return row | {"seed": None, "par": None, "offer": None}
    offer = [[champion.element, champion.strength, champion.intelligence] for champion in battle.champions]
    return row | {"seed": battle.seed, "par": battle.par, "offer": offer}


def _monster_row(monster: Monster) -> dict[str, Any]:
    return {
        "element": monster.element.value,
        "strength": monster.strength,
        "intelligence": monster.intelligence,
        "hp": monster.hp,
    }


BATTLERS = _Battlers()
