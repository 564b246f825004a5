"""Commands that an admin has given to others, and the names on the boards."""

import pytest

from tests.cogs.discord_server import text_of

SKY = ("sky.txt", b"comet")


@pytest.fixture
async def helpers(server):
    role = server.guild.create_role("Helpers")
    server.helper = server.member("helper", roles=[role])
    await server.wait(0)
    return role


async def give(server, name, overrides):
    [command] = [found for found in await server.env.bot.tree.fetch_commands() if found.name == name]
    server.guild.set_command_permissions(command, overrides)


async def lose_a_battle(server, member):
    await server.slash("battle start", by=member)
    await server.slash("battle forfeit", by=member)


async def test_a_role_that_was_given_settings_has_its_buttons_too_and_nothing_else(server, helpers):
    await lose_a_battle(server, server.player)
    await give(server, "settings", {helpers: True})
    question = await server.slash("settings remove-results", by=server.helper, user=server.player)
    assert "Removed them" in text_of(await server.click(question, "Remove", by=server.helper))
    assert "Manage Server" in text_of(await server.slash("words upload", by=server.helper, file=SKY))
    card = await server.slash("battle start")
    assert "Manage Server" in text_of(await server.replay_click(card, "settings-remove:1"))


async def test_uploading_goes_to_the_named_role_or_member_and_not_to_everyone(server, helpers):
    await give(server, "words", {server.guild.default_role: True, helpers: True, server.rival: True})
    for member, allowed in ((server.helper, True), (server.rival, True), (server.player, False)):
        answer = text_of(await server.slash("words upload", by=member, file=SKY))
        assert ("Manage Server" not in answer) is allowed


async def test_a_member_who_is_denied_loses_what_their_role_has(server, helpers):
    await give(server, "settings", {helpers: True, server.helper: False})
    card = await server.slash("battle start")
    assert "Manage Server" in text_of(await server.replay_click(card, "settings-remove:1", by=server.helper))


async def test_any_command_refreshes_a_name_on_the_boards(server):
    await lose_a_battle(server, server.rival)
    server.env.backend.get_guild(server.guild.id).members[server.rival.id].nick = "Renamed"
    await server.slash("help", by=server.rival)
    await server.slash("help", by=server.manager)
    assert "Renamed" in text_of(await server.slash("leaderboard"))
    assert b"nicknames" not in (await server.arcade.privacy.export(server.manager)).data


async def test_someone_who_has_left_is_taken_off_by_name(server):
    leaver = server.member("Gone 100%")
    for member in (leaver, server.rival):
        await lose_a_battle(server, member)
    server.guild.remove_member(leaver)
    [offered] = await server.manager.autocomplete(server.channel, "settings remove-results", "name", "%")
    assert "Pick one" in text_of(
        await server.slash("settings remove-results", by=server.manager, name="nobody")
    )
    question = await server.slash("settings remove-results", by=server.manager, name=offered["value"])
    assert "Gone 100%" in text_of(question)
    await server.click(question, "Remove", by=server.manager)
    board = text_of(await server.slash("leaderboard"))
    assert "rival" in board
    assert "Gone" not in board


async def test_the_puzzle_board_and_the_profile_say_what_they_count(server):
    await server.slash("battle start", mode="puzzle")
    await server.slash("battle forfeit")
    assert "Daily puzzles have their own board" in text_of(await server.slash("leaderboard"))
    assert "Puzzles, with dailies" in text_of(await server.slash("profile"))
