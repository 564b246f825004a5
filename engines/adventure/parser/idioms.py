"""Whole lines that newcomers type. They are tried last, so they never hide a world's own verbs or items."""

from engines.adventure.model.words import ARTICLES, DIRECTION_WORDS, PUNCTUATION, Words, name_words
from engines.common.messages import Message, msg

JOURNAL = "@journal"
"""Stands for a verb, and is spelt so that no world's own can clash with it."""

_MEANINGS = {
    JOURNAL: (
        "journal, j, notes, goals, goal, clues, quests, objectives, show journal, open journal, "
        "read journal, check journal, x journal, what is goal, what goal"
    ),
    "look": (
        "what is place, what place is, what place, what room is, "
        "where am i, look at room, look room, look around room, examine room, x room, search room, "
        "x around, look again, where can i go, which way, what is here, what here, what do i see, "
        "what can i see, where are we, where to go, list exits, show exits, what are exits, "
        "where are exits, directions, ways, search around, search area, look about, look round, look down, "
        "look here, examine surroundings, examine area, explore, describe room, who is here, who here, "
        "examine all, x all, look at everything, examine everything"
    ),
    "inventory": (
        "items, check inventory, show inventory, open inventory, look inventory, look at inventory, "
        "what do i have, what am i carrying, what am i holding, what have i got, what am i wearing, "
        "look in pockets, check pockets, list items, show items, bag, backpack, invent, stuff, "
        "what in pockets, what is in inventory, what in inventory, what do i have on me, "
        "what have i got on me, what do i own, check things, check belongings, check bag"
    ),
    "hint": (
        "give up, how do i get out, how do i win, "
        "clue, get hint, give me hint, hint please, stuck, im stuck, i'm stuck, i am stuck, what do i do, "
        "what should i do, what now, now what, what next, what do i do now, what should i do next, "
        "what am i supposed to do, i need hint, need hint, have hint, i am lost, i'm lost, im lost, "
        "i don't know, idk, i don't know what to do, i give up, walkthrough, any hints, give hint"
    ),
    "help": (
        "i don't understand, i dont understand, i am confused, i'm confused, "
        "help me, help please, instructions, how do i play, how to play, what can i do, i need help, "
        "need help, h, verbs, menu, how does work, what are commands"
    ),
    "score": (
        "points, check score, show score, what is score, what score, how am i doing, full score, full, status"
    ),
    "map": "show map, open map, view map, check map, look at map, see map, show me map",
    "undo": "undo, take back, undo last move, undo move, undo it",
    "again": "repeat, do it again, do again, once more",
    "restart": "start over, start again, new game",
    "save": "save, save game, restore, load game, load, quit, quit game, q, exit game",
}
_VERBS = {name_words(line): verb for verb, lines in _MEANINGS.items() for line in lines.split(",")}

_SMALL_TALK = {
    msg("Rooms are always described in full."): "verbose, brief, superbrief, short, long",
    msg(
        "There is no transcript to turn on or off."
    ): "script, script on, script off, transcript, transcript on",
    msg("It is a fine old word, but it has no power here."): "xyzzy, plugh, plover, abracadabra, open sesame",
    msg("No harm done."): (
        "sorry, apologise, apologize, i'm sorry, im sorry, i am sorry, my bad, never mind, nevermind"
    ),
    msg("You're welcome."): "thanks, thank you, thx, ty, cheers",
    msg('It can be like that. A "hint" may help, and "help" lists the commands.'): (
        "wtf, what, huh, why, how, argh, ugh, damn, dammit, shit, fuck, crap, omg, hmm, hm, um, what hell, "
        "lol"
    ),
    msg(
        'Hello. To speak to someone in the story, "talk to" them.'
    ): "hello, hi, hey, hello there, good morning",
    msg("You let it out, and feel a little better."): ("scream, yell, cry, laugh, sigh, smile, shrug, swear"),
    msg("You will have to find another way to get about."): "swim, fly, dive, crawl",
    msg("Only the voice of the story. Never mind me."): "who are you, what are you",
    msg("The story keeps its own time, and will wait for you."): "what time is it, what is time, what time",
    msg("You grope about, and learn nothing new."): "feel around, feel about, grope, grope around, feel way",
    msg("There is nothing to hide from."): "hide, duck",
}
_REPLIES = {name_words(line): reply for reply, lines in _SMALL_TALK.items() for line in lines.split(",")}
IDIOM_WORDS = frozenset(word for line in _VERBS for word in line)


def small_talk(words: Words) -> Message | None:
    """Return the answer to a line that asks nothing of the story."""
    return _REPLIES.get(words) or _REPLIES.get(_essentials(words))


def _essentials(words: Words) -> Words:
    return tuple(word for word in words if word not in ARTICLES and word not in PUNCTUATION)


def idiom_verb(words: Words) -> str | None:
    """Return the verb that a whole line stands for. "save" is none of the game's, but deserves an answer."""
    words = _essentials(words)
    if len(words) == 2 and words[0] in ("look", "l") and words[1] in DIRECTION_WORDS and words[1] != "up":
        return "look"
    return _VERBS.get(words)
