"""Runs a Z-code story from one prompt to the next, and lays out what it printed."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property

from pydantic import TypeAdapter
from voxam import babel, infocom
from voxam.errors import VoxamError
from voxam.zmachine.story import Story

from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.fiction import limits
from engines.fiction.pages import Awaits, Credits, Finale, Paragraph, StoryPage, Tap
from engines.zcode import prose
from engines.zcode.machine import Decoded, MachineState, StoryMachine
from engines.zcode.surroundings import Shown, Surveyor

_PAGES_BEFORE_BANNER = 4
_STATUS_ROWS = 3
# voxam trusts a story to give each instruction its operands.
_FAULTS = (VoxamError, LookupError, ValueError, OverflowError)


@dataclass(slots=True)
class _Saved:
    machine: MachineState
    shown: Shown
    quitting: bool = False
    """The story has asked whether to quit, so that stopping now is no ending."""


_STORED = TypeAdapter(_Saved)


class ZcodeEngine:
    """An `Engine` whose state is Quetzal, with what that lacks and the things that have been shown."""

    counts_endings = False
    memory_factor = 40

    def __init__(self, story: bytes, record: bytes = b"") -> None:
        self._record = record
        self._decoded: Decoded = {}
        try:
            self._story = Story(story)
            self._surveyor = Surveyor(self._story)
        except _FAULTS:
            raise limits.cut_off() from None

    @property
    def verbs(self) -> Mapping[str, str]:
        return self._surveyor.guide.commands

    @cached_property
    def credits(self) -> Credits:
        """Return what the Blorb's record says, or else the story's banner."""
        record = babel.IFiction()
        with suppress(LookupError, ValueError):  # a record in an encoding that the parser lacks
            record = babel.ifiction(self._record) or record
        banner = self._banner()
        infocom_title = infocom.title(babel.ifid(self._story.data))
        return Credits(
            (record.title or infocom_title or banner.title)[:100],
            (record.author or ("Infocom" if infocom_title else banner.author))[:100],
            (record.headline or "")[:300],
        )

    def begin(self, dice: int) -> tuple[str, StoryPage]:
        with _faults_refused():
            machine = StoryMachine(self._story, self._decoded, dice)
            machine.play_on()
            return self._tell(machine, "", {}, quitting=False)

    def advance(self, state: str, dice: int, move: str) -> tuple[str, StoryPage]:
        saved = _STORED.validate_json(state)
        with _faults_refused():
            machine = StoryMachine(self._story, self._decoded, dice, saved.machine)
            typed = "" if machine.wants_key else move
            machine.answer(move)
            machine.play_on()
            if machine.has_restarted:  # only our own restart asks first, or asks a party
                raise Refusal(msg('To start over, send "restart" as a command of its own.'))
            return self._tell(machine, typed, saved.shown, quitting=saved.quitting)

    def _tell(
        self, machine: StoryMachine, typed: str, shown: Shown, *, quitting: bool
    ) -> tuple[str, StoryPage]:
        page = _lay_out(machine, quitting=quitting)
        words = _joined(page.text)
        if not page.is_over:
            with suppress(VoxamError):  # a tree that cannot be read costs the menu, not the move
                ways, things, shown = self._surveyor.survey(machine.memory, page.room, words, typed, shown)
                if page.awaits is Awaits.LINE:
                    page = replace(page, ways=ways, things=things)
        return _STORED.dump_json(_Saved(machine.save(), shown, prose.asks_to_quit(words))).decode(), page

    def _banner(self) -> Credits:
        """Look for the banner, which may come after a title page or a question."""
        with suppress(Refusal):
            state, page = self.begin(0)
            for _ in range(_PAGES_BEFORE_BANNER):
                if (found := prose.read_credits(page.text)).title or not page.choices:
                    return found
                state, page = self.advance(state, 0, page.choices[-1].move)
        return Credits()


@contextmanager
def _faults_refused() -> Iterator[None]:
    try:
        yield
    except _FAULTS as error:
        raise limits.fault(error) from None


def _lay_out(machine: StoryMachine, *, quitting: bool) -> StoryPage:
    """Return all of a page that the screen alone tells."""
    screen = machine.screen
    grid, stream = screen.state.grid, prose.paragraphs(screen.runs)
    room, score = "", None
    if status := screen.status:
        room, score = limits.printable(status.location), None if status.time_game else status.score
    elif grid and not (machine.wants_key and len(grid) > _STATUS_ROWS):
        (room, score), grid = prose.read_status(grid[0]), grid[1:]
    above = [*prose.fixed_block(grid), *prose.fixed_block(screen.boxed)]
    page = StoryPage((*above, *stream), Awaits.LINE, room, score, wanted_file=machine.wanted_file)

    before_question = prose.without_last_question(stream)
    if before_question is not None or not machine.running:
        page = replace(page, text=(*above, *(stream if before_question is None else before_question)))
        name = prose.banner(_joined(page.text))
        is_no_ending = prose.is_defeat(name) or (quitting and not name)
        ending = None if is_no_ending else Finale(name.casefold() or "end", name)
        return replace(page, awaits=Awaits.NOTHING, ending=ending)
    if machine.wants_key:
        keys = prose.key_choices(_joined(page.text))
        text = (*prose.fixed_block(prose.without_legend(grid)), *stream) if len(keys) > 1 else page.text
        return replace(page, text=text, awaits=Awaits.KEY, choices=keys)
    if prose.asks_yes_or_no(_joined(page.text)):
        return replace(page, choices=(Tap("yes"), Tap("no")))
    if answers := prose.line_choices(_joined(page.text)):
        return replace(page, choices=answers)
    return replace(page, is_puzzled=prose.is_puzzled(_joined(page.text)))


def _joined(text: tuple[Paragraph, ...]) -> str:
    return "\n".join(paragraph.text for paragraph in text)
