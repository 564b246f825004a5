"""The race's lobby, board, form and result."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from cogs import text
from cogs.card import Card, Tone
from cogs.controls import Control, button, custom_id
from cogs.layout import Field, File, Form, Heading, Row, Small, Text
from cogs.rewards import next_steps
from engines.race import view
from engines.race.canvas import width
from engines.race.scoring import Racer
from engines.race.shots import Judgement
from engines.race.sprites import Ship
from engines.race.state import Race
from engines.race.waves import Rules
from engines.wording import compose, join, msg, msg_in, plural
from services.races import Ending, Frame, Interrupted, Lobby, Placing, Result
from services.rankings.boards import Board, Game

PHONE_ROWS, PHONE_COLUMNS = 6, 26
"""Of sky. With its other lines, the board then fits 360 px of width, above a phone's keyboard."""
_LINE_WIDTH, _NAME_WIDTH = 36, 8
_RACERS_SHOWN = 10
_GAP = " · "
_RAID = msg("💥 **{damage:,}** damage to the /raid boss")
_TONES = {Ending.WON: Tone.WON, Ending.LOST: Tone.LOST}
_FIRE = msg_in("shoot", "Fire")
_QUIET = msg("Shoot with the Fire button or /fire.")


def frame_card(frame: Frame, advice: Sequence[str]) -> Card:
    """Every frame has the same height. The most urgent stands last, where a keyboard leaves it in view."""
    race = frame.race
    lines = [
        _preamble(_settings(frame), (_QUIET,) if frame.quiet else tuple(advice)),
        view.status(race),
        _standings(frame),
        compose("```\n{}\n```".format, frame.board_of(PHONE_ROWS, PHONE_COLUMNS)),
        _urgent(frame),
    ]
    fire = button(_FIRE, "race-fire", frame.race_id, main=True, emoji="🎯", disabled=not race.launched)
    return Card(content=join("\n", lines), rows=[[fire]], shared=True)


def fire_form(
    race: Race, ships: Sequence[Ship], racer: Racer | None, last: Sequence[Judgement], *ids: int
) -> Form:
    words = _GAP.join(_word(ship.label) for ship in ships) or msg("No ships just now.")
    score = join(" ", [view.points(racer, race), f"×{racer.multiplier}"]) if racer else None
    title = join(_GAP, [view.clock(race), score])
    return Form(
        title,
        custom_id("race-shot", *ids),
        [
            Text(words),
            Field(msg("Words to shoot"), msg("The first is the most urgent")),
            Small(text.plain(view.judged(last))) if last else Small(),
        ],
    )


def lobby_card(lobby: Lobby) -> Card:
    if lobby.called_off:
        return closed_lobby_card(lobby.called_off)
    options, names = lobby.options, list(lobby.members.values())
    racers = [*map(text.name, names[:_RACERS_SHOWN]), _more(len(names) - _RACERS_SHOWN)]
    how = _QUIET if options.quiet else msg("Type a ship's word, or press Fire.")
    return Card.of(
        Heading(msg("🚀 Who wants to race?")),
        Small(text.plain(view.settings(options.rules(), options.words)), how),
        Text(text.bold(plural("{count} racer", "{count} racers", len(names))), join(", ", racers)),
        Text(
            msg(
                "It starts {when}, or when {host} says.",
                when=f"<t:{lobby.starts_at:.0f}:R>",
                host=text.name(lobby.host.name),
            )
        ),
        Row(
            button(msg("Join or leave"), "race-join", lobby.id, main=True),
            button(msg("Start now"), "race-go", lobby.id),
        ),
        Row(
            button(
                msg("Quiet: on") if options.quiet else msg("Quiet: off"),
                "race-quiet",
                lobby.id,
                int(not options.quiet),
            ),
            button(msg("Cancel"), "race-cancel", lobby.id),
        ),
        tone=Tone.PLAYING,
        shared=True,
    )


def closed_lobby_card(why: Ending = Ending.STOPPED) -> Card:
    shutdown = msg("The bot is shutting down, so this race is called off.")
    headline = shutdown if why is Ending.SHUTDOWN else msg("This race was called off.")
    return Card.of(
        Text(headline),
        Row(button(msg("New lobby"), "race-lobby"), button(msg("More games"), "help")),
        shared=True,
    )


def result_card(result: Result, *, can_attach: bool) -> Card:
    shown = result.placings[:_RACERS_SHOWN]
    hidden = len(result.placings) - len(shown)
    best = next((placing.remarks[0] for placing in shown if placing.is_best), None)
    return Card.of(
        Heading(result.headline),
        Text(
            *(_placing(placing, number, result.race) for number, placing in enumerate(shown, 1)),
            _more(hidden),
        ),
        Text(_RAID.format(damage=result.raid_damage)) if result.raid_damage else None,
        File("results.txt", join("\n", result.lines())) if hidden and can_attach else None,
        Small(join(" ", ["⭐", text.plain(best)]) if best else _settings(result), result.fate, result.note),
        *_ways_on(result.saved_as, len(result.placings), result.board, is_daily=result.is_daily),
        tone=_TONES.get(result.ending, Tone.NEUTRAL),
        shared=True,
    )


def interrupted_card(interrupted: Interrupted) -> Card:
    race, results = interrupted.race, interrupted.results
    lines = [
        join(_GAP, [name and text.bold(text.name(name)), points])
        for name, points in interrupted.standings()[:_RACERS_SHOWN]
    ]
    saved = msg("Scores are saved as they stood a few seconds before.") if results else None
    board = Board(results[0].board) if results else None
    return Card.of(
        Heading(Ending.INTERRUPTED.headline),
        Text(*lines, _more(len(results) - _RACERS_SHOWN)),
        Small(saved),
        *_ways_on(race.id, len(results), board, is_daily=race.day is not None),
        shared=True,
    )


def _ways_on(race_id: int | None, racers: int, board: Board | None, *, is_daily: bool) -> list[Row]:
    if is_daily:
        return [Row(*next_steps(Game.DAILY))]
    again: list[Control] = []
    if race_id and racers > 1:
        again.append(button(msg("Rematch"), "race-rematch", race_id, main=True))
    if race_id:
        again.append(button(msg("Restart"), "race-restart", race_id, main=not again))
    return [Row(*again), Row(*next_steps(Game.RACE, board))]


def _placing(placing: Placing, number: int, race: Race) -> str:
    name = f"{placing.place or number}\\. **{text.name(placing.name)}**"
    heading = join(_GAP, [name, view.points(placing.racer, race)])
    details = [view.figures(placing.racer, race), *(() if placing.is_best else placing.remarks)]
    trophies = (won.trophy for won in placing.earned)
    return join(
        "\n", [join(" ", [heading, "⭐" * placing.is_best]), text.small(join("\n", details)), *trophies]
    )


def _more(hidden: int) -> str | None:
    return msg("and {count} more", count=hidden) if hidden > 0 else None


def _settings(shown: Frame | Result) -> str:
    return _named_settings(shown.race.rules, shown.words, shown.is_daily)


@lru_cache(maxsize=1024)
def _named_settings(rules: Rules, words: str, is_daily: bool) -> str:
    kind = msg("Daily race") if is_daily else msg("Race")
    return join(_GAP, [kind, view.settings(rules, text.plain(words))])


@lru_cache(maxsize=1024)
def _preamble(settings: str, advice: tuple[str, ...]) -> str:
    return text.small(join("\n", [settings, *advice]))


def _standings(frame: Frame) -> str:
    """The leaders who fit on one line, each with their multiplier."""
    race, entries = frame.race, []
    for racer_id, racer in race.standings()[:_RACERS_SHOWN]:
        name, name_width = _short_name(frame.names[racer_id])
        figure = f"{race.points(racer)} ×{racer.multiplier}"
        entries.append((f"**{name}** {figure}", name_width + 1 + len(figure)))
    if not entries:
        return msg("No hits yet.")
    shown = _fitting(entries, _LINE_WIDTH - len(" · +9"))
    return _GAP.join(shown) + (f"{_GAP}+{hidden}" if (hidden := len(race.racers) - len(shown)) else "")


def _urgent(frame: Frame) -> str:
    if frame.paused:
        return msg("⏸ Paused until I can hear you again.")
    if frame.countdown:
        return msg("Get ready…")
    words = _fitting(
        ((_word(ship.label), width(ship.word)) for ship in frame.race.most_urgent()), _LINE_WIDTH - 3
    )
    return f"🔻 {_GAP.join(words)}" if words else msg("The sky is clear.")


def _fitting(entries: Iterable[tuple[str, int]], room: int) -> list[str]:
    """The first of the entries that share a line, given their widths. There is always room for one."""
    fitted: list[str] = []
    for markdown, cells in entries:
        room -= cells + len(_GAP) * bool(fitted)
        if room < 0 and fitted:
            break
        fitted.append(markdown)
    return fitted


@lru_cache(maxsize=8192)
def _word(label: str) -> str:
    return f"**{text.plain(label)}**"


@lru_cache(maxsize=8192)
def _short_name(name: str) -> tuple[str, int]:
    short = text.shorten(name, _NAME_WIDTH)
    return text.name(short), width(short)
