"""Whole lines that newcomers type. They are tried last, so they never hide a world's own verbs or items."""

from engines.adventure.words import ARTICLES, DIRECTION_WORDS, PUNCTUATION, Words, name_words

JOURNAL = "@journal"
"""Stands for a verb, and is spelt so that no world's own can clash with it."""

_MEANINGS = {
    JOURNAL: "journal, j, notes, goals, goal, clues, quests, objectives, show journal, open journal, "
    "read journal, check journal, x journal",
    "look": "where am i, look at room, look room, look around room, examine room, x room, search room, "
    "x around, look again",
    "inventory": "items, check inventory, show inventory, open inventory, look inventory, look at inventory, "
    "who am i, what do i have, what am i carrying",
    "hint": "clue, get hint, give me hint, hint please, stuck, im stuck, i'm stuck, i am stuck, "
    "what do i do, what should i do, what now",
    "help": "help me, help please, instructions, how do i play, how to play, what can i do",
    "score": "points, check score, show score",
    "map": "show map, open map, view map, check map, look at map",
    "restart": "start over, start again, new game",
    "save": "save, save game, restore, load game, quit, quit game",
}
_VERBS = {name_words(line): verb for verb, lines in _MEANINGS.items() for line in lines.split(",")}


def idiom_verb(words: Words) -> str | None:
    """The verb that a whole line stands for. "save" is none of the game's, but deserves an answer."""
    words = tuple(word for word in words if word not in ARTICLES and word not in PUNCTUATION)
    if len(words) == 2 and words[0] in ("look", "l") and words[1] in DIRECTION_WORDS:
        return "look"
    return _VERBS.get(words)
