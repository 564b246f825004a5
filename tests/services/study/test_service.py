import asyncio
import csv
import json
import re
import time
from dataclasses import replace
from io import StringIO
from types import SimpleNamespace

import pytest
from sqlalchemy import func, select

from engines.common.errors import Refusal
from engines.study.files import Layout
from services import retention
from services.common.days import DAY_SECONDS
from services.race import RaceOptions
from services.study.uploads import MAX_OWN_DECKS
from storage.schema import metadata
from tests.services.playing import PLAYER, RIVAL, Screen, erase, run_race
from tests.services.study.studying import WEEK, study

ELSEWHERE, IN_DMS = replace(PLAYER, guild_id=200), replace(PLAYER, guild_id=None)


async def upload(arcade, text=WEEK, name="week.csv", who=PLAYER, **options):
    return await arcade.deck_uploads.upload(who, name, text.encode(), **options)


async def test_an_answer_counts_once_and_only_for_its_owner(arcade):
    view = await arcade.studies.start(PLAYER, "spanish")
    with pytest.raises(Refusal, match="another player"):
        await arcade.studies.answer(RIVAL, view.ticket, 0)
    for misfit in (4, -1, ["hola"]):
        with pytest.raises(Refusal, match="does not answer"):
            await arcade.studies.answer(PLAYER, view.ticket, misfit)
    taps = (arcade.studies.answer(PLAYER, view.ticket, option) for option in (0, 1))
    outcomes = await asyncio.gather(*taps, return_exceptions=True)
    assert sum(isinstance(outcome, Refusal) for outcome in outcomes) == 1
    assert (await arcade.studies.look(PLAYER, "spanish")).new == view.listing.size - 1


async def test_each_way_round_has_its_own_progress(arcade):
    await upload(arcade)
    await study(arcade, PLAYER, "week")
    turned = await arcade.studies.turn(PLAYER, "week", turned=True)
    assert (turned.new, turned.example) == (8, ("dog", "el perro"))
    assert (await study(arcade, PLAYER, "week"))[0].card.meaning == "el perro"
    assert (await arcade.reports.of_class(PLAYER, "week")).learners[0].seen == 8


async def test_a_wrong_layout_or_a_removal_loses_no_progress(arcade):
    preview = await upload(arcade)
    await study(arcade, RIVAL, "week")
    await arcade.deck_uploads.rearrange(PLAYER, preview.source_id, Layout(0, 1, 0, 1))
    assert (await arcade.studies.look(RIVAL, "week")).new == 8
    await arcade.word_lists.remove(PLAYER, "week")
    with pytest.raises(Refusal, match="is no deck here"):
        await arcade.studies.look(RIVAL, "week")
    await upload(arcade)
    assert (await arcade.studies.look(RIVAL, "week")).new == 0


async def test_an_old_preview_or_lesson_does_not_reach_a_newer_deck(arcade):
    preview = await upload(arcade)
    view = await arcade.studies.start(RIVAL, "week")
    await upload(arcade, "uno,one\ndos,two")
    with pytest.raises(Refusal, match="Upload the file again"):
        await arcade.deck_uploads.rearrange(PLAYER, preview.source_id, 0)
    with pytest.raises(Refusal, match="has just changed"):
        await arcade.studies.answer(RIVAL, view.ticket, 0)


async def test_a_players_own_deck_follows_them_and_nobody_else_sees_it(arcade):
    preview = await upload(arcade, own=True)
    await study(arcade, IN_DMS, "week")
    assert [(await arcade.studies.look(who, "my/week")).new for who in (ELSEWHERE, IN_DMS)] == [0, 0]
    for attempt in (
        arcade.studies.start(RIVAL, "my/week"),
        arcade.reports.of_class(PLAYER, "my/week"),
        arcade.races.start(PLAYER, RaceOptions(words="my/week", has_clues=True), Screen()),
    ):
        with pytest.raises(Refusal, match=r"Choose from: spanish, french, german, portuguese\."):
            await attempt
    with pytest.raises(Refusal, match="Upload the file again"):
        await arcade.deck_uploads.rearrange(RIVAL, preview.source_id, 0)


async def test_a_servers_deck_stays_on_that_server_and_a_starter_has_no_report(arcade):
    await upload(arcade)
    with pytest.raises(Refusal, match="is no deck here"):
        await arcade.studies.start(ELSEWHERE, "week")
    with pytest.raises(Refusal, match="private"):
        await arcade.reports.of_class(PLAYER, "spanish")


async def test_own_decks_are_few_and_need_meanings(arcade):
    with pytest.raises(Refusal, match="needs a meaning"):
        await upload(arcade, "uno\ndos", own=True)
    for number in range(MAX_OWN_DECKS):
        await upload(arcade, name=f"{number}.csv", own=True)
    with pytest.raises(Refusal, match="Remove one"):
        await upload(arcade, own=True)
    assert "Replaced my/0" in (await upload(arcade, name="0.csv", own=True)).outcome


async def test_no_cell_of_a_report_is_a_formula_whatever_the_delimiter(arcade):
    await upload(arcade, '=uno()\t@one\n+dos\ttwo;=2+2\n-tres\t"three, ""=3"""', "week.tsv")
    await study(arcade, replace(PLAYER, name=" =HYPERLINK(1)"), "week")
    report = await arcade.reports.of_class(PLAYER, "week")
    text = f"{report.learners_csv()}{report.cards_csv()}"
    assert "=uno()" in text
    for delimiter in ",;\t":
        cells = [cell for row in csv.reader(StringIO(text), delimiter=delimiter) for cell in row]
        assert [cell for cell in cells if re.match(r"\s*[=+@-]", cell)] == []


async def test_an_erased_learner_leaves_the_report_and_their_old_buttons_bring_nothing_back(arcade):
    await upload(arcade)
    preview = await upload(arcade, "secreto,secret\nuno,one", who=RIVAL, own=True)
    await study(arcade, RIVAL, "week")
    view = await arcade.studies.start(RIVAL, "my/week")
    assert "secreto" in json.loads((await arcade.privacy.export(RIVAL)).data)["tables"]["decks"][0]["cards"]
    await erase(arcade, RIVAL)
    for press in (
        arcade.studies.answer(RIVAL, view.ticket, 0),
        arcade.deck_uploads.rearrange(RIVAL, preview.source_id, 0),
    ):
        with pytest.raises(Refusal):
            await press
    assert (await arcade.reports.of_class(PLAYER, "week")).learners == []
    assert json.loads((await arcade.privacy.export(RIVAL)).data)["tables"] == {}


async def test_files_lessons_slips_and_progress_each_go_after_their_time(arcade, pass_time, monkeypatch):
    await upload(arcade)
    await study(arcade, PLAYER, "week")
    await run_race(arcade, pass_time, PLAYER, slips=True)
    kept = {
        "deck_sources": 1,
        "lessons": 7,
        "typing_notes": 90,
        "learners": 365,
        "recalls": 365,
        "decks": 999,
    }
    for days in (0.9, 1.1, 6.9, 7.1, 89, 91, 364, 366):
        later = time.time() + days * DAY_SECONDS
        monkeypatch.setattr(retention, "time", SimpleNamespace(time=lambda later=later: later))
        await arcade.tidy()
        async with arcade._database.reading() as connection:
            left = {
                name
                for name in kept
                if await connection.scalar(select(func.count()).select_from(metadata.tables[name]))
            }
        assert left == {name for name, limit in kept.items() if days < limit}


async def test_a_deck_without_single_words_races_only_with_clues(arcade, pass_time):
    await upload(arcade, "قمر\tmoon\nשמש\tsun", "week.txt")
    with pytest.raises(Refusal, match="clues:True"):
        await arcade.races.start(PLAYER, RaceOptions(words="week"), Screen())
    result = await run_race(arcade, pass_time, PLAYER, rounds=6, words="week", has_clues=True)
    assert result.placings[0].racer.kills >= 2
    assert (await arcade.profiles.typing(PLAYER.id)).speeds == []
