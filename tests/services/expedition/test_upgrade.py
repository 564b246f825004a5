"""Runs that were saved as a seed and picks, by schema 0016."""

import pytest
from sqlalchemy import column, insert, table

from engines.expedition import Calling, FightAction, Path, Relic, RunStage, best_move, play
from services.arcade import open_arcade
from services.expedition import Outing
from services.leaderboard.boards import EXPEDITIONS, FIRST_EXPEDITIONS
from storage.db.connections import maintaining, parse_url
from storage.maintenance.migrating import upgrade
from storage.records.leaderboard import Span
from tests.services.expedition.exploring import explore
from tests.services.playing import PLAYER, RIVAL

COMMON = {"id": 1, "ranked": True, "level": 13, "stage": "fight", "element": "air", "potions": 2, "turn": 4}
OWN = {
    "slot": "own", "seed": 312063353, "rank": 4, "paths": "thrt", "turns": 24, "presses": 30,
    "calling": "MAGE", "relics": "HORN VOLCANO", "hp": 34.5, "enemy_hp": 37.0, "shield": 0.0, "cooldown": 2,
    "charge": 3, "might": 0, "burn": 1,
}  # fmt: skip
DAILY = {
    "slot": "daily", "day": 20_000, "seed": 2**62 + 3, "rank": 1, "paths": "ttt", "turns": 14, "presses": 18,
    "calling": "PALADIN", "relics": "HAMMER HORN SEASHELL", "hp": 31.0, "enemy_hp": 26.0, "shield": 6.0,
    "cooldown": 2, "charge": 0, "might": 0, "burn": 0,
}  # fmt: skip
UNTOUCHED = {
    "slot": "own", "id": 2, "ranked": True, "seed": 5, "rank": 1, "level": 1, "stage": "calling", "paths": "",
    "turns": 0, "presses": 0,
}  # fmt: skip
# What the release dealt: each fight's pair of enemies, and the prizes of the fight under way.
ENEMIES = {
    Outing.OWN: "MOTH 29 SNAIL 31 BEE 52 BOAR 63 FROG 62 OWL 93 FOX 69 SHARK 93 OWL 81 BOAR 109 SHARK 92 "
    "EAGLE 128 WYVERN 171 WYVERN 207",
    Outing.DAILY: "BEE 28 SNAIL 26 NEWT 37 OWL 65 CRAB 42 FOX 81 OWL 56 SHARK 82 BOAR 62 EAGLE 95 SHARK 79 "
    "BOAR 111 KRAKEN 149 KRAKEN 181",
}
PRIZES = {
    Outing.OWN: (Relic.KITE, Relic.ACID, Relic.CLOVER),
    Outing.DAILY: (Relic.RED_FLAG, Relic.WHETSTONE, Relic.THORNS),
}


@pytest.fixture
async def upgraded(database_url):
    best = {"guild_id": PLAYER.guild_id, "board": "battle/expedition", "span": "all", "period": 0}
    rows = [
        *(("players", {"id": who.id, "created_us": 1}) for who in (PLAYER, RIVAL)),
        *(("expeditions", {"player_id": PLAYER.id} | COMMON | run) for run in (OWN, DAILY)),
        ("expeditions", {"player_id": RIVAL.id} | UNTOUCHED),
        ("standings", {"player_id": RIVAL.id, "points": 9000, "tiebreak": 70} | best),
    ]
    async with maintaining(parse_url(database_url), writing=True) as connection:
        await upgrade(connection, "0016")
        for name, row in rows:
            await connection.execute(insert(table(name, *map(column, row))).values(row))
    async with open_arcade(database_url) as arcade:
        yield arcade


@pytest.mark.parametrize(("outing", "saved"), [(Outing.OWN, OWN), (Outing.DAILY, DAILY)])
async def test_a_run_goes_on_from_the_same_fight_with_the_same_deal(upgraded, outing, saved):
    run = (await upgraded.expeditions.status(PLAYER, outing)).run
    fight, numbers = run.latest, ("hp", "enemy_hp", "shield", "cooldown", "charge", "burn")
    assert [getattr(fight, name) for name in numbers] == [saved[name] for name in numbers]
    assert " ".join(relic.name for relic in fight.kit.relics) == saved["relics"]
    enemies = " ".join(f"{each.kind.name} {each.monster.hp:g}" for pair in run.route.enemies for each in pair)
    assert (enemies, run.prizes) == (ENEMIES[outing], PRIZES[outing])
    assert fight.enemy == run.route.enemy(len(saved["paths"]) - 1, Path.TRAIL)
    await upgraded.expeditions.play(PLAYER, outing, FightAction.GUARD)
    assert (await upgraded.expeditions.status(PLAYER, outing)).run == play(run, FightAction.GUARD)[0]


async def test_its_score_joins_the_old_ones_on_their_own_board(upgraded):
    ended = await explore(upgraded, PLAYER, await upgraded.expeditions.status(PLAYER, Outing.OWN))
    old, new = [
        await upgraded.leaderboards.page(PLAYER, board, Span.ALL)
        for board in (FIRST_EXPEDITIONS, EXPEDITIONS)
    ]
    assert (len(old.lines), len(new.lines)) == (2, 0)
    assert (await upgraded.profiles.of(PLAYER.id, None)).records[
        FIRST_EXPEDITIONS.key
    ].points == ended.run.score


async def test_a_run_with_no_calling_yet_is_dealt_afresh(upgraded):
    shown = await upgraded.expeditions.play(RIVAL, Outing.OWN, Calling.SAGE)
    assert (shown.run.route.is_current, shown.run.stage) == (True, RunStage.FIGHT)


async def test_every_state_of_a_run_comes_back_from_its_row(arcade):
    shown = await arcade.expeditions.start(PLAYER, seed=5)
    while not shown.run.outcome:
        shown = await arcade.expeditions.play(PLAYER, Outing.OWN, best_move(shown.run))
        assert (await arcade.expeditions.status(PLAYER, Outing.OWN)).run == shown.run
    assert shown.run.latest.enemy.roused_on
