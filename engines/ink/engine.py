"""Runs an ink story from one choice to the next."""

import html
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from hashlib import blake2b

from bink.story import Story

from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.fiction import limits
from engines.fiction.pages import Awaits, Credits, Finale, Paragraph, StoryPage, Tap

MAX_LINES = 2000
MAX_CHOICES = 100
SLICE_MILLISECONDS, MAX_SLICES = 2, 500
"""bink counts no steps, so a loop is known by the slices of time that pass without a new line."""

_INK_SEEDS = 1 << 20  # ink adds to its seed, in 32 bits
_TELLING_LENGTH = 16
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_MARKUP = re.compile(
    r"</?(?:[abipsu]|em|strong|span|div|small|big|su[bp]|center|h[1-6r]|img|font|color|size)"
    r"(?:(?: \w+)?=[^<>]{1,200})? ?/?>",
    re.IGNORECASE,
)


class InkEngine:
    """An `Engine` whose state is ink's own JSON save, beside the name of an ending that has begun."""

    verbs: Mapping[str, str] = {}
    counts_endings = True
    memory_factor = 30

    def __init__(self, story: bytes) -> None:
        self._source = story.decode()
        self._errors: list[str] = []
        try:
            self._story = self._load()
            self._unplayed = json.loads(self._story.save_state())
            self._story.continue_async(SLICE_MILLISECONDS)  # only this looks for external functions
        except RuntimeError as error:
            raise _unplayable(str(error)) from None
        self._story = self._load()

    @cached_property
    def credits(self) -> Credits:
        with self._running():
            tags = _named(self._story.get_global_tags())
        title, author, blurb, *figures = (tags.get(name, "") for name in Credits._fields)
        endings, minutes = (int(figure) if re.fullmatch("[0-9]{1,4}", figure) else 0 for figure in figures)
        return Credits(title, author, blurb, endings, minutes)

    def begin(self, dice: int) -> tuple[str, StoryPage]:
        with self._running():
            self._story.load_state(json.dumps(self._unplayed | {"storySeed": dice % _INK_SEEDS}))
            return self._tell("", "")

    def advance(self, state: str, dice: int, move: str) -> tuple[str, StoryPage]:
        del dice  # ink's save holds its own, seeded at the start, and a shuffle needs them to stay
        saved = json.loads(state)
        with self._running():
            self._story.load_state(json.dumps(saved["ink"]))
            chosen = self._choices()[int(move) - 1]
            self._story.choose_choice_index(int(move) - 1)
            return self._tell(saved["ending"], chosen.words)

    def _load(self) -> Story:
        story, errors = Story(self._source), self._errors
        story.set_allow_external_function_fallbacks(True)
        story.set_error_handler(lambda message, fatal: errors.append(message) if fatal else None)
        return story

    @contextmanager
    def _running(self) -> Iterator[None]:
        """Replace a story that was stopped halfway through a line, which no save puts right."""
        self._errors.clear()
        try:
            yield
        except BaseException as error:  # a worker's interruption too
            self._story = self._load()
            if isinstance(error, RuntimeError):
                raise limits.fault(error) from None
            raise

    def _tell(self, ending: str, chosen: str) -> tuple[str, StoryPage]:
        lines, tags = self._read_on()
        ending = _named(tags).get("ending", ending)
        text, choices = tuple(map(Paragraph, lines)), self._choices()
        if choices:
            page = StoryPage(text, Awaits.CHOICE, choices=choices)
        else:
            page = StoryPage(text, Awaits.NOTHING, ending=_finale(ending, [chosen, *lines]))
        state = {"ending": ending, "ink": json.loads(self._story.save_state())}
        return json.dumps(state, separators=(",", ":")), page

    def _read_on(self) -> tuple[list[str], list[str]]:
        """Return the lines and the tags up to the next choice."""
        story, length, slices = self._story, 0, 0
        lines: list[str] = []
        tags: list[str] = []
        while story.can_continue():
            while not story.continue_async(SLICE_MILLISECONDS):
                if (slices := slices + 1) > MAX_SLICES:
                    raise limits.endless()
            lines.append(story.current_text)
            tags += story.tags
            length += len(lines[-1])
            if length > limits.MAX_TEXT or len(lines) > MAX_LINES:
                raise limits.flood()
        # Many stories simply stop, with no `-> END`, and a reader takes that for the end.
        if faults := [error for error in self._errors if "ran out of content" not in error]:
            raise limits.fault(faults[0])
        return [line for line in map(_plain, lines) if line], tags

    def _choices(self) -> tuple[Tap, ...]:
        choices = list(self._story.choices)
        if len(choices) > MAX_CHOICES or sum(map(len, choices)) > limits.MAX_TEXT:
            raise limits.flood()
        return tuple(Tap(str(number), _plain(words) or "…") for number, words in enumerate(choices, 1))


def _unplayable(error: str) -> Refusal:
    if "too old" in error:
        return Refusal(
            msg("This story was compiled by a version of ink that is too old. Export it again from Inky.")
        )
    if "was newer" in error:
        return Refusal(
            msg("This story was compiled by a version of ink that is too new. Export it with ink 1.2.")
        )
    if missing := re.search(r"Missing function binding for externals?: '([^']*)'", error):
        return Refusal(
            msg(
                "This story calls an external function that is missing here: {names}. "
                "Give it an ink function of the same name to fall back on, and export it again.",
                names=", ".join(sorted(missing[1].split(", ")))[:200],
            )
        )
    return limits.cut_off()


def _plain(line: str) -> str:
    """Return a line without the HTML that stories written for the web or for Unity carry."""
    return limits.printable(html.unescape(_MARKUP.sub("", _BREAK.sub("\n", line)))).strip()


def _named(tags: Iterable[str]) -> dict[str, str]:
    pairs = (tag.partition(":") for tag in tags)
    return {name.strip().casefold(): _plain(value)[:300] for name, colon, value in pairs if colon}


def _finale(name: str, lines: list[str]) -> Finale:
    """Know an unnamed ending by its last line that says more than "The End", whatever numbers are in it."""
    if name:
        return Finale(name.casefold(), name)
    last = next((line for line in reversed(lines) if len(line) > _TELLING_LENGTH), " ".join(lines))
    return Finale(blake2b(re.sub(r"\d+", "", last).encode(), digest_size=6).hexdigest())
