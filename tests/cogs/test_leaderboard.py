"""Closed days and weeks on /leaderboard."""

import pytest

from services import days
from tests.cogs.discord_server import answer_to, text_of
from tests.cogs.test_raid import answer_riddle

SUNDAY = 20_450


async def test_yesterday_and_last_week_outlive_the_next_result(server, monkeypatch):
    for day, member in ((SUNDAY, server.rival), (SUNDAY + 1, server.manager)):
        monkeypatch.setattr(days, "today", lambda day=day: day)
        await server.click(await server.slash("daily", by=member), "Play puzzle", by=member)
        await server.slash("battle forfeit", by=member)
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
    monkeypatch.setattr(days, "today", lambda: SUNDAY)
    await answer_riddle(server, await server.slash("raid"), server.rival)
    for day in (SUNDAY, SUNDAY + 1):
        monkeypatch.setattr(days, "today", lambda day=day: day)
        for member in (server.player, server.manager):
            await server.click(await server.slash("daily", by=member), "Play puzzle", by=member)
            await server.slash("battle forfeit", by=member)
    assert "1\\. **rival**" in text_of(await server.slash("leaderboard", period=period))
