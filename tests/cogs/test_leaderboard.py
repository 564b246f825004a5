"""/leaderboard: closed days and weeks, and a card that several people press."""

from unittest.mock import Mock

import pytest
from discord import InteractionResponseType

from services.leaderboard.service import Leaderboards
from storage.db.errors import Overloaded
from tests.cogs.battle.battling import lose_daily_puzzle
from tests.cogs.discord_server import answer_to, components_of, labels_of, text_of
from tests.cogs.raid.test_commands import answer_riddle
from tests.cogs.test_arcade import crowd
from tests.services import clock

SUNDAY = 20_450


async def test_yesterday_and_last_week_outlive_the_next_result(server, monkeypatch):
    for day, member in ((SUNDAY, server.rival), (SUNDAY + 1, server.manager)):
        clock.set_day(monkeypatch, day)
        await lose_daily_puzzle(server, by=member)
    await server.slash("battle start", by=server.manager)
    await server.slash("battle forfeit", by=server.manager)

    def shown(card):
        return [
            word for word in ("Yesterday", "Today", "Last week", "rival", "manager") if word in text_of(card)
        ]

    card = answer_to(await server.slash("leaderboard", period="yesterday"))
    assert shown(card) == ["Yesterday", "rival"]
    await server.click(card, "Today")
    assert shown(card) == ["Today", "manager"]
    await server.click(card, "This week")
    await server.click(card, "Last week")
    assert shown(card) == ["Last week", "rival"]
    assert "Nobody was ranked" in text_of(
        await server.slash("leaderboard", game="battle", period="last-week")
    )


@pytest.mark.parametrize("period", ["yesterday", "last-week"])
async def test_a_closed_period_opens_on_a_board_that_had_a_winner(server, monkeypatch, period):
    clock.set_day(monkeypatch, SUNDAY)
    await answer_riddle(server, await server.slash("raid"), server.rival)
    for day in (SUNDAY, SUNDAY + 1):
        clock.set_day(monkeypatch, day)
        for member in (server.player, server.manager):
            await lose_daily_puzzle(server, by=member)
    assert "1\\. **rival**" in text_of(await server.slash("leaderboard", period=period))


async def test_my_place_on_a_public_card_leads_each_player_to_their_own(server):
    await crowd(server)
    await server.slash("battle start", by=server.rival)
    await server.slash("battle forfeit", by=server.rival)
    card = await server.slash("leaderboard", game="battle", period="all")
    assert "You are not on it yet" in text_of(card)
    theirs = await server.click(card, "My place", by=server.rival)
    assert theirs.ephemeral
    assert "Page 3 of 3 · 26 players · Your place: 26" in text_of(theirs)
    assert "My place" not in labels_of(theirs)


@pytest.mark.parametrize("is_refused", [False, True])
async def test_a_pick_that_leaves_the_card_as_it_was_still_redraws_its_menu(server, monkeypatch, is_refused):
    await crowd(server)
    await answer_riddle(server, await server.slash("raid"), server.rival)
    card = answer_to(await server.slash("leaderboard", game="battle"))
    before = text_of(card), labels_of(card)
    [menu] = [part for part in components_of(card) if "options" in part]
    other = next(option["value"] for option in menu["options"] if not option.get("default"))
    if is_refused:
        monkeypatch.setattr(Leaderboards, "boards", Mock(side_effect=Overloaded))
    answer = await (server.player if is_refused else server.rival).select(card, [other])
    *_, redrawn = (request.json for request in server.env.http_requests if request.path.endswith("/callback"))
    assert redrawn["type"] == InteractionResponseType.message_update.value
    assert (text_of(card), labels_of(card)) == before
    assert answer_to(answer).ephemeral
    assert ("too busy" if is_refused else "Your place: 1") in text_of(answer)
