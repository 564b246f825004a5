"""What the controls call the parser's own directions and verbs. The commands behind them stay English."""

from collections.abc import Sequence
from functools import cache

from engines.adventure.model.words import capitalised
from engines.common.messages import Message, Wording, join, msg, msg_in, verbatim

_WAYS = (
    msg_in("way", "north"), msg_in("way", "northeast"), msg_in("way", "east"), msg_in("way", "southeast"),
    msg_in("way", "south"), msg_in("way", "southwest"), msg_in("way", "west"), msg_in("way", "northwest"),
    msg_in("way", "up"), msg_in("way", "down"), msg_in("way", "in"), msg_in("way", "out"),
)  # fmt: skip
_VERBS = (
    msg_in("verb", "Examine"), msg_in("verb", "Search"), msg_in("verb", "Read"), msg_in("verb", "Take"),
    msg_in("verb", "Take from…"), msg_in("verb", "Drop"), msg_in("verb", "Open"), msg_in("verb", "Close"),
    msg_in("verb", "Unlock"), msg_in("verb", "Unlock with…"), msg_in("verb", "Lock"),
    msg_in("verb", "Lock with…"), msg_in("verb", "Put in…"), msg_in("verb", "Put on…"),
    msg_in("verb", "Wear"), msg_in("verb", "Take off"), msg_in("verb", "Use"), msg_in("verb", "Use on…"),
    msg_in("verb", "Give to…"), msg_in("verb", "Light"), msg_in("verb", "Light with…"),
    msg_in("verb", "Extinguish"), msg_in("verb", "Talk"), msg_in("verb", "Ask about…"),
    msg_in("verb", "Say…"), msg_in("verb", "Say to…"), msg_in("verb", "Enter"), msg_in("verb", "Climb"),
    msg_in("verb", "Push"), msg_in("verb", "Pull"), msg_in("verb", "Turn"), msg_in("verb", "Touch"),
    msg_in("verb", "Knock on"), msg_in("verb", "Knock"), msg_in("verb", "Attack"),
    msg_in("verb", "Attack with…"), msg_in("verb", "Eat"), msg_in("verb", "Drink"),
    msg_in("verb", "Listen"), msg_in("verb", "Smell"), msg_in("verb", "Wait"),
    msg_in("verb", "Look under"), msg_in("verb", "Look behind"), msg_in("verb", "Consult"),
    msg_in("verb", "Consult about…"), msg_in("verb", "Put under…"), msg_in("verb", "Set"),
    msg_in("verb", "Set to…"), msg_in("verb", "Show to…"), msg_in("verb", "Throw"),
    msg_in("verb", "Throw at…"), msg_in("verb", "Stand"), msg_in("verb", "Stand on"),
    msg_in("verb", "Sit"), msg_in("verb", "Sit on"), msg_in("verb", "Jump"), msg_in("verb", "Jump over"),
    msg_in("verb", "Shoot"), msg_in("verb", "Shoot with…"), msg_in("verb", "Cut"),
    msg_in("verb", "Cut with…"), msg_in("verb", "Kiss"), msg_in("verb", "Sing"), msg_in("verb", "Play"),
    msg_in("verb", "Tie"), msg_in("verb", "Tie to…"), msg_in("verb", "Attach to…"), msg_in("verb", "Dig"),
    msg_in("verb", "Dig with…"), msg_in("verb", "Sleep"), msg_in("verb", "Sleep in"),
    msg_in("verb", "Wake"), msg_in("verb", "Pour"), msg_in("verb", "Pour in…"), msg_in("verb", "Fill"),
    msg_in("verb", "Fill with…"), msg_in("verb", "Buy"), msg_in("verb", "Buy from…"),
    msg_in("verb", "Wave"), msg_in("verb", "Wave at…"), msg_in("verb", "Pray"), msg_in("verb", "Burn"),
    msg_in("verb", "Burn with…"), msg_in("verb", "Clean"), msg_in("verb", "Clean with…"),
    msg_in("verb", "Think"), msg_in("verb", "Think about…"), msg_in("verb", "Follow"),
    msg_in("verb", "Move"),
)  # fmt: skip
_WORDED: dict[str, Message] = {str(message): message for message in (*_WAYS, *_VERBS)}


def way_name(way: str) -> Message:
    """Return a direction as it stands in a list of exits."""
    return verbatim(_WORDED.get(way, way))


def way_names(ways: Sequence[str]) -> Wording:
    """Name one or more ways, as they stand in a sentence."""
    return all_of([*map(way_name, ways)])


def all_of(names: Sequence[Wording]) -> Wording:
    """Join one or more names with "and"."""
    *others, last = names
    return msg("{others} and {last}", others=join(", ", others), last=last) if others else last


@cache
def way_label(way: str) -> Message:
    return verbatim(capitalised(way_name(way)))


def verb_label(label: Wording) -> Wording:
    """Return a verb's label. One that a world has made up stays in its author's words."""
    return _WORDED.get(str(label), label)
