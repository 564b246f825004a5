"""Tells a slip of the finger from another word."""

from collections.abc import Container, Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engines.adventure.model.words import closest

_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {
    key: (row, column + row / 2) for row, keys in enumerate(_KEY_ROWS) for column, key in enumerate(keys)
}
_VOWELS = frozenset("aeiou")
_COMMONEST_VERBS = ("go", "look", "examine", "take", "get", "pick", "open", "read", "talk", "turn")
_MAX_READINGS = 8
_LONG_WORD = 6
"""Words this long are seldom one letter away from another real word."""


def slips_for(typed: str, known: Iterable[str]) -> list[str]:
    """Return the known words that one slip would turn into `typed`."""
    if len(typed) < 3 or not (typed.isascii() and typed.isalpha()):
        return []
    near = process.extract(typed, sorted(known), scorer=OSA.distance, score_cutoff=1, limit=_MAX_READINGS)
    return [word for word, _, _ in near if len(word) > 1 and _is_slip(typed, word)]


def likeliest_slip(typed: str, known: Iterable[str]) -> str | None:
    """Return a known word to suggest. A short word that is one letter off is usually just another word."""
    guess = closest(typed, known)
    return guess if guess and (len(typed) >= _LONG_WORD or slips_for(typed, [guess])) else None


def run_together(typed: str, known: Container[str]) -> list[str]:
    """Return the verb and the word after it, if `typed` is the two without their space."""
    if len(typed) < _LONG_WORD:
        return []
    halves = ((verb, typed.removeprefix(verb)) for verb in _COMMONEST_VERBS if typed.startswith(verb))
    return [f"{verb} {rest}" for verb, rest in halves if len(rest) > 1 and rest in known]


def _is_slip(typed: str, meant: str) -> bool:
    """Return whether two words differ by a slip. "coat" is none for "boat": the keys are far apart."""
    if len(typed) != len(meant):
        return len(typed) >= _LONG_WORD or typed[0] == meant[0]
    wrong = [pair for pair in zip(typed, meant, strict=True) if pair[0] != pair[1]]
    if len(wrong) != 1 or len(typed) >= _LONG_WORD:
        return bool(wrong)
    return len(typed) > 3 and (_VOWELS.issuperset(wrong[0]) or _are_neighbours(*wrong[0]))


def _are_neighbours(one: str, other: str) -> bool:
    return other in _KEYS and all(abs(a - b) <= 1 for a, b in zip(_KEYS[one], _KEYS[other], strict=True))
