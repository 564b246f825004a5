import asyncio
import time
from types import SimpleNamespace

import pytest

from engines.battle.monster import Element
from engines.common.errors import Refusal
from engines.duel.rules import DuelStage
from services.common.caller import Caller
from services.duel.service import ANSWER_SECONDS, DuelView

PLAYER, RIVAL, THIRD = (Caller(n, f"player {n}", 1, 100) for n in (20, 10, 30))
HOUR = 3600


@pytest.fixture
def duels(arcade):
    return arcade.duels


async def test_only_the_challenger_withdraws_and_only_before_the_answer(duels):
    ticket = (await duels.challenge(PLAYER, RIVAL.id, 0)).ticket
    with pytest.raises(Refusal, match="Only the challenger"):
        await duels.withdraw(RIVAL, ticket, 0)
    assert (await duels.withdraw(PLAYER, ticket, 0)).duel.stage is DuelStage.WITHDRAWN
    assert (await duels.answer(RIVAL, ticket, 0, accept=True)).duel.stage is DuelStage.WITHDRAWN

    ticket = (await duels.challenge(PLAYER, RIVAL.id, 0)).ticket
    await duels.answer(RIVAL, ticket, 0, accept=True)
    assert (await duels.withdraw(PLAYER, ticket, 0)).duel.stage is DuelStage.FIGHTING


async def test_a_target_is_pinged_once_and_cannot_be_pestered(duels):
    async def pings(challenger, now):
        bout = await duels.challenge(challenger, RIVAL.id, now)
        assert (await duels.challenge(challenger, RIVAL.id, now)).notifies is None
        await duels.withdraw(challenger, bout.ticket, now)
        assert bool(bout.notifies) != ("did not notify" in bout.note)
        return bout.notifies == RIVAL.id

    tries = [(PLAYER, 0), (THIRD, 60), (THIRD, 600), (PLAYER, 5 * HOUR), (PLAYER, 6 * HOUR)]
    assert [await pings(*each) for each in tries] == [True, False, True, False, True]
    for day, muted in enumerate((True, False), 1):
        await duels.challenges.mute(RIVAL, muted=muted)
        assert await duels.challenges.is_muted(RIVAL) is muted
        assert await pings(PLAYER, day * 24 * HOUR) is not muted


async def test_an_open_challenge_goes_to_one_of_two_who_take_it_at_once(duels):
    offer = await duels.challenges.open(PLAYER, 0)
    with pytest.raises(Refusal, match="yourself"):
        await duels.take(PLAYER, PLAYER.id, offer.id, 0)
    takes = (duels.take(who, PLAYER.id, offer.id, 0) for who in (RIVAL, THIRD))
    bout, refusal = sorted(
        await asyncio.gather(*takes, return_exceptions=True), key=lambda got: type(got) is not DuelView
    )
    assert (bout.duel.stage, bout.names[0], bout.notifies) == (DuelStage.FIGHTING, PLAYER.name, PLAYER.id)
    assert "no longer open" in str(refusal)


async def test_an_open_challenge_expires_or_is_withdrawn_and_its_button_reaches_no_later_one(duels):
    first = await duels.challenges.open(PLAYER, 0)
    with pytest.raises(Refusal, match="no longer open"):
        await duels.take(RIVAL, PLAYER.id, first.id, ANSWER_SECONDS)
    with pytest.raises(Refusal, match="Only the challenger"):
        await duels.challenges.withdraw(RIVAL, PLAYER.id, first.id, 0)
    await duels.challenges.withdraw(PLAYER, PLAYER.id, first.id, 0)
    await duels.challenges.open(PLAYER, 0)
    with pytest.raises(Refusal, match="no longer open"):
        await duels.take(RIVAL, PLAYER.id, first.id, 0)


@pytest.mark.parametrize(("now", "number", "rating"), [(5, 1, None), (HOUR, 2, 984)])
async def test_an_open_challenge_is_no_way_out_of_a_duel(arcade, duels, monkeypatch, now, number, rating):
    bout = await duels.answer(RIVAL, (await duels.challenge(PLAYER, RIVAL.id, 0)).ticket, 0, accept=True)
    await duels.choose(PLAYER, bout.ticket, 0, Element.FIRE)
    later = SimpleNamespace(monotonic=lambda: time.monotonic() + now, time=time.time)
    monkeypatch.setattr("services.duel.service.time", later)
    offer = await duels.challenges.open(PLAYER, now)
    assert (await duels.take(RIVAL, PLAYER.id, offer.id, now)).ticket.number == number
    record = (await arcade.profiles.of(RIVAL.id, 100)).rating
    assert (record and record.rating) == rating
