"""The daily post, from an admin's request to the channel."""

from types import SimpleNamespace

import discord
import pytest

from cogs.kit import sending
from cogs.post import courier
from services.post import Undelivered, rounds
from storage.db.errors import Unavailable
from tests.cogs.battle.battling import lose_daily_puzzle
from tests.cogs.discord_server import answer_to, controls_of, labels_of, text_of
from tests.cogs.phone import lines_of
from tests.services.raid.raiding import calendar


@pytest.fixture(autouse=True)
def move_to():
    with calendar() as moves_the_clock:
        yield moves_the_clock


@pytest.fixture
def news(server):
    return server.guild.create_text_channel("news")


@pytest.fixture
def posts_on(server, news, move_to):
    async def wait_until(day, hour=9):
        move_to(day, hour)
        await server.wait(601)
        return news.history()

    return wait_until


async def announce(server, **options):
    return await server.slash("settings announce", by=server.manager, **options)


async def test_a_post_names_yesterdays_players_and_pings_nobody(server, news, posts_on):
    assert ":t> for you" in text_of(await announce(server, channel=news, time="9:00"))
    await lose_daily_puzzle(server)
    assert await posts_on(1, 8) == []
    [post] = await posts_on(1)
    assert "This week's raid" in text_of(post)
    assert "until Sunday night to fell this boss" in text_of(post)
    assert "1 played yesterday" in text_of(post)
    assert "Server streak: **1** day" in text_of(post)
    assert server.env.http_requests[-1].json["allowed_mentions"] == {"parse": []}
    shown = text_of(post)
    for label in labels_of(post):
        assert controls_of(await server.click(post, label)), label
    assert text_of(news.history()[0]) == shown
    await announce(server, off=True)
    posted = len(news.history())
    assert len(await posts_on(2)) == posted


async def test_mondays_post_names_the_champions_and_fits_a_phone(server, news, posts_on, move_to):
    move_to(6)
    await announce(server, channel=news, time="9:00")
    await server.slash("raid")
    for member in (server.member(f"m{n}", nick=str(n) * 32) for n in range(3)):
        await server.slash("adventure start", by=member, world="cloak")
        await server.slash("do", by=member, command="w. hang cloak on hook")
    [post] = await posts_on(7)
    assert "Last week's champions" in text_of(post)
    assert "fell to" in text_of(post)
    assert len(lines_of([part.to_dict() for part in post.components])) <= 28


async def test_only_a_role_that_people_choose_is_pinged(server, news, posts_on):
    hidden = server.guild.create_role("Hidden")
    chosen = server.guild.create_role("Gamers", mentionable=True)
    assert "choose to have" in text_of(await announce(server, channel=news, role=server.guild.default_role))
    quiet = server.guild.create_text_channel("quiet", overwrites=denying(server, "mention_everyone"))
    assert "let anyone mention it" in text_of(await announce(server, channel=quiet, role=hidden))
    await announce(server, channel=news, time="9", role=chosen)
    [post] = await posts_on(1)
    assert post.content.startswith(f"**Tuesday's games are up** <@&{chosen.id}>")
    assert "This week's raid" in post.content
    assert labels_of(post)[:3] == ["Puzzle · 1 try", "Race · 1 try", "Expedition · 1 try"]
    assert server.env.http_requests[-1].json["allowed_mentions"] == {"parse": [], "roles": [str(chosen.id)]}


async def test_the_settings_say_when_the_role_can_no_longer_be_pinged(server):
    async def shown():
        return text_of(await server.slash("settings show", by=server.manager))

    quiet = server.guild.create_text_channel("quiet", overwrites=denying(server, "mention_everyone"))
    role = server.guild.create_role("Gamers", mentionable=True)
    await announce(server, channel=quiet, role=role)
    assert f"It pings <@&{role.id}>" in await shown()
    server.env.bot.get_guild(server.guild.id).get_role(role.id).mentionable = False
    assert "can no longer be pinged" in await shown()
    server.env.backend.delete_role(server.guild.id, role.id)
    await server.env.settle()
    assert "its role was deleted" in await shown()


@pytest.mark.parametrize(("status", "code"), [(400, 50035), (403, 40333), (403, 50013), (404, 10003)])
async def test_a_passing_refusal_only_delays_the_post(server, news, posts_on, status, code):
    async def refuse(*_, **__):
        raise discord.HTTPException(SimpleNamespace(status=status, reason=""), {"code": code})

    await announce(server, channel=news, time="9")
    with pytest.MonkeyPatch.context() as refusing:
        refusing.setattr(sending, "request_in_channel", refuse)
        assert await posts_on(1) == []
    shown = text_of(await server.slash("settings show", by=server.manager))
    assert "at 09:00 UTC" in shown
    assert "try it again" in shown
    await server.player.send(news, "Where is the post?")
    assert len(await posts_on(1, 9.02)) == 2


async def test_a_channel_that_was_closed_to_the_bot_turns_it_off(server, news, posts_on):
    await announce(server, channel=news, time="9")
    channel = server.env.bot.get_channel(news.id)
    await channel.set_permissions(channel.guild.default_role, send_messages=False)
    assert await posts_on(1) == []
    assert "lost a permission" in text_of(await server.slash("settings show", by=server.manager))


async def test_a_timeout_of_the_bot_does_not_turn_it_off(server, news, posts_on, monkeypatch):
    async def refuse(*_, **__):
        raise discord.HTTPException(SimpleNamespace(status=403, reason=""), {"code": 50013})

    await announce(server, channel=news, time="9")
    with monkeypatch.context() as patch:
        patch.setattr(sending, "request_in_channel", refuse)
        patch.setattr(discord.Member, "is_timed_out", lambda _: True)
        patch.setattr("cogs.post.courier.missing_permissions", lambda _: ["Send Messages"])
        await posts_on(1)
    assert "lost a permission" not in text_of(await server.slash("settings show", by=server.manager))
    assert await posts_on(1, 9.02)


async def test_a_menu_is_redrawn_after_a_pick_that_is_refused(server):
    shut = server.guild.create_text_channel("shut", overwrites=denying(server, "send_messages"))
    card = answer_to(await announce(server))
    await server.manager.select(card, ["UTC"], custom_id="settings-post-zone")
    before = len(server.env.http_requests)
    picked = await server.manager.select(card, [shut], custom_id="settings-post-channel")
    assert f"To post in <#{shut.id}>" in text_of(picked)
    assert (
        list(server.env.http_requests)[before].json["type"]
        == discord.InteractionResponseType.message_update.value
    )


def denying(server, *permissions):
    return {server.guild.default_role: discord.PermissionOverwrite(**dict.fromkeys(permissions, False))}


async def test_missing_permissions_are_named_and_nothing_is_set(server):
    shut = server.guild.create_text_channel("shut", overwrites=denying(server, "send_messages"))
    assert "there: Send Messages." in text_of(await announce(server, channel=shut, time="9"))
    assert await server.arcade.posts.of(server.guild.id) is None


@pytest.mark.parametrize("arrives", [True, False])
async def test_one_post_comes_through_an_outage_without_read_message_history(
    server, move_to, arrives, caplog
):
    async def fail(*_, **__):
        raise Unavailable if arrives else Undelivered

    bare = server.guild.create_text_channel("bare", overwrites=denying(server, "read_message_history"))
    await server.player.send(bare, "An older message")
    card = answer_to(await announce(server, channel=bare, time="9"))
    assert "Give me Read Message History" in text_of(card)
    assert len(lines_of(card.components)) <= 20
    with pytest.MonkeyPatch.context() as outage:
        outage.setattr(*((rounds, "_finish") if arrives else (courier.DiscordCourier, "send")), fail)
        move_to(1, 9)
        await server.wait(601)
    for day in (1, 2):
        move_to(day, 15)
        await server.wait(601)
        assert sum("games are up" in text_of(message) for message in bare.history()) == day
    assert arrives or "may not have arrived" in caplog.text


async def test_a_deleted_role_is_left_out_of_the_post(server, news, posts_on):
    role = server.guild.create_role("Gamers", mentionable=True)
    await announce(server, channel=news, time="9", role=role)
    server.env.backend.delete_role(server.guild.id, role.id)
    [post] = await posts_on(1)
    assert "<@&" not in text_of(post)


async def test_a_deleted_channel_turns_it_off_and_the_settings_say_why(server, news, move_to):
    await announce(server, channel=news, time="9")
    server.env.backend.delete_channel(news.id)
    move_to(1, 9)
    await server.wait(601)
    assert "its channel was deleted" in text_of(await server.slash("settings show", by=server.manager))


@pytest.mark.parametrize("command", ["settings show", "settings announce"])
async def test_the_settings_say_when_the_next_post_will_be_skipped(server, news, posts_on, command):
    async def shown():
        return text_of(await server.slash(command, by=server.manager))

    await announce(server, channel=news, time="9")
    await posts_on(6)
    assert "Quiet until" not in await shown()
    await posts_on(7)
    assert "Quiet until someone plays" in await shown()
    assert "next one comes" not in await shown()
    await lose_daily_puzzle(server)
    assert "Quiet until" not in await shown()


async def test_a_post_that_was_sent_but_not_noted_is_found_after_a_restart(server, news, posts_on):
    async def fail(*_, **__):
        raise Unavailable

    await announce(server, channel=news, time="9")
    with pytest.MonkeyPatch.context() as outage:
        outage.setattr(rounds, "_finish", fail)
        assert len(await posts_on(1)) == 1
    await server.restart()
    before = len(server.env.http_requests)
    assert len(await posts_on(1, 15)) == 1
    assert {request.method for request in list(server.env.http_requests)[before:]} == {"GET"}
    assert len(await posts_on(2)) == 2


async def test_a_second_try_is_looked_for_after_all_that_was_said_since_the_first(server, news, posts_on):
    """Discord gives the first messages after the mark and SimCord the last, so the request is checked."""

    async def fail(*_, **__):
        raise Unavailable

    await announce(server, channel=news, time="9")
    with pytest.MonkeyPatch.context() as outage:
        outage.setattr(courier.DiscordCourier, "send", fail)
        assert await posts_on(1) == []
    said = await server.player.send(news, "Where is the post?")
    with pytest.MonkeyPatch.context() as outage:
        outage.setattr(rounds, "_finish", fail)
        assert len(await posts_on(1, 12)) == 2
    await posts_on(1, 15)
    search = server.env.http_requests[-1]
    assert int(search.params["after"]) == said.id


async def test_the_hub_offers_it_to_admins_who_can_set_it_up_by_taps(server, news, posts_on):
    assert "Daily post" not in labels_of(await server.slash("help"))
    hub = await server.slash("help", by=server.manager)
    assert len(lines_of(answer_to(hub).components)) <= 20
    card = answer_to(await server.click(hub, "Daily post", by=server.manager))
    await server.manager.select(card, ["UTC"], custom_id="settings-post-zone")
    await server.manager.select(card, [news], custom_id="settings-post-channel")
    await server.manager.select(card, ["540"], custom_id="settings-post-time")
    assert "09:00 UTC" in text_of(card)
    assert len(await posts_on(1)) == 1
    await server.click(card, "Turn off", by=server.manager)
    assert "Daily post" not in labels_of(await server.slash("help", by=server.manager))


async def test_the_language_setting_says_that_it_changes_the_post_and_no_private_card(server):
    shown = text_of(await server.slash("settings language", by=server.manager, language="de"))
    assert "the raid and the daily post. Private cards follow each player's" in shown
