"""Battles and champions' names, to and from rows."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import lru_cache
from operator import attrgetter
from typing import Any

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from engines.battle.monster import CHAMPION_HP, Element, Monster
from engines.battle.puzzle import AnyBattle, Puzzle
from engines.battle.rules import ROUNDS, Battle
from storage.db.id_lists import is_listed
from storage.db.transaction import Store, Write
from storage.db.upsert import Row, Upsert
from storage.records.expedition.runs import Outing
from storage.schema.battle import battles, champions, rounds
from storage.schema.players import players

_MONSTER = ("element", "strength", "intelligence", "hp")
_LOAD = (
    select(
        players.c.id,
        *champions.c["name", "in_hand", "element", "strength", "intelligence"],
        *battles.c["is_latest", "id", "moves", "ranked", "day", "seed", "par", "offer"],
        *battles.c[_MONSTER],
        *rounds.c[*_MONSTER, "max_hp"],
    )
    .select_from(
        players.outerjoin(champions).outerjoin(battles, battles.c.player_id == players.c.id).outerjoin(rounds)
    )
    .where(is_listed(players.c.id))
    .order_by(players.c.id, battles.c.slot, rounds.c.number)
)
_SAVE_CHAMPION, _SAVE_BATTLE, _SAVE_ROUND = Upsert(champions), Upsert(battles), Upsert(rounds)


class Slot(StrEnum):
    """The three battles that a player can have at once. The values are stored."""

    CLASSIC = auto()
    PUZZLE = auto()
    DAILY = auto()


@dataclass(frozen=True, slots=True)
class SavedBattle:
    id: int
    battle: AnyBattle
    ranked: bool = True
    day: int | None = None

    @property
    def slot(self) -> Slot:
        if self.day is not None:
            return Slot.DAILY
        return Slot.PUZZLE if isinstance(self.battle, Puzzle) else Slot.CLASSIC


@dataclass(frozen=True, slots=True)
class SavedChampion:
    """All that a move needs of a player, so that it takes one query."""

    champion_name: str | None = None
    latest: SavedBattle | None = None
    in_hand: Outing | None = None
    """The expedition that they touched after `latest`, if they did."""
    others: tuple[SavedBattle, ...] = ()
    """The battles in the other slots."""
    last_champion: Monster | None = None

    @property
    def battles(self) -> tuple[SavedBattle, ...]:
        return (self.latest, *self.others) if self.latest else ()

    def in_slot(self, slot: Slot) -> SavedBattle | None:
        return next((saved for saved in self.battles if saved.slot is slot), None)

    def turning_to(self, saved: SavedBattle) -> "SavedChampion":
        """Return the player with `saved` in its slot, as the battle that they touched last."""
        others = tuple(other for other in self.battles if other.slot is not saved.slot)
        # The champion picked in a daily puzzle would give its answer away.
        champion = saved.battle.champion if saved.day is None else None
        last = champion.with_hp(CHAMPION_HP) if champion else self.last_champion
        return SavedChampion(self.champion_name, saved, None, others, last)

    def leading(self, champion: Monster | None) -> "SavedChampion":
        """Return the player with this as their last champion, if there is one."""
        return replace(self, last_champion=champion.with_hp(CHAMPION_HP)) if champion else self


class _Champions(Store[int, SavedChampion]):
    async def load(self, connection: AsyncConnection, keys: Collection[int]) -> dict[int, SavedChampion]:
        by_player = defaultdict(list)
        for row in (await connection.execute(_LOAD, {"ids": list(keys)})).all():
            by_player[row[0]].append(row)
        return {player_id: _saved_champion(rows) for player_id, rows in by_player.items()}

    def writes(self, key: int, record: SavedChampion, previous: SavedChampion | None) -> Iterator[Write]:
        previous = previous or SavedChampion()
        if _champion_fields(record) != _champion_fields(previous):
            yield _SAVE_CHAMPION, _champion_row(key, record)
        for saved in record.battles:
            before, is_latest = previous.in_slot(saved.slot), saved is record.latest
            if saved is before and is_latest == (before is previous.latest):
                continue
            where = {"player_id": key, "slot": saved.slot.value}
            yield _SAVE_BATTLE, {**where, "is_latest": is_latest, **_battle_row(saved)}
            for index, enemy in enumerate(saved.battle.enemies):
                if before is None or before.battle.enemies[index] is not enemy:
                    figures = {"number": index + 1, "max_hp": enemy.max_hp, **_monster_row(enemy)}
                    yield _SAVE_ROUND, where | figures


def _saved_champion(rows: Sequence[Sequence[Any]]) -> SavedChampion:
    """Build a player from their rows: one for each round of each battle, or just one if they have none."""
    name, in_hand, *led = rows[0][1:6]
    latest, others = None, []
    for first in range(0, len(rows) - 1, ROUNDS):
        saved, is_latest = _battle(rows[first : first + ROUNDS]), rows[first][6]
        if is_latest:
            latest = saved
        else:
            others.append(saved)
    champion = _monster(*led) if led[0] else None
    return SavedChampion(name, latest, in_hand and Outing(in_hand), tuple(others), champion)


def _battle(rows: Sequence[Sequence[Any]]) -> SavedBattle:
    game, moves, ranked, day, seed, par, offer, *picked = rows[0][7:-5]
    enemies = tuple([_monster(*row[-5:]) for row in rows])
    if offer is None:
        return SavedBattle(game, Battle(_monster(*picked), enemies, moves), ranked, day)
    champion = _monster(*picked) if picked[0] else None
    puzzle = Puzzle(seed, par, tuple(_monster(*stats) for stats in offer), enemies, champion, moves)
    return SavedBattle(game, puzzle, ranked, day)


@lru_cache(maxsize=1 << 15, typed=True)  # every move loads five, of few kinds
def _monster(
    element: str, strength: int, intelligence: int, hp: float = CHAMPION_HP, max_hp: float = CHAMPION_HP
) -> Monster:
    return Monster(Element(element), strength, intelligence, hp, max_hp)


def _champion_row(player_id: int, owner: SavedChampion) -> Row:
    row = {"player_id": player_id, "name": owner.champion_name, "in_hand": owner.in_hand}
    return row | _monster_row(owner.last_champion)


def _battle_row(saved: SavedBattle) -> Row:
    battle = saved.battle
    row = _monster_row(battle.champion)
    row.update(id=saved.id, moves=battle.moves, ranked=saved.ranked, day=saved.day)
    if isinstance(battle, Battle):
        return row | {"seed": None, "par": None, "offer": None}
    offer = [[champion.element, champion.strength, champion.intelligence] for champion in battle.champions]
    return row | {"seed": battle.seed, "par": battle.par, "offer": offer}


def _monster_row(monster: Monster | None) -> dict[str, Any]:
    if monster is None:
        return dict.fromkeys(_MONSTER)
    return {
        "element": monster.element.value,
        "strength": monster.strength,
        "intelligence": monster.intelligence,
        "hp": monster.hp,
    }


_champion_fields = attrgetter("champion_name", "in_hand", "last_champion")
CHAMPIONS = _Champions()
