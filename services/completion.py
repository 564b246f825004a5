"""Help with a line of adventure text before it is played."""

from engines.adventure import DIRECTIONS, VERBS, Game
from engines.adventure.idioms import idiom_verb
from engines.adventure.words import split_words


def front_end_word(text: str) -> str | None:
    """The word, if the line seems to ask for `map` or `restart`, which need a picture or a question."""
    word = idiom_verb(split_words(text)) or text.strip(" \t.!?\"'“”‘’").casefold()
    return word if word in ("map", "restart") else None


def completions(game: Game | None, typed: str) -> list[str]:
    """Whole lines that finish the last word of `typed` with a verb, an exit or something in reach."""
    head, _, partial = typed.lstrip().rpartition(" ")
    endings: list[str]
    if not head:
        endings = list(VERBS)
    elif head.casefold() == "go":
        endings = game.exits() if game else list(DIRECTIONS)
    else:
        endings = [item.name for item in game.in_reach()] if game else []
    needle = f" {partial.casefold()}"
    return [f"{head} {ending}".lstrip() for ending in endings if needle in f" {ending.casefold()}"]
