"""A discord.py bot that plays nothing and stores nothing: it answers with a fixed card, or one word."""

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

    @tree.command()
    async def card(interaction: discord.Interaction) -> None:
        view = discord.ui.View(timeout=None)
        for label in ("One", "Two", "Three"):
            view.add_item(discord.ui.Button(label=label, custom_id=label))
        view.stop()
        await interaction.response.send_message(embed=discord.Embed(description="text " * 50), view=view)

    client.run(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    main()
