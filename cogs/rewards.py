"""What every ending has in common: achievements, and somewhere to go next."""

from cogs.controls import Control, button
from cogs.layout import Text
from cogs.text import bold
from engines.wording import join, msg
from services.achievements import Earned
from services.modes import GAMES
from services.rankings.boards import Board, Game


def trophies(earned: Earned, by: str = "") -> Text:
    """`by` names the earner, on a card that has several players."""
    return Text(*(join("\n", [bold(won.trophy), join(": ", [by, won.deed])]) for won in earned))


def next_steps(game: Game, board: Board | None = None) -> list[Control]:
    """These change nothing and answer in private, so anyone may press them, as often as they like."""
    if own := GAMES[game].standings:
        standings = button(*own, main=True)
    else:
        standings = button(msg("Leaderboard"), "leaderboard-open", game, board.tag if board else "")
    return [standings, button(msg("More games"), "help")]
