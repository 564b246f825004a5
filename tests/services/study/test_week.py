"""A class of five, from Monday to Sunday."""

import csv
from dataclasses import replace

from engines.race.waves import Difficulty
from engines.season.points import Pursuit
from services.race import RaceOptions
from tests.services.clock import set_day
from tests.services.playing import PLAYER, Screen
from tests.services.study.studying import WEEK, study, take_lesson

MONDAY = 20_451
TEACHER = PLAYER
CLASS = KEEN, STEADY, STUCK, LATE, ABSENT = [
    replace(PLAYER, id=PLAYER.id + 10 + n, name=name)
    for n, name in enumerate(["keen", "steady", "stuck", "=late()", "absent"])
]


async def race_with_clues(arcade, pass_time):
    """The class takes turns, and nobody knows "tree"."""
    screen = Screen()
    live = await arcade.races.start(
        TEACHER, RaceOptions(Difficulty.EASY, 90, "week-3", has_clues=True), screen
    )
    for turn in range(40):
        await pass_time(2)
        if ship := next((ship for ship in live.race.ships if ship.word != "tree"), None):
            racer = CLASS[turn % len(CLASS)]
            live.fire(racer.id, racer.name, ship.clue.shots[0])
    arcade.races.stop(TEACHER)
    return await screen.result


async def test_a_class_of_five_learns_a_deck_in_a_week(arcade, pass_time, monkeypatch):
    set_day(monkeypatch, MONDAY)
    preview = await arcade.deck_uploads.upload(TEACHER, "Week 3.csv", WEEK.encode())
    assert len(preview.word_list.cards) == 8

    result = await race_with_clues(arcade, pass_time)
    assert [clue.answer for clue in result.race.missed_clues] == ["el árbol"]
    assert (len(result.placings), result.board.key.endswith("/clues")) == (5, True)
    marks = await take_lesson(arcade, KEEN, await arcade.studies.start_missed(KEEN, result.saved_as))
    assert [mark.card.meaning for mark in marks] == ["tree", "tree"]

    asked = {}
    for day in range(7):
        set_day(monkeypatch, MONDAY + day)
        if day == 3:
            corrected = WEEK.replace("la lus", "la luz").encode()
            preview = await arcade.deck_uploads.upload(TEACHER, "Week 3.csv", corrected)
            assert "7 cards are unchanged" in preview.outcome
            standing = await arcade.studies.look(KEEN, "week-3")
            assert (standing.new, standing.learnt) == (1, 7)
        asked[day] = len(await study(arcade, KEEN, "week-3"))
        await study(arcade, STUCK, "week-3", never_knows={"tree", "to get up"})
        if day % 2 == 0:
            await study(arcade, STEADY, "week-3", never_knows={"tree"})
    await study(arcade, LATE, "week-3")
    assert (asked[0], asked[1], asked[2], asked[3]) == (14, 8, 0, 2)

    report = await arcade.reports.of_class(TEACHER, "week-3")
    figures = [(report.names[row.player_id], row.seen, row.learnt) for row in report.learners]
    assert figures == [("keen", 8, 8), ("steady", 8, 7), ("stuck", 8, 6), ("=late()", 8, 0)]
    hardest = [(report.deck.card(row.card).meaning, row.misses) for row in report.cards[:3]]
    assert (hardest[:2], hardest[2][1]) == ([("tree", 11), ("to get up", 7)], 0)
    *_, last = csv.reader(str(report.learners_csv()).splitlines())
    assert last == ["'=late()", "1", "2026-01-04", "8", "0", "8", "0"]

    assert (await arcade.profiles.of(STUCK.id, STUCK.guild_id)).streak.length == 7
    assert (await arcade.seasons.look(LATE)).tally == {Pursuit.STUDY: 15}
