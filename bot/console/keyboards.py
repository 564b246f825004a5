"""Where the console's lines come from: a terminal, or a pipe."""

import asyncio
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document


class Terminal(Completer):
    """A prompt with completion and history."""

    def __init__(self, complete: Callable[[str], Iterable[str]]) -> None:
        self._complete = complete
        self._prompt: PromptSession[str] = PromptSession(completer=self, complete_while_typing=False)

    async def read(self, prompt: str) -> str | None:
        try:
            return await self._prompt.prompt_async(prompt)
        except (EOFError, KeyboardInterrupt):
            return None

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterable[Completion]:  # noqa: ARG002
        typed = document.text_before_cursor
        return (Completion(line, start_position=-len(typed)) for line in self._complete(typed))


class Pipe:
    """Standard input that is not a terminal, such as a script of commands."""

    async def read(self, prompt: str) -> str | None:  # noqa: ARG002
        loop = asyncio.get_running_loop()
        lines: asyncio.Queue[str] = asyncio.Queue()

        def read_one() -> None:
            line = sys.stdin.readline()
            with suppress(RuntimeError):  # the console has already closed
                loop.call_soon_threadsafe(lines.put_nowait, line)

        # A daemon, because a thread of asyncio's own would block Ctrl-C until the next line came.
        threading.Thread(target=read_one, daemon=True).start()
        line = await lines.get()
        return line.lstrip("\ufeff") if line else None
