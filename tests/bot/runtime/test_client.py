from discord import app_commands

from bot.runtime.client import invite_link
from bot.runtime.sync import sync_commands
from services.i18n import catalogue_for
from tests.cogs.discord_server import run_server


def syncs(server):
    return sum(request.method == "PUT" for request in server.env.http_requests)


async def test_commands_are_synced_only_when_they_differ(arcade):
    async with run_server(arcade) as server:
        await server.restart()
        assert syncs(server) == 1
        server.env.bot.tree.get_command("go").description = "Something else"
        assert await sync_commands(server.env.bot.tree)
        assert syncs(server) == 2


async def test_a_changed_translation_is_synced_and_names_stay_english(arcade, monkeypatch):
    async with run_server(arcade) as server:
        tree, german = server.env.bot.tree, catalogue_for("de")
        assert not await sync_commands(tree)
        monkeypatch.setitem(german._catalog, f"command\x04{tree.get_command('go').description}", "Geh")
        assert await sync_commands(tree)
        sent = [request.json for request in server.env.http_requests if request.method == "PUT"][-1]
    [go] = (command for command in sent if command["name"] == "go")
    assert go["description_localizations"]["de"] == "Geh"
    assert not any(command.get("name_localizations") for command in sent)


async def test_every_command_and_option_explains_itself(arcade):
    async with run_server(arcade) as server:
        commands = [c for c in server.env.bot.tree.walk_commands() if isinstance(c, app_commands.Command)]
    assert len(commands) > 20
    for described in (*commands, *(option for command in commands for option in command.parameters)):
        assert "…" not in described.description, described.name


def test_the_invite_asks_to_see_post_and_read_history_and_nothing_more():
    permissions = sum(1 << bit for bit in (10, 11, 14, 15, 16, 38))
    assert invite_link(7).endswith(f"client_id=7&scope=bot+applications.commands&permissions={permissions}")
