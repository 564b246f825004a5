"""Help with a line of adventure text before it is played."""

from engines.adventure import DIRECTIONS, VERBS
from engines.adventure.interface import Playable, Reach
from engines.adventure.model.words import split_words
from engines.adventure.parser.idioms import idiom_verb
from engines.adventure.parser.phrasing import without_padding

_MAX_SUGGESTIONS = 200


def front_end_word(text: str) -> str | None:
    """Return `map` or `restart` if the line seems to ask for it. They need a picture or a question."""
    words = split_words(text.strip(" \t.!?\"'“”‘’"))
    meanings = (idiom_verb(form) or " ".join(form) for form in (words, *without_padding(words, ())))
    return next((word for word in meanings if word in ("map", "restart")), None)


def completions(game: Playable | None, typed: str) -> list[str]:
    """Return whole lines that finish the last word of `typed` with a verb, an exit or something in reach."""
    head, _, partial = typed.lstrip().rpartition(" ")
    endings: list[str]
    if not head:
        endings = list(VERBS)
    elif head.casefold() == "go":
        endings = game.exits() if game else list(DIRECTIONS)
    else:
        endings = game.names(Reach.ALL) if game else []
    needle = f" {partial.casefold()}"
    return [f"{head} {ending}".lstrip() for ending in endings if needle in f" {ending.casefold()}"]


def first_completions(game: Playable, typed: str) -> list[str]:
    """Return the first `completions`, since a worker's answers must stay small."""
    return completions(game, typed)[:_MAX_SUGGESTIONS]


def names_among(game: Playable, reach: Reach, typed: str) -> list[str]:
    """Return the first names that contain `typed`."""
    needle = typed.strip().casefold()
    return [name for name in game.names(reach) if needle in name.casefold()][:_MAX_SUGGESTIONS]
