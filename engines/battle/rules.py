"""One champion against three enemies: a state and a move give a new state and events."""

from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from random import Random
from typing import ClassVar

from engines.battle.monster import Monster, damage, healing, roll_champion, roll_enemy
from engines.common.errors import Refusal
from engines.common.messages import msg

ROUNDS = 3
OVER = msg("That battle is over. Start another with /battle start.")


class Move(StrEnum):
    """A move in a battle. The values are stored, and stand in buttons."""

    ATTACK = "a"
    HEAL = "h"
    FORFEIT = "f"
    PICK_1 = "1"
    PICK_2 = "2"
    PICK_3 = "3"


PICKS = (Move.PICK_1, Move.PICK_2, Move.PICK_3)


class Mode(StrEnum):
    CLASSIC = "classic"
    PUZZLE = "puzzle"


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    FORFEITED = "forfeited"


class Happening(Enum):
    ATTACKED = auto()
    HEALED = auto()
    WAS_HIT = auto()
    ENEMY_FELL = auto()
    ENEMY_ARRIVED = auto()
    CHAMPION_FELL = auto()
    FORFEITED = auto()


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that a move brought about, for the narration."""

    what: Happening
    enemy: Monster
    amount: float = 0.0


@dataclass(frozen=True, slots=True)
class Battle:
    """A classic battle, in which the enemies come in a fixed order and unseen."""

    champion: Monster
    enemies: tuple[Monster, ...]
    moves: str = ""
    mode: ClassVar[Mode] = Mode.CLASSIC

    @property
    def turns(self) -> int:
        return len(self.moves.removesuffix(Move.FORFEIT))

    @property
    def victories(self) -> int:
        return [enemy.hp for enemy in self.enemies].count(0)

    @property
    def round(self) -> int:
        return min(self.victories + 1, len(self.enemies))

    @property
    def enemy(self) -> Monster:
        for enemy in self.enemies:
            if enemy.hp:
                break
        return enemy

    @property
    def outcome(self) -> Outcome | None:
        if self.moves.endswith(Move.FORFEIT):
            return Outcome.FORFEITED
        if self.champion.hp == 0:
            return Outcome.LOST
        return Outcome.WON if self.enemies[-1].hp == 0 else None


def deal(rng: Random) -> Battle:
    return Battle(roll_champion(rng), tuple(roll_enemy(rng) for _ in range(ROUNDS)))


def play(battle: Battle, move: Move) -> tuple[Battle, tuple[Event, ...]]:
    if battle.outcome:
        raise Refusal(OVER)
    if move in PICKS:
        raise Refusal(msg("A classic battle has nothing to pick. Use /battle attack or /battle heal."))
    champion, enemy = battle.champion, battle.enemy
    if move is Move.FORFEIT:
        return replace(battle, moves=battle.moves + move), (Event(Happening.FORFEITED, enemy),)

    if move is Move.ATTACK:
        events = [Event(Happening.ATTACKED, enemy, damage(champion, enemy))]
        enemy = enemy.with_hp(enemy.hp - events[0].amount)
    else:
        events = [Event(Happening.HEALED, enemy, healing(champion))]
        champion = champion.with_hp(champion.hp + events[0].amount)

    fallen = battle.victories
    earlier, later = battle.enemies[:fallen], battle.enemies[fallen + 1 :]
    if enemy.hp == 0:
        events.append(Event(Happening.ENEMY_FELL, enemy))
        if later:
            events.append(Event(Happening.ENEMY_ARRIVED, later[0]))
    else:
        blow = damage(enemy, champion)
        events.append(Event(Happening.WAS_HIT, enemy, blow))
        champion = champion.with_hp(champion.hp - blow)
        if champion.hp == 0:
            events.append(Event(Happening.CHAMPION_FELL, enemy))
    return Battle(champion, (*earlier, enemy, *later), battle.moves + move), tuple(events)
