"""Telling a word list's format from its text, and taking its rows."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from engines.common.errors import Refusal
from engines.common.messages import Wording, msg
from engines.race.words.rules import has_article, to_word, tokens
from engines.study.files.delimited import split_rows, usual_width
from engines.study.files.headers import find_header
from engines.study.files.headings import ColumnHeading, heading_of
from engines.study.files.json_lists import read_json
from engines.study.files.markup import field_texts
from engines.study.files.sheets import ListEntry, Sheet, SourceFile, TableRow, check_count, with_sub_decks

_JSON_START = re.compile(r'\s*(?:\{\s*["}]|\[\s*["{\[\]])')
# A fence stands on a line of its own, or on one with the start or the end of JSON.
_CODE_BLOCK = re.compile(
    r"^[ \t]*+(`{3,}+|~~~)(\w*+)(?=[ \t]*+(?:$|[\[{]))(.*?)(?:(?<!`)\1[ \t]*+$|\Z)", re.MULTILINE | re.DOTALL
)
_PAGE_START = re.compile(r"\s*<(?:!doctype|html|\?xml)", re.IGNORECASE)
_ANKI_SETTING = re.compile(r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)")
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_EXCEL_SEPARATOR = re.compile(r'"?sep=([^"])"?[,;\t ]*', re.IGNORECASE)
_COMMENT = re.compile(r"\s*(?:#+|//)(?: |$)")
_DELIMITERS = "\t;|,"
_GLOSS = re.compile(r"\s[-–—=]\s|:\s|=")
_SIGNS = r"/\\:#*@~>=+%$^_→•–—|;<&.-"
# Quizlet lets people type any separator. It is the first run of signs after the term.
_OWN_SEPARATOR = re.compile(rf"\s*\w(?:[^,\t{{(\[{_SIGNS}]|\b-\b|\.(?!\.))*+([{_SIGNS}]++)\s*\S")
_NOT_OWN_SEPARATORS = {*"|;-–—:=_<&", "://", "</", "&#"}
"""These are read as a table or a gloss, or belong to a name, a link or HTML."""
_TIGHT_SEPARATOR = re.compile(r"\s*\w++([:–—]|-(?=\w++ \w))\w")
"""Straight after a line's first word, these signs do separate. A hyphen does so only before a phrase."""
_BETWEEN_CARDS = r"(?:(?<!;);(?!;)|\|\|)"
_FLAGGED = re.compile(r"[^\s/,;]+/\S+(?:\s.*)?")
_HUNSPELL_FLAGS = re.compile(r"/\S*(?:\s.*)?|\s\w\w:.*|\t.*")
_LIST_SEPARATORS = re.compile(r"[,;|\t，、；]")
_PROSE_SEPARATORS = re.compile(r"[\s,;|—…，、；。！？]+|--")
_SAMPLE_LINES = 400
_SIGNS_A_WORD = 3


def read_text(text: str, filename: str, *, as_table: bool = False) -> SourceFile:
    """Find the rows of a text. The file's name settles only what its content leaves open."""
    suffix = filename.rpartition(".")[2].lower()
    code, language = _inside_fences(text)
    if not code.strip():
        return _read(text, suffix, as_table=as_table)
    found = _read(code, language or suffix, as_table=as_table)
    return replace(found, notes=[msg("Only the text inside the code block was read."), *found.notes])


def _inside_fences(text: str) -> tuple[str, str]:
    """Give the code blocks of text pasted from a chat, on their own lines, and the language named."""
    kept, language, end = [], "", 0
    for block in _CODE_BLOCK.finditer(text):
        kept += ["\n" * text.count("\n", end, block.start()), block[3]]
        language, end = language or block[2].lower(), block.end()
    return "".join(kept), language


def _read(text: str, suffix: str, *, as_table: bool) -> SourceFile:
    if _JSON_START.match(text) or (suffix == "json" and text.lstrip().startswith(("{", "[", "/"))):
        return read_json(text)
    if _PAGE_START.match(text):
        raise Refusal(
            msg("This is a web page or XML, not a word list. Save the words as plain text, one a line.")
        )
    check_count(text.count("\n") // 2)  # every other line may be blank
    lines = text.split("\n")
    _check_words([max(lines, key=len)])
    if _ANKI_SETTING.match(text.lstrip()):
        return _read_anki(lines)
    comments = [TableRow(n, [line]) for n, line in enumerate(lines, 1) if _COMMENT.match(line)]
    for comment in comments:
        lines[comment.line - 1] = ""
    if _is_hunspell(lines, suffix):
        found = _read_hunspell(lines)
    else:
        found = _read_lines(lines, as_table=as_table, is_spreadsheet=suffix in {"csv", "tsv"})
    return replace(found, comments=comments)


def _check_words(texts: Iterable[str]) -> None:
    """Refuse text that is far past the limit, before the work of splitting it."""
    check_count(sum(text.count(sign) for text in texts for sign in f" {_DELIMITERS}") // _SIGNS_A_WORD)


def _is_hunspell(lines: list[str], suffix: str) -> bool:
    """Return whether this is a spelling dictionary: a count first, and flags after a slash."""
    first = next((line for line in lines if line.strip()), "")
    signs = (first.strip().isdigit(), suffix == "dic", any(map(_FLAGGED.fullmatch, lines)))
    return sum(signs) >= 2


def _read_hunspell(lines: list[str]) -> SourceFile:
    stems = [entry for entry in _written(lines) if not entry.text.strip().isdigit()]
    bare = [ListEntry(entry.line, _HUNSPELL_FLAGS.sub("", entry.text, 1)) for entry in stems]
    return _bare_words(bare, msg("It was read as a Hunspell dictionary, without its flags."))


def _read_anki(lines: list[str]) -> SourceFile:
    settings = {}
    for index, line in enumerate(lines):
        if match := _ANKI_SETTING.match(line.strip(" ")):
            settings[match[1]] = match[2]
            lines[index] = ""
        elif line.strip():
            break
    # A trip through a spreadsheet pads the settings with empty cells.
    separator = settings.get("separator", "")
    delimiter = _ANKI_SEPARATORS.get(separator.strip("\t ,;").lower())
    delimiter = delimiter or separator[:1]
    # It may also change the separator and leave the setting behind.
    if not delimiter or not any(delimiter in line for line in lines):
        delimiter = _find_delimiter(lines) or "\t"
    special = {
        name: int(number[0]) - 1
        for name, value in settings.items()
        if name.endswith(" column") and (number := re.search(r"\d{1,4}", value))
    }

    def fields_of(row: TableRow) -> TableRow:
        return TableRow(row.line, ["" if n in special.values() else cell for n, cell in enumerate(row.cells)])

    notes = (
        (row.cell(special.get("deck column", -1)), fields_of(row)) for row in split_rows(lines, delimiter)
    )
    return SourceFile(with_sub_decks(notes, settings.get("columns", "").split(delimiter)))


def _read_lines(lines: list[str], *, as_table: bool, is_spreadsheet: bool) -> SourceFile:
    if declared := _EXCEL_SEPARATOR.fullmatch(lines[0]):
        lines[0] = ""
    written = _written(lines)
    delimiter = declared[1] if declared else _find_delimiter(lines)
    rows = split_rows(lines, delimiter or ",")
    is_export = bool(delimiter) and (is_spreadsheet or bool(declared) or delimiter == "\t")
    # Where the delimiter parts every row in two, a slash is between alternatives.
    is_paired = len(rows) > 1 and (is_export or delimiter == ";") and _are_pairs(rows)
    if not (declared or is_paired) and (
        separator := _own_separator(written) or _separator_in_one_line(written)
    ):
        return _table(_split_cards(written, separator))
    if delimiter and _is_table(rows, is_export=is_export or is_paired):
        return _table(rows)
    if len(written) > 1 and 2 * sum(bool(_GLOSS.search(entry.text)) for entry in written) > len(written):
        return _table([TableRow(e.line, [cell.strip() for cell in _GLOSS.split(e.text, 1)]) for e in written])
    if is_spreadsheet and len(rows) == 1 and heading_of(written[0].text) is ColumnHeading.WORD:
        return _table([])
    if rows and (as_table or (is_spreadsheet and not delimiter and len(written) > 1)):
        return _table(rows)
    return _read_plain(written)


def _are_pairs(rows: list[TableRow]) -> bool:
    return 5 * sum(len(row.filled) > 1 for row in rows) >= 4 * len(rows) and usual_width(rows)[0] == 2


def _table(rows: list[TableRow]) -> SourceFile:
    return SourceFile([Sheet([row for row in rows if row.filled])])


def _bare_words(entries: list[ListEntry], *notes: Wording) -> SourceFile:
    rows = [TableRow(entry.line, [entry.text.strip()]) for entry in entries if entry.text.strip()]
    return SourceFile([Sheet(rows, headings=())], list(notes))


def _written(lines: list[str]) -> list[ListEntry]:
    return [ListEntry(number, line) for number, line in enumerate(lines, 1) if line.strip()]


def _own_separator(lines: list[ListEntry]) -> str | None:
    """Give the unusual signs, such as `::` or `/`, that follow the term on most lines."""
    sample = lines[:_SAMPLE_LINES]
    for pattern, barred in ((_OWN_SEPARATOR, _NOT_OWN_SEPARATORS), (_TIGHT_SEPARATOR, set())):
        runs = Counter(match[1] for line in sample if (match := pattern.match(line.text)))
        for run, count in runs.most_common(1):
            is_repeated = sum(line.text.count(run) for line in sample) > 1
            if run not in barred and is_repeated and 2 * count > len(sample):
                return run
    return None


def _separator_in_one_line(lines: list[ListEntry]) -> str | None:
    """Give the usual separator that parts most cards in two, if they all stand on one line."""
    cards = _split(lines, re.compile(_BETWEEN_CARDS)) if len(lines) == 1 else []
    for separator in ("\t", " - ", ","):
        if 2 * sum(card.text.count(separator) == 1 for card in cards) > len(cards) > 1:
            return separator
    return None


def _split_cards(lines: list[ListEntry], separator: str) -> list[TableRow]:
    """Split flashcards into their sides. Quizlet can also put all cards on one line, between semicolons."""
    if len(lines) == 1:
        lines = _split(lines, re.compile(f"{_BETWEEN_CARDS}(?=[^;|]*{re.escape(separator)})"))
    rows = [TableRow(line.line, [cell.strip() for cell in line.text.split(separator)]) for line in lines]
    return [row for row in rows if row.filled]


def _find_delimiter(lines: list[str]) -> str | None:
    """Give the delimiter that splits most rows alike, if a header or half of the rows have it."""
    shares = {}
    for delimiter in _DELIMITERS:
        # The semicolon that ends an HTML entity separates nothing.
        rows = split_rows([re.sub(r"&#?\w{1,10};", "", line) for line in lines[:_SAMPLE_LINES]], delimiter)
        divided = sum(len(row.cells) > 1 for row in rows)
        if divided and (2 * divided >= len(rows) or _has_wide_header(rows)):
            shares[delimiter] = divided if delimiter == "\t" else usual_width(rows)[1] * len(rows)
    return max(shares, key=shares.__getitem__, default=None)


def _has_wide_header(rows: list[TableRow]) -> bool:
    index = find_header(rows)
    return index is not None and len(rows[index].cells) > 1


def _is_table(rows: list[TableRow], *, is_export: bool) -> bool:
    """Tell rows and columns from a list of words that merely has commas in it."""
    if find_header(rows) is not None:
        return True
    if len(rows) < 2:
        return False
    if is_export:
        return True
    width, share = usual_width(rows)
    has_trailing_separators = all(not row.cells[-1] for row in rows[:-1])
    is_prose = _is_prose([row.cells[0] for row in rows])
    # Two cells a row are a word and its meaning; longer rows of nothing but words are a wrapped list.
    is_wrapped = width > 2 and all(isinstance(to_word(cell), str) for row in rows[:3] for cell in row.filled)
    return share >= 0.8 and not (has_trailing_separators or is_prose or is_wrapped)


def _read_plain(lines: list[ListEntry]) -> SourceFile:
    _check_words(line.text for line in lines)
    lines = [ListEntry(line.line, text) for line in lines for text in field_texts(line.text)]
    items = _split(lines, _LIST_SEPARATORS)
    if _is_prose([item.text for item in items]):
        note = msg("It was read as running text: every word counts.")
        return _bare_words(_split(lines, _PROSE_SEPARATORS), note)
    if len(items) > len(lines):
        return _bare_words(items, msg("Lines were split at commas and the like: every word counts."))
    return _bare_words(items)


def _is_prose(texts: list[str]) -> bool:
    """Tell running text from a list in which some entries are phrases."""
    lengths = [1 if has_article(text) else len(tokens(text)) for text in texts]
    return sum(lengths) >= 2 * len(lengths) and 2 * sum(length > 1 for length in lengths) >= len(lengths)


def _split(lines: list[ListEntry], separators: re.Pattern[str]) -> list[ListEntry]:
    return [
        ListEntry(line.line, part) for line in lines for part in separators.split(line.text) if part.strip()
    ]
