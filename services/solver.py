"""Runs the battle's searches off the event loop, so that other players' commands go on."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from engines.errors import Refusal
from engines.wording import msg

A = TypeVar("A")
T = TypeVar("T")


class Solver:
    """One thread at a time: more would only compete with the event loop for the interpreter."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._thinking = 0

    async def think(self, solve: Callable[[A], T], question: A) -> T:
        self._thinking += 1
        try:
            async with self._turn:
                return await asyncio.to_thread(solve, question)
        finally:
            self._thinking -= 1

    def check_room(self, most: int) -> None:
        """Call it before saving anything that would be wasted without an answer."""
        if self._thinking >= most:
            raise Refusal(
                msg("I have too many puzzles on my mind, so nothing was changed, try again in a moment.")
            )
