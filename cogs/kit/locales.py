"""Which language a card is shown in."""

from contextlib import suppress
from typing import Protocol, cast

import discord
from discord import Interaction, Locale

from cogs.kit.card import Card
from engines.common.errors import Refusal
from engines.common.messages import ENGLISH, Catalogue
from services.arcade import Arcade
from services.i18n import catalogue_for


class _HasArcade(Protocol):
    arcade: Arcade


def of_player(interaction: Interaction) -> Catalogue:
    return catalogue_for(interaction.locale.value)


async def of_server(client: discord.Client, guild_id: int) -> Catalogue:
    """Return the server's catalogue, for a post that answers nobody."""
    locale = await server_locale(client, guild_id)
    return catalogue_for(locale) if locale else ENGLISH


async def of_card(interaction: Interaction, card: Card, *, update: bool = False) -> Catalogue:
    """Return a card's catalogue: its reader's if it is private, or else the server's or its player's.

    With `update` it replaces the pressed message, and so is as private as that was.
    """
    private = interaction.message.flags.ephemeral if update and interaction.message else card.private
    if private or interaction.guild_id is None:
        return of_player(interaction)
    if locale := await server_locale(interaction.client, interaction.guild_id, interaction.guild_locale):
        return catalogue_for(locale)
    return ENGLISH if card.shared else of_player(interaction)


async def server_locale(client: discord.Client, guild_id: int, reported: Locale | None = None) -> str | None:
    """Return a server's language, or None if it has not said. `reported` is what an interaction gave."""
    guild = client.get_guild(guild_id)
    if guild:
        with suppress(Refusal):  # the database is down, and the card must still go out
            if chosen := (await cast(_HasArcade, client).arcade.settings.of(guild_id)).language:
                return chosen
        reported = reported or guild.preferred_locale
    # Discord reports American English for every server that is not a Community.
    is_true = reported is not Locale.american_english or (guild and "COMMUNITY" in guild.features)
    return reported.value if reported and is_true else None
