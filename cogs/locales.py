"""Which language a card is shown in."""

import discord
from discord import Interaction

from cogs.card import Card
from engines.wording import ENGLISH, Catalogue
from services.languages import catalogue_for

__all__ = ["of_card", "of_player", "of_server"]


def of_player(interaction: Interaction) -> Catalogue:
    return catalogue_for(interaction.locale.value)


async def of_server(client: discord.Client, guild_id: int) -> Catalogue:
    """For a post that answers nobody."""
    locale = _server_locale(client.get_guild(guild_id))
    return catalogue_for(locale) if locale else ENGLISH


async def of_card(interaction: Interaction, card: Card) -> Catalogue:
    """A private card follows its reader. A public one follows the server, or else the player whose it is."""
    if card.private or interaction.guild_id is None:
        return of_player(interaction)
    if locale := _server_locale(interaction.guild):
        return catalogue_for(locale)
    return ENGLISH if card.shared else of_player(interaction)


def _server_locale(guild: discord.Guild | None) -> str | None:
    """Discord calls every server American that is not a Community."""
    return guild.preferred_locale.value if guild and "COMMUNITY" in guild.features else None
