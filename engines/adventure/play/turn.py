"""Plays one action: the rules before it, the verb itself, the rules after it and their effects."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from engines.adventure.model import script
from engines.adventure.model.places import Location, Player
from engines.adventure.model.state import State
from engines.adventure.views import descriptions
from engines.common.messages import NOTHING, Message, Wording, join, msg, plural

Handler = Callable[["Turn", script.Action], Wording]


class Failed(Exception):
    """The action does not happen. The message, if any, tells the player why."""

    def __init__(self, message: Wording = NOTHING) -> None:
        super().__init__(message)
        self.message = message


class ActionOutcome(NamedTuple):
    text: Message
    eventful: bool = True
    """False if the player was told only what the verb usually says."""


class Turn:
    """One action in progress, and what has been said about it so far."""

    def __init__(self, state: State, carry_out: Handler) -> None:
        self.state = state
        self.world = state.world
        self.player = Player(state)
        self._carry_out = carry_out
        self._said: list[Wording] = []
        self._notes: list[Wording] = []
        self._shown_room = False
        self._replaced = False

    def play(self, action: script.Action) -> Message:
        return self.outcome(action).text

    def outcome(self, action: script.Action) -> ActionOutcome:
        state = self.state
        if state.ending:
            return ActionOutcome(descriptions.STORY_OVER)
        if action.noun or action.second:
            reach = {"", *(item.id for item in state.in_reach())}
            if action.noun not in reach or action.second not in reach:
                return ActionOutcome(descriptions.NOT_HERE)
        if action.verb == "go":
            state.moves += 1
        score, was_dark = state.score, state.is_dark()
        state.shown = ()
        worked = self._attempt(action)
        for rule in self._rules("each-turn", action):
            self._apply(rule.effects)
        state.note_room()
        if not state.ending and not self._shown_room and state.is_dark() != was_dark:
            self._said.append(descriptions.describe_room(state) if was_dark else msg("It is now pitch dark."))
        if gained := state.score - score:
            self._said.append(
                plural(
                    "Your score goes up by {count} point.", "Your score goes up by {count} points.", gained
                )
            )
        if state.ending:
            self._said.append(descriptions.describe_ending(state))
        state.vary_shown()
        said = [text for text in self._said if text]
        text = join("\n", [*self._notes, join("\n\n", said) or msg("Nothing happens.")])
        return ActionOutcome(text, eventful=not worked or self._replaced or len(said) > 1)

    def first(self, action: script.Action, note: Message) -> None:
        """Take a step that the player left unsaid, such as opening a door. Its own rules still apply."""
        done = self._attempt(action, implied=True, quiet=True)
        if not done or self.state.ending or self._shown_room:
            raise Failed
        self._notes.append(note)

    def instead(self, action: script.Action) -> str:
        """Hand over to the verb that the player meant."""
        if action.verb == "go":
            self.state.moves += 1
        if not self._attempt(action, implied=True):
            raise Failed
        return ""

    def arrive(self, location: Location) -> Message:
        self.player.move_to_location(location)
        if location.room.points:
            self.award(location.id)
        self._shown_room = True
        return descriptions.describe_room(self.state)

    def award(self, award_id: str) -> None:
        if not self.state.fact("points", award_id):
            self.state.set_fact("points", award_id, 1)
            self.state.score += self.world.awards[award_id].value

    def _attempt(self, action: script.Action, *, implied: bool = False, quiet: bool = False) -> bool:
        for rule in self._rules("before", action, implied=implied):
            self._apply(rule.effects)
            if not rule.continues or self.state.ending:
                return False
        try:
            reply = self._carry_out(self, action)
        except Failed as failure:
            self._said.append(failure.message)
            return False
        position = len(self._said)
        self._said.append("" if quiet else reply)
        for rule in self._rules("after", action, implied=implied):
            if rule.replaces:
                self._said[position], self._replaced = "", True
            self._apply(rule.effects)
        return True

    def _rules(
        self, timing: script.Timing, action: script.Action, *, implied: bool = False
    ) -> Iterable[script.Rule]:
        """Yield the rules that apply. Each condition is tested in turn, so it sees what earlier rules did."""
        for rule in self.world.rules_for(timing, self.state.room, action):
            # A rule for any verb has already had its say about the action that the player typed.
            if (rule.verbs or not implied) and not self.state.ending and self.state.holds(rule.condition):
                yield rule

    def _apply(self, effects: Iterable[script.Effect]) -> None:
        for effect in effects:
            if isinstance(effect, script.Award) or not self.state.ending:
                self._apply_one(effect)

    def _apply_one(self, effect: script.Effect) -> None:
        state = self.state
        state.work += 1
        match effect:
            case script.Say(text):
                self._said.append(state.render(text))
            case script.SetFact():
                self._set_fact(effect)
            case script.Add(counter, amount):
                state.set_fact("counter", counter, state.fact("counter", counter) + amount)
            case script.MoveItem(item, holder):
                state.place(item, state.room if holder == script.HERE else holder)
            case script.Teleport(room):
                self._said.append(self.arrive(Location(state, room)))
            case script.Award():
                self.award(effect.id)
            case script.End(ending, text):
                self._said.append(state.render(text))
                state.ending = ending
            case script.Branch(condition, then, otherwise):
                self._apply(then if state.holds(condition) else otherwise)

    def _set_fact(self, effect: script.SetFact) -> None:
        """Set a fact, so that nothing is ever both open and locked, or worn by nobody."""
        if effect.value and effect.kind in ("open", "locked"):
            self.state.set_fact("locked" if effect.kind == "open" else "open", effect.subject, 0)
        elif effect.value and effect.kind == "worn":
            self.state.place(effect.subject, script.PLAYER)
        self.state.set_fact(effect.kind, effect.subject, effect.value)
