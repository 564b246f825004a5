"""The stories that a player can choose from, and how far they are in each."""

from collections.abc import Sequence
from dataclasses import dataclass

from services.caller import Caller
from services.uploads import Listing
from services.worlds import Worlds
from storage import adventures
from storage.adventures import Progress, WorldKey
from storage.bests import BESTS, Best
from storage.database import Database


@dataclass(frozen=True, slots=True)
class Story:
    """An upload is not parsed to be listed, so its minutes and points are 0."""

    name: str
    title: str
    uploaded: bool
    rooms: int
    minutes: int
    max_score: int
    progress: Progress | None
    ever_won: bool


async def stories_for(database: Database, worlds: Worlds, caller: Caller) -> list[Story]:
    async with database.reading() as connection:
        progress = await adventures.progress_of(connection, caller.id)
        bests = (await BESTS.load(connection, [caller.id])).get(caller.id, {})

    def story(listing: Listing) -> Story:
        key = WorldKey(caller.server if listing.uploaded else 0, listing.name)
        title, minutes, max_score = listing.title or key.name, 0, 0
        if edition := worlds.built_in(key):
            title, minutes, max_score = edition.world.title, edition.world.minutes, edition.world.max_score
        won = bests.get(key, Best()).won
        return Story(
            key.name, title, listing.uploaded, listing.size, minutes, max_score, progress.get(key), won
        )

    return [story(listing) for listing in await worlds.listed(caller.guild_id)]


def name_meant(stories: Sequence[Story], typed: str) -> str:
    """Turn a story's title into its name. A name, or anything else, comes back as it is."""
    wanted = typed.strip().casefold()
    if any(story.name == wanted for story in stories):
        return typed
    return next((story.name for story in stories if story.title.casefold() == wanted), typed)
