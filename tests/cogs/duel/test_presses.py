import asyncio
import re
from unittest.mock import AsyncMock, Mock

import pytest

from cogs.duel import answers
from services.duel.service import ANSWER_SECONDS, TURN_SECONDS, DuelTicket
from tests.cogs.discord_server import answer_to, controls_of, labels_of, markdown_of, text_of


@pytest.fixture
async def challenge(server):
    return answer_to(await server.slash("battle duel", user=server.rival))


@pytest.fixture
async def card(server, challenge):
    await server.click(challenge, "Accept", by=server.rival)
    return challenge


async def play_turn(server, card, mine, theirs):
    await server.click(card, mine)
    await server.click(card, theirs, by=server.rival)


async def give_up(server, card, by=None):
    return await server.submit(await server.click(card, "Give up", by=by), by=by)


async def test_giving_up_names_its_cost_and_asks_first(server, card):
    shown = text_of(card)
    asked = await server.click(card, "Give up")
    assert "rating" in asked.modal["components"][0]["content"]
    assert text_of(card) == shown
    await server.restart()
    await server.submit(asked)
    assert "gave up" in text_of(card)


async def test_the_buttons_stay_put_when_a_player_chooses(server, card):
    before = [control.label for control in controls_of(card)]
    await server.click(card, "Fire")
    assert [control.label for control in controls_of(card)] == before


async def test_only_the_opponent_can_answer(server, challenge):
    assert not challenge.ephemeral
    for who in (server.player, server.manager):
        assert (await server.click(challenge, "Accept", by=who)).ephemeral
    assert labels_of(challenge) == ["Accept", "Decline", "Withdraw", "Pings"]
    await server.click(challenge, "Decline", by=server.rival)
    assert "declined" in text_of(challenge)
    assert "Rating" not in text_of(challenge)


async def test_the_public_card_is_the_same_whatever_was_chosen(server, card):
    seen = set()
    for element in ("Fire", "Water", "Air"):
        told = answer_to(await server.click(card, element))
        assert told.ephemeral
        assert f"You chose {element.lower()}" in text_of(told)
        seen.add((re.sub("<t:.*>", "", text_of(card)), *labels_of(card)))
        await give_up(server, card)
        assert "Played" not in text_of(card)
        card = answer_to(await server.click(card, "Rematch"))
        await server.click(card, "Accept", by=server.rival)
    assert len(seen) == 1


async def test_a_duel_is_fought_on_one_card_through_restarts_and_rated(server, card):
    await server.click(card, "Fire")
    await server.restart()
    await server.click(card, "Air", by=server.rival)
    assert "deals 12 and takes 3" in text_of(card)
    for _ in range(3):
        await play_turn(server, card, "Fire", "Air")
    assert f"<@{server.player.id}> wins" in text_of(card)
    assert all(part in text_of(card) for part in ("Knockout!", "1016 (+16)", "984 (-16)"))
    assert len(server.channel.history(viewer=server.manager)) == 1


async def test_foreign_second_and_stale_clicks_get_a_private_note_and_change_nothing(server, card):
    old = controls_of(card)[0].custom_id
    await play_turn(server, card, "Fire", "Air")
    await server.click(card, "Water")
    shown = text_of(card)
    for answer, note in [
        (await server.click(card, "Fire", by=server.manager), "two other players"),
        (await give_up(server, card, by=server.manager), "two other players"),
        (await server.click(card, "Air"), "already chosen water"),
        (await server.replay_click(card, old, by=server.rival), "did nothing"),
    ]:
        assert answer_to(answer).ephemeral
        assert note in text_of(answer)
    assert text_of(card) == shown


async def test_a_winning_click_delivered_twice_is_rated_once(server, card):
    await give_up(server, card, by=server.rival)
    assert await server.deliver_again(restart=True) == []
    assert "Duel rating here: 1016 (1 won" in text_of(await server.slash("profile"))


async def test_a_win_can_be_claimed_from_a_silent_opponent(server, card):
    await server.click(card, "Fire")
    assert "too early" in text_of(await server.click(card, "Claim win"))
    await server.wait(TURN_SECONDS + 5)
    await server.click(card, "Claim win")
    assert f"<@{server.rival.id}> did not choose in time" in text_of(card)
    assert "1016 (+16)" in text_of(card)


async def test_the_card_names_each_duellist_as_text(server):
    hostile = server.member("hostile", nick="@everyone **[a](b)")
    card = answer_to(await server.slash("battle duel", user=hostile))
    await server.click(card, "Accept", by=hostile)
    assert "**@\u200beveryone \\*\\*\\[a\\](b)**" in markdown_of(card)


async def test_a_slow_edit_cannot_overwrite_the_one_that_follows_it(monkeypatch):
    """Without SimCord, which cannot settle while a press waits for a lock."""
    drawn, bouts = [], [Mock(note="", lag=lag) for lag in (10, 0)]

    async def draw(_, bout, update):
        for _ in range(bout.lag):
            await asyncio.sleep(0)
        drawn.append(bout)

    monkeypatch.setattr(answers, "duel_card", lambda bout: bout)
    monkeypatch.setattr(answers, "respond", draw)
    ticket = DuelTicket(1, 1, 1)
    await asyncio.gather(
        *(answers.apply_press(Mock(id=1), ticket, AsyncMock(return_value=bout)) for bout in bouts)
    )
    assert drawn == bouts


def pinged(server):
    """Every user whom a message so far was allowed to notify."""
    bodies = (request.json for request in server.env.http_requests if isinstance(request.json, dict))
    allowed = (body.get("data", body).get("allowed_mentions", {}) for body in bodies)
    return [int(user) for mentions in allowed for user in mentions.get("users", ())]


async def test_a_challenge_pings_once_can_be_withdrawn_and_muted(server, challenge):
    await server.slash("battle duel", user=server.rival)
    assert pinged(server) == [server.rival.id]
    choice = await server.click(challenge, "Pings", by=server.rival)
    assert choice.ephemeral
    assert "never ping" in text_of(await server.click(choice, "Stop pinging me", by=server.rival))
    await server.click(challenge, "Withdraw")
    assert "withdrew" in text_of(challenge)
    await server.wait(ANSWER_SECONDS + 5)
    assert "did not notify" in text_of(
        await server.slash("battle duel", by=server.manager, user=server.rival)
    )
    assert pinged(server) == [server.rival.id]


async def test_an_open_challenge_becomes_a_duel_on_its_card(server):
    withdrawn = answer_to(await server.slash("battle duel"))
    await server.click(withdrawn, "Withdraw")
    card = answer_to(await server.click(withdrawn, "Challenge anyone"))
    await server.restart()
    await server.click(card, "Accept", by=server.rival)
    assert pinged(server) == [server.player.id]
    await play_turn(server, card, "Fire", "Air")
    assert "player deals 12" in text_of(card)


async def test_the_card_says_who_can_claim(server, card):
    await server.click(card, "Fire")
    assert "player can claim the win" in text_of(card)
    await server.wait(TURN_SECONDS + 5)
    assert "you have not" in text_of(await server.click(card, "Claim win", by=server.rival))
    assert "Rating" not in text_of(card)


@pytest.mark.parametrize(("connected", "shown"), [(True, "expired"), (False, "Turn 1")])
async def test_only_a_challenge_that_expired_in_an_outage_is_revived(server, challenge, connected, shown):
    if not connected:
        server.env.bot.dispatch("shard_disconnect", 0)
    for _ in range(3):
        await server.wait(ANSWER_SECONDS)
    await server.restart()
    await server.click(challenge, "Accept", by=server.rival)
    assert shown in text_of(challenge)


async def test_a_challenge_that_pings_has_plain_text_and_becomes_a_card_when_it_is_accepted(server):
    card = answer_to(await server.slash("battle duel", user=server.rival))
    assert f"<@{server.rival.id}>" in card.content
    await server.click(card, "Accept", by=server.rival)
    assert not card.content
    assert "is thinking" in text_of(card)
