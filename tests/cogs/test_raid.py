"""The raid, by taps."""

from dataclasses import replace

import pytest

from cogs.raid.cards import fall_card, raid_card, rules_card
from cogs.raid.fight_card import fight_card
from cogs.raid.riddle_card import riddle_card
from engines.battle.expedition import plan
from services.caller import Caller
from tests.cogs.discord_server import answer_to, components_of, labels_of, text_of
from tests.cogs.phone import height
from tests.services.playing import CLOAK_WIN, PLAYER
from tests.services.raiding import calendar, solve_riddle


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
        if (await server.arcade.raids.look(as_caller(server, member))).raid.hp:
            card, slayer = await answer_riddle(server, boss, member), member
    assert "the last blow" in text_of(card)
    [news] = [message for message in elsewhere.history() if "The raid is won" in text_of(message)]
    assert f"Last blow: **{slayer.name}**" in text_of(news)
    assert text_of(news).count("🥇") == text_of(card).count("🥇") > 1  # equals share a medal
    assert "Trophies" in text_of(await server.slash("profile"))
    assert "has fallen" in text_of(await server.click(boss, "Fight"))


@pytest.mark.parametrize("day", range(0, 42, 7))
async def test_every_card_fits_a_phone(arcade, move_to, day):
    falls, raids = [], arcade.raids
    raids.on_fall = falls.append
    move_to(day + 6)
    cards = [rules_card(), fight_card(await raids.fight(PLAYER)), riddle_card(await raids.riddle(PLAYER))]
    for number in range(3):
        if not falls:
            who = replace(PLAYER, id=number + 1, name="W" * 32)
            await solve_riddle(arcade, who)
            cards.append(raid_card(await raids.look(who), private=True))
    assert max(map(height, (*cards, fall_card(*falls)))) <= 20
