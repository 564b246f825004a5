"""The puzzle: the classic fight with everything in view, and a choice of champion and of order."""

from dataclasses import dataclass, replace
from typing import ClassVar

from engines.battle import rules
from engines.battle.monster import Monster, damage, healing
from engines.battle.rules import OVER, PICKS, ROUNDS, Battle, Event, Happening, Mode, Move, Outcome
from engines.common.errors import Refusal
from engines.common.messages import msg

POINTS_AT_PAR = 100


@dataclass(frozen=True, slots=True)
class Puzzle:
    seed: int
    par: int
    champions: tuple[Monster, ...]
    enemies: tuple[Monster, ...]
    champion: Monster | None = None
    moves: str = ""
    """The first pick in here is the champion, and the later ones are enemies."""
    mode: ClassVar[Mode] = Mode.PUZZLE

    @property
    def turns(self) -> int:
        """The turns played. Picks are free."""
        return self.moves.count(Move.ATTACK) + self.moves.count(Move.HEAL)

    @property
    def victories(self) -> int:
        return sum(enemy.hp == 0 for enemy in self.enemies)

    @property
    def round(self) -> int:
        return min(self.victories + 1, ROUNDS)

    @property
    def standing(self) -> dict[Move, Monster]:
        return {pick: enemy for pick, enemy in zip(PICKS, self.enemies, strict=True) if enemy.hp > 0}

    @property
    def facing(self) -> Move | None:
        """The pick of the enemy being fought. The last one standing needs no picking."""
        standing = self.standing
        if len(standing) == 1:
            return next(iter(standing))
        latest = self.moves[1:].rstrip(Move.ATTACK + Move.HEAL + Move.FORFEIT)[-1:]
        return Move(latest) if latest in standing else None

    @property
    def enemy(self) -> Monster | None:
        return self.standing[facing] if (facing := self.facing) else None

    @property
    def waiting(self) -> dict[Move, Monster]:
        facing = self.facing
        return {pick: enemy for pick, enemy in self.standing.items() if pick is not facing}

    @property
    def choices(self) -> dict[Move, Monster]:
        """What may be picked now: champions, enemies or, during a round, nothing."""
        if self.outcome or self.facing:
            return {}
        return self.standing if self.champion else dict(zip(PICKS, self.champions, strict=True))

    @property
    def outcome(self) -> Outcome | None:
        if self.moves.endswith(Move.FORFEIT):
            return Outcome.FORFEITED
        if self.champion and self.champion.hp == 0:
            return Outcome.LOST
        return None if self.standing else Outcome.WON

    @property
    def made_par(self) -> bool:
        return self.outcome is Outcome.WON and self.turns == self.par

    @property
    def points(self) -> int:
        return max(1, POINTS_AT_PAR * self.par // self.turns) if self.outcome is Outcome.WON else 0


AnyBattle = Battle | Puzzle


def play(battle: AnyBattle, move: Move) -> tuple[AnyBattle, tuple[Event, ...]]:
    """Play one move in either mode."""
    return rules.play(battle, move) if isinstance(battle, Battle) else _play(battle, move)


def is_blunder(battle: AnyBattle, move: Move) -> bool:
    """Return whether an attack or a heal loses at once, though the other would get the champion further."""
    champion, enemy = battle.champion, battle.enemy
    if champion is None or enemy is None:
        return False
    blow, fells = damage(enemy, champion), damage(champion, enemy) >= enemy.hp
    if move is Move.HEAL:
        return fells and champion.hp + healing(champion) <= blow
    return not fells and champion.hp <= blow < healing(champion)


def _play(puzzle: Puzzle, move: Move) -> tuple[Puzzle, tuple[Event, ...]]:
    if puzzle.outcome:
        raise Refusal(OVER)
    moved = replace(puzzle, moves=puzzle.moves + move)
    champion, facing = puzzle.champion, puzzle.facing
    if move is Move.FORFEIT:
        return moved, (Event(Happening.FORFEITED, puzzle.enemy or next(iter(puzzle.standing.values()))),)
    if champion is None or facing is None:
        picked = _picked(puzzle, move)
        if champion is None:
            return replace(moved, champion=picked), ()
        return moved, (Event(Happening.ENEMY_ARRIVED, picked),)
    if move in PICKS:
        raise Refusal(msg("Finish this round first, with /battle attack or /battle heal."))

    fight, events = rules.play(Battle(champion, (puzzle.standing[facing],)), move)
    enemies = list(puzzle.enemies)
    enemies[PICKS.index(facing)] = fight.enemy
    moved = replace(moved, champion=fight.champion, enemies=tuple(enemies))
    if fight.victories and moved.enemy:
        events += (Event(Happening.ENEMY_ARRIVED, moved.enemy),)
    return moved, events


def _picked(puzzle: Puzzle, move: Move) -> Monster:
    choices = puzzle.choices
    if move in choices:
        return choices[move]
    *earlier, last = choices
    picks = {"others": ", ".join(earlier), "last": last.value}
    if move in PICKS:
        raise Refusal(msg("That enemy has already fallen. Use /battle pick {others} or {last}.", **picks))
    if puzzle.champion:
        raise Refusal(msg("Pick an enemy first, with /battle pick {others} or {last}.", **picks))
    raise Refusal(msg("Pick a champion first, with /battle pick {others} or {last}.", **picks))
