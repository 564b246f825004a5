import json
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest
from sqlalchemy import select

from engines.adventure.moves import Typed
from engines.battle.rules import Move
from engines.common.errors import Refusal
from services import daily
from services.arcade import open_arcade
from services.common import days
from services.common.days import DAY_SECONDS
from services.leaderboard.boards import DAILY_RACE
from services.players import privacy
from services.race import RaceOptions
from storage.records.players import ownership
from storage.schema import metadata
from tests.services.playing import PLAYER, RIVAL, Screen, erase, play_everything, run_race, shoot
from tests.services.raid.raiding import calendar, solve_riddle

GUILD = 800_000_000_000_000_001
ON_SERVER = replace(PLAYER, guild_id=GUILD)


async def stored(arcade):
    async with arcade._database.reading() as connection:
        return {
            name: (await connection.execute(select(table))).all() for name, table in metadata.tables.items()
        }


async def mentions(arcade, value):
    """How many rows of each table hold the value, in any column and in any form."""
    counts = {
        name: sum(str(value) in repr(row) for row in rows) for name, rows in (await stored(arcade)).items()
    }
    return {name: count for name, count in counts.items() if count}


@pytest.fixture
def days_pass(monkeypatch):
    def skip(count):
        monkeypatch.setattr(privacy, "time", SimpleNamespace(time=lambda: time.time() + count * DAY_SECONDS))

    return skip


async def test_no_table_escapes_export_or_erasure(arcade, pass_time):
    await play_everything(arcade, pass_time)
    await arcade.privacy.server_left(GUILD)
    # A new table fails here until `play_everything` fills it, and from then on the lines below cover it.
    assert [name for name, rows in (await stored(arcade)).items() if not rows] == []

    exported = json.loads((await arcade.privacy.export(PLAYER)).data)["tables"]
    assert {name: len(rows) for name, rows in exported.items()} == await mentions(arcade, PLAYER.id) | {
        "duels": 1
    }
    assert str(RIVAL.id) not in json.dumps(exported)

    rivals = await mentions(arcade, RIVAL.id)
    await erase(arcade, PLAYER)
    assert await mentions(arcade, PLAYER.id) == await mentions(arcade, "Sir Soot") == {}
    assert await mentions(arcade, RIVAL.id) == rivals


async def test_an_export_says_when_and_where_another_players_race_was_run(arcade, pass_time):
    await run_race(arcade, pass_time, PLAYER)
    result = await run_race(arcade, pass_time, PLAYER, RIVAL)
    export = (await arcade.privacy.export(RIVAL)).data
    [race] = json.loads(export)["tables"]["races"]
    assert (race["id"], race["guild_id"]) == (result.saved_as, PLAYER.guild_id)
    assert str(PLAYER.id).encode() not in export


async def test_no_table_escapes_a_servers_erasure(arcade, pass_time, days_pass):
    await play_everything(arcade, pass_time)
    await arcade.privacy.server_left(PLAYER.guild_id)
    days_pass(privacy.GRACE_DAYS + 1)
    await arcade.privacy.review_servers(set(), lambda _: True)
    left = await stored(arcade)
    personal = {
        "players",
        "champions",
        "expeditions",
        "heroes",
        "bestiary",
        "trophies",
        "battles",
        "rounds",
        "dailies",
        "achievements",
        "adventure_bests",
        "adventure_replies",
        "receipts",
        "secrets",
        "erased_tries",
        "duel_pings",
        "streaks",
        "typing_notes",
    }
    own_study = {"decks", "deck_sources", "learners", "recalls", "lessons"}
    assert {row.guild_id for name in own_study for row in left[name]} == {None, 0}
    assert {name for name, rows in left.items() if rows} == personal | own_study | {"standings", "adventures"}
    assert {row.guild_id for row in left["standings"]} == {0}
    assert {(row.world_guild_id, row.guild_id) for row in left["adventures"]} == {(0, None)}


async def test_old_buttons_get_a_note_and_bring_nothing_back(arcade):
    turn = await arcade.battles.start(PLAYER)
    scene = await arcade.adventures.play(PLAYER, Typed("north"))
    duel = await arcade.duels.challenge(PLAYER, RIVAL.id, 0)
    await erase(arcade, PLAYER)
    for press in (
        arcade.battles.play(PLAYER, Move.ATTACK, turn.ticket),
        arcade.adventures.play(PLAYER, Typed("south"), scene.ticket),
        arcade.duels.answer(RIVAL, duel.ticket, 0, accept=True),
    ):
        with pytest.raises(Refusal, match="no longer saved"):
            await press
    assert await mentions(arcade, PLAYER.id) == {}


async def test_a_used_delete_button_cannot_erase_newer_games(arcade):
    await arcade.battles.start(PLAYER)
    since = await arcade.privacy.stored_since(PLAYER)
    await arcade.privacy.erase(PLAYER, since)
    with pytest.raises(Refusal, match="already been deleted"):
        await arcade.privacy.erase(PLAYER, since)
    assert await mentions(arcade, PLAYER.id) == {}
    await arcade.battles.start(PLAYER)
    with pytest.raises(Refusal, match="already been deleted"):
        await arcade.privacy.erase(PLAYER, since)
    assert await arcade.battles.status(PLAYER)


@pytest.mark.parametrize("is_daily", [False, True])
async def test_a_race_under_way_brings_nothing_back(arcade, pass_time, is_daily):
    screen, races = Screen(), arcade.races
    live = await (
        races.start_daily(PLAYER, screen) if is_daily else races.start(PLAYER, RaceOptions(), screen)
    )
    await shoot(live, pass_time, [PLAYER], 1)
    await erase(arcade, PLAYER)
    await shoot(live, pass_time, [PLAYER], 1)
    races.stop(PLAYER)
    assert (await screen.result).saved_as
    assert await mentions(arcade, PLAYER.id) == {}


async def test_erasure_returns_no_daily_try(arcade):
    starts = (
        arcade.battles.start_daily,
        arcade.expeditions.start_daily,
        lambda who: arcade._database.change(
            lambda transaction: daily.claim_try(transaction, who, days.today(days.UTC), DAILY_RACE),
            players=[who.id],
        ),
    )
    with calendar() as move_to:
        for start in starts:
            await start(PLAYER)
            assert await erase(arcade, PLAYER)
        for start in starts:
            with pytest.raises(Refusal, match="had your try"):
                await start(PLAYER)
            await start(RIVAL)
        today = await arcade.daily.today(PLAYER)
        assert (today.puzzle_is_open, today.expedition_is_open, today.record.race_tried) == (
            False,
            False,
            True,
        )
        assert await mentions(arcade, PLAYER.id) == {}
        move_to(1)
        for start in starts:
            await start(PLAYER)


async def test_the_hashes_of_an_erased_players_tries_go_when_the_day_has_ended_everywhere(arcade):
    with calendar() as move_to:
        await solve_riddle(arcade, PLAYER)
        await erase(arcade, PLAYER)
        for day, hour, kept in ((1, 11.9, 3), (1, 12, 1), (2, 12, 0)):
            move_to(day, hour)
            await arcade.tidy()
            assert len((await stored(arcade))["erased_tries"]) == kept


async def test_nothing_is_kept_of_an_erased_player_who_used_no_try_that_day(arcade):
    with calendar() as move_to:
        await arcade.expeditions.start_daily(PLAYER)
        move_to(1)
        assert not await erase(arcade, PLAYER)
    assert (await stored(arcade))["erased_tries"] == []


async def test_a_server_is_erased_only_after_its_grace(arcade, days_pass):
    await arcade.settings.set_adventure(ON_SERVER, public=True)
    # Kicked while the bot was off, so only the review can notice.
    for day in (0, privacy.GRACE_DAYS - 1):
        days_pass(day)
        await arcade.privacy.review_servers(set(), lambda _: True)
        assert await mentions(arcade, GUILD) == {"servers": 1, "settings": 1, "departures": 1}
    days_pass(privacy.GRACE_DAYS + 1)
    await arcade.privacy.review_servers(set(), lambda _: False)
    assert "settings" in await mentions(arcade, GUILD)
    await arcade.privacy.review_servers(set(), lambda _: True)
    assert await mentions(arcade, GUILD) == {}


async def test_a_server_that_invited_the_bot_back_keeps_everything(arcade, days_pass):
    await arcade.settings.set_adventure(ON_SERVER, public=True)
    await arcade.privacy.server_left(GUILD)
    days_pass(365)
    await arcade.privacy.review_servers({GUILD}, lambda _: True)
    assert await mentions(arcade, GUILD) == {"servers": 1, "settings": 1}


async def test_a_second_kick_has_a_whole_grace_even_if_the_return_was_missed(arcade, days_pass):
    await arcade.settings.set_adventure(ON_SERVER, public=True)
    await arcade.privacy.server_left(GUILD)
    days_pass(privacy.GRACE_DAYS - 1)
    await arcade.privacy.server_left(GUILD)
    days_pass(privacy.GRACE_DAYS + 1)
    await arcade.privacy.review_servers(set(), lambda _: True)
    assert "settings" in await mentions(arcade, GUILD)


async def test_an_invitation_during_a_review_saves_the_server(arcade, days_pass, monkeypatch):
    await arcade.settings.set_adventure(ON_SERVER, public=True)
    await arcade.privacy.server_left(GUILD)
    days_pass(privacy.GRACE_DAYS + 1)
    read = ownership.departure_times

    async def invite_after_reading(connection):
        times = await read(connection)
        await arcade.privacy.server_returned(GUILD)
        return times

    monkeypatch.setattr(ownership, "departure_times", invite_after_reading)
    await arcade.privacy.review_servers(set(), lambda _: True)
    assert await mentions(arcade, GUILD) == {"servers": 1, "settings": 1}


async def test_an_export_survives_a_reader_that_rounds_large_numbers(arcade):
    with calendar() as move_to:
        turn = await arcade.battles.start_daily(ON_SERVER)
        await arcade.battles.play(ON_SERVER, Move.FORFEIT)
        move_to(1)
        export = json.loads((await arcade.privacy.export(PLAYER)).data)
    for row in [export, *(row for rows in export["tables"].values() for row in rows)]:
        for name, value in row.items():
            if isinstance(value, int) and value >= 2**53:
                assert row[f"{name}_str"] == str(value)
    assert export["tables"]["battles"][0]["seed_str"] == str(turn.battle.seed)
    assert export["tables"]["nicknames"][0]["guild_id_str"] == str(GUILD)


def on_disk(folder):
    return b"".join(file.read_bytes() for file in folder.glob("games.db*"))


async def test_erased_text_is_gone_from_the_sqlite_files_while_the_bot_runs(sqlite_url, tmp_path):
    async with open_arcade(sqlite_url) as arcade:
        await arcade.battles.name_champion(PLAYER, "Sir Soot")
        assert b"Sir Soot" in on_disk(tmp_path)
        await erase(arcade, PLAYER)
        assert b"Sir Soot" not in on_disk(tmp_path)


async def test_text_erased_during_a_backup_is_gone_after_the_next_tidying(sqlite_url, tmp_path):
    async with open_arcade(sqlite_url) as arcade:
        await arcade.battles.name_champion(PLAYER, "Sir Soot")
        with closing(sqlite3.connect(tmp_path / "games.db")) as backup:
            backup.execute("BEGIN")
            backup.execute("SELECT * FROM champions").fetchall()
            await erase(arcade, PLAYER)
        assert b"Sir Soot" in on_disk(tmp_path)
        await arcade.tidy()
        assert b"Sir Soot" not in on_disk(tmp_path)
