"""What each built-in verb does when no rule steps in. A handler gives its reply, or raises Failed."""

from engines.adventure.model.common_verbs import COMMON_VERBS
from engines.adventure.model.script import PLAYER, Action
from engines.adventure.model.state import State
from engines.adventure.model.words import capitalised
from engines.adventure.model.world import Item, World
from engines.adventure.play.turn import ActionOutcome, Failed, Handler, Turn
from engines.adventure.views import descriptions
from engines.adventure.views.captions import all_of
from engines.adventure.views.conversation import on_offer
from engines.common.messages import Message, Phrase, Wording, msg, msg_in

_STOCK_REPLIES = {
    "wait": msg("Time passes."),
    "say": msg("Your words hang in the air."),
    "talk": msg("There is no reply."),
    "knock": msg("Nobody answers."),
    "listen": msg("You hear nothing unusual."),
    "smell": msg("You smell nothing unusual."),
    "touch": msg("You feel nothing unusual."),
    "attack": msg("Force won't help here."),
    "eat": msg("That doesn't look like a meal."),
    "drink": msg("You can't drink that."),
    "climb": msg("Climbing that would get you nowhere."),
}
_KINDS_OF_SEARCH = ("look-under", "look-behind")


def play(state: State, action: Action) -> Message:
    return take_turn(state, action).text


def take_turn(state: State, action: Action) -> ActionOutcome:
    return Turn(state, _carry_out).outcome(_with_key(state, action))


def _carry_out(turn: Turn, action: Action) -> Wording:
    if action.verb in COMMON_VERBS and action.verb not in turn.world.replies:
        return _common(turn, action)
    return _HANDLERS.get(action.verb, _stock)(turn, action)


def only_replies(world: World, verb: str) -> bool:
    """Return whether a verb always succeeds and changes nothing, rules aside."""
    if verb in COMMON_VERBS and verb not in world.replies:
        return verb not in _KINDS_OF_SEARCH
    return verb not in _HANDLERS or verb == "talk"


def can_take(state: State, item: Item) -> bool:
    return item.portable and state.holder(item.id) != PLAYER and _owner(state, item) is None


def _owner(state: State, item: Item) -> Item | None:
    holders = (state.world.items.get(holder) for holder in state.holders(item.id))
    return next((holder for holder in holders if holder and holder.person), None)


def _item(turn: Turn, item_id: str) -> Item:
    if not item_id:
        raise Failed(msg("You'll have to say what you mean to do that to."))
    return turn.world.items[item_id]


def _hold(turn: Turn, item: Item) -> None:
    if not turn.player.has_item(item):
        turn.first(Action("take", item.id), msg("(first taking {thing})", thing=item.the_name))


def _free(turn: Turn, item: Item) -> None:
    """Have the item in hand, ready to part with."""
    _hold(turn, item)
    if turn.state.fact("worn", item.id):
        turn.first(Action("take-off", item.id), msg("(first taking off {thing})", thing=item.the_name))


def _have_open(turn: Turn, item: Item) -> None:
    if not turn.state.fact("open", item.id):
        turn.first(Action("open", item.id), msg("(first opening {thing})", thing=item.the_name))


def _stock(turn: Turn, action: Action) -> Wording:
    own = turn.state.render(turn.world.replies.get(action.verb, ()))
    return own or _STOCK_REPLIES.get(action.verb, msg("Nothing happens."))


def _common(turn: Turn, action: Action) -> Wording:
    verb, items = COMMON_VERBS[action.verb], turn.world.items
    if action.verb == "about":
        return descriptions.describe_story(turn.world)
    if action.verb == "examine-self":
        return descriptions.describe_player(turn.state)
    if not action.noun:
        return verb.reply_alone
    if action.verb in _KINDS_OF_SEARCH:
        return turn.instead(Action("search", action.noun))
    second = items[action.second].the_name if action.second else msg_in("thing", "that")
    reply = verb.reply
    return (
        reply.format(noun=items[action.noun].the_name, second=second) if isinstance(reply, Phrase) else reply
    )


def _talk(turn: Turn, action: Action) -> Wording:
    person = turn.world.items.get(action.noun)
    if person and on_offer(turn.state, person.topics):
        return descriptions.it_is(person, msg_in("it is", "listening"))
    return _stock(turn, action)


def _go(turn: Turn, action: Action) -> Message:
    here = turn.player.location
    way = here.room.exits.get(action.direction)
    there = here.get_exit_location(action.direction)
    if way is None or there is None:
        raise Failed((way and turn.state.render(way.blocked)) or descriptions.NO_WAY)
    if way.door:
        _have_open(turn, turn.world.items[way.door])
    return turn.arrive(there)


def _enter(turn: Turn, action: Action) -> str:
    item = _item(turn, action.noun)
    for direction, way in turn.player.location.exits.items():
        if way.door == item.id:
            return turn.instead(Action("go", direction=direction))
    raise Failed(msg("You can't get into {thing}.", thing=item.the_name))


def _read(turn: Turn, action: Action) -> str:
    if turn.state.is_dark():
        raise Failed(msg("It is too dark to read."))
    return turn.state.render(_item(turn, action.noun).writing) or turn.instead(Action("examine", action.noun))


def _search(turn: Turn, action: Action) -> Wording:
    item = _item(turn, action.noun)
    nothing = (
        descriptions.it_is(item, msg_in("it is", "empty"))
        if item.container
        else msg("You find nothing of interest.")
    )
    return descriptions.describe_inside(turn.state, item) or nothing


def _take(turn: Turn, action: Action) -> Message:
    item = _item(turn, action.noun)
    if turn.player.has_item(item):
        raise Failed(msg("You're already carrying that"))
    if item.person:
        raise Failed(msg("{thing} would not care for that.", thing=capitalised(item.the_name)))
    if not item.portable:
        raise Failed(descriptions.it_is(item, msg_in("it is", "not something you can carry")))
    if owner := _owner(turn.state, item):
        raise Failed(msg("That belongs to {thing}.", thing=owner.the_name))
    turn.player.location.remove_item(item)
    turn.player.add_item(item)
    if item.points:
        turn.award(item.id)
    return msg("Taken")


def _drop(turn: Turn, action: Action) -> Message:
    item = _item(turn, action.noun)
    if PLAYER not in turn.state.holders(item.id):
        raise Failed(descriptions.NOT_HERE)
    _free(turn, item)
    turn.player.remove_item(item)
    turn.player.location.add_item(item)
    return msg("Dropped")


def _open(turn: Turn, action: Action) -> Message:
    state, item = turn.state, _item(turn, action.noun)
    if state.fact("open", item.id):
        raise Failed(descriptions.it_is(item, msg_in("it is", "already open")))
    if not item.openable:
        raise Failed(msg("You can't open {thing}.", thing=item.the_name))
    if state.fact("locked", item.id):
        key = _carried_key(state, item)
        if key is None:
            raise Failed(descriptions.it_is(item, msg_in("it is", "locked")))
        note = msg("(first unlocking {thing} with {key})", thing=item.the_name, key=key.the_name)
        turn.first(Action("unlock", item.id, key.id), note)
    state.set_fact("open", item.id, 1)
    if inside := [] if state.is_dark() else descriptions.listed_contents(state, item):
        return msg("You open {thing}, revealing {things}.", thing=item.the_name, things=all_of(inside))
    return msg("You open {thing}.", thing=item.the_name)


def _close(turn: Turn, action: Action) -> Message:
    item = _item(turn, action.noun)
    if not item.openable:
        raise Failed(msg("You can't close {thing}.", thing=item.the_name))
    if not turn.state.fact("open", item.id):
        raise Failed(descriptions.it_is(item, msg_in("it is", "already closed")))
    turn.state.set_fact("open", item.id, 0)
    return msg("You close {thing}.", thing=item.the_name)


def _carried_key(state: State, lock: Item) -> Item | None:
    return next((item for item in state.uncovered(PLAYER) if item.id == lock.key), None)


def _turn_key(turn: Turn, action: Action) -> Message:
    state, item, locking = turn.state, _item(turn, action.noun), action.verb == "lock"
    if not item.key and not state.fact("locked", item.id):
        raise Failed(msg("There is no lock on {thing}.", thing=item.the_name))
    if bool(state.fact("locked", item.id)) == locking:
        raise Failed(
            descriptions.it_is(
                item, msg_in("it is", "already locked") if locking else msg_in("it is", "already unlocked")
            )
        )
    if not action.second:
        keyless = (
            msg("You have nothing that will lock {thing}.")
            if locking
            else msg("You have nothing that will unlock {thing}.")
        )
        raise Failed(keyless.format(thing=item.the_name))
    key = _item(turn, action.second)
    if key.id != item.key:
        misfit = (
            msg("You can't lock {thing} with {key}.")
            if locking
            else msg("You can't unlock {thing} with {key}.")
        )
        raise Failed(misfit.format(thing=item.the_name, key=key.the_name))
    _hold(turn, key)
    if state.fact("open", item.id):
        turn.first(Action("close", item.id), msg("(first closing {thing})", thing=item.the_name))
    state.set_fact("locked", item.id, int(locking))
    done = msg("You lock {thing} with {key}.") if locking else msg("You unlock {thing} with {key}.")
    return done.format(thing=item.the_name, key=key.the_name)


def _with_key(state: State, action: Action) -> Action:
    """Name the carried key that fits, before any rule looks at the action."""
    if action.verb in ("lock", "unlock") and action.noun in state.world.items and not action.second:
        key = _carried_key(state, state.world.items[action.noun])
        return Action(action.verb, action.noun, key.id if key else "")
    return action


def _put(turn: Turn, action: Action) -> Message:
    item, holder = _item(turn, action.noun), _item(turn, action.second)
    inside = action.verb == "put-in"
    if inside and not holder.container:
        raise Failed(msg("You can't put things in {thing}.", thing=holder.the_name))
    if not inside and not holder.supporter:
        raise Failed(msg("You can't put things on {thing}.", thing=holder.the_name))
    if item is holder or item.id in turn.state.holders(holder.id):
        raise Failed(
            msg("You can't put something in itself.") if inside else msg("You can't put something on itself.")
        )
    if turn.state.holder(item.id) == holder.id:
        raise Failed(descriptions.it_is(item, msg_in("it is", "already there")))
    if holder.container:
        _have_open(turn, holder)
    _free(turn, item)
    turn.state.place(item.id, holder.id)
    done = msg("You put {thing} in {holder}.") if inside else msg("You put {thing} on {holder}.")
    return done.format(thing=item.the_name, holder=holder.the_name)


def _wear(turn: Turn, action: Action) -> Message:
    item = _item(turn, action.noun)
    if turn.state.fact("worn", item.id):
        raise Failed(msg("You're already wearing that."))
    if not item.wearable:
        raise Failed(msg("You can't wear {thing}.", thing=item.the_name))
    _hold(turn, item)
    turn.state.set_fact("worn", item.id, 1)
    return msg("You put on {thing}.", thing=item.the_name)


def _take_off(turn: Turn, action: Action) -> Message:
    item = _item(turn, action.noun)
    if not turn.state.fact("worn", item.id):
        raise Failed(msg("You're not wearing that."))
    turn.state.set_fact("worn", item.id, 0)
    return msg("You take off {thing}.", thing=item.the_name)


def _switch(turn: Turn, action: Action) -> Message:
    item, lighting = _item(turn, action.noun), action.verb == "light"
    if bool(turn.state.fact("lit", item.id)) == lighting:
        raise Failed(
            descriptions.it_is(
                item, msg_in("it is", "already lit") if lighting else msg_in("it is", "not lit")
            )
        )
    if not item.lightable:
        refusal = msg("You can't light {thing}.") if lighting else msg("You can't put out {thing}.")
        raise Failed(refusal.format(thing=item.the_name))
    turn.state.set_fact("lit", item.id, int(lighting))
    done = msg("You light {thing}.") if lighting else msg("You put out {thing}.")
    return done.format(thing=item.the_name)


def _give(turn: Turn, action: Action) -> str:
    item, taker = _item(turn, action.noun), _item(turn, action.second)
    if not taker.person:
        raise Failed(msg("You can't give things to {thing}.", thing=taker.the_name))
    raise Failed(descriptions.it_is(taker, msg_in("it is", "not interested in {thing}", thing=item.the_name)))


def _use(turn: Turn, action: Action) -> str:
    state, item = turn.state, _item(turn, action.noun)
    targets = [_item(turn, action.second)] if action.second else state.in_reach()
    for target in targets:
        if target.key == item.id and state.fact("locked", target.id):
            return turn.instead(Action("unlock", target.id, item.id))
    if action.second:
        target = targets[0]
        uses = {"give": target.person, "put-in": target.container, "put-on": target.supporter}
    else:
        uses = {
            "light": item.lightable and not state.fact("lit", item.id),
            "wear": item.wearable and not state.fact("worn", item.id),
            "enter": item.door,
            "open": item.openable,
            "read": bool(item.writing),
        }
    for verb, fits in uses.items():
        if fits:
            return turn.instead(Action(verb, item.id, action.second))
    raise Failed(msg("You'll have to say how you want to use {thing}.", thing=item.the_name))


_HANDLERS: dict[str, Handler] = {
    "go": _go,
    "enter": _enter,
    "look": lambda turn, _: descriptions.describe_room(turn.state),
    "inventory": lambda turn, _: descriptions.describe_inventory(turn.state),
    "examine": lambda turn, action: descriptions.describe_item(turn.state, _item(turn, action.noun)),
    "read": _read,
    "search": _search,
    "take": _take,
    "drop": _drop,
    "open": _open,
    "close": _close,
    "lock": _turn_key,
    "unlock": _turn_key,
    "put-in": _put,
    "put-on": _put,
    "wear": _wear,
    "take-off": _take_off,
    "light": _switch,
    "extinguish": _switch,
    "give": _give,
    "use": _use,
    "talk": _talk,
}
