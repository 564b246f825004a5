"""DMs, and servers where only the player has installed the app."""

import pytest

from tests.cogs.battle.battling import give_up
from tests.cogs.discord_server import answer_to, ships_of, text_of
from tests.cogs.race.racing import start_daily


@pytest.fixture
def as_guest(server, monkeypatch):
    emit = server.env.backend.emit

    def through_user_install(name, event):
        if name == "INTERACTION_CREATE":
            event["authorizing_integration_owners"] = {"1": event["member"]["user"]["id"]}
        return emit(name, event)

    monkeypatch.setattr(server.env.backend, "emit", through_user_install)


async def test_battle_adventure_and_daily_work_in_a_dm(server):
    user = server.player.user
    battle = await user.slash("battle start")
    assert "Turn 2" in text_of(await user.click(answer_to(battle), label="Attack"))
    assert "Great Hall" in text_of(await user.slash("go", direction="north"))
    daily = text_of(await user.slash("daily"))
    assert "not tried yet" in daily
    assert "joins no standings" in daily


async def test_a_dm_is_not_offered_what_needs_a_server(server):
    commands = await server.env.bot.http.get_global_commands(server.env.bot.application_id)
    contexts = {command["name"]: command["contexts"] for command in commands}
    assert (contexts["settings"], contexts["leaderboard"], contexts["daily"]) == ([0], [0], [0, 1, 2])


async def test_a_user_install_plays_alone_and_ranks_on_no_server(server, as_guest):
    await server.click(await server.slash("battle start"), "Attack")
    await give_up(server)
    assert "Great Hall" in text_of(await server.slash("go", direction="north"))
    assert "0 wins in 1 battle" in text_of(await server.slash("profile"))
    assert str(server.guild.id).encode() not in (await server.arcade.privacy.export(server.player)).data


async def test_the_daily_race_can_be_played_where_the_bot_is_not(server, as_guest):
    await start_daily(server)
    await server.wait(6)
    board = server.channel.history(viewer=server.player)[-1]
    by_form, by_command = ships_of(board)[:2]
    await server.submit(await server.click(board, "Fire"), by_form)
    await server.slash("fire", words=by_command)
    await server.slash("race stop")
    assert f"Race: {10 * len(by_form) + 20 * len(by_command)} points" in text_of(await server.slash("daily"))


@pytest.mark.parametrize(
    ("command", "options"),
    [("race start", {}), ("leaderboard", {}), ("adventure start", {"party": True}), ("settings show", {})],
)
async def test_what_needs_the_bot_in_the_server_says_so(server, as_guest, command, options):
    refusal = await server.slash(command, by=server.manager, **options)
    assert refusal.ephemeral
    assert "invite" in text_of(refusal)


async def test_a_server_with_the_commands_but_not_the_bot_stores_nothing_that_would_later_be_erased(server):
    server.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id)})
    await server.slash("battle start")
    assert "You forfeited" in text_of(await server.slash("battle forfeit"))
    assert str(server.guild.id).encode() not in (await server.arcade.privacy.export(server.player)).data
