"""What people write at the top of a column, in the languages that lists come in."""

import re
from enum import Enum, auto
from functools import cache

from babel import Locale

from engines.race.words.folding import fold_without_accents


class ColumnHeading(Enum):
    """What a column's heading says that it holds."""

    WORD = auto()
    LANGUAGE = auto()
    CODE = auto()
    """A language's two letters, which may as well be a short word."""
    MEANING = auto()
    """A translation or the like, which is never the column to race with."""
    DETAIL = auto()
    """A fact about the word, which is neither the answer nor the meaning."""
    OTHER = auto()


_WORDS = """
    word words wordlist word-list headword term terms front vocab vocabulary lemma expression hanzi
    mot mots terme vocabulaire recto wort wörter begriff vokabel vokabeln vorderseite
    palabra palabras término vocabulario parola parole vocabolo palavra palavras termo woord woorden
    kelime kelimeler sözcük słowo słowa słówko słówka wyraz slovo slovíčko cuvânt szó riječ žodis vārds
    слово слова термин дума λέξη λέξεις 単語 語彙 单词 單詞 單字 词语 生词 단어 어휘 शब्द คำศัพท์ từ-vựng
"""
_MEANINGS = """
    meaning meanings translation definition signification traduction
    bedeutung übersetzung significado traducción definición tradução definição significato traduzione
    betekenis vertaling anlam anlamı çeviri znaczenie tłumaczenie význam překlad preklad značenje prijevod
    traducere jelentés fordítás reikšmė vertimas nozīme tulkojums betydelse översättning betydning
    oversættelse oversettelse merkitys käännös tähendus terjemahan nghĩa перевод значение переклад значення
    превод σημασία μετάφραση 意味 訳 意思 释义 翻译 翻譯 뜻 의미 अर्थ अनुवाद ความหมาย คำแปล
"""
_DETAILS = "pos part-of-speech gender plural level tag tags pronunciation reading pinyin romaji ipa 読み 拼音"
# Some of these mean "word", but are everyday words of another language.
_OTHERS = """
    back note notes example examples kanji id no rank count frequency category question answer
    name description source target type hint comment added date lesson
    unit chapter language sens verso exemple niveau rückseite beispiel ejemplo nivel exemplo esempio voorbeeld
    karşılık örnek przykład ord sana sõna kata arti từ пример
"""
_NAMING_LOCALES = ("en", "es", "pt", "fr", "de", "it", "nl", "pl", "tr", "ru")
_OTHER_OWN_NAMES = """
    català čeština slovenčina magyar română hrvatski svenska norsk dansk suomi українська български ελληνικά
    tiếng-việt bahasa-indonesia हिन्दी हिंदी ไทย 日本語 英語 中文 英语 英文 한국어 영어
"""
_LONGEST = 40
_ASIDE = re.compile(r"\(.*\)|\[.*\]")
_NUMBERED = re.compile(r"(column|field)-?\d+")
_REGION = re.compile(r"(?<=^[a-z]{2})[-_][A-Z]{2}$")


def heading_of(cell: str) -> ColumnHeading | None:
    """Tell what kind of heading a cell would be, such as `Word`, `pt-BR` or `French word (singular)`."""
    if len(cell) > _LONGEST:
        return None
    parts = [
        fold_without_accents(part) for part in re.split(r"[\s_]+", _ASIDE.sub("", _REGION.sub("", cell)))
    ]
    whole = "-".join(filter(None, parts))
    known = _known()
    if whole in known:
        return known[whole]
    if _NUMBERED.fullmatch(re.sub(r"\s+", "-", cell.lower())):
        return ColumnHeading.OTHER
    kinds = {known.get(part) for part in parts if part}
    rest = kinds - {ColumnHeading.LANGUAGE, ColumnHeading.CODE}
    return rest.pop() if len(rest) == 1 < len(kinds) else None


def language_of(cell: str) -> str | None:
    """Return the code of the language that a heading names."""
    return _languages().get(fold_without_accents(cell[:_LONGEST]))


@cache
def _languages() -> dict[str, str]:
    return {
        fold_without_accents(name).replace(" ", "-"): code
        for locale in _NAMING_LOCALES
        for code, name in Locale(locale).languages.items()
        if len(code) == 2
    }


@cache
def _known() -> dict[str, ColumnHeading]:
    spellings = {
        ColumnHeading.CODE: [*_languages().values(), "jp", "cn", "kr", "ua", "cz", "eng"],
        ColumnHeading.LANGUAGE: [*_languages(), *_OTHER_OWN_NAMES.split()],
        ColumnHeading.OTHER: _OTHERS.split(),
        ColumnHeading.DETAIL: _DETAILS.split(),
        ColumnHeading.MEANING: _MEANINGS.split(),
        ColumnHeading.WORD: _WORDS.split(),
    }
    return {fold_without_accents(name): kind for kind, names in spellings.items() for name in names}
