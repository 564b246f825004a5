import asyncio
from dataclasses import replace
from itertools import combinations

import pytest

from engines.battle.rules import Move
from engines.common.errors import Refusal
from engines.expedition import FightAction, plan
from engines.raid import riddle
from engines.raid.bosses import boss_of
from engines.raid.fight import replay
from engines.raid.riddle import Door
from engines.raid.rules import Strike
from engines.raid.skirmish import skirmish
from services.arcade import open_arcade
from services.expedition import read_career
from services.raid import spoils
from storage.db.connections import maintaining, parse_url
from storage.db.errors import Repeated, Unavailable
from storage.maintenance.migrating import upgrade
from storage.records.leaderboard import Span
from tests.services.playing import PLAYER, RIVAL, erase, run_race
from tests.services.raid.raiding import MONDAY, calendar, solve_riddle, win_fight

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
        with pytest.raises(Refusal, match="come back at the server's midnight"):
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
    sortie = await arcade.raids.act(event, begun.ticket, FightAction.GUARD)
    assert await arcade.raids.fight(PLAYER) == sortie
    with pytest.raises(Repeated):
        await arcade.raids.act(event, sortie.ticket, FightAction.GUARD)
    with pytest.raises(Refusal, match="another player"):
        await arcade.raids.act(RIVAL, begun.ticket, FightAction.GUARD)
    move_to(2)
    with pytest.raises(Refusal, match="earlier day"):
        await arcade.raids.act(PLAYER, sortie.ticket, FightAction.GUARD)


@pytest.mark.parametrize("day", [2, 6], ids=["midweek", "Sunday"])
async def test_a_strike_that_ends_after_midnight_counts_for_the_day_on_which_it_began(arcade, move_to, day):
    raids = arcade.raids
    move_to(day, 23.99)
    sortie, turn = await raids.fight(PLAYER), await raids.riddle(PLAYER)
    move_to(day + 1, 0.01)
    for action in plan(sortie.fight).actions:
        sortie = await raids.act(PLAYER, sortie.ticket, action)
    solved = await raids.open_door(PLAYER, turn.ticket, turn.riddle.answer)
    with pytest.raises(Refusal, match="already landed"):
        await raids.open_door(PLAYER, turn.ticket, turn.riddle.answer)
    assert (await raids.look(PLAYER)).landed == {}
    move_to(day, 23.99)
    front = await raids.look(PLAYER)
    assert front.landed == {Strike.FIGHT: sortie.blow.damage, Strike.TALE: solved.blow.damage}
    assert front.raid == (solved.blow.risen or solved.blow.raid)


async def test_a_button_deals_no_strike_for_a_day_that_was_missed(arcade, move_to):
    turn = await arcade.raids.riddle(PLAYER)
    with pytest.raises(Refusal, match="no longer saved"):
        await arcade.raids.open_door(PLAYER, turn.ticket._replace(game=turn.ticket.game - 1), Door.SUN)


async def test_two_taps_on_a_door_cost_one_try(arcade):
    turn = await arcade.raids.riddle(PLAYER)
    wrong = next(door for door in Door if door is not turn.riddle.answer)
    taps = (arcade.raids.open_door(PLAYER, turn.ticket, wrong) for _ in range(2))
    await asyncio.gather(*taps, return_exceptions=True)
    assert (await arcade.raids.riddle(PLAYER)).tried == (wrong,)


@pytest.mark.parametrize("day", range(3))
async def test_a_riddle_deals_what_it_says(arcade, move_to, day):
    move_to(day)
    await win_fight(arcade, PLAYER)
    promised = (await arcade.raids.riddle(PLAYER)).damage
    assert (await solve_riddle(arcade, PLAYER)).damage == promised


async def test_each_host_and_its_console_deal_their_own_strikes(tmp_path, monkeypatch):
    async def dealt(host, **options):
        monkeypatch.setattr("storage.records.host_secret.token_hex", lambda: host * 64)
        async with open_arcade(f"sqlite:///{tmp_path / f'{host}{len(options)}.db'}", **options) as arcade:
            fights = [(await arcade.raids.fight(who)).fight for who in (PLAYER, RIVAL)]
            assert fights[0] == fights[1]
            return fights[0], (await arcade.raids.riddle(PLAYER)).riddle

    deals = [await dealt("a"), await dealt("b"), await dealt("a", console=True)]
    for one, other in combinations(deals, 2):
        assert one[0] != other[0]
        assert one[1] != other[1]


async def test_strikes_under_way_in_a_released_database_are_not_dealt_anew(database_url):
    """That release dealt a fight from the day, and a riddle from the server, the player and the day."""
    week, ids = Span.WEEK.period(MONDAY), f"{PLAYER.guild_id}, {Span.WEEK.period(MONDAY)}, {PLAYER.id}"
    async with maintaining(parse_url(database_url), writing=True) as connection:
        await upgrade(connection, "0008")
        await connection.exec_driver_sql(f"INSERT INTO players VALUES ({PLAYER.id}, 1)")
        for kind, moves in (("fight", FightAction.GUARD), ("tale", Door.SUN)):
            await connection.exec_driver_sql(
                f"INSERT INTO strikes VALUES ({ids}, 0, '{kind}', '{moves}', NULL, FALSE)"
            )
    async with open_arcade(database_url) as arcade:
        fight, _ = replay(skirmish(20_451_000, boss_of(week).element), FightAction.GUARD)
        assert (await arcade.raids.fight(PLAYER)).fight == fight
        turn = await arcade.raids.riddle(PLAYER)
        assert (turn.riddle, turn.tried) == (
            riddle.deal(f"{PLAYER.guild_id} {PLAYER.id} {MONDAY}"),
            (Door.SUN,),
        )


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
    await arcade.raids.riddle(PLAYER)  # a look alone earns nothing
    await arcade.raids.act(RIVAL, (await arcade.raids.fight(RIVAL)).ticket, FightAction.GUARD)
    blows = await asyncio.gather(*map(arcade.raids.strike_by_progress, CROWD))
    await arcade.raids.pay_what_is_owed()
    slayers = sorted((blow.raid.tier, blow.raider_name) for blow in blows if blow.risen)
    assert sorted((fall.raid.tier, fall.slayer) for fall in falls) == slayers
    assert len(slayers) > 1
    tiers = {who: blow.raid.tier for who, blow in zip(CROWD, blows, strict=True)} | {RIVAL: 1, PLAYER: 0}
    for who, tier in tiers.items():
        won = [fall.raid.experience for fall in falls if fall.raid.tier == tier]
        assert [trophy[2] for trophy in (await career(arcade, who)).trophies] == won
    view = await arcade.raids.look(PLAYER)
    assert (view.raid.tier, len(view.felled)) == (len(slayers) + 1, len(slayers))
    assert (await solve_riddle(arcade, PLAYER)).raid.tier == view.raid.tier


async def test_a_strike_keeps_a_streak_and_its_fight_enters_the_bestiary(arcade, move_to):
    await solve_riddle(arcade, PLAYER)
    move_to(1)
    enemy = (await arcade.raids.fight(PLAYER)).fight.enemy.kind
    await win_fight(arcade, PLAYER)
    profile = await arcade.profiles.of(PLAYER.id, None)
    assert (profile.streak.length, dict(profile.career.bestiary)) == (2, {enemy: 1})


async def test_spoils_that_an_outage_held_up_are_paid_later_and_never_to_the_erased(arcade, falls, move_to):
    async def fail(*_, **__):
        raise Unavailable

    move_to(6)
    await arcade.raids.look(PLAYER)
    with pytest.MonkeyPatch.context() as outage:
        outage.setattr(spoils, "pay", fail)
        struck = CROWD[:3]
        assert [bool((await arcade.raids.strike_by_progress(who)).risen) for who in struck][-1]
    assert falls == []
    await erase(arcade, struck[-1])
    await arcade.raids.pay_what_is_owed()
    assert [fall.slayer for fall in falls] == [None]
    assert (await career(arcade, struck[0])).trophies
    with pytest.raises(Refusal, match="Nothing is stored"):
        await arcade.privacy.stored_since(struck[-1])


async def test_erasing_a_raider_leaves_the_boss_as_it_is(arcade):
    blow = await solve_riddle(arcade, PLAYER)
    await erase(arcade, PLAYER)
    front = await arcade.raids.look(RIVAL)
    assert (front.raid, front.leaders.lines) == (blow.raid, ())


async def test_erasure_returns_no_strike_and_swells_no_boss(arcade, move_to):
    await solve_riddle(arcade, RIVAL)
    first = await solve_riddle(arcade, PLAYER)
    await erase(arcade, PLAYER)
    with pytest.raises(Refusal, match="come back at the server's midnight"):
        await solve_riddle(arcade, PLAYER)
    assert await arcade.raids.strike_by_progress(PLAYER) is None
    second = await win_fight(arcade, PLAYER)
    assert first.grown_by > second.grown_by == 0
    assert second.raid.raiders == 2
    await erase(arcade, PLAYER)
    assert (await arcade.raids.look(PLAYER)).spent == {Strike.FIGHT, Strike.TALE}
    assert await solve_riddle(arcade, replace(PLAYER, guild_id=PLAYER.guild_id + 1))
    move_to(1)
    assert await solve_riddle(arcade, PLAYER)


async def test_erasure_takes_back_no_wrong_door(arcade):
    turn = await arcade.raids.riddle(PLAYER)
    await arcade.raids.open_door(PLAYER, turn.ticket, next(iter(set(Door) - {turn.riddle.answer})))
    await erase(arcade, PLAYER)
    with pytest.raises(Refusal, match="come back at the server's midnight"):
        await arcade.raids.riddle(PLAYER)


async def test_a_race_whose_player_was_erased_since_brings_nothing_back(arcade, pass_time):
    result = await run_race(arcade, pass_time, PLAYER)
    await arcade.raids.look(RIVAL)
    await erase(arcade, PLAYER)
    assert await arcade.raids.strike_by_race(result.saved_as, {PLAYER: 20}, MONDAY) == []
    with pytest.raises(Refusal, match="Nothing is stored"):
        await arcade.privacy.stored_since(PLAYER)


async def test_a_first_boss_is_sized_to_those_who_played_lately(arcade):
    for who in CROWD[:4]:
        await arcade.battles.start(who)
        await arcade.battles.play(who, Move.FORFEIT)
    assert (await arcade.raids.look(PLAYER)).raid.hp == 2000
