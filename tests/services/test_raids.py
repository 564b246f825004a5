import asyncio
from dataclasses import replace
from itertools import count
from types import SimpleNamespace

import pytest

from engines.battle.expedition import Action
from engines.battle.rules import Move
from engines.errors import Refusal
from engines.raid.riddle import Door
from engines.raid.rules import Strike
from services import days
from services.arcade import open_arcade
from services.expeditions import read_career
from services.raids import EXPERIENCE, spoils
from storage import players
from storage.errors import Repeated, Unavailable
from tests.services.playing import PLAYER, RIVAL, run_race
from tests.services.raiding import calendar, solve_riddle, win_fight

CROWD = [replace(PLAYER, id=number, name=f"raider {number}") for number in range(1, 13)]


@pytest.fixture(autouse=True)
def move_to():
    with calendar() as moves_the_clock:
        yield moves_the_clock


@pytest.fixture
def falls(arcade):
    heard = []
    arcade.raids.on_fall = heard.append
    return heard


async def career(arcade, who):
    async with arcade._database.reading() as connection:
        return await read_career(connection, who.id)


async def erase(arcade, who):
    await arcade.privacy.erase(who, await arcade.privacy.stored_since(who))


async def test_each_game_gives_one_strike_a_day(arcade, pass_time, move_to):
    await arcade.raids.look(PLAYER)
    raced = await run_race(arcade, pass_time, PLAYER, rounds=6)
    await win_fight(arcade, PLAYER)
    third = await solve_riddle(arcade, PLAYER)
    front = await arcade.raids.look(PLAYER)
    assert third.is_triple
    assert raced.blows[0].damage == front.landed[Strike.RACE]
    assert set(front.landed) == set(Strike)
    assert front.landed[front.weak_to] >= 140
    assert front.raid.max_hp - front.raid.hp == sum(front.landed.values())

    for again in (arcade.raids.fight, arcade.raids.riddle):
        with pytest.raises(Refusal, match="come back at midnight"):
            await again(PLAYER)
    await run_race(arcade, pass_time, PLAYER, rounds=6)
    assert await arcade.raids.strike_by_progress(PLAYER) is None
    assert await arcade.raids.look(PLAYER) == front
    move_to(1)
    assert await arcade.raids.strike_by_progress(PLAYER)


async def test_a_token_race_spends_no_strike(arcade, pass_time):
    await arcade.raids.look(PLAYER)
    await run_race(arcade, pass_time, PLAYER, rounds=2)
    assert (await arcade.raids.look(PLAYER)).landed == {}


async def test_other_games_strike_only_on_a_server_that_raids(arcade, move_to):
    assert await arcade.raids.strike_by_progress(PLAYER) is None
    assert await arcade.raids.strike_by_progress(replace(PLAYER, guild_id=None)) is None
    await arcade.raids.look(RIVAL)
    move_to(7)
    assert (await arcade.raids.strike_by_progress(PLAYER)).raid.raiders == 1


async def test_a_wrong_door_costs_power_and_is_remembered(arcade):
    turn = await arcade.raids.riddle(PLAYER)
    wrong = next(door for door in Door if door is not turn.riddle.answer)
    after = await arcade.raids.open_door(PLAYER, turn.ticket, wrong)
    assert await arcade.raids.riddle(PLAYER) == after
    for ticket, cause in ((turn.ticket, "moved on"), (after.ticket, "tried that door")):
        with pytest.raises(Refusal, match=cause):
            await arcade.raids.open_door(PLAYER, ticket, wrong)
    blow = await solve_riddle(arcade, PLAYER)
    assert blow.damage == 60 * (1 + blow.hit_weakness)


async def test_a_fight_is_resumed_and_its_buttons_are_the_owners_for_a_day(arcade, move_to):
    begun = await arcade.raids.fight(PLAYER)
    event = replace(PLAYER, event_id=5)
    sortie = await arcade.raids.act(event, begun.ticket, Action.GUARD)
    assert await arcade.raids.fight(PLAYER) == sortie
    with pytest.raises(Repeated):
        await arcade.raids.act(event, sortie.ticket, Action.GUARD)
    with pytest.raises(Refusal, match="another player"):
        await arcade.raids.act(RIVAL, begun.ticket, Action.GUARD)
    move_to(1)
    with pytest.raises(Refusal, match="moved on"):
        await arcade.raids.act(PLAYER, begun.ticket, Action.GUARD)


@pytest.mark.parametrize("others", [CROWD[6:], CROWD[:6]], ids=["other players", "the same players"])
async def test_simultaneous_strikes_from_two_processes_count_once_each(arcade, database_url, others):
    turns = {who: await arcade.raids.riddle(who) for who in CROWD}
    async with open_arcade(database_url) as other:
        presses = (
            process.raids.open_door(who, turns[who].ticket, turns[who].riddle.answer)
            for process, players in ((arcade, CROWD[:6]), (other, others))
            for who in players
        )
        outcomes = await asyncio.gather(*presses, return_exceptions=True)
    blows = [outcome.blow for outcome in outcomes if not isinstance(outcome, Refusal)]
    raid = (await arcade.raids.look(PLAYER)).raid
    assert len(blows) == raid.raiders == len({*CROWD[:6], *others})
    assert raid.max_hp - raid.hp == sum(blow.damage for blow in blows)


async def test_one_of_many_lands_the_last_blow_and_all_who_took_part_are_paid_once(arcade, falls, move_to):
    move_to(6)
    await arcade.raids.act(RIVAL, (await arcade.raids.fight(RIVAL)).ticket, Action.GUARD)
    blows = await asyncio.gather(*map(arcade.raids.strike_by_progress, CROWD))
    struck = [who for who, blow in zip(CROWD, blows, strict=True) if blow]
    [slayer] = [who for who, blow in zip(CROWD, blows, strict=True) if blow and not blow.raid.hp]
    await arcade.tidy()
    [fall] = falls
    assert (fall.slayer, fall.channel_id, len(fall.leaders)) == (slayer.name, slayer.channel_id, len(struck))
    for who in (*CROWD, RIVAL):
        trophies = [(fall.raid.boss.picture, 1, EXPERIENCE)] if who in (*struck, RIVAL) else []
        assert list((await career(arcade, who)).trophies) == trophies
    with pytest.raises(Refusal, match="has fallen"):
        await arcade.raids.riddle(PLAYER)


async def test_spoils_that_an_outage_held_up_are_paid_later_and_never_to_the_erased(arcade, falls, move_to):
    async def fail(*_, **__):
        raise Unavailable

    move_to(6)
    await arcade.raids.look(PLAYER)
    with pytest.MonkeyPatch.context() as outage:
        outage.setattr(spoils, "pay", fail)
        struck = [who for who in CROWD if await arcade.raids.strike_by_progress(who)]
    assert falls == []
    await erase(arcade, struck[-1])
    await arcade.tidy()
    assert [fall.slayer for fall in falls] == [None]
    assert (await career(arcade, struck[0])).trophies
    with pytest.raises(Refusal, match="Nothing is stored"):
        await arcade.privacy.stored_since(struck[-1])


async def test_erasing_a_raider_leaves_the_boss_as_it_is(arcade):
    blow = await solve_riddle(arcade, PLAYER)
    await erase(arcade, PLAYER)
    front = await arcade.raids.look(RIVAL)
    assert (front.raid, front.leaders.lines) == (blow.raid, ())


async def test_erasing_again_and_again_gives_no_endless_strikes(arcade, move_to, monkeypatch):
    ticks = count()
    monkeypatch.setattr(players, "time", SimpleNamespace(time_ns=lambda: (days.now() + next(ticks)) * 10**9))
    move_to(-1)
    await arcade.battles.start(RIVAL)
    move_to(0)
    for _ in range(3):
        blow = await solve_riddle(arcade, PLAYER)
        await erase(arcade, PLAYER)
    with pytest.raises(Refusal, match="from midnight"):
        await solve_riddle(arcade, PLAYER)
    await arcade.battles.start(PLAYER)
    assert await arcade.raids.strike_by_progress(PLAYER) is None
    assert (await arcade.raids.look(PLAYER)).raid == blow.raid
    assert await solve_riddle(arcade, RIVAL)
    assert await solve_riddle(arcade, replace(PLAYER, guild_id=PLAYER.guild_id + 1))
    move_to(1)
    assert await solve_riddle(arcade, PLAYER)


async def test_a_race_whose_player_was_erased_since_brings_nothing_back(arcade, pass_time):
    result = await run_race(arcade, pass_time, PLAYER)
    await arcade.raids.look(RIVAL)
    await erase(arcade, PLAYER)
    assert await arcade.raids.strike_by_race(result.saved_as, {PLAYER: 20}) == []
    with pytest.raises(Refusal, match="Nothing is stored"):
        await arcade.privacy.stored_since(PLAYER)


async def test_a_first_boss_is_sized_to_those_who_played_lately(arcade):
    for who in CROWD[:4]:
        await arcade.battles.start(who)
        await arcade.battles.play(who, Move.FORFEIT)
    assert (await arcade.raids.look(PLAYER)).raid.hp == 2000
