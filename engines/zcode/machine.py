"""voxam's machine, held to a number of steps, kept from files, and saved whole at any prompt."""

from base64 import b64decode, b64encode
from dataclasses import dataclass
from typing import Any

from voxam.errors import MachineSuspended, ZMachineTextError
from voxam.zmachine import quetzal
from voxam.zmachine.header import FLAGS_2
from voxam.zmachine.instruction import Instruction, OperandType
from voxam.zmachine.machine import Filing, Machine, Reading
from voxam.zmachine.rng import Randomizer
from voxam.zmachine.snapshot import Snapshot
from voxam.zmachine.story import Story
from voxam.zmachine.zscii import char_to_zscii

from engines.fiction import limits
from engines.zcode.screen import ScreenState, StoryScreen

MAX_STEPS = 1_000_000

_FIXED_PITCH_FLAG = 2
_STACK = 0
_KEY_CHARACTERS = {
    "space": " ", "enter": "\n", "escape": "\x1b",
    "up": "\x81", "down": "\x82", "left": "\x83", "right": "\x84",
}  # fmt: skip
_PHONE_PUNCTUATION = str.maketrans("‘’“”–—", "''\"\"--")

Decoded = dict[int, Any]
"""A story's instructions by address. They never change, so its machines share them."""


@dataclass(slots=True)
class MachineState:
    """A Quetzal save in base64, whose next instruction is a read, and what Quetzal lacks."""

    quetzal: str
    screen: ScreenState
    font: int
    screen_selected: bool
    redirections: list[tuple[int, list[str], int | None]]
    own_dice: tuple[int, int | None, int] | None


class _Dice(Randomizer):
    """A turn's dice, unless the story has seeded its own and counts on their sequence."""

    def __init__(self, seed: int, own: tuple[int, int | None, int] | None) -> None:
        super().__init__(seed)
        self._turn_seed, self._is_own = seed, own is not None
        if own:
            self._state, self._sequence_limit, self._sequence_at = own

    def seed(self, value: int) -> None:
        super().seed(value)
        self._is_own = True

    def randomize(self) -> None:
        if self._is_own:
            super().seed(self._turn_seed | 1 << 32)  # voxam reads a small seed as a sequence
        super().randomize()
        self._is_own = False

    def own(self) -> tuple[int, int | None, int] | None:
        return (self._state, self._sequence_limit, self._sequence_at) if self._is_own else None


class _NoFiles:
    """Stands in for the transcript and the file of commands."""

    def transcript(self, text: str) -> None: ...

    def command(self, line: str) -> None: ...

    def playback(self) -> None: ...


class StoryMachine(Machine):
    """Plays one move. It relies on voxam's inner parts, so pyproject.toml holds that to a minor version."""

    def __init__(self, story: Story, decoded: Decoded, dice: int, saved: MachineState | None = None) -> None:
        self.screen = StoryScreen(saved.screen if saved else ScreenState(), self._forces_fixed)
        self.wanted_file = False
        self._steps = iter(range(MAX_STEPS))
        super().__init__(story, self.screen, seed=dice, scribe=_NoFiles())
        self._code_cache = decoded
        self._rng = self._dice = _Dice(dice, saved.own_dice if saved else None)
        if saved:
            self._resume(saved)

    @property
    def wants_key(self) -> bool:
        return self.waiting is not None and self.waiting.wants == "key"

    def play_on(self) -> None:
        """Run to the next prompt, or to the end."""
        if self.waiting is not None:
            return
        step = self.step
        for _ in self._steps:
            if not self._running:
                return
            try:
                step()
            except MachineSuspended:
                if not isinstance(self.waiting, Filing):
                    return
                self.wanted_file = True
                self.deliver_file(None)
        raise limits.endless()

    @property
    def has_restarted(self) -> bool:
        return bool(self.discontinuity)

    def restore(self, snapshot: Snapshot) -> None:
        """Go back to a snapshot, and leave `discontinuity` to mean a restart."""
        has_restarted = self.has_restarted
        super().restore(snapshot)
        self.discontinuity = has_restarted

    def answer(self, move: str) -> None:
        """Give the waiting story a line, or a key by its name or its character."""
        typed = "".join(map(self._typable, " ".join(move.translate(_PHONE_PUNCTUATION).lower().split())))
        if not self.wants_key:
            self.deliver_line(typed)
            return
        keys = _KEY_CHARACTERS.get(typed) or (f"{typed}\n" if len(typed) > 1 else typed or " ")
        self.deliver_key(keys[0])
        for key in keys[1:]:  # a form on the screen reads its line a key at a time
            self.play_on()
            if not self.wants_key or self.screen.runs:
                break
            self.deliver_key(key)

    def save(self) -> MachineState:
        """Return the state at a prompt. The machine cannot go on afterwards."""
        if isinstance(self.waiting, Reading):
            self._unread(self.waiting)
        return MachineState(
            b64encode(quetzal.write(self.snapshot(), self._story)).decode(),
            self.screen.state,
            self._font,
            self._screen_selected,
            self._redirections,
            self._dice.own(),
        )

    def _resume(self, saved: MachineState) -> None:
        snapshot = quetzal.read(b64decode(saved.quetzal), self._story)
        # A restore keeps the flags of the machine, not those of the save.
        self.memory.write_word(FLAGS_2, int.from_bytes(snapshot.dynamic_memory[FLAGS_2 : FLAGS_2 + 2]))
        self.restore(snapshot)
        self._font, self._screen_selected = saved.font, saved.screen_selected
        self._redirections = saved.redirections
        self.play_on()

    def _unread(self, read: Reading) -> None:
        """Put back what the read took from the stack, since resuming runs it again."""
        leading = (1,) if read.wants == "key" else (read.text_buffer, read.parse_buffer)
        values = zip(read.instruction.operands, (*leading, read.time, read.routine), strict=False)
        for operand, value in reversed(list(values)):
            if operand.kind is OperandType.VARIABLE and operand.value == _STACK:
                self._calls.push(value)

    def _typable(self, character: str) -> str:
        try:
            char_to_zscii(character, self._extras())
        except ZMachineTextError:
            return "?"
        return character if character.isprintable() else "?"

    def _forces_fixed(self) -> bool:
        return bool(self.memory.read_word(FLAGS_2) & _FIXED_PITCH_FLAG)

    def _transcript_switch(self, instruction: Instruction, *, on: bool) -> None:
        """Leave the transcript's flag off, which tells the story that there is none."""
