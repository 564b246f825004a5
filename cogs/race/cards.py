"""The race's board and its Fire form."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from cogs.kit import text
from cogs.kit.card import Card
from cogs.kit.controls import button, custom_id
from cogs.kit.layout import Field, Form, Small, Text
from engines.common.messages import Message, compose, join, msg, msg_in, verbatim
from engines.race import view
from engines.race.canvas import width
from engines.race.scoring import Racer
from engines.race.shots import Judgement
from engines.race.sprites import Ship
from engines.race.state import Race
from engines.race.waves import Rules
from services.race import Frame, Result

PHONE_ROWS, PHONE_COLUMNS = 6, 26
"""Of sky. With its other lines, the board then fits 360 px of width, above a phone's keyboard."""
_LINE_WIDTH, _NAME_WIDTH = 36, 8
_CLUE_IN_FORM, _ANSWER_WIDTH = 100, 22
RACERS_SHOWN = 10
GAP = " · "
FIRE = msg_in("shoot", "Fire")
TYPE_OR_FIRE = msg("Type a ship's word, or press Fire.")
QUIET = msg("Shoot with the Fire button or /fire.")


def frame_card(frame: Frame, advice: Sequence[Message]) -> Card:
    """Draw a frame, always of one height. The most urgent words stand last, above the keyboard."""
    race = frame.race
    if race.rules.has_clues:
        advice = [msg("Type an answer, or press Fire.") if line == TYPE_OR_FIRE else line for line in advice]
    lines = [
        _preamble(settings(frame), (QUIET,) if frame.quiet else tuple(advice), legend(race.rules)),
        view.status(race),
        _standings(frame),
        _last_landing(race) if race.rules.has_clues else None,
        compose("```\n{}\n```".format, frame.board_of(PHONE_ROWS, PHONE_COLUMNS)),
        _urgent(frame),
    ]
    fire = button(FIRE, "race-fire", frame.race_id, main=True, emoji="🎯", disabled=not race.launched)
    return Card(content=join("\n", lines), rows=[[fire]], shared=True)


def fire_form(
    race: Race, ships: Sequence[Ship], racer: Racer | None, last: Sequence[Judgement], *ids: int
) -> Form:
    labels = (
        text.bold(text.phrase(ship.clue.meaning, _CLUE_IN_FORM)) if ship.clue else _word(ship.label)
        for ship in ships
    )
    words = join(GAP, labels) or msg("No ships just now.")
    title = join(GAP, [view.clock(race), view.tally(racer, race) if racer else None])
    return Form(
        title,
        custom_id("race-shot", *ids),
        [
            Text(words),
            Field(
                msg("Answers to shoot") if race.clues else msg("Words to shoot"),
                msg("The first is the most urgent"),
            ),
            Small(text.plain(view.judged(last))) if last else Small(),
        ],
    )


def legend(rules: Rules) -> Message:
    """Return the line that explains a race's figures."""
    if rules.has_clues:
        return msg("Ships carry a meaning. Shoot one with its answer.")
    if rules.is_fitted:
        return msg("Fitted to your speed. Most words a minute (WPM) wins.")
    return msg("×5 = five times the points. Each kill adds 1, and a typo resets it.")


def name_list(names: Sequence[str]) -> Message:
    """Return the first few names, and how many others there are."""
    return join(", ", [*map(text.name, names[:RACERS_SHOWN]), more(len(names) - RACERS_SHOWN)])


def more(hidden: int) -> Message | None:
    return msg("and {count} more", count=hidden) if hidden > 0 else None


def settings(shown: Frame | Result) -> Message:
    return _named_settings(shown.race.rules, shown.words, shown.is_daily)


@lru_cache(maxsize=1024)
def _named_settings(rules: Rules, words: str, is_daily: bool) -> Message:
    kind = msg("Daily race") if is_daily else msg("Practice") if rules.is_practice else msg("Race")
    return join(GAP, [kind, view.settings(rules, text.plain(words))])


@lru_cache(maxsize=1024)
def _preamble(settings: str, advice: tuple[str, ...], legend: str) -> Message:
    return text.small(join("\n", [settings, *advice, legend]))


def _standings(frame: Frame) -> Message:
    """Return the leaders who fit on one line, each with their tally."""
    race, entries = frame.race, []
    for racer_id, racer in race.standings()[:RACERS_SHOWN]:
        name, name_width = _short_name(frame.names[racer_id])
        tally = view.tally(racer, race)
        entries.append((join(" ", [text.bold(name), tally]), name_width + 1 + len(tally)))
    if not entries:
        return msg("No hits yet.")
    shown = _fitting(entries, _LINE_WIDTH - len(" · +9"))
    hidden = len(race.racers) - len(shown)
    return join(GAP, [*shown, f"+{hidden}" if hidden else None])


def _last_landing(race: Race) -> Message:
    """Return the answer of the ship that landed last. Its meaning has what is left of the line."""
    if not (race.landed and (clue := race.landed[-1].clue)):
        return msg("No ship has landed.")
    answer = str(text.shorten(clue.answer, _ANSWER_WIDTH))
    meaning = text.phrase(clue.meaning, _LINE_WIDTH - len(f"## → {answer}") - 1)
    return join(" ", ["💥", meaning, "→", text.bold(text.phrase(answer))])


def _urgent(frame: Frame) -> Message:
    if frame.paused:
        return msg("⏸ Paused until I can hear you again.")
    if frame.countdown:
        return msg("Get ready…")
    words = _fitting(
        ((_word(ship.label), width(ship.word)) for ship in frame.race.most_urgent()), _LINE_WIDTH - 3
    )
    return join(" ", ["🔻", join(GAP, words)]) if words else msg("The sky is clear.")


def _fitting(entries: Iterable[tuple[Message, int]], room: int) -> list[Message]:
    """Return the first of the entries that share a line, given their widths. There is always room for one."""
    fitted: list[Message] = []
    for markdown, cells in entries:
        room -= cells + len(GAP) * bool(fitted)
        if room < 0 and fitted:
            break
        fitted.append(markdown)
    return fitted


@lru_cache(maxsize=8192)
def _word(label: str) -> Message:
    return verbatim(f"**{text.escaped(label)}**")


@lru_cache(maxsize=8192)
def _short_name(name: str) -> tuple[Message, int]:
    short = text.shorten(name, _NAME_WIDTH)
    return text.name(short), width(str(short))
