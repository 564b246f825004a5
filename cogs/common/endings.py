"""What every ending has in common: achievements, and somewhere to go next."""

from cogs.kit.controls import Control, button
from cogs.kit.layout import Text
from cogs.kit.text import bold
from engines.common.messages import NOTHING, Message, join, msg
from services.common.achievements import Earned
from services.leaderboard.boards import GameKind, Leaderboard
from services.modes import GAMES


def trophies(earned: Earned, by: Message = NOTHING) -> Text:
    """Return the lines for new achievements. `by` names the earner, on a card of several players."""
    return Text(*(join("\n", [bold(won.trophy), join(": ", [by, won.deed])]) for won in earned))


def next_steps(game: GameKind, board: Leaderboard | None = None) -> list[Control]:
    """Return an ending's last buttons. They change nothing, so anyone may press them."""
    if own := GAMES[game].standings:
        standings = button(*own, main=True)
    else:
        standings = button(msg("Leaderboard"), "leaderboard-open", game, board.tag if board else "")
    return [standings, button(msg("More games"), "help")]
