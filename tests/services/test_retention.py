import time
from types import SimpleNamespace

import pytest
from sqlalchemy import select

from engines.battle.rules import Move
from services import retention
from services.common import days
from services.duel import challenges
from storage.db import pruning
from storage.records.leaderboard import Span
from storage.schema import servers
from storage.schema.duel import open_challenges
from storage.schema.leaderboard import standings
from storage.schema.race import races
from storage.schema.raid import raids, strikes
from tests.services import clock
from tests.services.playing import PLAYER, RIVAL, run_race
from tests.services.raid.raiding import solve_riddle

MONDAY = 20_451


async def left_after_tidying(arcade, query):
    await arcade.tidy()
    async with arcade._database.reading() as connection:
        return set(await connection.execute(query))


async def test_a_race_that_nobody_joined_goes_after_a_week(arcade, pass_time, monkeypatch):
    joined = await run_race(arcade, pass_time, PLAYER)
    empty = await run_race(arcade, pass_time, PLAYER, rounds=0)
    assert await left_after_tidying(arcade, select(races.c.id)) == {(joined.saved_as,), (empty.saved_as,)}
    later = time.time() + (retention.UNJOINED_RACE_DAYS + 1) * days.DAY_SECONDS
    monkeypatch.setattr(retention, "time", SimpleNamespace(time=lambda: later))
    assert await left_after_tidying(arcade, select(races.c.id)) == {(joined.saved_as,)}


async def test_closed_days_and_weeks_are_kept_for_their_time(arcade, monkeypatch):
    async def kept_on(day):
        clock.set_day(monkeypatch, day)
        query = select(standings.c.span, standings.c.period).filter_by(guild_id=PLAYER.guild_id)
        return await left_after_tidying(arcade, query)

    monkeypatch.setattr(pruning, "_ROWS_A_STEP", 1)
    for day in (MONDAY - 1, MONDAY):
        await kept_on(day)
        await arcade.battles.start_daily(PLAYER)
        await arcade.battles.play(PLAYER, Move.FORFEIT)
    week = Span.WEEK.period(MONDAY)
    later = {("day", MONDAY), ("week", week), ("month", Span.MONTH.period(MONDAY)), ("all", 0)}
    last_day = MONDAY - 1 + retention.CLOSED_PERIOD_DAYS
    assert await kept_on(last_day) == {("day", MONDAY - 1), ("week", week - 1), *later}
    assert await kept_on(last_day + 1) == later


async def test_strikes_and_attendance_go_with_the_standings_and_a_boss_after_six_weeks(arcade, monkeypatch):
    async def tables_on(day):
        clock.set_day(monkeypatch, MONDAY + day)
        return [table.name for table in tables if await left_after_tidying(arcade, select(table))]

    tables = (servers.attendance, strikes, raids)
    await tables_on(6)
    await solve_riddle(arcade, PLAYER)
    assert await tables_on(6 + 28) == ["attendance", "strikes", "raids"]
    assert await tables_on(6 + 29) == await tables_on(6 + 42) == ["raids"]
    assert await tables_on(6 + 43) == []


@pytest.mark.parametrize("host_ahead_by", [-30, 0, 30])
async def test_an_open_challenge_goes_once_it_has_expired_whatever_the_hosts_clock(
    arcade, monkeypatch, host_ahead_by
):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(challenges, "time", clock)
    now, makers = time.time() - host_ahead_by * days.DAY_SECONDS, select(open_challenges.c.player_id)
    await arcade.duels.challenges.open(PLAYER, now)
    for _ in range(2):
        assert await left_after_tidying(arcade, makers) == {(PLAYER.id,)}
    clock.monotonic = lambda: challenges.ANSWER_SECONDS + 1
    await arcade.duels.challenges.open(RIVAL, now + clock.monotonic())
    assert await left_after_tidying(arcade, makers) == {(RIVAL.id,)}
