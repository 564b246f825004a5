"""Dice that fall the same way on every host. A change here changes what every seed deals."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Digits of a hash, because `random` does not promise the same choices in every Python.

    One set holds 256 bits, which is enough to shuffle 50 things.
    """

    def __init__(self, text: str) -> None:
        self._left = int.from_bytes(sha256(text.encode()).digest(), "big")

    def roll(self, faces: Sequence[T]) -> T:
        self._left, face = divmod(self._left, len(faces))
        return faces[face]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        left = list(things)
        return [left.pop(self.roll(range(size))) for size in range(len(left), 0, -1)]
