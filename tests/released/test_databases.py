"""A database saved by any release opens whole, and its games go on."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from sqlalchemy import func, select, table

from engines.adventure.moves import Typed
from engines.battle.monster import Element
from engines.battle.rules import Move
from engines.expedition import RunStage
from engines.raid.rules import Strike
from services.arcade import open_arcade
from services.common.achievements import Achievement
from services.leaderboard.boards import DUELS, RAID
from storage.db.connections import file_of, maintaining, parse_url, url_of
from storage.db.files import unwatched
from storage.maintenance.copying import copy_rows
from storage.maintenance.inspection import tables_in
from storage.maintenance.migrating import head, upgrade
from storage.opening import open_database
from storage.records.leaderboard import Span
from tests.services import clock
from tests.services.playing import PLAYER, RIVAL

RELEASED = sorted((Path(__file__).parent / "databases").glob("*.db"))


@pytest.fixture(params=RELEASED, ids=lambda path: path.stem)
def saved(request, tmp_path):
    return Path(shutil.copy(request.param, tmp_path))


@pytest.fixture
async def released_url(saved, database_url):
    url = parse_url(database_url)
    if file := file_of(url):
        shutil.copy(saved, file)
    else:
        # Not a restore, which migrates in SQLite: here PostgreSQL must migrate the rows itself.
        async with maintaining(url_of(saved)) as source, maintaining(url, writing=True) as target:
            await upgrade(target, saved.stem)
            await copy_rows(await tables_in(source), source, target, unwatched)
    return database_url


@pytest.fixture
async def opened(released_url):
    async with open_arcade(released_url) as arcade:
        yield arcade


def test_the_present_schema_has_its_saved_database():
    assert head() in [path.stem for path in RELEASED], "run python -m scripts.save_release"


async def test_no_row_is_lost(saved, released_url):
    with closing(sqlite3.connect(saved)) as old:
        names = [name for (name,) in old.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        counts = {name: old.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in names}
    assert all(counts.values())
    if saved.stem < "0013":
        counts["champions"] += 1  # the rival's, which has no name
    async with open_database(released_url) as database, database.reading() as connection:
        for name, count in counts.items():
            assert await connection.scalar(select(func.count()).select_from(table(name))) == count, name


async def test_battles_and_a_duel_go_on(opened):
    puzzle = await opened.battles.play(PLAYER, Move.PICK_2)
    assert (puzzle.champion_name, puzzle.battle.moves) == ("Sir Soot", "12")
    led = (await opened.profiles.of(RIVAL.id, None)).champion
    classic = (await opened.battles.play(RIVAL, Move.HEAL)).battle
    assert (classic.moves, classic.champion.with_hp(40)) == ("ah", led)
    duel = await opened.duels.challenge(PLAYER, RIVAL.id, 0)
    duel = await opened.duels.choose(PLAYER, duel.ticket, 0, Element.AIR)
    assert duel.duel.clashes[0].played == (Element.WATER, Element.AIR)


async def test_an_expedition_goes_on_or_begins_at_the_level_that_earlier_battles_earned(opened):
    scene = await opened.expeditions.start(PLAYER)
    while scene.run.stage is not RunStage.FIGHT:
        scene = await opened.expeditions.play(PLAYER, scene.outing, scene.run.moves[0])
    played = await opened.expeditions.play(PLAYER, scene.outing, scene.run.moves[0])
    assert played.run != scene.run
    assert (await opened.profiles.of(PLAYER.id, None)).career.experience > 0
    assert (await opened.expeditions.start_daily(PLAYER)).ranked


async def test_adventures_go_on(opened):
    adventures = opened.adventures
    assert "Golden Chalice" in (await adventures.play(PLAYER, Typed("inventory"))).text
    assert (await adventures.play(PLAYER, Typed("west"))).outline.room == "Foyer"
    assert (await adventures.start(PLAYER, "cloak")).outline.ending == "won"
    assert (await adventures.play(RIVAL, Typed("undo"))).outline.room == "Hall"
    assert (await adventures.view(replace(RIVAL, channel_id=11))).is_party


async def test_records_and_a_servers_own_things_are_there(opened):
    profile = await opened.profiles.of(PLAYER.id, PLAYER.guild_id)
    assert (profile.racing.races, profile.rating.rating, profile.streak.best) == (2, 1016, 1)
    assert Achievement.CURTAIN_CALL in profile.earned
    assert len(set(await opened.leaderboards.boards(PLAYER)) - {RAID}) == 6
    assert [line.name for line in (await opened.leaderboards.page(PLAYER, DUELS, Span.ALL)).lines] == [
        "player",
        "rival",
    ]
    options = await opened.settings.race_options(PLAYER.guild_id, None, None, None)
    assert "wren" in (await opened.word_lists.load(PLAYER.guild_id, options.words)).words


async def test_a_story_that_was_won_keeps_its_mark_and_its_points_as_the_best(opened):
    won = await opened.adventures.start(PLAYER, "cloak")
    await opened.adventures.restart(PLAYER, won.ticket)
    assert [story.name for story in await opened.adventures.list_worlds(PLAYER) if story.ever_won] == [
        "cloak"
    ]
    again = await opened.adventures.play(PLAYER, Typed("w. hang cloak on hook"))
    assert (again.saved.save.score, again.is_new_best) == (1, False)


@pytest.mark.parametrize(
    "saved",
    [path for path in RELEASED if "0008" <= path.stem < "0014"],
    ids=lambda path: path.stem,
    indirect=True,
)
async def test_streaks_raids_and_posts_from_before_time_zones_are_whole(opened, saved, monkeypatch):
    with closing(sqlite3.connect(saved)) as old:
        day, streak = old.execute(
            "SELECT day, streak FROM dailies WHERE player_id = ?", [PLAYER.id]
        ).fetchone()
        health = old.execute("SELECT hp, max_hp FROM raids").fetchone()
        when = old.execute("SELECT minute, due_at FROM daily_posts").fetchone()
    clock.set_day(monkeypatch, day)
    view, post = await opened.raids.look(PLAYER), await opened.posts.of(PLAYER.guild_id)
    assert ((view.raid.hp, view.raid.max_hp), (post.minute, post.due_at)) == (health, when)
    assert Strike.TALE in view.spent
    assert (await opened.daily.today(PLAYER)).record.puzzle_tried
    clock.set_day(monkeypatch, day + 1)
    await opened.battles.start_daily(PLAYER)
    assert (await opened.daily.today(PLAYER)).streak.length == streak + 1
