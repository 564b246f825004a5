"""What the solver has to tell a player: the best move now, and the verdict afterwards."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from math import inf

from engines.battle.character import label
from engines.battle.monster import Monster, damage
from engines.battle.puzzle import AnyBattle, Puzzle, play
from engines.battle.rules import OVER, Battle, Move, Outcome
from engines.battle.solver import attacks_alone_beat, can_be_won, chance, fewest_turns
from engines.common.errors import Refusal
from engines.common.messages import Message, Phrase, join, msg, plural


class _Slip(Enum):
    """The kind of move that let a win, or par, go."""

    FORFEIT = auto()
    ENEMY = auto()
    CHAMPION = auto()
    ATTACK = auto()
    HEAL = auto()


_WIN_SLIPPED = {
    _Slip.FORFEIT: msg("It slipped away on turn {turn}, when you forfeited."),
    _Slip.ENEMY: msg("It slipped away on turn {turn}, when you chose to face the {name}."),
    _Slip.CHAMPION: msg("It slipped away on turn {turn}, when you picked the {name}."),
    _Slip.ATTACK: msg("It slipped away on turn {turn}, when you attacked instead of healing."),
    _Slip.HEAL: msg("It slipped away on turn {turn}, when you healed instead of attacking."),
}
_PAR_SLIPPED = {
    _Slip.FORFEIT: msg("Par slipped away on turn {turn}, when you forfeited."),
    _Slip.ENEMY: msg("Par slipped away on turn {turn}, when you chose to face the {name}."),
    _Slip.CHAMPION: msg("Par slipped away on turn {turn}, when you picked the {name}."),
    _Slip.ATTACK: msg("Par slipped away on turn {turn}, when you attacked instead of healing."),
    _Slip.HEAL: msg("Par slipped away on turn {turn}, when you healed instead of attacking."),
}

_NO_LINE = msg("No line wins from here. /battle forfeit shows where it slipped away.")


@dataclass(frozen=True, slots=True)
class BattleHint:
    move: Move
    label: Message
    why: Message

    @property
    def text(self) -> Message:
        best = None if self.why is _NO_LINE else msg("Best move: {move}", move=self.label)
        return join("\n", [best, self.why])

    def __str__(self) -> str:
        return str(self.text)


@dataclass(frozen=True, slots=True)
class BattleVerdict:
    """Whether a finished battle could have gone better, and where."""

    winnable: bool
    text: Message
    slipped: int | None = None
    """The turn after which no win was left. For a pick or a forfeit, the turn that was to follow."""


def hint(battle: AnyBattle) -> BattleHint:
    if battle.outcome:
        raise Refusal(OVER)
    move, why = _puzzle_hint(battle) if isinstance(battle, Puzzle) else _classic_hint(battle)
    return BattleHint(move, label(battle, move), why)


def verdict(battle: AnyBattle) -> BattleVerdict:
    """Judge a finished battle, replaying it as far as the move that let the win, or par, go."""
    if battle.outcome is Outcome.WON:
        if isinstance(battle, Puzzle) and not battle.made_par:
            _, slip = _first_slip(
                battle, lambda now: now.turns + fewest_turns(now) == battle.par, _PAR_SLIPPED
            )
            par = plural(
                "This deal could be won in {count} turn.",
                "This deal could be won in {count} turns.",
                battle.par,
            )
            return BattleVerdict(True, join(" ", [par, slip]))
        if isinstance(battle, Puzzle):
            return BattleVerdict(True, msg("This deal could be won no faster."))
        if not needs_healing(battle):
            return BattleVerdict(True, msg("This deal could be won by attacks alone."))
        return BattleVerdict(True, msg("This deal could be won only by healing, and you found a way."))
    if not can_be_won(_as_dealt(battle)):
        return BattleVerdict(False, msg("This deal could not have been won, whatever you played."))
    turn, slip = _first_slip(battle, can_be_won, _WIN_SLIPPED)
    return BattleVerdict(True, join(" ", [msg("This deal could have been won."), slip]), turn)


def needs_healing(battle: Battle) -> bool:
    """Return whether attacks alone would lose this deal, played from its start."""
    dealt = _as_dealt(battle)
    return not (dealt.champion and attacks_alone_beat(dealt.champion, dealt.enemies))


def _first_slip(
    battle: AnyBattle, in_reach: Callable[[AnyBattle], bool], wording: Mapping[_Slip, Phrase]
) -> tuple[int, Message]:
    now = _as_dealt(battle)
    for move in map(Move, battle.moves):
        after, _ = play(now, move)
        if not in_reach(after):
            turn = now.turns + 1
            return turn, wording[_slip(now, move)].format(turn=turn, name=label(now, move))
        now = after
    raise ValueError("A battle that is still running has no verdict.")


def _classic_hint(battle: Battle) -> tuple[Move, Message]:
    odds, if_attacking = chance(battle), chance(battle, after_attacking=True)
    if odds == 0:
        return Move.ATTACK, msg("No play outlasts this enemy, so go down fighting. Chance of winning: 0%.")
    outlook = msg("Chance of winning with best play: {percent:g}%.", percent=round(100 * odds, 1))
    if if_attacking == odds:
        return Move.ATTACK, join(" ", [_why_attack(battle.champion, battle.enemy), outlook])
    if if_attacking == 0:
        why = msg("The next blow would fell you, and a heal outpaces it.")
    else:
        why = msg("You heal faster than this enemy hurts, so stock up for the next one.")
    return Move.HEAL, join(" ", [why, outlook])


def _puzzle_hint(puzzle: Puzzle) -> tuple[Move, Message]:
    options = list(puzzle.choices) or [Move.ATTACK, Move.HEAL]
    totals = {}
    for option in options:
        after, _ = play(puzzle, option)
        totals[option] = after.turns + fewest_turns(after)
    move = min(totals, key=totals.__getitem__)
    if totals[move] == inf:
        return move, _NO_LINE
    why: Message
    if move is Move.HEAL:
        why = msg("You will need the HP, and this enemy hurts less than you heal.")
    elif puzzle.champion and puzzle.enemy:
        why = _why_attack(puzzle.champion, puzzle.enemy)
    else:
        why = _why_pick(puzzle, only_win=sum(total < inf for total in totals.values()) == 1)
    outlook = msg("The best line wins on turn {turn}; par is {par}.", turn=int(totals[move]), par=puzzle.par)
    return move, join(" ", [why, outlook])


def _why_pick(puzzle: Puzzle, *, only_win: bool) -> Message:
    if puzzle.champion:
        return (
            msg("No other enemy leads to a win.")
            if only_win
            else msg("No other enemy leads to a quicker win.")
        )
    return (
        msg("No other champion leads to a win.")
        if only_win
        else msg("No other champion leads to a quicker win.")
    )


def _why_attack(champion: Monster, enemy: Monster) -> Message:
    if damage(champion, enemy) >= enemy.hp:
        return msg("This blow ends the round.")
    if champion.intelligence + 1 <= damage(enemy, champion):
        return msg("A heal cannot outpace this enemy's blows.")
    return msg("You can take the next blow, and a heal can wait.")


def _slip(before: AnyBattle, move: Move) -> _Slip:
    if move is Move.FORFEIT:
        return _Slip.FORFEIT
    if isinstance(before, Puzzle) and before.choices:
        return _Slip.ENEMY if before.champion else _Slip.CHAMPION
    return _Slip.ATTACK if move is Move.ATTACK else _Slip.HEAL


def _as_dealt(battle: AnyBattle) -> AnyBattle:
    enemies = tuple(enemy.with_hp(enemy.max_hp) for enemy in battle.enemies)
    if isinstance(battle, Puzzle):
        return replace(battle, champion=None, enemies=enemies, moves="")
    return Battle(battle.champion.with_hp(battle.champion.max_hp), enemies)
