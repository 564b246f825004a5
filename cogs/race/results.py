"""The cards that show how a race ended."""

from collections.abc import Iterator

from cogs.common.endings import next_steps
from cogs.kit import text
from cogs.kit.card import Card, Tone
from cogs.kit.controls import Control, button
from cogs.kit.layout import File, Heading, Part, Row, Small, Text
from cogs.race.cards import GAP, RACERS_SHOWN, more, name_list, settings
from cogs.raid.cards import strike_lines
from cogs.study.lesson_cards import pair
from engines.common.messages import Message, join, msg, plural
from engines.race import view
from engines.race.waves import Difficulty
from engines.raid.rules import RACE_MIN_KILLS
from engines.study.deck import Flashcard
from services.leaderboard.boards import GameKind, Leaderboard
from services.race import Ending, Interrupted, OwnResult, Placing, Result
from services.race.standings import points_of

_SIDE_SHOWN = 40
_TONES = {Ending.WON: Tone.WON, Ending.LOST: Tone.LOST}


def result_card(result: Result, *, can_attach: bool) -> Card:
    shown, rules = result.placings[:RACERS_SHOWN], result.race.rules
    hidden = len(result.placings) - len(shown)
    is_cut = hidden or len(result.without_hits) > RACERS_SHOWN
    best = next((placing.remarks[0] for placing in shown if placing.is_best), None)
    ways_on = _ways_on(result.saved_as, len(result.placings), result.board, is_daily=result.is_daily)
    if rules.is_practice:
        ways_on = _ways_on_from_practice()
    return Card.of(
        Heading(result.headline),
        Text(*(_placing(placing, number, result) for number, placing in enumerate(shown, 1)), more(hidden)),
        Text(_without_hits(result), _place_today(result)),
        Text(*strike_lines(result.blows), *_without_strike(result)),
        *_missed(result),
        File("results.txt", join("\n", result.lines())) if is_cut and shown and can_attach else None,
        Small(
            msg("Ranked by words a minute (WPM).")
            if rules.is_fitted and shown and not rules.is_practice
            else None,
            join(" ", ["⭐", text.plain(best)]) if best else settings(result),
            result.fate,
            result.note,
        ),
        *(() if result.is_closed else ways_on),
        tone=_TONES.get(result.ending, Tone.NEUTRAL),
        shared=True,
    )


def interrupted_card(interrupted: Interrupted) -> Card:
    race, results = interrupted.race, interrupted.results
    lines = [
        join(GAP, [name and text.bold(text.name(name)), points])
        for name, points in interrupted.standings()[:RACERS_SHOWN]
    ]
    trophies = [
        join(GAP, [text.name(interrupted.names.get(racer, "")), won.trophy])
        for racer, earned in interrupted.earned.items()
        for won in earned
    ]
    saved = msg("Scores are saved as they stood a few seconds before.") if results else None
    board = Leaderboard(results[0].board) if results else None
    return Card.of(
        Heading(Ending.INTERRUPTED.headline),
        Text(*lines, more(len(results) - RACERS_SHOWN)),
        Text(*trophies[:RACERS_SHOWN], *strike_lines(interrupted.blows)),
        Small(saved),
        *_ways_on(race.id, len(results), board, is_daily=race.day is not None),
        shared=True,
    )


def own_result_card(own: OwnResult) -> Card:
    race, result, place = own
    points = view.worded_points(points_of(race, result.score, result.wpm), Difficulty(race.difficulty))
    return Card.of(
        Text(
            text.bold(msg("Place {place} of {racers}", place=place.number, racers=place.out_of)),
            join(GAP, [points, plural("{count} hit", "{count} hits", result.hits)]),
        ),
        private=True,
    )


def _ways_on(race_id: int | None, racers: int, board: Leaderboard | None, *, is_daily: bool) -> list[Row]:
    if is_daily:
        return [Row(*next_steps(GameKind.DAILY))]
    again: list[Control] = []
    if race_id and racers > 1:
        again.append(button(msg("Rematch"), "race-rematch", race_id, main=True))
    if race_id:
        again.append(button(msg("Restart"), "race-restart", race_id, main=not again))
    own_place = button(msg("My place"), "race-place", race_id) if race_id and racers > RACERS_SHOWN else None
    return [Row(own_place), Row(*again), Row(*next_steps(GameKind.RACE, board))]


def _ways_on_from_practice() -> list[Row]:
    return [
        Row(button(msg("Practise again"), "race-practise", main=True)),
        Row(button(msg("My typing"), "profile-typing"), button(msg("More games"), "help")),
    ]


def _missed(result: Result) -> list[Part]:
    """Return the cards whose ships landed, with the button that studies them."""
    if not (missed := result.race.missed_clues):
        return []
    lines = (pair(Flashcard(clue.answer, clue.meaning), _SIDE_SHOWN) for clue in missed)
    study = (
        button(msg("Study these"), "study-missed", result.saved_as, emoji="📚") if result.saved_as else None
    )
    return [Text(text.bold(msg("Missed:")), *lines), Row(study)]


def _placing(placing: Placing, number: int, result: Result) -> Message:
    """Return a racer's lines. A daily race's one racer has no number, since the day gives the place."""
    place = "" if result.is_daily else f"{placing.place or number}\\. "
    heading = join(
        GAP, [join("", [place, text.bold(text.name(placing.name))]), view.points(placing.racer, result.race)]
    )
    details = [view.figures(placing.racer, result.race), *(() if placing.is_best else placing.remarks)]
    trophies = (won.trophy for won in placing.earned)
    return join(
        "\n", [join(" ", [heading, "⭐" * placing.is_best]), text.small(join("\n", details)), *trophies]
    )


def _without_hits(result: Result) -> Message | None:
    if result.placings and result.without_hits:
        return result.last_place(name_list(result.without_hits))
    return None


def _without_strike(result: Result) -> Iterator[Message]:
    too_few = msg("No raid strike for {names}: it takes {hits} hits.")
    used = msg("No raid strike for {names}: a race strikes once a day.")
    for reason, had_enough in ((too_few, False), (used, True)):
        if names := [name for name, hits in result.without_strike if (hits >= RACE_MIN_KILLS) == had_enough]:
            yield text.small(reason.format(names=name_list(names), hits=RACE_MIN_KILLS))


def _place_today(result: Result) -> Message | None:
    if place := result.place_today:
        return msg(
            "Place **{place}** of {racers} on this server so far.", place=place.number, racers=place.out_of
        )
    return None
