"""The raid, by taps."""

from dataclasses import replace

import pytest

from cogs.kit.controls import custom_id
from cogs.raid.cards import fall_card, raid_card, rules_card, strike_lines
from cogs.raid.fight_card import fight_card
from cogs.raid.riddle_card import riddle_card
from engines.expedition import FightAction, plan
from services.common.caller import Caller
from services.leaderboard.boards import GameKind
from services.raid import spoils
from storage.db.errors import Unavailable
from tests.cogs.discord_server import answer_to, components_of, labels_of, text_of
from tests.cogs.phone import height
from tests.services.playing import CLOAK_WIN, PLAYER
from tests.services.raid.raiding import calendar, solve_riddle


@pytest.fixture(autouse=True)
def move_to():
    with calendar() as moves_the_clock:
        yield moves_the_clock


def as_caller(server, member):
    return Caller(member.id, "", server.channel.id, server.guild.id)


async def press(member, card, ending):
    [found] = [part for part in components_of(card) if part.get("custom_id", "").endswith(f":{ending}")]
    await member.click(card, custom_id=found["custom_id"])


async def answer_riddle(server, shown, member):
    answer = (await server.arcade.raids.riddle(as_caller(server, member))).riddle.answer
    card = answer_to(await server.click(shown, "Riddle", by=member))
    await press(member, card, answer)
    return card


def disabled(card):
    return [part["label"] for part in components_of(card) if part.get("disabled")]


async def test_the_servers_card_gives_each_member_a_private_strike(server):
    boss = await server.slash("raid")
    shown = text_of(boss)
    assert not boss.ephemeral
    assert labels_of(boss)[:3] == ["Fight", "Race", "Riddle"]

    card = await answer_riddle(server, boss, server.rival)
    assert "damage!" in text_of(card)
    assert disabled(card) == ["Riddle"]
    await server.click(card, "Fight", by=server.rival)
    for action in plan((await server.arcade.raids.fight(as_caller(server, server.rival))).fight).actions:
        await press(server.rival, card, action)
    assert "It falls!" in text_of(card)
    assert disabled(card) == ["Fight", "Riddle"]
    assert text_of(boss) == shown
    assert "rival" in text_of(await server.slash("raid"))
    assert "rival" in text_of(await server.click(boss, "Board"))


async def test_a_blow_says_why_the_boss_grew(server):
    boss = await server.slash("raid")
    assert "grew" not in text_of(await answer_riddle(server, boss, server.player))
    assert "grew by 430 HP, since 1 new raider joined" in text_of(
        await answer_riddle(server, boss, server.rival)
    )


async def test_a_group_is_told_who_struck_and_why_the_boss_grew(arcade):
    racers = [replace(PLAYER, id=number, name=f"_{number}") for number in range(1, 8)]
    await arcade.raids.look(PLAYER)
    blows = [await arcade.raids.strike_by_progress(racer) for racer in racers]
    damage, raid = blows[0].damage, blows[-1].raid
    lines = strike_lines(blows)
    assert lines[0] == f"💥 **\\_1** struck the raid's boss for {damage}."
    assert lines[5:] == [
        f"💥 2 more struck for {2 * damage} in all.",
        "-# The boss grew by 2,580 HP, since 6 new raiders joined.",
        f"{raid.boss.title} has {500 + 2580 - 7 * damage:,} HP left.",
    ]


async def test_the_fight_keeps_to_the_battles_channels(server):
    arena = server.guild.create_text_channel("arena")
    await server.arcade.settings.limit_channels(
        as_caller(server, server.manager), GameKind.BATTLE, [arena.id]
    )
    assert f"played in <#{arena.id}>" in text_of(await server.click(await server.slash("raid"), "Fight"))
    assert "Turn 1" in text_of(await server.click(await server.slash("raid", where=arena), "Fight"))


async def test_a_riddle_that_ends_on_monday_strikes_sundays_boss_and_says_so(server, move_to):
    move_to(6, 23.99)
    turn = await server.arcade.raids.riddle(as_caller(server, server.player))
    card = answer_to(await server.click(await server.slash("raid"), "Riddle"))
    move_to(7, 0.01)
    await press(server.player, card, turn.riddle.answer)
    assert f"{turn.damage} damage!" in text_of(card)
    assert "the day on which it began" in text_of(card)


async def test_spoils_that_met_a_database_failure_are_paid_within_a_minute(server, move_to):
    async def fail(*_, **__):
        raise Unavailable

    move_to(6)
    boss = await server.slash("raid")
    with pytest.MonkeyPatch.context() as outage:
        outage.setattr(spoils, "pay", fail)
        for member in (server.player, server.rival, server.manager):
            if (await server.arcade.raids.look(as_caller(server, member))).raid.hp:
                await answer_riddle(server, boss, member)
        await server.wait(40)
    assert "Trophies" not in text_of(await server.slash("profile"))
    await server.wait(59)
    assert "Trophies" in text_of(await server.slash("profile"))
    assert sum("has fallen!" in text_of(message) for message in server.channel.history()) == 1


async def test_a_wounded_boss_whose_raiders_were_erased_is_not_called_untouched(server):
    boss = await server.slash("raid")
    assert "Nobody has dared" in text_of(boss)
    await answer_riddle(server, boss, server.player)
    await server.click(await server.slash("privacy delete"), "Delete")
    shown = text_of(await server.slash("raid", by=server.rival))
    assert "1 raider" in shown
    assert "Nobody has dared" not in shown


async def test_points_in_an_adventure_strike_once_a_day(server):
    await server.slash("raid")
    await server.slash("adventure start", world="cloak")
    first, second = CLOAK_WIN.split(". e. ")
    assert "damage!" in text_of(await server.slash("do", command=first))
    assert "2/2 points" in text_of(await server.slash("do", command=f"e. {second}"))


async def test_the_last_blow_is_announced_in_its_channel_and_wins_a_trophy(server, move_to):
    move_to(6)
    elsewhere = server.guild.create_text_channel("elsewhere")
    boss = await server.slash("raid", where=elsewhere)
    for member in (server.player, server.rival, server.manager):
        if not (await server.arcade.raids.look(as_caller(server, member))).felled:
            card, slayer = await answer_riddle(server, boss, member), member
    assert "the last blow" in text_of(card)
    [news] = [message for message in elsewhere.history() if "has fallen!" in text_of(message)]
    assert f"Last blow: **{slayer.name}**" in text_of(news)
    assert text_of(news).count("🥇") == text_of(card).count("🥇") > 1  # equals share a medal
    assert "Trophies" in text_of(await server.slash("profile"))
    assert "★★** rises" in text_of(news)
    assert "★★" in text_of(await server.click(boss, "Fight"))


@pytest.mark.parametrize("day", range(0, 42, 7))
async def test_every_card_fits_a_phone(arcade, move_to, day):
    falls, raids = [], arcade.raids
    raids.on_fall = falls.append
    move_to(day + 6)
    assert height(fight_card(await raids.fight(PLAYER))) <= 36  # its first turn teaches the game
    cards = [rules_card(), riddle_card(await raids.riddle(PLAYER))]
    for number in range(3):
        if not falls:
            who = replace(PLAYER, id=number + 1, name="W" * 32)
            await solve_riddle(arcade, who)
            cards.append(raid_card(await raids.look(who), private=True))
    assert max(map(height, (*cards, fall_card(*falls)))) <= 24


async def test_a_question_before_a_losing_move_plays_nothing_until_it_is_answered(server):
    raids, who = server.arcade.raids, as_caller(server, server.player)
    card = answer_to(await server.click(await server.slash("raid"), "Fight"))
    ticket = (await raids.fight(who)).ticket
    for answer, turn in (("Back", 0), ("Play it anyway", 1)):
        await server.replay_click(card, custom_id("raid-risk", *ticket, FightAction.GUARD))
        assert (await raids.fight(who)).ticket == ticket
        await server.click(card, answer)
        assert f"Turn {turn + 1}" in text_of(card)
