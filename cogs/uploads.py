"""/words and /world: what a server brings of its own."""

from collections.abc import Sequence

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice

from cogs.base import ArcadeCog, caller, choices, manager
from cogs.card import Card, Tone, note
from cogs.responses import NETWORK_ERRORS, respond
from cogs.text import plain
from engines.adventure import MAX_WORLD_BYTES
from engines.errors import Refusal
from engines.race.words import MAX_LIST_BYTES
from services.uploads import Listing


class UploadsCog(ArcadeCog):
    words = app_commands.Group(name="words", description="Word lists for the race.")
    world = app_commands.Group(name="world", description="Worlds for the adventure.")

    @words.command(name="upload")
    @app_commands.describe(file="Plain text, CSV, an Anki export or Monkeytype JSON")
    async def upload_words(self, interaction: Interaction, file: discord.Attachment) -> None:
        """Add a word list, named after its file. Needs Manage Server."""
        who = manager(interaction)
        data = await _download(file, MAX_LIST_BYTES)
        await respond(interaction, note(await self.arcade.word_lists.upload(who, file.filename, data)))

    @words.command(name="list")
    async def list_words(self, interaction: Interaction) -> None:
        """Show the word lists that you can race with here."""
        listed = await self.arcade.word_lists.listed(caller(interaction).guild_id)
        await respond(interaction, _listing_card("Word lists", listed, "word", "/race start words:NAME"))

    @words.command(name="remove")
    @app_commands.describe(name="The list to remove")
    async def remove_words(self, interaction: Interaction, name: str) -> None:
        """Remove one of this server's word lists. Needs Manage Server."""
        await respond(interaction, note(await self.arcade.word_lists.remove(manager(interaction), name)))

    @world.command(name="upload")
    @app_commands.describe(file="A Tricade world, or a Trizbort map")
    async def upload_world(self, interaction: Interaction, file: discord.Attachment) -> None:
        """Check and add a world, named after its file. Needs Manage Server."""
        who = manager(interaction)
        data = await _download(file, MAX_WORLD_BYTES)
        await respond(interaction, note(await self.arcade.worlds.upload(who, file.filename, data)))

    @world.command(name="list")
    async def list_worlds(self, interaction: Interaction) -> None:
        """Show the worlds that you can play here."""
        listed = await self.arcade.worlds.listed(caller(interaction).guild_id)
        await respond(interaction, _listing_card("Worlds", listed, "room", "/adventure start world:NAME"))

    @world.command(name="remove")
    @app_commands.describe(name="The world to remove")
    async def remove_world(self, interaction: Interaction, name: str) -> None:
        """Remove one of this server's worlds. Saves are kept. Needs Manage Server."""
        await respond(interaction, note(await self.arcade.worlds.remove(manager(interaction), name)))

    @remove_words.autocomplete("name")
    async def _uploaded_words(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return _uploaded(await self.arcade.word_lists.listed(caller(interaction).guild_id), typed)

    @remove_world.autocomplete("name")
    async def _uploaded_worlds(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return _uploaded(await self.arcade.worlds.listed(caller(interaction).guild_id), typed)


async def _download(file: discord.Attachment, limit: int) -> bytes:
    if file.size > limit:
        raise Refusal(f"That file is too large: the limit is {limit // 1024} KiB.")
    try:
        return await file.read()
    except NETWORK_ERRORS:
        raise Refusal("I could not fetch that file from Discord. Please upload it again.") from None


def _uploaded(listed: Sequence[Listing], typed: str) -> list[Choice[str]]:
    return choices([listing.name for listing in listed if listing.uploaded], typed)


def _listing_card(title: str, listed: Sequence[Listing], unit: str, usage: str) -> Card:
    lines = [
        f"**{plain(listing.name)}** · {listing.size} {unit}{'' if listing.size == 1 else 's'}"
        + (" · this server's" if listing.uploaded else "")
        for listing in listed
    ]
    embed = discord.Embed(title=title, description="\n".join(lines), colour=Tone.NEUTRAL)
    return Card([embed.set_footer(text=usage)], private=True)
