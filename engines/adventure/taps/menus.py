"""The menus of a world in our own format."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from engines.adventure.game import Game
from engines.adventure.model.grammar import NOUN, SECOND, TOPIC
from engines.adventure.model.script import PLAYER, Action
from engines.adventure.model.words import capitalised, name_words
from engines.adventure.model.world import Item
from engines.adventure.parser.nouns import suitable
from engines.adventure.play.verbs import can_take
from engines.adventure.taps import offers
from engines.adventure.taps.offers import Usage
from engines.adventure.taps.tree import (
    AT_HAND,
    DEEDS,
    PLACES,
    TALK,
    THINGS,
    Branch,
    Choice,
    Fork,
    Menu,
    Order,
    Path,
    other_ways,
    second_choice,
)
from engines.adventure.views.captions import verb_label
from engines.common.messages import NOTHING, Wording, join, msg

_MAX_SPOKEN_BUTTONS = 6
_MAX_CONSIDERED, _MAX_SEARCHED = 200, 2000


def root_menu(game: Game, root: str) -> Menu:
    return _ROOTS[root](game).menu((root,), 0)


def things_in_reach(game: Game, reply: str) -> tuple[Menu, tuple[Choice, ...]]:
    """Return the menu of things, and those of them that get a button of their own.

    Those that the reply names come first, and then the rest of what is in view. Only a thing's kind and the
    text decide, so a button gives nothing away.
    """
    things, text, handled = _things(game), reply[:_MAX_SEARCHED].casefold(), game.just_handled()

    def is_unnamed(thing: Branch) -> bool:
        return thing.name not in handled and str(thing.label).rpartition(" ")[2].casefold() not in text

    at_hand = sorted(things.listed[:_MAX_CONSIDERED], key=is_unnamed)[:AT_HAND]
    return things.menu((THINGS,), 0), tuple(map(Branch.choice, at_hand))


def follow(game: Game, path: Path, page: int = 0) -> Menu | Order | None:
    """Return what a path leads to in the game as it stands. None if it is not on offer."""
    if game.ending or not path or path[0] not in _ROOTS:
        return None
    return _ROOTS[path[0]](game).follow(path, page)


def _things(game: Game) -> Fork:
    """List people first, then what could be picked up, the scenery, and what is carried."""
    things = _branches(game, game.in_reach(), partial(_thing, game))
    items = game.world.items
    things.sort(key=lambda thing: (thing.marked, not items[thing.name].person, items[thing.name].scenery))
    return Fork(NOTHING, listed=things)


def _thing(game: Game, item: Item) -> Fork:
    likely = [_verb(game, usage, item) for usage in offers.fitting(game.state, item)]
    carried = [other for other in game.state.uncovered(PLAYER) if other is not item]
    if carried and not item.portable:
        usage = Usage("give" if item.person else "use", frozenset({NOUN, SECOND}))
        question = msg("Give what to {thing}?") if item.person else msg("Use what on {thing}?")
        title = question.format(thing=item.the_name)
        # What was picked up last is the likeliest to be wanted.
        offered = _branches(game, _latest_first(game, carried), partial(_order, game, usage, second=item))
        with_it = partial(second_choice, title, offered)
        likely.append(Branch("with", msg("Give…") if item.person else msg("Use item…"), with_it))
    rest = [_verb(game, usage, item) for usage in offers.further(game.state, item)]
    return Fork(capitalised(item.name), likely, rest)


def _verb(game: Game, usage: Usage, noun: Item | None) -> Branch:
    name = " ".join([usage.verb, *sorted(usage.slots)])
    return Branch(name, verb_label(usage.label(game.world)), partial(_complete, game, usage, noun))


def _complete(game: Game, usage: Usage, noun: Item | None) -> Fork | Order:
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
    return second_choice(title, branches)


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


def _places(game: Game) -> Fork:
    rooms = [
        Branch(room.id, room.name, partial(Order, room.command, f"go to {room.name}"))
        for room in game.destinations()
    ]
    return Fork(msg("Go to…"), listed=rooms)


def _talk(game: Game) -> Fork:
    talk = game.conversation()
    if talk is None:
        return Fork(NOTHING)
    lines = [
        Branch(
            option.id,
            option.label,
            partial(Order, option.command, option.label),
            option.heard and not game.has_news(talk.person.id, f"#{option.id}"),
        )
        for option in talk.options
    ]
    if len(lines) > _MAX_SPOKEN_BUTTONS:
        lines.sort(key=lambda line: line.marked)
    return Fork(capitalised(talk.person.name), lines[:_MAX_SPOKEN_BUTTONS], lines[_MAX_SPOKEN_BUTTONS:])


def _deeds(game: Game) -> Fork:
    """Return what needs no thing."""
    verbs = [_verb(game, usage, None) for usage in offers.without_a_thing(game.world)]
    return Fork(NOTHING, listed=[*verbs, other_ways(game.exits())])


def _branches(game: Game, items: Iterable[Item], leads_to: Callable[[Item], Fork | Order]) -> list[Branch]:
    carried = {item.id for item in game.state.uncovered(PLAYER)}
    return [
        Branch(item.id, capitalised(item.name), partial(leads_to, item), item.id in carried)
        for item in {item.id: item for item in items}.values()
    ]


def _people_met(game: Game) -> list[Item]:
    state = game.state
    lit_rooms = set(state.seen).difference(state.unlit)
    return [item for item in game.world.items.values() if item.person and state.holder(item.id) in lit_rooms]


def _names(noun: Item | None, second: Item | None = None) -> dict[str, Wording]:
    return {slot: item.the_name for slot, item in ((NOUN, noun), (SECOND, second)) if item}


_ROOTS = {THINGS: _things, PLACES: _places, TALK: _talk, DEEDS: _deeds}
