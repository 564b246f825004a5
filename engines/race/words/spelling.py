"""What a list's language means for its words: how capitals are lowered, and which articles it has."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from engines.common.unicode import normalise

_ARTICLES = frozenset(
    "a an the to el la los las un una der die das ein eine le les une il lo gli uno "  # noqa: SIM905
    "l' o os as um uma het een".split()
)
_BESIDE_A_AND_O = frozenset({"an", "the", "to", "os", "as", "um", "uma"})
"""The other articles of English and Portuguese. In Spanish, `a veces` and `o sea` are phrases."""
_ELIDED = re.compile(r"(?:l|un)'(?=[^\W\d_]{2})", re.IGNORECASE)
_TURKISH = re.compile("[ıİğĞşŞ]")
# Lists in other languages borrow İ and ş with names such as İzmir, but seldom these.
_SURELY_TURKISH = re.compile("[ığĞ]")
_ROMANIAN = re.compile("[ăĂţŢțȚ]")
# Letters of Slavic and Baltic languages, in which "a", "o" and "to" are words of their own.
_WITHOUT_ARTICLES = re.compile("[ąćčďęěėįłľńňřśšťůųūźżžāēīģķļņ]")

_LATIN, _CYRILLIC = "aceiopxyjsæABCEHIKMOPTXYJSÆ", "асеіорхујѕӕАВСЕНІКМОРТХУЈЅӔ"
_LATIN_LETTER, _CYRILLIC_LETTER = re.compile("[A-Za-zæÆ]"), re.compile("[\u0400-\u04ff]")
_TO_CYRILLIC, _TO_LATIN = str.maketrans(_LATIN, _CYRILLIC), str.maketrans(_CYRILLIC, _LATIN)


@dataclass(frozen=True, slots=True)
class Spelling:
    """How one list spells its articles and capitals, judged from all its entries."""

    articles: frozenset[str] = _ARTICLES
    elides: bool = False
    """Whether `l'` is an article. In a list without others it is part of a name, as in L'Aquila."""
    turkish: bool = False

    def lower(self, word: str) -> str:
        return (word.replace("I", "ı") if self.turkish else word).lower().replace("i\u0307", "i")

    def without_article(self, tokens: list[str]) -> list[str]:
        if len(tokens) == 2 and tokens[0].lower() in self.articles:
            return tokens[1:]
        if self.elides and len(tokens) == 1 and (article := _ELIDED.match(tokens[0])):
            return [tokens[0][article.end() :]]
        return tokens


USUAL = Spelling()


def spelling_of(entries: Sequence[list[str]]) -> Spelling:
    """Tell a list's habits from its entries, each split into tokens."""
    texts = [normalise("NFC", " ".join(tokens)) for tokens in entries]

    def is_common(letters: re.Pattern[str], texts: Sequence[str], one_in: int = 5) -> bool:
        return one_in * sum(bool(letters.search(text)) for text in texts) > len(texts)

    is_turkish = is_common(_TURKISH, texts) or is_common(_SURELY_TURKISH, texts, one_in=10)
    if is_turkish and not any(map(_ROMANIAN.search, texts)):
        return Spelling(frozenset(), turkish=True)
    if is_common(_WITHOUT_ARTICLES, [text.lower() for text in texts]):
        return Spelling(frozenset())
    # "De" is an article in Dutch alone.
    is_dutch = any(text.lower().startswith("het ") for text in texts)
    articles = _ARTICLES | {"de"} if is_dutch else _ARTICLES
    others = (articles - {"a", "o"}) & {tokens[0].lower() for tokens in entries if len(tokens) == 2}
    if others and others.isdisjoint(_BESIDE_A_AND_O):
        articles -= {"a", "o"}
    eliding = Spelling(articles, elides=True)
    with_article = sum(eliding.without_article(tokens) != tokens for tokens in entries)
    return Spelling(eliding.articles, elides=with_article > 1)


def mixes_alphabets(word: str) -> bool:
    """Tell whether Latin and Cyrillic letters stand together, other than across a hyphen (IT-школа)."""
    return any(_CYRILLIC_LETTER.search(part) and _LATIN_LETTER.search(part) for part in _parts(word))


def mend_look_alikes(word: str) -> str:
    """Write a word in one alphabet, if its letters from the other have twins there."""
    return "-".join(map(_mended, _parts(word))) if mixes_alphabets(word) else word


def _parts(word: str) -> list[str]:
    return [word] if word.isascii() else normalise("NFD", word).split("-")


def _mended(part: str) -> str:
    is_cyrillic = len(_CYRILLIC_LETTER.findall(part)) >= len(_LATIN_LETTER.findall(part))
    tables = (_TO_CYRILLIC, _TO_LATIN) if is_cyrillic else (_TO_LATIN, _TO_CYRILLIC)
    return next((text for text in map(part.translate, tables) if not mixes_alphabets(text)), part)
