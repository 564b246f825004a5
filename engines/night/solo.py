"""The rounds that each player plays alone: the puzzle and the riddles. Both are replayed from their moves."""

from typing import NamedTuple

from engines.battle import puzzle as puzzle_rules
from engines.battle.dealer import deal_puzzle
from engines.battle.puzzle import AnyBattle, Puzzle
from engines.battle.rules import Event, Move, Outcome
from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.night.state import Play
from engines.raid import riddle
from engines.raid.riddle import Door, Riddle

RIDDLES = 5
ONWARD = "n"
"""The move that begins the next riddle, or another try at a puzzle that was lost."""
_MOST_MOVES = 300
"""In all of a player's tries at the puzzle."""
NO_SUCH_MOVE = msg("That move is not open now.")


class Deal(NamedTuple):
    """What every player of a night gets."""

    puzzle: Puzzle
    riddles: tuple[Riddle, ...]


class Riddling(NamedTuple):
    """How far a player is with the riddles."""

    number: int
    riddle: Riddle
    tried: tuple[Door, ...]

    @property
    def is_solved(self) -> bool:
        return self.riddle.answer in self.tried

    @property
    def worth(self) -> int:
        """What the right door gives, or gave."""
        return riddle.POWERS[len(self.tried) - self.is_solved]


def deal(seed: int) -> Deal:
    return Deal(deal_puzzle(seed), tuple(riddle.deal(f"{seed} {number}") for number in range(RIDDLES)))


def puzzle_of(dealt: Deal, play: Play) -> tuple[AnyBattle, tuple[Event, ...]]:
    """Return the latest try, and what its last move did."""
    state: tuple[AnyBattle, tuple[Event, ...]] = (dealt.puzzle, ())
    for move in play.moves.rpartition(ONWARD)[2]:
        state = puzzle_rules.play(state[0], Move(move))
    return state


def move_in_puzzle(dealt: Deal, play: Play, move: str) -> Play:
    """Play a move. A win scores its points, and until then the most enemies beaten in one try count."""
    puzzle, _ = puzzle_of(dealt, play)
    if move != ONWARD or not puzzle.outcome:
        if move not in set(Move) - {Move.FORFEIT}:
            raise Refusal(NO_SUCH_MOVE)
        puzzle, _ = puzzle_rules.play(puzzle, Move(move))
    is_won = puzzle.outcome is Outcome.WON
    score = max(puzzle.points if isinstance(puzzle, Puzzle) else 0, puzzle.victories, play.score)
    return play._replace(
        moves=play.moves + move, score=score, is_done=is_won or len(play.moves) >= _MOST_MOVES
    )


def riddling_of(dealt: Deal, play: Play) -> Riddling:
    *solved, tried = play.moves.split(ONWARD)
    return Riddling(len(solved), dealt.riddles[len(solved)], tuple(map(Door, tried)))


def move_in_riddles(dealt: Deal, play: Play, move: str) -> Play:
    before = riddling_of(dealt, play)
    if move not in ({ONWARD} if before.is_solved else set(Door) - set(before.tried)):
        raise Refusal(NO_SUCH_MOVE)
    play = play._replace(moves=play.moves + move)
    if move != before.riddle.answer:
        return play
    return play._replace(score=play.score + before.worth, is_done=before.number == RIDDLES - 1)
