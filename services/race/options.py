"""What a player can choose about a race."""

from dataclasses import dataclass

from engines.race.waves import DEFAULT_SECONDS, Difficulty, Rules
from services.race.word_lists import DEFAULT_WORDS


@dataclass(frozen=True, slots=True)
class RaceOptions:
    """A race's options. The defaults are those of /race start."""

    difficulty: Difficulty = Difficulty.NORMAL
    seconds: int = DEFAULT_SECONDS
    words: str = DEFAULT_WORDS
    forgiving: bool = False
    """Whether a word hits without its accents."""
    quiet: bool = False
    """Whether the chat is only talk, so that just the form and /fire shoot."""
    has_clues: bool = False
    """Whether `words` names a deck, whose meanings the ships carry."""
    is_practice: bool = False

    def rules(self, grace: float = 0.0) -> Rules:
        cannot_fit = self.has_clues and self.difficulty is Difficulty.FITTED
        difficulty = Difficulty.EASY if cannot_fit else self.difficulty
        return Rules(difficulty, self.seconds, grace, self.forgiving, self.has_clues, self.is_practice)
