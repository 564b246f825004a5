"""The race's word lists, and how a typed word is matched against them."""

from engines.race.words.bundled import BUNDLED_LISTS, bundled_list
from engines.race.words.folding import fold

__all__ = ["BUNDLED_LISTS", "bundled_list", "fold"]
