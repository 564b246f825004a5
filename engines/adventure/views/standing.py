"""Words a game's score."""

from functools import lru_cache

from engines.common.messages import Message, msg, plural


@lru_cache(maxsize=1024)
def standing(score: int, max_score: int = 0, *, counts_endings: bool = False) -> Message:
    """Return a score, out of the most that there is if that is known."""
    if counts_endings and max_score:
        return msg("{score}/{max_score} endings", score=score, max_score=max_score)
    if counts_endings:
        return plural("{count} ending found", "{count} endings found", score)
    if max_score:
        return msg("{score}/{max_score} points", score=score, max_score=max_score)
    return plural("{count} point", "{count} points", score)
