"""The hub, and the table of modes behind it."""

import pytest

from cogs.hub import hub_card
from services.leaderboard.boards import CLASSIC
from services.modes import GAMES, MODES, modes_of
from tests.cogs.battle.battling import lose_daily_puzzle
from tests.cogs.discord_server import answer_to, components_of, controls_of, labels_of, text_of
from tests.cogs.phone import height, lines_of


async def page(server, label):
    return answer_to(await server.click(await server.slash("help"), label))


@pytest.mark.parametrize("hint", [None, "word " * 22, "word " * 400])
def test_the_hub_fits_a_phone(hint):
    assert height(hub_card(hint)) <= 20


async def test_the_hub_has_a_line_and_a_button_for_each_game_and_one_row(server):
    parts = components_of(await server.slash("help"))
    beside = [part["accessory"]["label"] for part in parts if part["type"] == 9]
    assert beside == ["Battle", "Race", "Adventure", "Daily", "Study", "Raid", "Season", "Night"]
    assert sum(part["type"] == 1 for part in parts) == 1


async def test_the_rooms_hint_is_only_for_someone_who_has_begun_a_story(server):
    newcomers = text_of(await server.slash("help"))
    assert "/inventory" in newcomers
    assert "Hint" not in newcomers
    await server.slash("look")
    sections = [part for part in components_of(await server.slash("help")) if part["type"] == 9]
    [hinted] = [part for part in sections if "Hint" in part["components"][0]["content"]]
    assert hinted["accessory"]["label"] == "Adventure"


async def test_the_daily_card_fits_a_phone(server):
    for member in (server.rival, server.member("long", nick="N" * 32), server.player):
        await lose_daily_puzzle(server, by=member)
    assert len(lines_of(answer_to(await server.slash("daily")).components)) <= 20


@pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.press)
async def test_every_mode_is_two_taps_away(server, mode):
    answer = await server.player.click(await page(server, "Modes"), custom_id=mode.press)
    assert controls_of(answer) or "```" in text_of(answer)


@pytest.mark.parametrize("game", GAMES)
async def test_rules_and_commands_are_one_tap_further_and_lead_back(server, game):
    card = answer_to(await server.click(await page(server, "Modes"), "Rules"))
    if GAMES[game].title in labels_of(card):
        await server.click(card, GAMES[game].title)
    assert all(line in text_of(card) for mode in modes_of(game) for line in str(mode.rules).splitlines())
    assert GAMES[game].commands in text_of(card)
    await server.click(card, "Back")
    assert "Profile" in labels_of(card)


async def test_the_profile_and_the_boards_are_one_tap_away(server):
    await server.slash("battle start")
    await server.slash("battle forfeit")
    hub = await server.slash("help")
    assert "Achievements" in text_of(await server.click(hub, "Profile"))
    assert str(CLASSIC.title) in text_of(await server.click(hub, "Boards"))


async def test_a_duel_is_begun_by_choosing_an_opponent(server):
    asked = await server.click(await page(server, "Modes"), "Duel")
    challenge = await server.player.select(answer_to(asked), [server.rival])
    assert "Accept" in labels_of(challenge)
    assert not challenge.ephemeral


async def test_an_unranked_ending_opens_its_own_board_and_not_the_latest(server):
    await server.slash("battle start")
    await server.slash("battle forfeit")
    await server.slash("battle start", seed=7)
    board = await server.click(await server.slash("battle forfeit"), "Leaderboard")
    assert "### Battle puzzles" in text_of(board)
    labelled = [part for part in components_of(board) if "label" in part]
    assert labelled
    assert not any(part["label"] in part["custom_id"] for part in labelled)
