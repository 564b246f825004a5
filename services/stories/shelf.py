"""The stories that a player can choose from, and how far they are in each."""

from dataclasses import dataclass

from services.caller import Caller
from services.uploads import Listing
from services.worlds import Worlds
from storage import adventures
from storage.adventures import Progress, WorldKey
from storage.database import Database


@dataclass(frozen=True, slots=True)
class Story:
    """An upload is not parsed to be listed, so its title is its name, and its minutes and points are 0."""

    name: str
    title: str
    uploaded: bool
    rooms: int
    minutes: int
    max_score: int
    progress: Progress | None


async def stories_for(database: Database, worlds: Worlds, caller: Caller) -> list[Story]:
    async with database.reading() as connection:
        progress = await adventures.progress_of(connection, caller.id)

    def story(listing: Listing) -> Story:
        key = WorldKey(caller.server if listing.uploaded else 0, listing.name)
        if edition := worlds.built_in(key):
            world = edition.world
            return Story(
                key.name, world.title, False, listing.size, world.minutes, world.max_score, progress.get(key)
            )
        return Story(key.name, key.name, True, listing.size, 0, 0, progress.get(key))

    return [story(listing) for listing in await worlds.listed(caller.guild_id)]
