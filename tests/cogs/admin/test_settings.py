from dataclasses import replace

import discord
import pytest

from storage.records.players import ownership
from tests.cogs.discord_server import answer_to, ships_of, text_of
from tests.cogs.race.racing import board, boards, shoot, start
from tests.services.playing import PLAYER


async def change(server, name, **options):
    return await server.slash(f"settings {name}", by=server.manager, **options)


async def limit(server, game, *channels):
    card = answer_to(await change(server, "channels"))
    return await server.manager.select(card, channels, custom_id=f"settings-channels:{game}")


async def departed(server):
    async with server.arcade._database.reading() as connection:
        return set(await ownership.departure_times(connection))


async def test_settings_need_manage_server_even_where_discord_lets_anyone_in(server):
    [command] = [found for found in await server.env.bot.tree.fetch_commands() if found.name == "settings"]
    assert command.default_member_permissions.manage_guild
    server.guild.set_command_permissions(command, {server.guild.default_role: True})
    assert "Manage Server" in text_of(await server.slash("settings adventure", replies="public"))
    question = await server.slash("battle start")
    for custom_id in ("settings-remove:1", "settings-channels:race"):
        assert "Manage Server" in text_of(await server.replay_click(question, custom_id))
    assert "Replies are private" in text_of(await change(server, "show"))


@pytest.mark.parametrize(
    ("game", "command"), [("battle", "battle attack"), ("race", "race start"), ("adventure", "look")]
)
async def test_a_game_keeps_to_its_channels(server, game, command):
    arena = server.guild.create_text_channel("arena")
    await server.wait(0)
    assert f"{game.title()}: <#{arena.id}>" in text_of(await limit(server, game, arena))
    for refused in (
        await server.slash(command),
        await server.click(await server.slash("help"), game.title()),
    ):
        assert refused.ephemeral
        assert f"the {game} is played in <#{arena.id}>" in text_of(refused)

    await server.env.bot.get_channel(arena.id).create_thread(name="t", type=discord.ChannelType.public_thread)
    for place in (arena, arena.threads[0]):
        assert "is played in" not in text_of(await server.slash(command, where=place))
    await limit(server, game)
    assert "is played in" not in text_of(await server.slash(command))


async def test_a_new_limit_does_not_strand_a_running_race(server):
    await start(server)
    await limit(server, "race", server.guild.create_text_channel("arena"))
    assert "You stopped the race" in text_of(await server.slash("race stop"))


async def test_public_adventure_replies_name_their_player_and_keep_their_buttons_to_them(server):
    await change(server, "adventure", replies="public")
    shown = await server.slash("go", direction="east")
    assert not shown.ephemeral
    assert "player: go east" in text_of(shown)
    assert "belongs to another player" in text_of(await server.click(shown, "West", by=server.rival))


async def test_race_defaults(server):
    assert "hard · 45 s · french" in text_of(
        await change(server, "race", difficulty="hard", seconds=45, words="french")
    )
    assert "hard · 60 s · french" in text_of(await server.slash("race start", seconds=60))


async def test_a_removed_word_list_is_no_longer_shown_as_the_default(server):
    birds = b"wren\nrobin\nfinch\nheron\nraven\nswift\ncrane\nstork\negret\ngrebe"
    await server.arcade.deck_uploads.upload(replace(PLAYER, guild_id=server.guild.id), "birds.txt", birds)
    assert "90 s · birds" in text_of(await change(server, "race", words="birds"))
    await server.slash("words remove", by=server.manager, name="birds")
    assert "90 s · english" in text_of(await change(server, "show"))


async def test_removing_a_cheat_asks_first(server):
    await shoot(server, await start(server))
    await server.slash("race stop")
    question = await change(server, "remove-results", user=server.player)
    assert "**player**" in text_of(await server.slash("leaderboard"))
    assert "from 2 boards" in text_of(await server.click(question, "Remove", by=server.manager))
    assert "No results yet" in text_of(await server.slash("leaderboard"))


async def test_hits_are_deleted_in_bulk_and_no_other_chat_is(server):
    await change(server, "race", delete_hits=True)
    await start(server)
    first = board(server).id
    await server.rival.send(server.channel, "good luck everyone")
    await server.player.send(server.channel, ships_of(board(server))[0])
    await server.player.send(server.channel, "zzzz")
    await server.wait(1.5)
    remark = f"is {ships_of(board(server))[0]} really a word?"
    await server.player.send(server.channel, remark)
    for _ in range(8):
        await server.wait(1.5)
        await shoot(server, ships_of(board(server))[0])
    await server.slash("race stop")
    said = [message.content for message in server.channel.history() if not message.author.bot]
    assert said == ["good luck everyone", "zzzz", remark]
    assert [message.id for message in boards(server)] == [first]
    assert sum("bulk-delete" in request.path for request in server.env.http_requests) == 4


async def test_a_refused_deletion_is_not_repeated_and_the_race_goes_on(server):
    await change(server, "race", delete_hits=True)
    server.env.inject_error("POST", "/channels/*/messages/bulk-delete", status=403, code=50013, times=None)
    await start(server)
    for _ in range(6):
        await server.wait(1.5)
        await shoot(server, ships_of(board(server))[0])
    assert len(server.arcade.races) == 1
    assert sum("bulk-delete" in request.path for request in server.env.http_requests) == 1


async def test_deleting_hits_names_the_permission_that_it_lacks(server):
    await change(server, "race", delete_hits=True)
    for role in server.guild.roles.values():
        server.env.backend.get_guild(server.guild.id).roles[role.id].permissions &= ~8
    denied = {server.guild.default_role: discord.PermissionOverwrite(manage_messages=False)}
    server.channel = server.guild.create_text_channel("strict", overwrites=denied)
    assert "I need the Manage Messages" in text_of(await change(server, "race", delete_hits=True))
    assert "without Manage Messages" in text_of(await server.slash("race start"))


async def test_an_outage_is_no_departure_but_a_kick_is(server):
    await change(server, "adventure", replies="public")
    server.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id), "unavailable": True})
    await server.wait(1)
    await server.env.bot.get_cog("DeparturesCog").review()
    assert await departed(server) == set()
    server.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id)})
    await server.wait(1)
    assert await departed(server) == {server.guild.id}


async def test_a_kick_while_the_bot_was_off_is_noticed_at_the_next_start(server):
    await change(server, "adventure", replies="public")
    await server.arcade._database.change(
        lambda t: t.connection.exec_driver_sql("INSERT INTO boards VALUES (77, 'battle/classic', 0)"),
        alone=True,
    )
    await server.restart()
    assert await departed(server) == {77}
