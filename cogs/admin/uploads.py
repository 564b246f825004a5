"""/words and /world: what a server brings of its own."""

from collections.abc import Callable, Mapping, Sequence

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice

from cogs.common.attachments import download, given_name
from cogs.kit.base import ArcadeCog, caller, choice, choices, manager
from cogs.kit.card import Card, note
from cogs.kit.layout import Heading, Small, Text
from cogs.kit.replies import respond
from cogs.kit.text import bold, plain
from cogs.study.previews import preview_card
from engines.common.messages import Message, join, msg, plural, verbatim
from engines.study.files import ENCODINGS, MAX_LIST_BYTES
from engines.worlds.files import MAX_FILE_BYTES
from services.common.uploads import Listing


class UploadsCog(ArcadeCog):
    """Adds, lists and removes a server's word lists and worlds."""

    words = app_commands.Group(name="words", description="Word lists for the race.")
    world = app_commands.Group(name="world", description="Worlds for the adventure.")

    @words.command(name="upload")
    @app_commands.describe(
        file="Text, CSV, .xlsx, .ods, Anki or JSON. With meanings, it is also a deck to study",
        column="The column with the words: its number or heading",
        encoding="Only if letters came out wrong",
    )
    @app_commands.choices(encoding=[choice(label, name) for name, label in ENCODINGS.items()])
    async def upload_words(
        self,
        interaction: Interaction,
        file: discord.Attachment,
        column: str | None = None,
        encoding: str | None = None,
    ) -> None:
        """Add a word list, named after its file. Needs Manage Server."""
        who = manager(interaction)
        data = await download(self.arcade, who, file, MAX_LIST_BYTES)
        preview = await self.arcade.deck_uploads.upload(who, given_name(file), data, column, encoding)
        await respond(interaction, preview_card(preview))

    @words.command(name="list")
    async def list_words(self, interaction: Interaction) -> None:
        """Show the word lists that you can race with here."""
        guild_id, usage = caller(interaction).guild_id, "/race start words:NAME\n/study start words:NAME"
        listed = await self.arcade.word_lists.listed(guild_id)
        decks = {deck.name: _cards(deck.size) for deck in await self.arcade.decks.listed(guild_id)}
        await respond(interaction, _listing_card(msg("Word lists"), listed, _words, usage, decks))

    @words.command(name="remove")
    @app_commands.describe(name="The list to remove")
    async def remove_words(self, interaction: Interaction, name: str) -> None:
        """Remove one of this server's word lists. Needs Manage Server."""
        await respond(interaction, note(await self.arcade.word_lists.remove(manager(interaction), name)))

    @world.command(name="upload")
    @app_commands.describe(file="A Tricade world, a Z-code or ink story, or a Trizbort map")
    async def upload_world(self, interaction: Interaction, file: discord.Attachment) -> None:
        """Check and add a world, named after its file. Needs Manage Server."""
        who = manager(interaction)
        data = await download(self.arcade, who, file, MAX_FILE_BYTES)
        await respond(interaction, note(await self.arcade.worlds.upload(who, given_name(file), data)))

    @world.command(name="list")
    async def list_worlds(self, interaction: Interaction) -> None:
        """Show the worlds that you can play here."""
        listed = await self.arcade.worlds.listed(caller(interaction).guild_id)
        await respond(
            interaction, _listing_card(msg("Worlds"), listed, _rooms, "/adventure start world:NAME")
        )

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


def _uploaded(listed: Sequence[Listing], typed: str) -> list[Choice[str]]:
    return choices([listing.name for listing in listed if listing.uploaded], typed)


def _words(count: int) -> Message:
    return plural("{count} word", "{count} words", count)


def _cards(count: int) -> Message:
    return plural("{count:,} card", "{count:,} cards", count)


def _rooms(count: int) -> Message:
    return plural("{count} room", "{count} rooms", count)


def _listing_card(
    title: Message,
    listed: Sequence[Listing],
    size: Callable[[int], Message],
    usage: str,
    decks: Mapping[str, Message] | None = None,
) -> Card:
    own = msg("this server's")
    lines = [
        join(
            " · ",
            [
                bold(plain(listing.name)),
                plain(listing.title or ""),
                size(listing.size) if listing.size else None,
                decks.get(listing.name) if decks else None,
                own if listing.uploaded else None,
            ],
        )
        for listing in listed
    ]
    return Card.of(Heading(title), Text(*lines), Small(verbatim(usage)), private=True)
