"""A move that counts itself, for tests of what is saved and what is not."""

from dataclasses import replace

from engines.adventure import Save
from storage.records.adventure.saves import ACTIVE, SavedAdventure, WorldKey

NEW = SavedAdventure(0, WorldKey(0, "mansion"), "first", 1, 0, Save("foyer", 0, 0, None, {"seen": ["foyer"]}))


def step(database, player, then=None, turn=None, **options):
    async def work(transaction):
        saved = await transaction.get(ACTIVE, player) or replace(NEW, owner_id=player)
        transaction.put(ACTIVE, player, replace(saved, turn=saved.turn + 1 if turn is None else turn))
        if then:
            await then(transaction)
        return saved.turn + 1

    return database.change(work, players=[player], reads=[(ACTIVE, player)], **options)


async def turns(database):
    async with database.reading() as connection:
        return {owner: saved.turn for owner, saved in (await ACTIVE.load(connection, range(10))).items()}
