"""A discord.py bot that does nothing but answer /ping: the ceiling for any bot built on that library."""

import os

import discord
from yarl import URL


def main() -> None:
    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(os.environ["DISCORD_GATEWAY_URL"])
    client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)
    tree = discord.app_commands.CommandTree(client)

    @tree.command()
    async def ping(interaction: discord.Interaction) -> None:
        await interaction.response.send_message("pong")

    client.run(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    main()
