"""What a typist gets wrong, as counts, and the words that would practise it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA, Levenshtein

from engines.race.scoring import Attempt, Verdict

_KEPT = 40
"""Of words, and of pairs of letters."""
_LETTERS_FOR_TWO_SLIPS = 6
_CLEAN_STROKES = 10
"""A race in which a letter is typed right this often, and never wrong, takes one off its counts."""
_PRACTICE_WORDS, _MISSED_WORDS, _KEYS_PRACTISED = 45, 20, 4


class WeakKey(NamedTuple):
    letter: str
    typed: str
    """What was most often typed for it."""
    times: int


class TypingNotes(NamedTuple):
    """One player's slips. Typing a word or a letter well wears its count away."""

    words: Mapping[str, int]
    confusions: Mapping[str, int]
    """By two letters: the one that was wanted, and the one that was typed."""

    @property
    def missed_words(self) -> list[str]:
        return [word for word, _ in Counter(self.words).most_common()]

    @property
    def weak_keys(self) -> list[WeakKey]:
        """The weakest first."""
        keys: dict[str, WeakKey] = {}
        for pair, times in Counter(self.confusions).most_common():
            key = keys.get(pair[0], WeakKey(pair[0], pair[1], 0))
            keys[pair[0]] = key._replace(times=key.times + times)
        return sorted(keys.values(), key=lambda key: -key.times)

    def after(self, attempts: Sequence[Attempt], landed: Iterable[str]) -> "TypingNotes":
        """Return the notes with one race's slips added."""
        typos = [attempt for attempt in attempts if attempt.verdict is Verdict.TYPO and attempt.word]
        typed = [attempt.word for attempt in attempts if attempt.verdict is not Verdict.TYPO]
        missed = {typo.word for typo in typos} | (set(landed) - set(typed))
        words = Counter(sorted(missed)) + Counter(self.words) - Counter(set(typed) - missed)
        confused = Counter(pair for typo in typos for pair in typo.confusions)
        strokes, slipped = Counter("".join(typed)), {pair[0] for pair in confused}
        mended = (p for p in self.confusions if strokes[p[0]] >= _CLEAN_STROKES and p[0] not in slipped)
        confusions = confused + Counter(self.confusions) - Counter(mended)
        return TypingNotes(dict(words.most_common(_KEPT)), dict(confusions.most_common(_KEPT)))


NO_NOTES = TypingNotes({}, {})


def meant_word(typed: str, keys: Sequence[str]) -> int | None:
    """Return the index of the key that a typo was meant for. Talk is near none, and so is never noted."""
    slips = 1 + (len(typed) >= _LETTERS_FOR_TWO_SLIPS)
    found = process.extractOne(typed, keys, scorer=OSA.distance, score_cutoff=slips)
    return found[2] if found else None


def confusions_in(typed: str, wanted: str) -> tuple[str, ...]:
    """Return each letter that was replaced, with its replacement. Two that changed places are neither."""
    if sorted(typed) == sorted(wanted):
        return ()
    edits = (edit for edit in Levenshtein.editops(wanted, typed) if edit.tag == "replace")
    return tuple(wanted[edit.src_pos] + typed[edit.dest_pos] for edit in edits)


def practice_words(notes: TypingNotes, vocabulary: Sequence[str], dice: Random) -> list[str]:
    """Return the most missed words, and others from the vocabulary that are rich in the weakest keys."""
    letters = [key.letter for key in notes.weak_keys[:_KEYS_PRACTISED]]
    others = dice.sample(vocabulary, len(vocabulary))
    others.sort(key=lambda word: -min(sum(map(word.count, letters)), 2))
    return list(dict.fromkeys([*notes.missed_words[:_MISSED_WORDS], *others]))[:_PRACTICE_WORDS]
