"""Reading an uploaded word list, and reporting on it."""

from dataclasses import dataclass
from itertools import islice

from engines.common.errors import Refusal
from engines.common.messages import Message, Wording, compose, join, msg, plural, verbatim
from engines.race.words.decoding import decode
from engines.race.words.entries import ListEntry, quote
from engines.race.words.folding import fold, plain
from engines.race.words.formats import extract
from engines.race.words.rules import Reason, has_article, to_word, tokens
from engines.race.words.spelling import Spelling, mixes_alphabets, spelling_of

MAX_LIST_BYTES = 256 * 1024

_MAX_REPORT_LENGTH = 1200
_WORDS_SHOWN = 5
_PLACES = {"line": msg("line {number}"), "item": msg("item {number}")}


@dataclass(frozen=True, slots=True)
class WordList:
    """A file's usable words, the entries that were skipped, and the choices made in reading it."""

    words: tuple[str, ...]
    skipped: tuple[ListEntry, ...] = ()
    notes: tuple[Wording, ...] = ()
    unit: str = "line"

    def report(self) -> Message:
        """Say in plain text how many words there are, what was skipped and why, and what was assumed."""
        return self._report_under(plural("{count} word", "{count} words", len(self.words)))

    def _report_under(self, heading: Message) -> Message:
        for examples in (3, 2, 1, 0):
            report = join("\n", [heading, *self._describe_skipped(examples), *self.notes])
            if len(report) <= _MAX_REPORT_LENGTH:
                break
        return report

    def _describe_skipped(self, examples: int) -> list[Message]:
        lines: list[Message] = [msg("Skipped {number}:", number=len(self.skipped))] if self.skipped else []
        for reason in Reason:
            if group := [entry for entry in self.skipped if entry.reason is reason]:
                shown = [self._describe(entry) for entry in group[:examples]]
                if len(group) > examples:
                    shown.append(verbatim("…"))
                lines.append(
                    compose("- {} ({}): {}".format, reason.value, str(len(group)), join(", ", shown))
                )
        return lines

    def _describe(self, entry: ListEntry) -> Message:
        place = _PLACES[self.unit].format(number=entry.line)
        return compose("{} ({})".format, quote(entry.text), place) if entry.text.strip() else place


def read_word_list(
    data: bytes, filename: str, column: str | None = None, encoding: str | None = None
) -> WordList:
    """Read plain text, CSV, a flashcard export or JSON. Refuse a file that gives no word.

    `column` is a number, a heading or a letter. It and `encoding` are guessed unless they are given.
    """
    if len(data) > MAX_LIST_BYTES:
        raise Refusal(
            msg(
                "A word list may be at most {limit} KiB, and this file is larger. "
                "Split it, or remove the columns that are not words.",
                limit=MAX_LIST_BYTES // 1024,
            )
        )
    text, notes = decode(data, encoding)
    if not text.strip():
        raise Refusal(msg("The file is empty. Put the words in it, one a line."))
    found = extract(text, filename, column)
    spelling = spelling_of([tokens(plain(entry.text)) for entry in found.entries if not entry.reason])

    words: dict[str, str] = {}
    skipped = []
    kept = []
    for entry in found.entries:
        word = entry.reason or to_word(entry.text, spelling)
        if isinstance(word, Reason):
            skipped.append(ListEntry(entry.line, entry.text, word))
        elif (key := fold(word)) in words:
            skipped.append(ListEntry(entry.line, entry.text, Reason.REPEATED))
        else:
            words[key] = word
            kept.append(entry.text)
    notes += [*found.notes, *_changes(kept, spelling)]
    if notes and words:
        first = ", ".join(islice(words.values(), _WORDS_SHOWN))
        notes.append(msg("The first words, as read: {words}", words=first))

    word_list = WordList(tuple(words.values()), tuple(skipped), tuple(notes), found.unit)
    if not words:
        heading = msg("The file has no usable word. Write one a line, in letters only.")
        raise Refusal(word_list._report_under(heading))
    return word_list


def _changes(entries: list[str], spelling: Spelling) -> list[Message]:
    """Say how words came to differ from what the file has."""
    changed = {
        msg("Leading articles were dropped ({number}), as in {example}."): [
            entry for entry in entries if has_article(entry, spelling)
        ],
        msg("Look-alike letters from another alphabet were replaced ({number}), as in {example}."): [
            entry for entry in entries if any(map(mixes_alphabets, tokens(entry)))
        ],
        msg("The list looks Turkish, so a capital I became ı ({number}), as in {example}."): [
            entry for entry in entries if spelling.turkish and "I" in entry
        ],
    }
    return [note.format(number=len(some), example=quote(some[0])) for note, some in changed.items() if some]
