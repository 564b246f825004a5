"""Other ways to put a command, and how to put it plainly. None of this knows about any world."""

import re
from collections.abc import Container, Iterator

from engines.adventure.model.words import PUNCTUATION, Words, name_words

_LEAD_IN = re.compile(
    r"(?:(?:please|pls|plz|ok|okay|alright|right|well|so|now|next|first|finally|just|maybe|perhaps|hey|um|hmm|oh"
    r"|(?:how )?(?:can|could|may|might|shall|should|will|would|do) (?:i|we|you)|why not"
    r"|why don t (?:i|we|you)|(?:how|what) about|what (?:happens )?if (?:i|we)|is it possible to|time to"
    r"|let(?: us| me)?|lets|lemme"
    r"|(?:want|like|love|wish|need|have|decide|going|try|trying|attempt|start|begin|proceed|continue) to"
    r"|i think|i guess|wanna|gonna|try(?: and)?|keep|go (?:ahead )?and"
    r"|(?:i|we)(?: d| ll| m| am| are| will| would| should| shall)?|im|id|ill|you|,) )+"
)
_SIGN_OFF = re.compile(
    r"(?: (?:please|pls|plz|thanks|thank you|for me|right now|now|again|first|too|instead|anyway|here|lol|,"
    r"|once more|some more|more|a bit|a little|a while|a moment|for a (?:bit|while|moment|minute)"
    r"|aside|in detail|up close))+$"
)
_ADVERBS = frozenset(
    name_words(
        "slowly gently quickly quietly softly loudly closely closer firmly boldly bravely calmly politely "
        "nicely kindly lightly briefly deeply swiftly sharply roughly thoroughly harder hard very really "
        "just"
    )
)
_ADVERB_ENDING = re.compile(r"...(?:ful|ous|[ae]nt|ive|ing|ed|al|less|ate|[^m]i)ly$")

_SYNONYMS = {
    "examine": "describe view observe watch see regard investigate admire scan survey analyse "
    "analyze exam ex approach count",
    "look": "glance stare gaze peer peek peep rummage",
    "search": "explore frisk scour",
    "read": "peruse skim browse",
    "take": "collect acquire obtain fetch steal hold pick pocket lift snatch rob seize retrieve catch gather",
    "drop": "release dump ditch abandon",
    "put": "stick stuff stow store lay",
    "open": "unwrap unseal unfasten uncover pry force unzip",
    "close": "slam",
    "go": "move travel proceed step crawl wander stroll sneak hurry goto visit return march dash venture",
    "go up": "ascend",
    "go down": "descend",
    "talk": "chat converse",
    "talk to": "question interrogate interview address call thank",
    "say": "yell scream reply mutter",
    "use": "activate operate start flip toggle switch ring apply equip try work pump",
    "attack": "punch strike destroy stab slap bash crack shatter murder hurt whack",
    "push": "shove nudge poke prod slide",
    "knock on": "knock tap rap bang",
    "pull": "yank drag raise",
    "turn": "spin wind crank",
    "touch": "pat pet stroke squeeze tickle",
    "eat": "lick bite chew consume swallow devour",
    "drink": "sip gulp swig quaff",
    "listen to": "hear listen",
    "climb": "scale mount",
    "wait": "stay pause linger",
}
_PLAIN_VERBS = {word: plain for plain, words in _SYNONYMS.items() for word in words.split()}

# An apostrophe and its "s" are gone by now, so "what's in" arrives as "what in".
_IS = r"(?: is| are| was)?"
_COMPASS = r"(?:north|south)(?:east|west)?|east|west"
_GO = r"(?:go|walk|run|head|enter|take|follow)(?: in| into| out| through| along| down| up)?(?: the)?"
_OPENING = r"(?:arch|archway|door|doorway|exit|opening|passage|path|road|trail|way)"
_HAVE_A = r"(?:take|have|get) (?:a|another|some) (?:\w+ )?"
_PURPOSE = "see|open|get|make|find|check|let|reach|wake|start|stop|call|show|light"
_GESTURE = "push|pull|tug|shove|shake|kick|turn|twist|rub|sniff|hug|kiss|knock|tap|poke|polish|ring"
_REWORDINGS = [
    (re.compile(pattern), plain)
    for pattern, plain in {
        rf"(?:(?:go|walk|run|head|climb) )?({_COMPASS}|up|down|in|out)wards?": r"go \1",
        rf"{_GO} (?:({_COMPASS})(?:ern)? {_OPENING}|{_OPENING}(?: to the)? ({_COMPASS}))": r"go \1\2",
        r"(?:take|have) a (?:seat|rest|load off)(.*)": r"sit\1",
        rf"{_HAVE_A}(?:swig|sip|drink|gulp)(?: of \w+)?(?: from| of| out of)? (.+)": r"drink \1",
        rf"{_HAVE_A}(?:bite|nibble|taste|spoonful)(?: from| of)? (.+)": r"eat \1",
        rf"{_HAVE_A}(?:sniff|whiff|smell)(?: of| at)?(.*)": r"smell\1",
        rf"{_HAVE_A}(?:word|chat|talk|conversation) with (.+)": r"talk to \1",
        rf"{_HAVE_A}(listen|read|feel|nap|think|rummage|search)(?: of)?(.*)": r"\1\2",
        r"reach (?:up |out )?(?:for |to )?(?!(?:in|into|inside|under|behind|around) )(.+)": r"take \1",
        r"(.+ \w+) (?:thing|thingy|stuff)": r"\1",
        r"pump (?:some |the )?water": "use pump",
        r"(?:have|get|take) a (drink|nap|look)": r"\1",
        r"have (?:some|an?|the) (.+)": r"take \1",
        r"(?:cross(?: over)?|(?:go|walk|run|head) across) (.+)": r"go \1",
        rf"give (.+) an? (?:\w+ )?({_GESTURE})": r"\2 \1",
        r"(?:take|get|grab) (?:a )?hold of (.+)|help (?:myself|me) to (.+)": r"take \1\2",
        r"(?:top|fill) (?:up|off) (.+)|(?:top|fill) (.+) (?:up|off)|refill (.+)": r"fill \1\2\3",
        r"(?:say|wave) (?:hello|hi|howdy|hey) (?:to|at) (.+)": r"talk to \1",
        r"introduce (?:myself|me)(.*)": r"talk\1",
        r"(?:call out|speak up|cry out)(.*)|(?:who|anyone|anybody)(?: is)? (?:there|home)": r"say hello\1",
        r"(?:go |head |walk )?back the way (?:i|we) came|retrace (?:my|our) steps": "back",
        r"(?:look|gaze|stare|peer) (?:up|down|over|out|across|back) (?:at|towards?) (.+)": r"examine \1",
        r"(.+?) (?:on|to) (?:the |my )?(?:left|right)": r"\1",
        r"(?:brush|sweep|clear|wipe|dust) (?:away |off |up )?(.+?)(?: away| off(?: .+)?)?": r"clean \1",
        r"(?:warm|dry) (?:my \w+|myself|up|off) (?:at|by|on|near) (.+)": r"touch \1",
        r"(?:join|take part in|sign up for)(?: in)? (.+)": r"enter \1",
        r"(?:rock|relax|settle|lounge)(?: down)? (in|on) (.+)": r"sit \1 \2",
        r"(?:make|find|wend) (?:my|our) way (.+)|(?:set|head) (?:off|out) (.+)": r"go \1\2",
        r"(?:shrug|slip|peel) (?:off|out of) (.+)": r"remove \1",
        r"(?:take|bring|lead|get) me (?:back )?to (.+)": r"go to \1",
        rf"(?:x|examine|look|whats?{_IS})(?: at| to)?(?: the)? (?:{_COMPASS})": "look",
        r"(?:reach|feel)(?: around)? (in|into|inside|under|behind) (.+)": r"look \1 \2",
        r"(?:take|get|grab|remove)(?: up)? (.+?)(?: up)? (?:off|from) (?:the )?(?:wall|floor|ground)": (
            r"take \1"
        ),
        r"why (?:is|are|does|do|did|(?:isn|doesn|won) t) (.+) \w+": r"examine \1",
        r"(?:(?:examine|look at)(?: my| the)?|my) (score|inventory|journal)": r"\1",
        r"what did .+ (?:say|tell me)": "journal",
        r"(?:talk|speak) about (.+)": r"ask about \1",
        r"(give|hand|put) (.+) back (to|in|into|on) (.+)": r"\1 \2 \3 \4",
        rf"(push|pull|move|throw) (.+?)(?: to the)? (?:{_COMPASS}|left|right)": r"\1 \2",
        rf"(?:exit|leave)(?: to the)? ({_COMPASS})": r"go \1",
        r"(knock .+?) (?:twice|\w+ times)": r"\1",
        r"wait (?:for|until|till|\d+) .+": "wait",
        rf"(?:whats?{_IS}|is(?: there)? anything) (in|inside|on|under|behind) (.+)": r"look \1 \2",
        r"what (?:does|do) (.+) say|what(?: is)? written (?:on|in) (.+)": r"read \1\2",
        r"(?:what|how) (?:does|do) (.+) look(?: like)?": r"examine \1",
        r"what (?:does|do) (.+) do": r"examine \1",
        r"(?:is|are) (.+) (?:open|closed|shut|locked|unlocked|lit|on|off|empty)": r"examine \1",
        r"where (?:does|do) .+ (?:go|lead)|show me (?:the )?(?:exits|room)": "look",
        r"is (?:there )?(?:anyone|anybody|someone|somebody) (?:here|there|home|around)": "say hello",
        r"(?:is|are) there .+ (?:in|inside|on) (.+)": r"examine \1",
        r"(?:is|are) there (?:any )?(.+)": r"find \1",
        r"(?:drop|put|place|leave|throw|set) (.+?) (?:down )?(?:on|onto|to) (?:the )?(?:floor|ground)": (
            r"drop \1"
        ),
        r"lean (?:on|against) (.+)": r"push \1",
        rf"(?:whos?|whats?){_IS} (.+)": r"examine \1",
        rf"(?:wheres?{_IS}|locate|seek|(?:look|search|hunt) for) (.+)": r"find \1",
        r"(?:tell me(?: more)? about|show me|check out|check on|look over) (.+)": r"examine \1",
        r"(?:check|look) (.+) (?:out|over)": r"examine \1",
        r"(?:take|have|get) (?:a|another) (?:\w+ )?(?:look|peek|glance)(.*)": r"look\1",
        r"look a?round (?:in|at) (.+)|search (?:in|inside|through) (.+)": r"search \1\2",
        r"(?:go|walk|run|head|get) (?:over |up |closer? |next )?(?:to|towards?|near) (.+)": r"examine \1",
        r"(?:go|walk) (?:in|into|inside|through) (.+)": r"enter \1",
        r"(sit|lie|sleep|dig|jump|stand|smell|sniff|listen) (?:\w+ ){0,3}(?:floor|ground|air|room)": r"\1",
        r"(?:look|turn) (?:left|right|around|ahead|back)": "look",
        r"(?:interact|fiddle|mess|tinker) with (.+)": r"use \1",
        r"use (.+?) to \w+ (.+)": r"use \1 on \2",
        r"combine (.+) (?:and|with) (.+)": r"use \1 on \2",
        r"(?:throw away|get rid of|let go of|leave|put away) (.+)|(?:throw|put) (.+) away": r"drop \1\2",
        r"(?:get|climb) (?:out of|off|down from) (.+)": "leave",
        r"open up (.+)|(?:push|pull|break|swing) open (.+)|(?:push|pull|break) (.+) open": r"open \1\2\3",
        r"(push|pull|tug|press) (?:on|at|down|up) (.+)": r"\1 \2",
        r"(?:tell|order|command) (.+?) to (.+)": r"\1 , \2",
        r"(?:sit|lie) (?:down )?(?:at|on|in|by) (.+)": r"sit on \1",
        rf"(\w+ .+?) (?:so|because|in case|(?:in order )?to (?:{_PURPOSE})|and see) .+": r"\1",
        r"((?:look|search|check) (?:in|inside|under|behind|through|the) .+) for .+": r"\1",
        r"(?:hey|good (?:morning|evening|day)) (.+)": r"talk to \1",
    }.items()
]


def is_lead_in(words: Words) -> bool:
    """Return whether these words only lead up to a command, as "ok" and "try" do."""
    return bool(_LEAD_IN.fullmatch(" ".join((*words, ""))))


def is_adverb(word: str) -> bool:
    return word in _ADVERBS or bool(_ADVERB_ENDING.search(word))


def without_padding(words: Words, names: Container[str]) -> Iterator[Words]:
    """Yield the command with ever less of its politeness. A word in `names` is never an adverb."""
    line = " ".join(word for word in words if word in names or not is_adverb(word))
    yield tuple(line.split())
    line = line[lead_in.end() :] if (lead_in := _LEAD_IN.match(line)) else line
    yield tuple(line.split())
    yield tuple(_SIGN_OFF.sub("", line).split())


def as_order(words: Words, verbs: Container[str]) -> Words:
    """Turn "opening" or "opened" into "open"."""
    stem = re.sub(r"(?<=..)(?:ing|ed|es|s)$", "", words[0])
    forms = (words[0], stem, f"{stem}e", stem[:-1] if stem[-1] == stem[-2:-1] else "")
    return (next((form for form in forms if form in verbs or form in _PLAIN_VERBS), words[0]), *words[1:])


def rewordings(words: Words) -> Iterator[Words]:
    """Yield plainer commands that these words may stand for, the likeliest first."""
    forms = [words]
    if words[0] in _PLAIN_VERBS:
        forms.append((*_PLAIN_VERBS[words[0]].split(), *words[1:]))
    for form in forms:
        yield form
        line = " ".join(word for word in form if word not in PUNCTUATION)
        for pattern, plain in _REWORDINGS:
            if match := pattern.fullmatch(line):
                first, *rest = match.expand(plain).split()
                yield (first, *rest)
                if first in _PLAIN_VERBS:
                    yield (*_PLAIN_VERBS[first].split(), *rest)
                break


PHRASING_WORDS = frozenset(re.findall("[a-z]{3,}", _LEAD_IN.pattern)).union(_PLAIN_VERBS, _ADVERBS)
