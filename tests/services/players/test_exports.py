import asyncio
import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from sqlalchemy import update

from engines.battle.rules import Mode, Move
from engines.common.errors import Refusal
from engines.expedition import FightAction
from services.expedition import Outing
from storage.schema.adventure import adventures
from tests.services.playing import PLAYER, RIVAL
from tests.services.raid.raiding import calendar


@pytest.fixture(autouse=True)
def move_to():
    with calendar() as moves_the_clock:
        yield moves_the_clock


async def rows(arcade, table):
    return json.loads((await arcade.privacy.export(PLAYER)).data)["tables"][table]


async def seeds(arcade):
    return [row["seed"] for table in ("battles", "expeditions") for row in await rows(arcade, table)]


async def test_a_ranked_games_seed_is_withheld_until_it_ends(arcade):
    puzzle = (await arcade.battles.start(PLAYER, mode=Mode.PUZZLE)).battle
    run = (await arcade.expeditions.start(PLAYER)).run
    file = await arcade.privacy.export(PLAYER)
    assert file.withholds
    assert "withheld until it ends" in json.loads(file.data)["withheld"]
    assert await seeds(arcade) == [None, None]
    assert [row["withheld"] for row in await rows(arcade, "expeditions")] == [["seed"]]

    await arcade.battles.play(PLAYER, Move.FORFEIT)
    await arcade.expeditions.forfeit(PLAYER, Outing.OWN)
    assert await seeds(arcade) == [puzzle.seed, run.route.seed]
    assert not (await arcade.privacy.export(PLAYER)).withholds


async def test_a_seed_that_the_player_chose_is_not_withheld(arcade):
    await arcade.battles.start(PLAYER, seed=3)
    await arcade.expeditions.start(PLAYER, seed=5)
    assert await seeds(arcade) == [3, 5]


async def test_a_dailys_seed_is_withheld_while_its_day_is_open(arcade, move_to):
    puzzle = (await arcade.battles.start_daily(PLAYER)).battle
    await arcade.battles.play(PLAYER, Move.FORFEIT)
    run = (await arcade.expeditions.start_daily(PLAYER)).run
    await arcade.expeditions.forfeit(PLAYER, Outing.DAILY)
    assert await seeds(arcade) == [None, None]
    move_to(1)
    assert await seeds(arcade) == [puzzle.seed, run.route.seed]


async def test_the_enemies_of_a_running_battle_are_withheld(arcade):
    await arcade.battles.start(PLAYER)
    assert [row["element"] for row in await rows(arcade, "rounds")] == [None] * 3
    await arcade.battles.play(PLAYER, Move.FORFEIT)
    assert all(row["element"] for row in await rows(arcade, "rounds"))


async def test_neither_a_raids_seeds_nor_the_hosts_secret_are_given(arcade):
    await arcade.raids.riddle(PLAYER)
    await arcade.raids.act(PLAYER, (await arcade.raids.fight(PLAYER)).ticket, FightAction.GUARD)
    assert [(row["seed"], row["seed_str"]) for row in await rows(arcade, "strikes")] == [(None, None)] * 2
    assert arcade.dealer.secret.hex().encode() not in (await arcade.privacy.export(PLAYER)).data


async def test_a_small_export_is_plain_json_and_a_large_one_is_zipped(arcade):
    await arcade.adventures.start(PLAYER, "cloak")
    small = await arcade.privacy.export(PLAYER)
    assert small.filename == "tricade-data.json"
    assert isinstance(json.loads(small.data)["tables"]["adventures"][0]["state"], dict)

    state = {"seen": [f"room é {number}" for number in range(100_000)]}
    grow = update(adventures).values(state=state)
    await arcade._database.change(lambda transaction: transaction.connection.execute(grow), alone=True)
    large = await arcade.privacy.export(PLAYER)
    assert (large.filename, len(large.data) < 400_000) == ("tricade-data.zip", True)
    with ZipFile(BytesIO(large.data)) as archive:
        assert json.loads(archive.read("tricade-data.json"))["tables"]["adventures"][0]["state"] == state


async def test_a_player_has_one_export_at_a_time(arcade):
    asked = map(arcade.privacy.export, (PLAYER, PLAYER, RIVAL))
    first, second, rivals = await asyncio.gather(*asked, return_exceptions=True)
    assert isinstance(second, Refusal)
    assert [json.loads(file.data)["player_id"] for file in (first, rivals)] == [PLAYER.id, RIVAL.id]
    assert await arcade.privacy.export(PLAYER) == first
