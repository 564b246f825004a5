"""The race in real time, on the terminal's full screen."""

import asyncio
import re
from collections.abc import Awaitable, Callable

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput

from bot.console.session import PLAYER, in_own_language
from engines.common.messages import Message, compose, join, msg
from engines.race import view
from engines.race.sprites import WATERMARK
from services.race import Display, Ending, Frame, LiveRace, Races, Result

Begin = Callable[[Display], Awaitable[LiveRace]]

_KEYS, _DAILY_KEYS = msg("Space fires · Tab restarts · Esc leaves"), msg("Space fires · Esc leaves")
_CLUE_KEYS = msg("Enter fires · Tab restarts · Esc leaves")


def frame_text(frame: Frame) -> Message:
    race, score = (
        frame.race,
        msg("Ships carry a meaning. Shoot one with its answer.")
        if frame.race.clues
        else msg("Type a ship's word."),
    )
    if racer := race.racers.get(PLAYER.id):
        score = msg("You: {tally}", tally=view.tally(racer, race))
    sky = compose(lambda board: board.replace(WATERMARK, ""), frame.board)
    landed = (f"{clue.meaning} → {clue.answer}" for clue in race.missed_clues[-1:])
    return join("\n", [sky, view.status(race), score, *landed])


def result_text(result: Result) -> Message:
    return join("\n", [result.headline, *result.lines(), result.fate, result.note])


class RaceScreen:
    """Shows a race twenty times a second, and fires each word as it is finished."""

    interval = 0.05
    latency = 0.0

    def __init__(self, races: Races, begin: Begin) -> None:
        self._races = races
        self._begin = begin
        self._text = self._help = ""
        self._last_shot = ""
        self._has_clues = False
        self._finished = asyncio.Event()
        self._typed = Buffer(multiline=False, on_text_changed=lambda _: self._app.invalidate())
        entry = Window(BufferControl(self._typed, input_processors=[BeforeInput("> ")]), height=1)
        sky = Window(FormattedTextControl(self._styled), dont_extend_height=True, wrap_lines=True)
        foot = Window(FormattedTextControl(lambda: f"{self._last_shot}\n{self._help}"))
        self._app: Application[bool] = Application(
            Layout(HSplit([sky, entry, foot]), entry), key_bindings=self._keys(), full_screen=True
        )

    async def run(self) -> str:
        """Run the race until the player leaves, and return the last result."""
        again = True
        while again:
            self._finished.clear()
            self._typed.reset()
            self._last_shot = ""
            live = await self._begin(self)
            self._has_clues = live.race.rules.has_clues
            keys = _CLUE_KEYS if self._has_clues else _KEYS
            self._help = in_own_language(keys if live.day is None else _DAILY_KEYS)
            try:
                again = await self._app.run_async() and live.day is None
            finally:
                live.stop(Ending.STOPPED)
            await self._finished.wait()
        return self._text

    async def show_frame(self, frame: Frame) -> None:
        self._text = in_own_language(frame_text(frame))
        self._app.invalidate()

    async def show_result(self, result: Result) -> None:
        self._text, self._last_shot = in_own_language(result_text(result)), ""
        self._finished.set()
        self._app.invalidate()

    def _styled(self) -> StyleAndTextTuples:
        """Return the board with what has been typed lit up, in every ship that starts with it."""
        if not (typed := self._typed.text.strip()):
            return [("", self._text)]
        parts = re.split(f"(?<=[<(=])({re.escape(typed)})", self._text, flags=re.IGNORECASE)
        return [("reverse" if index % 2 else "", part) for index, part in enumerate(parts)]

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add(" ", filter=Condition(lambda: not self._has_clues))  # an answer may have spaces
        @keys.add("enter")
        def fire(_: KeyPressEvent) -> None:
            word, live = self._typed.text, self._races.running(PLAYER.channel_id)
            self._typed.reset()
            if live and word.strip():
                judgements = live.fire(PLAYER.id, PLAYER.name, word)
                self._last_shot = in_own_language(view.judged(judgements, ", "))

        # Not a letter, which a player still typing as the race ends would press by accident.
        keys.add("tab")(lambda event: event.app.exit(result=True))
        for key in ("escape", "c-c", "c-d"):
            keys.add(key, eager=True)(lambda event: event.app.exit(result=False))
        return keys
