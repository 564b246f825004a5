"""A world in Z-code or ink, behind the interface that every engine has."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from pydantic import TypeAdapter

from engines.adventure.interface import (
    FIXED_WIDTH,
    Cover,
    JournalSection,
    NewGame,
    Outline,
    Played,
    Reach,
    Understood,
)
from engines.adventure.model.places import SeenRoom
from engines.adventure.proposals import MAX_SENTENCE
from engines.adventure.saves import Json, Save
from engines.adventure.taps.tree import ANSWERS, DEEDS, THINGS, Menu, Order, Path
from engines.adventure.views.standing import standing
from engines.common.errors import Refusal
from engines.common.messages import NOTHING, Wording, join, msg
from engines.fiction import playthrough
from engines.fiction.lines import LOOKS, PLAY, RESTORE, SAVE, Line, read_line
from engines.fiction.menus import Menus
from engines.fiction.pages import Awaits, Engine, StoryPage
from engines.fiction.playthrough import Playthrough

_STORED = TypeAdapter(Playthrough)
_LINE_START = re.compile("^", re.MULTILINE)
_ON_LEAVING = msg("Every move is saved, so you can simply leave, and come back to it later.")
_ON_FILES = msg('To save or restore, send "save" or "restore" as a command of its own.')


@dataclass(frozen=True)
class FictionWorld:
    """A `LoadedWorld`. `name` is the title of a story that gives none."""

    engine: Engine
    name: str

    @cached_property
    def cover(self) -> Cover:
        told = self.engine.credits
        return Cover(
            told.title or self.name,
            told.blurb,
            minutes=told.minutes,
            max_score=told.endings,
            counts_endings=self.engine.counts_endings,
            author=told.author,
        )

    @property
    def memory_factor(self) -> int:
        return self.engine.memory_factor

    def open(self, save: Save | NewGame) -> "FictionGame":
        if isinstance(save, NewGame):
            earlier = _read(save.earlier) if save.earlier else None
            return FictionGame(self, playthrough.start(self.engine, save.seed, earlier))
        return FictionGame(self, _read(save))

    def carry_over(self, save: Save) -> tuple[Save | None, list[Wording]]:  # noqa: ARG002
        """Fit nothing: a save is an interpreter's memory, which only its own edition can read."""
        return None, []


class FictionGame:
    """A `Playable` game in Z-code or ink."""

    def __init__(self, world: FictionWorld, game: Playthrough) -> None:
        self._world, self._engine, self._game = world, world.engine, game
        self._understood: list[Understood] = []
        self._is_puzzled = self._is_leaving = False

    def process_command(self, text: str) -> Wording:
        return self._play(read_line(text, self._game, is_english=bool(self._engine.verbs)))

    def process_single(self, verb: str, noun_text: str) -> Wording:
        return self.process_command(f"{verb} {noun_text}")

    def obey(self, commands: Sequence[Json]) -> Wording:
        return join("\n\n", [self._play(Line(**command)) for command in commands])

    def understood(self) -> list[Understood]:
        return self._understood

    def played(self, reply: Wording) -> Played:
        game, page = self._game, self._page
        score = len(game.endings) if self._engine.counts_endings else page.score or 0
        state = _STORED.dump_python(game, mode="json", exclude_defaults=True)
        save = Save(page.room, game.now.turn, score, self._ending, state)
        return Played(reply, save, self._outline(str(reply), score), game.moves, is_puzzled=self._is_puzzled)

    def copy(self) -> Self:
        return type(self)(self._world, self._game)

    def opening(self) -> Wording:
        return self.describe()

    def describe(self) -> Wording:
        return self._told(self._page)

    def recap(self) -> Wording:
        """Describe the room, by a look that is then thrown away."""
        if self._page.awaits is not Awaits.LINE or self._page.choices or not self._game.past:
            return self.describe()
        look = playthrough.advance(self._engine, self._game, "look", is_a_look=True).now.page
        return self._told(self._page if look.is_puzzled or _is_eventful(self._page, look) else look)

    def numbered_choices(self) -> Wording:
        return join("\n", [join(". ", [tap.move, tap.words]) for tap in self._page.choices if tap.words])

    def follow(self, path: Path, page: int) -> Menu | Order | None:
        root = self._menus.root(path[0]) if path else None
        return root.follow(path, page) if root else None

    def exits(self) -> list[str]:
        return list(self._page.ways)

    def names(self, reach: Reach) -> list[str]:
        carried = {Reach.ALL: (True, False), Reach.TAKEABLE: (False,), Reach.CARRIED: (True,)}[reach]
        return [thing.phrase for thing in self._page.things if thing.carried in carried]

    def reads_as(self, text: str, verb: str) -> bool:  # noqa: ARG002
        return verb == "restart"  # a story may have a map of its own

    def seen_rooms(self) -> list[SeenRoom]:
        raise Refusal(msg("I cannot draw a map of this story."))

    def journal_text(self, section: JournalSection) -> str:  # noqa: ARG002
        return ""

    def hint(self) -> None:
        return None

    @property
    def _page(self) -> StoryPage:
        return self._game.now.page

    @property
    def _menus(self) -> Menus:
        return Menus(self._game, self._engine.verbs)

    @property
    def _ending(self) -> str | None:
        page = self._page
        return ("won" if page.ending else "lost") if page.is_over else None

    def _play(self, line: Line) -> Wording:
        before, sentence = self._page, line.text or line.verb
        reply: Wording
        if line.verb == "undo":
            self._game = playthrough.undo(self._game)
            reply = join("\n\n", [msg("Undone."), self.describe()])
        elif line.verb == SAVE:
            self._game, sentence = playthrough.save(self._game, line.text), f"save as {line.text}"
            waiting = self.describe() if before.choices else None
            reply = join("\n\n", [msg("Saved as “{name}”.", name=line.text), waiting])
        elif line.verb == RESTORE:
            self._game, sentence = playthrough.restore(self._game, line.text), f"restore {line.text}"
            reply = join("\n\n", [msg("Restored “{name}”.", name=line.text), self.describe()])
        elif line.verb == "restart":
            self._is_leaving, reply = True, _ON_LEAVING
        elif line == Line("look"):
            reply = self.describe()
        else:
            self._game = playthrough.advance(
                self._engine, self._game, line.text, is_free=line.takes_no_time, is_a_look=line.verb in LOOKS
            )
            self._is_puzzled = self._page.is_puzzled
            sentence = next(
                (str(tap.label)[:MAX_SENTENCE] for tap in before.choices if tap.move == line.text), sentence
            )
            reply = join("\n\n", [self.describe(), _ON_FILES if self._page.wanted_file else None])
            # A party must really make a look that has consequences, or that adds to its menus.
            if line.verb in LOOKS and (
                _is_eventful(before, self._page) or {*self._page.things} - {*before.things}
            ):
                line = line._replace(verb=PLAY)
        if not self._is_puzzled:
            self._understood.append(Understood(sentence, line._asdict()))
        return reply

    def _told(self, page: StoryPage) -> Wording:
        text = [_LINE_START.sub(FIXED_WIDTH, part.text) if part.fixed else part.text for part in page.text]
        if page.ending and self._engine.counts_endings:
            name = page.ending.name
            return join("\n\n", [*text, msg("The end: {name}", name=name) if name else None])
        return "\n\n".join(text) or (playthrough.OVER if page.is_over else "")

    def _outline(self, reply: str, score: int) -> Outline:
        page, menus, cover = self._page, self._menus, self._world.cover
        shows_score = page.score is not None or (cover.counts_endings and (score or cover.max_score))
        return Outline(
            cover.title,
            page.room,
            standing(score, cover.max_score, counts_endings=cover.counts_endings) if shows_score else NOTHING,
            self._ending,
            page.ways,
            menus.at_hand(reply),
            menus.things().menu((THINGS,), 0),
            talk=menus.deeds().menu((DEEDS,), 0) if self._is_leaving and not page.is_over else None,
            answers=menus.answers().menu((ANSWERS,), 0) if page.choices else None,
            takes_lines=page.awaits in (Awaits.LINE, Awaits.KEY),
            awaits_key=page.awaits is Awaits.KEY,
            has_slots=bool(self._game.slots),
        )


def _is_eventful(before: StoryPage, after: StoryPage) -> bool:
    return (before.room, before.score, before.awaits) != (after.room, after.score, after.awaits)


def _read(save: Save) -> Playthrough:
    return _STORED.validate_python(dict(save.state))
