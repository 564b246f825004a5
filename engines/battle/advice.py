"""What the solver has to tell a player: the best move now, and the verdict afterwards."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf

from engines.battle.character import label
from engines.battle.monster import Monster, damage
from engines.battle.puzzle import AnyBattle, Puzzle, play
from engines.battle.rules import OVER, Battle, Move, Outcome
from engines.battle.solver import attacks_alone_beat, can_be_won, chance, fewest_turns
from engines.errors import Refusal


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    label: str
    why: str

    def __str__(self) -> str:
        return f"Best move: {self.label}\n{self.why}"


@dataclass(frozen=True, slots=True)
class Verdict:
    winnable: bool
    text: str
    slipped: int | None = None
    """The turn after which no win was left. For a pick or a forfeit, the turn that was to follow."""


def hint(battle: AnyBattle) -> Hint:
    if battle.outcome:
        raise Refusal(OVER)
    move, why = _puzzle_hint(battle) if isinstance(battle, Puzzle) else _classic_hint(battle)
    return Hint(move, label(battle, move), why)


def verdict(battle: AnyBattle) -> Verdict:
    """On a finished battle. It is replayed only as far as the move that let the win, or par, go."""
    if battle.outcome is Outcome.WON:
        if isinstance(battle, Puzzle) and not battle.made_par:
            _, slip = _first_slip(battle, lambda now: now.turns + fewest_turns(now) == battle.par)
            return Verdict(True, f"This deal could be won in {battle.par} turns. Par slipped away {slip}.")
        if isinstance(battle, Puzzle):
            return Verdict(True, "This deal could be won no faster.")
        if not needs_healing(battle):
            return Verdict(True, "This deal could be won by attacks alone.")
        return Verdict(True, "This deal could be won only by healing, and you found a way.")
    if not can_be_won(_as_dealt(battle)):
        return Verdict(False, "This deal could not have been won, whatever you played.")
    turn, slip = _first_slip(battle, can_be_won)
    return Verdict(True, f"This deal could have been won. It slipped away {slip}.", turn)


def needs_healing(battle: Battle) -> bool:
    """Whether attacks alone would lose this deal, played from its start."""
    dealt = _as_dealt(battle)
    return not (dealt.champion and attacks_alone_beat(dealt.champion, dealt.enemies))


def _first_slip(battle: AnyBattle, in_reach: Callable[[AnyBattle], bool]) -> tuple[int, str]:
    now = _as_dealt(battle)
    for move in map(Move, battle.moves):
        after, _ = play(now, move)
        if not in_reach(after):
            return now.turns + 1, f"on turn {now.turns + 1}, {_slip(now, move)}"
        now = after
    raise ValueError("A battle that is still running has no verdict.")


def _classic_hint(battle: Battle) -> tuple[Move, str]:
    odds, if_attacking = chance(battle), chance(battle, after_attacking=True)
    if odds == 0:
        return Move.ATTACK, "No play outlasts this enemy, so go down fighting. Chance of winning: 0%."
    outlook = f"Chance of winning with best play: {round(100 * odds, 1):g}%."
    if if_attacking == odds:
        return Move.ATTACK, f"{_why_attack(battle.champion, battle.enemy)} {outlook}"
    if if_attacking == 0:
        return Move.HEAL, f"The next blow would fell you, and a heal outpaces it. {outlook}"
    return Move.HEAL, f"You heal faster than this enemy hurts, so stock up for the next one. {outlook}"


def _puzzle_hint(puzzle: Puzzle) -> tuple[Move, str]:
    options = list(puzzle.choices) or [Move.ATTACK, Move.HEAL]
    totals = {}
    for option in options:
        after, _ = play(puzzle, option)
        totals[option] = after.turns + fewest_turns(after)
    move = min(totals, key=totals.__getitem__)
    if totals[move] == inf:
        return move, "No line wins from here. /battle forfeit shows where it slipped away."
    if move is Move.HEAL:
        why = "You will need the HP, and this enemy hurts less than you heal."
    elif puzzle.champion and puzzle.enemy:
        why = _why_attack(puzzle.champion, puzzle.enemy)
    else:
        kind = "enemy" if puzzle.champion else "champion"
        alone = sum(total < inf for total in totals.values()) == 1
        why = f"No other {kind} leads to a win." if alone else f"No other {kind} leads to a quicker win."
    return move, f"{why} The best line wins on turn {totals[move]:g}; par is {puzzle.par}."


def _why_attack(champion: Monster, enemy: Monster) -> str:
    if damage(champion, enemy) >= enemy.hp:
        return "This blow ends the round."
    if champion.intelligence + 1 <= damage(enemy, champion):
        return "A heal cannot outpace this enemy's blows."
    return "You can take the next blow, and a heal can wait."


def _slip(before: AnyBattle, move: Move) -> str:
    if move is Move.FORFEIT:
        return "when you forfeited"
    if isinstance(before, Puzzle) and before.choices:
        return f"when you {'chose to face' if before.champion else 'picked'} the {label(before, move)}"
    return (
        f"when you {'attacked instead of healing' if move is Move.ATTACK else 'healed instead of attacking'}"
    )


def _as_dealt(battle: AnyBattle) -> AnyBattle:
    enemies = tuple(enemy.with_hp(enemy.max_hp) for enemy in battle.enemies)
    if isinstance(battle, Puzzle):
        return replace(battle, champion=None, enemies=enemies, moves="")
    return Battle(battle.champion.with_hp(battle.champion.max_hp), enemies)
