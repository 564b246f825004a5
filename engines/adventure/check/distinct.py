"""Leaves out the actions that are sure to do the same as another, so that a full search can finish."""

from collections.abc import Hashable

from engines.adventure.check.actions import Actions
from engines.adventure.model.script import Action, Timing
from engines.adventure.model.state import State
from engines.adventure.play.verbs import only_replies

_ONLY_REPLY = frozenset({"look", "inventory", "examine", "search"})


class DistinctActions:
    """One action for each different thing that can happen."""

    def __init__(self, actions: Actions) -> None:
        self._actions, self._rule_index, self._world = actions, actions.rule_index, actions.world
        self._known: dict[Hashable, list[Action]] = {}

    def __call__(self, state: State) -> list[Action]:
        scene = state.room, frozenset(self._actions.reach(state))
        if scene not in self._known:
            kinds: dict[Hashable, Action] = {}
            for action in self._actions.every(state):
                self._actions.meter.spend(2)
                kinds.setdefault(self._kind(state.room, action), action)
            # Of two ways to the same position the first is reported, and "use" is the vaguest.
            self._known[scene] = sorted(kinds.values(), key=lambda action: action.verb == "use")
        return self._known[scene]

    def _kind(self, room: str, action: Action) -> Hashable:
        """Return a key shared by actions that do no work of their own and meet the same rules."""
        if self._rule_index.wanders:
            return action
        if self._only_replies(action):
            return self._rules("before", room, action), self._rules("after", room, action)
        return (self._rules("before", room, action), ()) if self._always_fails(room, action) else action

    def _rules(self, timing: Timing, room: str, action: Action) -> tuple[int, ...]:
        """Return the rules that answer an action, if any of them does more than talk."""
        answering = self._world.rule_numbers(timing, room, action)
        self._actions.meter.spend(len(answering))
        return () if self._rule_index.active.isdisjoint(answering) else tuple(answering)

    def _only_replies(self, action: Action) -> bool:
        return action.verb in _ONLY_REPLY or only_replies(self._world, action.verb)

    def _always_fails(self, room: str, action: Action) -> bool:
        items, verb = self._world.items, action.verb
        if verb == "go":
            return action.direction not in self._world.rooms[room].exits
        if not action.noun:
            return False
        item = items[action.noun]
        if not action.second:
            needs = {
                "take": item.portable, "enter": item.door, "wear": item.wearable,
                "open": item.openable, "close": item.openable, "lock": item.key, "unlock": item.key,
                "light": item.lightable, "extinguish": item.lightable,
            }  # fmt: skip
            return not needs.get(verb, True)
        other = items[action.second]
        needs = {
            "give": False,
            "put-in": other.container,
            "put-on": other.supporter,
            "lock": item.key == other.id,
            "unlock": item.key == other.id,
            "light": item.lightable,
            "use": other.key == item.id or other.person or other.container or other.supporter,
        }
        return not needs.get(verb, True)
