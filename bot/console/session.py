"""What the console's commands share."""

import re
import shutil
import sys
import textwrap
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Protocol

from engines.common.errors import Refusal
from engines.common.messages import Wording, msg, render
from services.arcade import Arcade
from services.common.caller import Caller
from services.i18n import catalogue_for, system_locale

# No Discord id is this small, so the console's saves never meet a real player's.
PLAYER = Caller(id=1, name="You", channel_id=2)

Command = Callable[[str], Awaitable[Wording]]
"""Takes what follows the command's name, and gives the reply."""

_CONTROL_CODES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Keyboard(Protocol):
    async def read(self, prompt: str) -> str | None:
        """Return the next line, or None at the end."""


@dataclass(frozen=True, slots=True)
class Session:
    """The services and the keyboard that a command works with."""

    arcade: Arcade
    keyboard: Keyboard
    is_terminal: bool


def in_own_language(text: Wording) -> str:
    """Translate into the system's language, by LANGUAGE, LC_ALL, LC_MESSAGES or LANG."""
    return render(text, catalogue_for(system_locale()))


def say(text: Wording) -> None:
    """Print a reply. An author's text must not be able to steer the terminal."""
    lines = _CONTROL_CODES.sub("", in_own_language(text)).split("\n")
    if sys.stdout.isatty():  # which would otherwise break a long line in the middle of a word
        columns = shutil.get_terminal_size().columns
        lines = [textwrap.fill(line, columns, break_on_hyphens=False) for line in lines]
    if text:
        print(*lines, sep="\n", end="\n\n", flush=True)


def read_options(text: str, *names: str) -> dict[str, str]:
    """Parse options as Discord writes them, `name:value`, or bare values in the order of `names`."""
    given: dict[str, str] = {}
    for word in re.sub(r"\s*:\s*", ":", text).split():
        name, colon, value = word.partition(":")
        if not colon:
            name, value = next((free for free in names if free not in given), word), word
        if name.lower() not in names:
            raise Refusal(
                msg(
                    '"{name}" is not an option here. The options are: {options}.',
                    name=name,
                    options=", ".join(names) or msg("none"),
                )
            )
        given[name.lower()] = value
    return given


def read_number(name: str, value: str) -> int:
    try:
        return int(value)
    except ValueError:
        raise Refusal(msg('{name} must be a whole number, not "{value}".', name=name, value=value)) from None
