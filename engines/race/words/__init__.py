"""The race's word lists, and how a typed word is matched against them."""

from engines.race.words.bundled import BUNDLED_LISTS, bundled_list, list_for_locale
from engines.race.words.folding import fold, fold_without_accents
from engines.race.words.rules import MAX_WORD_WIDTH
