"""The menus of a game in Z-code or ink."""

from collections.abc import Callable, Mapping
from functools import partial

from engines.adventure.model.words import capitalised
from engines.adventure.taps.tree import (
    ANSWERS,
    AT_HAND,
    DEEDS,
    SLOTS,
    THINGS,
    Branch,
    Choice,
    Fork,
    Order,
    other_ways,
    second_choice,
)
from engines.adventure.views.captions import verb_label
from engines.common.messages import NOTHING, Wording, join, msg, msg_in
from engines.fiction.lines import TAPPED, new_slot_name
from engines.fiction.pages import Awaits, Sight, Tap
from engines.fiction.playthrough import MAX_SLOTS, Playthrough

_MAX_ANSWER_BUTTONS = 10
_DEEDS = {
    "take all": msg("Take all"),
    "wait": verb_label("Wait"),
    "again": msg("Repeat the last move"),
    "listen": verb_label("Listen"),
    "score": msg_in("command", "Score"),
}


class Menus:
    """Builds the menus of one moment of a game. `verbs` are those of its engine."""

    def __init__(self, game: Playthrough, verbs: Mapping[str, str]) -> None:
        self._game, self._page, self._verbs = game, game.now.page, verbs

    def root(self, key: str) -> Fork | None:
        roots = {THINGS: self.things, ANSWERS: self.answers, DEEDS: self.deeds, SLOTS: self._restoring}
        return roots[key]() if key in roots and (key == SLOTS or not self._page.is_over) else None

    def things(self) -> Fork:
        sights = sorted(self._page.things, key=lambda thing: thing.carried)
        return Fork(NOTHING, listed=[_branch(thing, partial(self._thing, thing)) for thing in sights])

    def at_hand(self, reply: str) -> tuple[Choice, ...]:
        """Return the things that get a button of their own: first those that the reply names."""
        reply = reply.lower()
        things = sorted(self.things().listed, key=lambda thing: str(thing.label).lower() not in reply)
        return tuple(thing.choice() for thing in things[:AT_HAND])

    def answers(self) -> Fork:
        taps = [Branch(tap.move, tap.label, partial(_answer, tap)) for tap in self._page.choices]
        return Fork(NOTHING, taps[:_MAX_ANSWER_BUTTONS], taps[_MAX_ANSWER_BUTTONS:])

    def deeds(self) -> Fork:
        slots = [Branch("save", msg("Save…"), self._saving)]
        if self._game.slots:
            slots.append(Branch("restore", msg("Restore…"), self._restoring))
        if self._page.awaits is not Awaits.LINE:
            return Fork(NOTHING, slots)
        deeds = [Branch(line, label, partial(Order, line, line)) for line, label in _DEEDS.items()]
        return Fork(NOTHING, slots, [*deeds, other_ways(self._page.ways)])

    def _saving(self) -> Fork:
        names = self._game.slot_names
        over = [_slot("save as", name, msg("Over “{name}”", name=name)) for name in names]
        new = _slot("save as", new_slot_name(self._page, names), msg("In a new slot"))
        return Fork(msg("Keep this point, to come back to"), [new] if len(names) < MAX_SLOTS else [], over)

    def _restoring(self) -> Fork:
        slots = [_slot("restore from", name, capitalised(name)) for name in reversed(self._game.slot_names)]
        return Fork(msg("Go back to which save?"), listed=slots)

    def _thing(self, thing: Sight) -> Fork:
        likely = [self._verb(verb, thing) for verb in thing.verbs]
        rest = [self._verb(verb, thing) for verb in self._verbs if verb not in thing.verbs]
        return Fork(capitalised(thing.name), likely, rest)

    def _verb(self, verb: str, thing: Sight) -> Branch:
        return Branch(verb, verb_label(verb), partial(self._complete, verb, thing))

    def _complete(self, verb: str, thing: Sight) -> Fork | Order:
        """Return the order, or the second choice that it needs."""
        command = self._verbs[verb]
        if "{1}" not in command:
            return _order(command, thing)
        # A tool is in hand, and a place to put something is not.
        wants_a_tool = " with " in command
        others = sorted(
            set(self._page.things) - {thing}, key=lambda one: (one.carried != wants_a_tool, one.name)
        )
        title = join(": ", [capitalised(thing.name), verb_label(verb)])
        return second_choice(
            title, [_branch(other, partial(_order, command, thing, other)) for other in others]
        )


def _branch(thing: Sight, opens: Callable[[], Fork | Order]) -> Branch:
    return Branch(f"{thing.name} {thing.phrase}", capitalised(thing.name), opens, thing.carried)


def _order(command: str, *things: Sight) -> Order:
    line = command.format(*(thing.phrase for thing in things))
    return Order(line, line)


def _answer(tap: Tap) -> Order:
    return Order(f"{TAPPED}{tap.move}", str(tap.label))


def _slot(verb: str, name: str, label: Wording) -> Branch:
    return Branch(name, label, partial(Order, f"{verb} {name}", f"{verb} {name}"))
