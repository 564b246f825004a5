"""Reads lines, finds their command, and prints the reply."""

import sys
from contextlib import suppress
from itertools import groupby

from rapidfuzz import fuzz, process

from bot.console.adventure import adventure_commands, describe
from bot.console.battle import battle_commands
from bot.console.daily import arcade_commands
from bot.console.keyboards import Pipe, Terminal
from bot.console.race import race_commands
from bot.console.session import PLAYER, Command, Session, say
from bot.console.study import study_commands
from engines.adventure.interface import Playable
from engines.common.errors import Refusal
from engines.common.messages import Message, Wording, join, msg
from services.adventure.completion import completions
from services.arcade import Arcade, open_arcade
from services.modes import MODES

_LEAVING = {"/quit", "/exit", "quit"}
_WELCOME = msg(
    "Tricade. Try /battle attack or /race start, or explore below. /help lists the rest; /quit leaves."
)


async def run_console(database_url: str, seed: int | None, world: str | None, data: bytes | None) -> None:
    """Play in the terminal. `world` is a world's name, or that of the file whose `data` is given."""
    async with open_arcade(database_url, seed, console=True) as arcade:
        console = Console(arcade, is_terminal=sys.stdin.isatty() and sys.stdout.isatty())
        if world and data is not None:
            world = arcade.worlds.add_local(world, data)
        await console.run(world)


class Console:
    """One player's session: every command, and the adventure for any other line."""

    def __init__(self, arcade: Arcade, *, is_terminal: bool) -> None:
        self._arcade = arcade
        self._game: Playable | None = None
        self._session = Session(arcade, Terminal(self.complete) if is_terminal else Pipe(), is_terminal)
        self._commands: dict[str, Command] = {
            **battle_commands(self._session),
            **race_commands(self._session),
            **study_commands(self._session),
            **adventure_commands(self._session),
            **arcade_commands(self._session),
            "/help": self._help,
        }

    async def run(self, world: str | None) -> None:
        adventures = self._arcade.adventures
        view = await (adventures.start(PLAYER, world) if world else adventures.view(PLAYER))
        say(_WELCOME)
        say(await describe(self._session, view))
        while (line := await self._read()) is not None and line.lower() not in _LEAVING:
            if line:
                say(await self.answer(line))
            elif await self._awaits_key():
                say(await self.answer("enter"))
        if self._arcade.races.running(PLAYER.channel_id):
            await self.answer("/race stop")

    async def answer(self, line: str) -> Wording:
        if not line.startswith("/"):
            line = f"/fire {line}" if self._arcade.races.running(PLAYER.channel_id) else f"/do {line}"
        words = line.split()
        try:
            for length in (2, 1):
                if command := self._commands.get(" ".join(words[:length]).lower()):
                    return await command(" ".join(words[length:]))
        except Refusal as refusal:
            return refusal.message
        return self._unknown(words)

    def complete(self, typed: str) -> list[str]:
        if not typed.startswith("/"):
            return completions(self._game, typed)
        name, _, rest = typed.partition(" ")
        if name == "/do" and " " in typed:
            return [f"/do {line}" for line in completions(self._game, rest)]
        if name in ("/go", "/take", "/drop") and " " in typed:
            return [f"/{line}" for line in completions(self._game, typed[1:])]
        return [command for command in (*self._commands, "/quit") if command.startswith(typed.lower())]

    async def _awaits_key(self) -> bool:
        with suppress(Refusal):
            return (await self._arcade.adventures.view(PLAYER)).outline.awaits_key
        return False

    async def _read(self) -> str | None:
        if self._session.is_terminal:
            with suppress(Refusal):  # completion can do without
                self._game = await self._arcade.adventures.peek(PLAYER, lambda game: game.copy())
        line = await self._session.keyboard.read("> ")
        return None if line is None else line.strip()

    async def _help(self, _: str) -> Message:
        modes = [join(" · ", [mode.title, mode.pitch, mode.console]) for mode in MODES if mode.console]
        lines = []
        for group, names in groupby(self._commands, lambda name: name.split()[0] if " " in name else ""):
            members = [name.removeprefix(f"{group} ") for name in names]
            lines.append(f"{group} {' | '.join(members)}" if group else "  ".join(members))
        verbs = await self._commands["/do"]("help")
        story = [msg("A line with no slash is an adventure command."), verbs]
        return join("\n\n", [join("\n", modes), join("\n", [*lines, "/quit"]), join("\n", story)])

    def _unknown(self, words: list[str]) -> Message:
        first = words[0].lower()
        if family := [name for name in self._commands if name.startswith(f"{first} ")]:
            names = ", ".join(name.split()[1] for name in family)
            return msg("In the console, {command} takes: {names}.", command=first, names=names)
        near = process.extractOne(" ".join(words[:2]).lower(), list(self._commands), scorer=fuzz.ratio)
        guess = msg("Did you mean {command}?", command=near[0]) if near and near[1] >= 70 else None
        missing = msg("The console has no command {command}.", command=first)
        return join(" ", [missing, guess, msg("/help lists them.")])
