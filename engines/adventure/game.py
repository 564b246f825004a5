"""One player's, or one party's, game: text in, text out."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Self
from zlib import crc32

from engines.adventure import saves
from engines.adventure.interpreter import Interpreter
from engines.adventure.loading.loader import load_world
from engines.adventure.model.grammar import META_VERBS
from engines.adventure.model.places import Location, Player, SeenRoom
from engines.adventure.model.script import PLAYER, Action
from engines.adventure.model.state import State
from engines.adventure.model.words import capitalised, split_words
from engines.adventure.model.world import Item, World
from engines.adventure.parser.chains import split_commands
from engines.adventure.parser.idioms import JOURNAL
from engines.adventure.parser.nouns import MULTIPLE_VERBS, NotUnderstood
from engines.adventure.parser.sentences import ParsedCommand, phrase, question
from engines.adventure.play import travel, verbs
from engines.adventure.views import descriptions
from engines.adventure.views.conversation import Conversation, conversation_with
from engines.adventure.views.journal import Journal, read_journal
from engines.common.errors import Refusal
from engines.common.messages import Message, Wording, join, msg, verbatim

MAX_CHAIN = 20
MAX_ITEMS_PER_LINE = 250
MAX_WORK_PER_LINE = 250_000
_FRONT_END_REPLIES = {
    "map": msg('To see the map, send "map" as a command of its own.'),
    "restart": msg('To start over, send "restart" as a command of its own.'),
}
_NOTHING_TO = {
    "take": msg("There is nothing to take."),
    "drop": msg("There is nothing to drop."),
    "put-in": msg("There is nothing to put in."),
    "put-on": msg("There is nothing to put on."),
    "wear": msg("There is nothing to wear."),
    "take-off": msg("There is nothing to take off."),
}


class Game:
    """One playthrough of a world."""

    quoted: tuple[str, ...] = ()
    """The player's own words that replies have repeated."""
    obeyed: tuple[ParsedCommand, ...] = ()
    """The commands that were understood and needed no question."""
    is_puzzled = False
    """Whether a command was not understood."""

    def __init__(self, world: World, save: saves.Save | None = None) -> None:
        """Begin, or resume a save. Pass one from another edition of the world through `carry_over` first."""
        self.world = world
        self._items_left = MAX_ITEMS_PER_LINE
        if save is None:
            self._state, self._memory = State(world, world.start), saves.Memory()
            self._state.note_room()
            if world.varied:  # `opening` is the first showing of the first room
                self.describe()
                self._state.vary_shown()
        elif save.location in world.rooms:
            self._state, self._memory = saves.read_save(world, save)
        else:
            raise Refusal(msg("That saved game belongs to another edition of this world."))

    @classmethod
    def create(cls, xml: bytes | str) -> "Game":
        return cls(load_world(xml))

    def save(self) -> saves.Save:
        return saves.write_save(self._state, self._memory)

    # Playing

    def process_command(self, text: str) -> Message:
        """Play a line of free text, which may chain several commands."""
        commands = list(islice(split_commands(split_words(text), self._state), MAX_CHAIN + 1))
        if not commands:
            return (
                descriptions.STORY_OVER if self.ending else msg('Type a command, such as "look" or "help".')
            )
        self._begin_line()
        replies = []
        for done, words in enumerate(commands, 1):
            reply, go_on = self._respond(text, partial(Interpreter.read, words=words))
            replies.append(reply)
            go_on = go_on and self._state.work < MAX_WORK_PER_LINE
            if done < len(commands) and (not go_on or done == MAX_CHAIN):
                too_many = msg(
                    "(A line can hold {limit} commands, so the rest of that line was skipped.)",
                    limit=MAX_CHAIN,
                )
                replies.append(too_many if go_on else msg("(The rest of that line was skipped.)"))
                break
        return join("\n\n", replies)

    def process_single(self, verb: str, noun_text: str) -> Message:
        """Play one verb on text that is only ever a noun phrase, or for `go` a direction."""
        verb_words = split_words(verb)
        if not verb_words:
            return descriptions.UNKNOWN_VERB
        noun = split_words(noun_text)
        self._begin_line()
        return verbatim(self._respond(noun_text, lambda reader: reader.read_option(verb_words, noun))[0])

    def play(self, action: Action) -> Wording:
        """Play an action as if it had been typed, so that it can be undone and repeated."""
        self._begin_line()
        return self._obey(ParsedCommand.of(action))[0]

    def replay(self, requests: Iterable[ParsedCommand]) -> Message:
        """Play what another copy of this game has `obeyed`."""
        self._begin_line()
        return join("\n\n", [self._obey(request)[0] for request in requests])

    def _begin_line(self) -> None:
        self._items_left, self._state.work = MAX_ITEMS_PER_LINE, 0

    def _respond(self, line: str, read: Callable[[Interpreter], ParsedCommand]) -> tuple[Wording, bool]:
        """Give the reply to one command, and whether a chain should carry on after it."""
        interpreter = Interpreter(self._state, self._memory, line)
        try:
            request = read(interpreter)
        except NotUnderstood as error:
            if self.ending:
                return descriptions.STORY_OVER, False
            self._memory.to_mend, self.is_puzzled = interpreter.to_mend, True
            return error.message, False
        reply, go_on = self._obey(request)
        self.quoted += (interpreter.slip,) if interpreter.slip else ()
        return join("\n", [interpreter.note, reply]), go_on

    def _obey(self, request: ParsedCommand) -> tuple[Wording, bool]:
        memory = self._memory
        memory.to_mend = ()
        memory.question = None
        if request.verb == "again":
            if memory.again is None:
                return msg("There is nothing to repeat."), False
            request = saves.read_request(memory.again)
        if request.verb in META_VERBS or request.verb == JOURNAL:
            self.obeyed += (request,)
            return self._meta(request.verb), True
        if self.ending:
            return descriptions.STORY_OVER, False
        if request.open_choice is not None:
            memory.question = saves.write_request(request)
            return question(self.world, request), False
        self.obeyed += (request,)
        reply = self._act(request)
        return reply, not self.ending and request.room in ("", self._state.room)

    def _act(self, request: ParsedCommand) -> Wording:
        state, memory = self._state, self._memory
        before = state.copy()
        nouns = [choice[0] for choice in request.nouns]
        second = request.second[0] if request.second else ""
        action = Action(request.verb, nouns[0] if nouns else "", second, request.direction, request.topic)
        left = before.room
        if request.room:
            reply, left = travel.walk_to(state, request.room, MAX_WORK_PER_LINE)
        elif request.several:
            reply, nouns = self._act_on_each(action, nouns)
            request = replace(request, nouns=request.nouns[: len(nouns)])
        else:
            reply = self.perform(action)
        memory.it = tuple(nouns) or memory.it
        memory.again = saves.write_request(request)
        if state.room != before.room:
            memory.came_from = left
        talking = action.verb == "talk" and action.noun and self.world.items[action.noun].topics
        memory.talk = (action.noun, action.topic) if talking else ()
        if talking and action.topic.startswith("#"):
            memory.answers = memory.answers | {action.topic: self._answer_to(action.noun, action.topic)}
        if step := saves.undo_step(before, state):
            memory.undo = (*memory.undo, step)[-saves.UNDO_STEPS :]
        return reply

    def _answer_to(self, person: str, topic: str) -> int:
        """Return a checksum of how the answer to a topic would begin now, apart from its variations."""
        state = self._state.copy()
        state.showings, state.work = {}, 0
        answer = str(verbs.play(state, Action("talk", person, topic=topic))).partition("\n")[0]
        return crc32(answer.encode(errors="ignore"))

    def _act_on_each(self, action: Action, nouns: list[str]) -> tuple[Wording, list[str]]:
        if action.verb not in MULTIPLE_VERBS:
            return msg("You can only do that to one thing at a time."), []
        if not nouns:
            return msg("There is nothing to put there.") if action.second else _NOTHING_TO[action.verb], []
        lines: list[Wording] = []
        for position, noun in enumerate(nouns):
            if self.ending:
                return join("\n", lines), nouns[:position]
            if not self._items_left or (position and self._state.work >= MAX_WORK_PER_LINE):
                lines.append(msg("(That is all that one line can do. Ask again for the rest.)"))
                return join("\n", lines), nouns[:position]
            self._items_left -= 1
            lines.append(
                join(
                    ": ", [capitalised(self.world.items[noun].name), self.perform(replace(action, noun=noun))]
                )
            )
        return join("\n", lines), nouns

    def _meta(self, verb: str) -> Message:
        if verb == "score":
            return descriptions.describe_score(self._state)
        if verb == "help":
            return descriptions.describe_help(self._state)
        if verb == JOURNAL:
            return self.journal().text()
        if verb == "undo":
            return self._undo()
        if verb == "hint":
            return descriptions.STORY_OVER if self.ending else self._next_hint()
        return _FRONT_END_REPLIES[verb]

    def _undo(self) -> Message:
        memory = self._memory
        if not memory.undo:
            return msg("There is nothing more to undo.")
        step, memory.undo = memory.undo[-1], memory.undo[:-1]
        memory.undone += self.moves - step.get("moves", self.moves)
        saves.rewind(self._state, step)
        memory.talk = memory.talk[:1]
        if "room" in step:
            memory.came_from = next((older["room"] for older in reversed(memory.undo) if "room" in older), "")
        return join("\n\n", [msg("Undone."), self.describe()])

    def _next_hint(self) -> Message:
        hint = self.location.current_hint
        if hint is None:
            return msg("There is no hint for this room right now. Try another room.")
        stages = len(hint.stages)
        stage = min(self._memory.hints.get(hint.id, 0) + 1, stages)
        self._memory.hints = self._memory.hints | {hint.id: stage}
        line = msg("Hint {stage} of {stages}: {hint}") if stages > 1 else msg("Hint: {hint}")
        return line.format(stage=stage, stages=stages, hint=self._state.render(hint.stages[stage - 1]))

    # Searching for a win

    def perform(self, action: Action) -> Message:
        """Play an action with no parsing and no undo step. Its items must still be in reach."""
        return verbs.play(self._state, action)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.world, twin._items_left = self.world, MAX_ITEMS_PER_LINE
        twin._state, twin._memory = self._state.copy(), replace(self._memory)
        return twin

    def key(self) -> Hashable:
        """Return a key shared by games that can unfold in the same ways, whatever their history."""
        return self._state.key()

    def command_for(self, action: Action) -> str:
        """Return the text to type here and now for an action, using `#id` only where a name would not do."""
        return phrase(self._state, action)

    # Looking on, without side effects

    @property
    def state(self) -> State:
        """The state, for reading only: a change made through it skips the rules."""
        return self._state

    @property
    def player(self) -> Player:
        return Player(self._state)

    @property
    def location(self) -> Location:
        return self.player.location

    @property
    def ending(self) -> str | None:
        return self._state.ending

    @property
    def moves(self) -> int:
        return self._state.moves

    @property
    def moves_made(self) -> int:
        """The moves, with those that were undone."""
        return self.moves + self._memory.undone

    @property
    def hints_taken(self) -> int:
        return sum(self._memory.hints.values())

    @property
    def score(self) -> int:
        return self._state.score

    @property
    def room_name(self) -> Wording:
        return descriptions.room_name(self._state)

    def request_in(self, text: str) -> ParsedCommand | None:
        """Return what a line of one command would ask for here and now."""
        commands = list(islice(split_commands(split_words(text), self._state), 2))
        if len(commands) != 1:
            return None
        try:
            return Interpreter(self._state, self._memory).read(commands[0])
        except NotUnderstood:
            return None

    def opening(self) -> Message:
        unvaried = replace(self._state, showings={})
        return join("\n\n", [self.world.intro, descriptions.describe_room(unvaried)])

    def describe(self) -> Message:
        return descriptions.describe_room(self._state)

    def recap(self) -> Wording:
        """Describe the room or, once the story is over, how it ended."""
        return descriptions.describe_ending(self._state) if self.ending else self.describe()

    def exits(self) -> list[str]:
        return [] if self.ending else descriptions.exits(self._state)

    def in_reach(self) -> list[Item]:
        return self._state.in_reach()

    def takeable(self) -> list[Item]:
        state = self._state
        around = (item for item in self.in_reach() if PLAYER not in state.holders(item.id))
        return [] if self.ending else [item for item in around if verbs.can_take(state, item)]

    def carried(self) -> list[Item]:
        return self.player.inventory

    def seen_rooms(self) -> list[SeenRoom]:
        return descriptions.seen_rooms(self._state)

    def journal(self) -> Journal:
        return read_journal(self._state)

    def conversation(self) -> Conversation | None:
        """Return what can be said next, if the last action was to talk to someone who has topics."""
        return conversation_with(self._state, *self._memory.talk) if self._memory.talk else None

    def has_news(self, person: str, topic: str) -> bool:
        """Return whether a topic that has been raised would now get another answer."""
        heard = self._memory.answers.get(topic)
        return heard is not None and heard != self._answer_to(person, topic)

    def has_further_hint(self) -> bool:
        """Return whether the hint for this moment has been begun, and has more to tell."""
        hint = self.location.current_hint if self._memory.hints else None
        return hint is not None and 0 < self._memory.hints.get(hint.id, 0) < len(hint.stages)

    def just_handled(self) -> tuple[str, ...]:
        return self._memory.it

    def destinations(self) -> list[travel.Destination]:
        """Return the rooms that `go to` can set out for, nearest first."""
        return [] if self.ending else travel.destinations(self._state)

    def hint(self) -> str | None:
        return self.location.hint
