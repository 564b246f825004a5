from random import Random

import pytest
from sqlalchemy import select

from engines.battle.dealer import deal_puzzle
from engines.battle.rules import deal
from storage.records.battle import CHAMPIONS, SavedBattle, SavedChampion
from storage.schema.battle import rounds
from tests.engines.battle.fights import after

PLAYER = 2**62
CLASSIC, PUZZLE = deal(Random(1)), deal_puzzle(7)


async def save(database, player_id, battler):
    async def work(transaction):
        await transaction.get(CHAMPIONS, player_id)
        transaction.put(CHAMPIONS, player_id, battler)

    await database.change(work, players=[player_id])


async def load(database, *player_ids):
    async with database.reading() as connection:
        return await CHAMPIONS.load(connection, player_ids)


async def test_each_battle_comes_back_as_it_was_saved_over_the_one_before(database):
    in_turn = [after(PUZZLE, moves) for moves in ("", "1", "12a", "11aa3ahaaaa")]
    in_turn += [CLASSIC, after(CLASSIC, "ah"), after(CLASSIC, "f"), deal_puzzle(2**63 - 1)]
    battler = SavedChampion()
    for number, battle in enumerate(in_turn):
        battler = battler.turning_to(SavedBattle(2**53 - number, battle, ranked=bool(number % 2)))
        await save(database, PLAYER, battler)
        assert await load(database, PLAYER) == {PLAYER: battler}


@pytest.mark.parametrize("name", ["'); DROP TABLE rounds;--", "🐉 Ünï"])
async def test_a_name_is_kept_without_a_battle_and_can_be_removed(database, name):
    for battler in (SavedChampion(name), SavedChampion()):
        await save(database, PLAYER, battler)
        assert await load(database, PLAYER) == {PLAYER: battler}


async def test_one_load_keeps_players_apart_and_skips_strangers(database):
    battlers = {
        1: SavedChampion("Soot", SavedBattle(1, CLASSIC)),
        2: SavedChampion(None, SavedBattle(2, PUZZLE)),
    }
    for player_id, battler in battlers.items():
        await save(database, player_id, battler)
    assert await load(database, 1, 2, 3) == battlers


async def test_rounds_are_rows_that_a_host_can_read(database):
    await save(database, PLAYER, SavedChampion(None, SavedBattle(1, after(PUZZLE, "12a"))))
    async with database.reading() as connection:
        rows = await connection.execute(select(*rounds.c["element", "hp"]).order_by(rounds.c.number))
    assert rows.all() == [("fire", 14), ("water", 6), ("air", 28)]
