"""The worlds that a player can choose from, and how far they are in each."""

from collections.abc import Sequence
from dataclasses import dataclass

from engines.adventure.interface import Cover
from services.adventure.worlds import Worlds
from services.common.caller import Caller
from services.common.uploads import Listing
from storage.db.database import Database
from storage.records.adventure import saves
from storage.records.adventure.bests import BESTS, Best
from storage.records.adventure.saves import Progress, WorldKey


@dataclass(frozen=True, slots=True)
class WorldSummary:
    """An upload is not parsed to be listed, so its cover has only a title and a number of rooms."""

    name: str
    cover: Cover
    uploaded: bool
    progress: Progress | None
    ever_won: bool


async def summarise_worlds(
    database: Database, worlds: Worlds, caller: Caller, *, party: bool
) -> list[WorldSummary]:
    """Return the worlds with the caller's progress, or with that of their channel's party."""
    async with database.browsing() as connection:
        progress = await saves.progress_of(connection, caller.channel_id if party else caller.id)
        bests = (await BESTS.load(connection, [caller.id])).get(caller.id, {})

    def summary(listing: Listing) -> WorldSummary:
        key = WorldKey(caller.server if listing.uploaded else 0, listing.name)
        edition = worlds.built_in(key)
        cover = edition.world.cover if edition else Cover(listing.title or key.name, rooms=listing.size)
        won = key in progress and progress[key].ending == "won" if party else bests.get(key, Best()).won
        return WorldSummary(key.name, cover, listing.uploaded, progress.get(key), won)

    return [summary(listing) for listing in await worlds.listed(caller.guild_id)]


def name_meant(adventures: Sequence[WorldSummary], typed: str) -> str:
    """Turn a world's title into its name. A name, or anything else, comes back as it is."""
    wanted = typed.strip().casefold()
    if any(world.name == wanted for world in adventures):
        return typed
    return next((world.name for world in adventures if world.cover.title.casefold() == wanted), typed)
