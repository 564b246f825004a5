"""The menus that play a game by taps. A path of short keys names a menu, or a command at the end of one."""

from base64 import urlsafe_b64encode
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from hashlib import blake2b
from itertools import islice
from typing import NamedTuple

from engines.adventure.game import Game
from engines.adventure.model.grammar import NOUN, SECOND, TOPIC
from engines.adventure.model.script import PLAYER, Action
from engines.adventure.model.words import DIRECTIONS, capitalised, name_words
from engines.adventure.model.world import Item
from engines.adventure.parser.nouns import suitable
from engines.adventure.play.verbs import can_take
from engines.adventure.taps import offers
from engines.adventure.taps.offers import Usage
from engines.adventure.views.captions import verb_label, way_label
from engines.common.messages import NOTHING, Message, Wording, join, msg

Path = tuple[str, ...]

THINGS, PLACES, TALK, DEEDS = "things", "places", "talk", "deeds"
"""The keys that a path begins with."""

PAGE_LENGTH = 24
_MAX_SPOKEN_BUTTONS = 6
_THINGS_AT_HAND = _SECONDS_AT_HAND = 6
_MAX_LABEL, _MAX_CONSIDERED, _MAX_SEARCHED = 100, 200, 2000


class Choice(NamedTuple):
    """One line of a menu."""

    key: str
    label: Wording
    marked: bool = False
    """Of a thing, that it is carried. Of something to say, that it has been said."""


@dataclass(frozen=True, slots=True)
class Menu:
    """A few likely choices, and one page of the rest."""

    path: Path
    title: Wording
    likely: tuple[Choice, ...]
    listed: tuple[Choice, ...]
    page: int
    pages: int


@dataclass(frozen=True, slots=True)
class Order:
    """The end of a path: a command to play as if it were typed."""

    command: str
    sentence: str
    """The same for people to read, with names in place of ids."""
    lingers: bool = False
    """Whether the player will want the same menu next, as after examining what could be taken."""


class _Branch(NamedTuple):
    name: str
    """Tells it from the others in its menu."""
    label: Wording
    open: Callable[[], "_Fork | Order"]
    marked: bool = False

    def choice(self) -> Choice:
        # Cutting a message would lose its translation, and only an author's label can be too long.
        label = self.label if isinstance(self.label, Message) else self.label[:_MAX_LABEL]
        return Choice(_key(self.name), label, self.marked)


class _Fork(NamedTuple):
    title: Wording
    likely: Sequence[_Branch] = ()
    listed: Sequence[_Branch] = ()

    def menu(self, path: Path, page: int) -> Menu:
        pages = max(1, -(-len(self.listed) // PAGE_LENGTH))
        page %= pages
        listed = self.listed[page * PAGE_LENGTH : (page + 1) * PAGE_LENGTH]
        likely = tuple(map(_Branch.choice, self.likely))
        return Menu(path, self.title, likely, tuple(map(_Branch.choice, listed)), page, pages)


def root_menu(game: Game, root: str) -> Menu:
    return _ROOTS[root](game).menu((root,), 0)


def things_at_hand(game: Game, reply: str) -> tuple[Choice, ...]:
    """Return the things that get a button of their own.

    Those that the reply names come first, and then the rest of what is in view. Only a thing's kind and the
    text decide, so a button gives nothing away.
    """
    words, handled = set(name_words(reply[:_MAX_SEARCHED])), game.just_handled()
    items = {item.id: item for item in islice(game.in_reach(), _MAX_CONSIDERED)}

    def order(thing: _Branch) -> tuple[bool, ...]:
        item = items[thing.name]
        is_named = item.id in handled or words.issuperset(name_words(item.name)[-1:])
        return not is_named, thing.marked, not item.person, item.scenery

    things = sorted(_branches(game, items.values(), partial(_thing, game)), key=order)
    return tuple(thing.choice() for thing in things[:_THINGS_AT_HAND])


def follow(game: Game, path: Path, page: int = 0) -> Menu | Order | None:
    """Return what a path leads to in the game as it stands. None if it is not on offer."""
    if game.ending or not path or path[0] not in _ROOTS:
        return None
    reached: _Fork | Order = _ROOTS[path[0]](game)
    for key in path[1:]:
        branches = () if isinstance(reached, Order) else (*reached.likely, *reached.listed)
        branch = next((branch for branch in branches if _key(branch.name) == key), None)
        if branch is None:
            return None
        reached = branch.open()
    return reached if isinstance(reached, Order) else reached.menu(path, page)


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    """Return a short hash of a name. An id can be too long, and a position changes between editions."""
    return urlsafe_b64encode(blake2b(name.encode(), digest_size=6).digest()).decode()


def _things(game: Game) -> _Fork:
    """List people first, then what could be picked up, the scenery, and what is carried."""
    things = _branches(game, game.in_reach(), partial(_thing, game))
    items = game.world.items
    things.sort(key=lambda thing: (thing.marked, not items[thing.name].person, items[thing.name].scenery))
    return _Fork(NOTHING, listed=things)


def _thing(game: Game, item: Item) -> _Fork:
    likely = [_verb(game, usage, item) for usage in offers.fitting(game.state, item)]
    carried = [other for other in game.state.uncovered(PLAYER) if other is not item]
    if carried and not item.portable:
        usage = Usage("give" if item.person else "use", frozenset({NOUN, SECOND}))
        question = msg("Give what to {thing}?") if item.person else msg("Use what on {thing}?")
        title = question.format(thing=item.the_name)
        # What was picked up last is the likeliest to be wanted.
        offered = _branches(game, _latest_first(game, carried), partial(_order, game, usage, second=item))
        with_it = partial(_second_choice, title, offered)
        likely.append(_Branch("with", msg("Give…") if item.person else msg("Use item…"), with_it))
    rest = [_verb(game, usage, item) for usage in offers.further(game.state, item)]
    return _Fork(capitalised(item.name), likely, rest)


def _verb(game: Game, usage: Usage, noun: Item | None) -> _Branch:
    name = " ".join([usage.verb, *sorted(usage.slots)])
    return _Branch(name, verb_label(usage.label(game.world)), partial(_complete, game, usage, noun))


def _complete(game: Game, usage: Usage, noun: Item | None) -> _Fork | Order:
    """Return the order, or the second choice that it needs."""
    others = [item for item in game.in_reach() if item is not noun]
    if SECOND in usage.slots:
        choices = [*suitable(game.state, usage.verb, others, second=True), *others]
        branches = _branches(game, choices, partial(_order, game, usage, noun))
    elif TOPIC in usage.slots:
        # Not the topics that rules listen for, which would give a password away.
        branches = _branches(game, [*_people_met(game), *others], partial(_remark, game, usage, noun))
    else:
        return _order(game, usage, noun)
    title = join(": ", [capitalised(noun.name) if noun else None, verb_label(usage.label(game.world))])
    return _second_choice(title, branches)


def _second_choice(title: Wording, branches: Sequence[_Branch]) -> _Fork:
    return _Fork(title, branches[:_SECONDS_AT_HAND], branches[_SECONDS_AT_HAND:])


def _latest_first(game: Game, items: Sequence[Item]) -> list[Item]:
    moved = {item_id: place for place, item_id in enumerate(game.state.places)}
    return sorted(items, key=lambda item: -moved.get(item.id, -1))


def _order(game: Game, usage: Usage, noun: Item | None, second: Item | None = None) -> Order:
    action = Action(usage.verb, noun.id if noun else "", second.id if second else "")
    sentence = usage.sentence(game.world, _names(noun, second))
    lingers = usage.verb == "examine" and noun is not None and _invites_more(game, noun)
    return Order(game.command_for(action), sentence, lingers)


def _invites_more(game: Game, item: Item) -> bool:
    """Return whether a thing's menu stays up after a look. For most it would only cost a tap."""
    return item.person or item.openable or can_take(game.state, item)


def _remark(game: Game, usage: Usage, noun: Item | None, subject: Item) -> Order:
    typed = {TOPIC: " ".join(name_words(subject.name))} | ({NOUN: f"#{noun.id}"} if noun else {})
    shown = _names(noun) | {TOPIC: subject.the_name}
    return Order(usage.sentence(game.world, typed), usage.sentence(game.world, shown))


def _places(game: Game) -> _Fork:
    rooms = [
        _Branch(room.id, room.name, partial(Order, room.command, f"go to {room.name}"))
        for room in game.destinations()
    ]
    return _Fork(msg("Go to…"), listed=rooms)


def _talk(game: Game) -> _Fork:
    talk = game.conversation()
    if talk is None:
        return _Fork(NOTHING)
    lines = [
        _Branch(
            option.id,
            option.label,
            partial(Order, option.command, option.label),
            option.heard and not game.has_news(talk.person.id, f"#{option.id}"),
        )
        for option in talk.options
    ]
    if len(lines) > _MAX_SPOKEN_BUTTONS:
        lines.sort(key=lambda line: line.marked)
    return _Fork(capitalised(talk.person.name), lines[:_MAX_SPOKEN_BUTTONS], lines[_MAX_SPOKEN_BUTTONS:])


def _deeds(game: Game) -> _Fork:
    """Return what needs no thing. A story can answer a direction that is no exit, so those are here too."""
    ways = {f"go {way}": way_label(way) for way in DIRECTIONS if way not in game.exits()}
    other_ways = [_Branch(going, label, partial(Order, going, going)) for going, label in ways.items()]
    verbs = [_verb(game, usage, None) for usage in offers.without_a_thing(game.world)]
    invitation = msg("Try another way…")
    wander = _Branch("ways", invitation, partial(_Fork, invitation, (), other_ways))
    return _Fork(NOTHING, listed=[*verbs, wander])


def _branches(game: Game, items: Iterable[Item], leads_to: Callable[[Item], _Fork | Order]) -> list[_Branch]:
    carried = {item.id for item in game.state.uncovered(PLAYER)}
    return [
        _Branch(item.id, capitalised(item.name), partial(leads_to, item), item.id in carried)
        for item in {item.id: item for item in items}.values()
    ]


def _people_met(game: Game) -> list[Item]:
    state = game.state
    lit_rooms = set(state.seen).difference(state.unlit)
    return [item for item in game.world.items.values() if item.person and state.holder(item.id) in lit_rooms]


def _names(noun: Item | None, second: Item | None = None) -> dict[str, Wording]:
    return {slot: item.the_name for slot, item in ((NOUN, noun), (SECOND, second)) if item}


_ROOTS = {THINGS: _things, PLACES: _places, TALK: _talk, DEEDS: _deeds}
