"""A world in our own format, behind the interface that every engine has."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from engines.adventure import saves
from engines.adventure.editions import carry_over
from engines.adventure.game import Game
from engines.adventure.interface import Cover, JournalSection, NewGame, Outline, Played, Reach, Understood
from engines.adventure.model.grammar import NOUN, SECOND, TOPIC
from engines.adventure.model.world import World
from engines.adventure.parser.sentences import ParsedCommand
from engines.adventure.proposals import MAX_SENTENCE
from engines.adventure.saves import Json, Save
from engines.adventure.taps import menus
from engines.adventure.taps.routes import taps_in
from engines.adventure.taps.tree import TALK, Menu, Order, Path
from engines.adventure.views.standing import standing
from engines.common.messages import NOTHING, Message, Wording, join, verbatim

_IN_REACH = {Reach.ALL: Game.in_reach, Reach.TAKEABLE: Game.takeable, Reach.CARRIED: Game.carried}


class XmlGame(Game):
    """A `Game` that is `Playable`."""

    def obey(self, commands: Sequence[Json]) -> Message:
        return self.replay(map(saves.read_request, commands))

    def understood(self) -> list[Understood]:
        return [
            Understood(_sentence(self.world, request)[:MAX_SENTENCE], saves.write_request(request))
            for request in self.obeyed
        ]

    def played(self, reply: Wording) -> Played:
        if "hint" in (request.verb for request in self.obeyed):
            reply = join("\n\n", [reply, taps_in(self, str(reply))])
        outline = self._outline(str(reply))
        return Played(
            reply, self.save(), outline, self.moves_made, self.hints_taken, self.quoted, self.is_puzzled
        )

    def numbered_choices(self) -> Wording:
        talk = self.conversation()
        return talk.text() if talk else ""

    def follow(self, path: Path, page: int) -> Menu | Order | None:
        return menus.follow(self, path, page)

    def names(self, reach: Reach) -> list[str]:
        return [item.name for item in _IN_REACH[reach](self)]

    def reads_as(self, text: str, verb: str) -> bool:
        request = self.request_in(text)
        return request is not None and request.verb == verb

    def journal_text(self, section: JournalSection) -> str:
        journal = self.journal()
        entries = {
            JournalSection.GOALS: [f"{'✅' if goal.done else '🔲'} {goal.text}" for goal in journal.goals],
            JournalSection.CLUES: [f"• {clue}" for clue in journal.clues],
            JournalSection.REMARKS: [
                f"• {verbatim(remark.speaker).english}: {remark.text}" for remark in journal.remarks
            ],
        }
        return "\n".join(entries[section])

    def _outline(self, reply: str) -> Outline:
        world, (things, at_hand) = self.world, menus.things_in_reach(self, reply)
        return Outline(
            world.title,
            self.room_name,
            standing(self.score, world.max_score) if world.max_score else NOTHING,
            self.ending,
            tuple(self.exits()),
            at_hand,
            things,
            talk=menus.root_menu(self, TALK) if self.conversation() else None,
            rooms_seen=len(self.state.seen),
            has_hints=True,
            has_further_hint=self.has_further_hint(),
            has_journal=bool(world.journal),
        )


@dataclass(frozen=True)
class XmlWorld:
    """A `World` that is a `LoadedWorld`."""

    world: World
    memory_factor = 2

    @cached_property
    def cover(self) -> Cover:
        world = self.world
        return Cover(world.title, world.blurb, world.intro, len(world.rooms), world.minutes, world.max_score)

    def open(self, save: Save | NewGame) -> XmlGame:
        return XmlGame(self.world, None if isinstance(save, NewGame) else save)

    def carry_over(self, save: Save) -> tuple[Save | None, list[Wording]]:
        # Only our own saves have a version, and the edition before may have been in another format.
        return carry_over(self.world, save) if "v" in save.state else (None, [])


def _sentence(world: World, request: ParsedCommand) -> str:
    if request.verb == "go":
        return (
            f"go to {world.rooms[request.room].name}" if request.room else f"go {request.direction}".strip()
        )
    nouns = [world.items[choice[0]] for choice in request.nouns]
    topics = (one for noun in nouns for topic in noun.topics for one in (topic, *topic.choices))
    if label := next((topic.label for topic in topics if topic.key == request.topic), ""):
        return f"“{label}”"
    second = world.items[request.second[0]].name if request.second else ""
    given = {
        NOUN: ", ".join(noun.name for noun in nouns) or "all" * request.several,
        SECOND: second,
        TOPIC: request.topic,
    }
    wanted = {slot for slot, words in given.items() if words}
    patterns = [
        pattern for pattern in world.grammar.by_verb.get(request.verb, ()) if wanted <= set(pattern.slots)
    ]
    if not patterns:
        return " ".join(filter(None, [request.verb, *given.values()]))
    parts = min(patterns, key=lambda pattern: len(pattern.slots)).parts
    return " ".join(given.get(part) or "…" if isinstance(part, str) else part[0] for part in parts)
