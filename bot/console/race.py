"""/race in the console."""

import asyncio
from collections.abc import Iterable

from bot.console.race_screen import Begin, RaceScreen, frame_text, result_text
from bot.console.session import PLAYER, Command, Session, read_number, read_options, say
from engines.common.errors import Refusal
from engines.common.messages import Message, join, msg, plural
from engines.race import view
from engines.race.waves import Difficulty
from services.race import Frame, RaceOptions, Result


class Printer:
    """Shows a race through a pipe, a frame at a time, while the lines that come in are shots."""

    interval = 1.5
    latency = 0.0

    def __init__(self) -> None:
        self.finished = asyncio.Event()

    async def show_frame(self, frame: Frame) -> None:
        say(frame_text(frame))

    async def show_result(self, result: Result) -> None:
        say(result_text(result))
        self.finished.set()


async def run_race(session: Session, begin: Begin) -> str:
    if session.is_terminal:
        return await RaceScreen(session.arcade.races, begin).run()
    await begin(Printer())
    return ""


def race_commands(session: Session) -> dict[str, Command]:
    races = session.arcade.races

    async def start(text: str) -> str:
        options = _read(text)
        return await run_race(session, lambda display: races.start(PLAYER, options, display))

    async def practise(_: str) -> str:
        return await run_race(session, lambda display: races.practise(PLAYER, display))

    async def stop(_: str) -> str:
        display = races.require(PLAYER.channel_id).display
        races.stop(PLAYER)
        if isinstance(display, Printer):
            await display.finished.wait()
        return ""

    async def fire(text: str) -> Message:
        judgements = races.require(PLAYER.channel_id).fire(
            PLAYER.id, PLAYER.name, text.removeprefix("words:")
        )
        return view.judged(judgements)

    async def list_words(_: str) -> Message:
        listed = await session.arcade.word_lists.listed(None)
        sizes = (
            plural("{name}: {count} word", "{name}: {count} words", each.size, name=each.name)
            for each in listed
        )
        return join("\n", sizes)

    return {
        "/race start": start,
        "/race stop": stop,
        "/race practise": practise,
        "/fire": fire,
        "/words list": list_words,
    }


def _read(text: str) -> RaceOptions:
    given, usual = read_options(text, "difficulty", "seconds", "words", "accents", "clues"), RaceOptions()
    level = given.get("difficulty", usual.difficulty).lower()
    if level not in list(Difficulty):
        raise _not_one_of("difficulty", Difficulty, level)
    forgiving, has_clues = not _switch(given, "accents", usual=True), _switch(given, "clues", usual=False)
    seconds = read_number("seconds", given["seconds"]) if "seconds" in given else usual.seconds
    return RaceOptions(
        Difficulty(level), seconds, given.get("words", usual.words), forgiving, has_clues=has_clues
    )


def _switch(given: dict[str, str], name: str, *, usual: bool) -> bool:
    if (value := given.get(name, str(usual)).lower()) not in ("true", "false"):
        raise _not_one_of(name, ("true", "false"), value)
    return value == "true"


def _not_one_of(name: str, choices: Iterable[str], value: str) -> Refusal:
    wording = msg('{name} must be one of {choices}, not "{value}".')
    return Refusal(wording.format(name=name, choices=", ".join(choices), value=value))
