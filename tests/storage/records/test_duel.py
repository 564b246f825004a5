from dataclasses import replace
from unittest.mock import Mock

from engines.duel.rules import Duel, DuelStage
from storage.db.row_locks import erase_players
from storage.records.duel.duels import DUELS, RATINGS, Rated, Rating, SavedDuel, find, prune
from tests.engines.battle.fights import AIR, FIRE, WATER

GUILD = 2**62
INVITED = SavedDuel(2**53 - 1, 1, GUILD, (20, 10), Duel(), deadline=5000)


async def save(database, *duels):
    async def work(transaction):
        for saved in duels:
            transaction.put(DUELS, saved.pair, saved)

    await database.change(work, players=list({player for saved in duels for player in saved.players}))


async def found(database, saved):
    async with database.reading() as connection:
        by_id = await find(connection, saved.id)
        assert (await DUELS.load(connection, [saved.pair])).get(saved.pair) == by_id
    return by_id


async def test_a_duel_comes_back_at_every_stage_and_a_rematch_can_swap_the_seats(database):
    secret = ((FIRE,), (WATER, AIR))
    for saved in (
        INVITED,
        replace(INVITED, duel=Duel(DuelStage.FIGHTING, secret)),
        replace(INVITED, duel=Duel(DuelStage.SILENCE, secret, 1), ratings=(Rated(984, -16), Rated(1016, 16))),
        replace(INVITED, number=2, players=(10, 20)),
    ):
        await save(database, saved)
        assert await found(database, saved) == saved


async def test_duels_that_share_players_or_a_server_stay_apart(database):
    duels = [INVITED, replace(INVITED, id=1, guild_id=5), replace(INVITED, id=2, players=(10, 30))]
    await save(database, *duels)
    assert [await found(database, saved) for saved in duels] == duels


async def test_a_duel_with_an_erased_player_is_gone(database):
    await save(database, INVITED)
    await database.change(lambda transaction: erase_players(transaction.connection, [10]), alone=True)
    assert await found(database, INVITED) is None


async def test_pruning_takes_old_duels_and_leaves_ratings(database, monkeypatch):
    recent = replace(INVITED, id=1, players=(10, 30))
    ratings = {(GUILD, 10): Rating(1016, 1, 0, 0), (5, 10): Rating(984, 0, 1, 2)}

    async def rate(transaction):
        for key, rating in ratings.items():
            transaction.put(RATINGS, key, rating)

    for host_time, saved in ((100, INVITED), (200, recent)):
        monkeypatch.setattr("storage.records.duel.duels.time", Mock(time=Mock(return_value=host_time)))
        await save(database, saved)
    await database.change(rate, players=[10])
    await database.change(lambda transaction: prune(transaction.connection, saved_before=150), alone=True)
    assert [await found(database, saved) for saved in (INVITED, recent)] == [None, recent]
    async with database.reading() as connection:
        assert await RATINGS.load(connection, [*ratings, (GUILD, 20)]) == ratings
