import asyncio
import time
from dataclasses import replace
from types import SimpleNamespace

import pytest

from engines.common.errors import Refusal
from engines.duel.rules import CHALLENGER, OPPONENT, TURN_LIMIT, DuelStage
from services.arcade import open_arcade
from services.common.caller import Caller, Repeated
from services.duel import ratings as duel_ratings
from services.duel import service
from services.duel.service import ANSWER_SECONDS, TURN_SECONDS
from services.players.profiles import Profiles
from storage.records.duel.duels import Rating
from tests.engines.battle.fights import AIR, FIRE, WATER

GUILD = 100
PLAYER, RIVAL, ONLOOKER = (Caller(n, f"player {n}", 1, GUILD) for n in (20, 10, 30))


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Discord's time, and the host's."""
    clock = SimpleNamespace(now=1000.0)
    monkeypatch.setattr(service, "time", SimpleNamespace(monotonic=lambda: clock.now, time=lambda: clock.now))
    return clock


@pytest.fixture
def duels(clock, arcade):
    return arcade.duels


async def begin(duels, clock, challenger=PLAYER, opponent=RIVAL):
    invited = await duels.challenge(challenger, opponent.id, clock.now)
    return await duels.answer(opponent, invited.ticket, clock.now, accept=True)


async def fight(duels, clock, bout, mine, theirs):
    while not bout.duel.is_over:
        await duels.choose(PLAYER, bout.ticket, clock.now, mine)
        bout = await duels.choose(RIVAL, bout.ticket, clock.now, theirs)
    return bout


async def ratings(duels, guild_id=GUILD):
    profiles = Profiles(duels._database)
    return [(await profiles.of(who.id, guild_id)).rating or Rating() for who in (PLAYER, RIVAL)]


@pytest.mark.parametrize(
    ("caller", "opponent", "is_bot", "refusal"),
    [
        (PLAYER, PLAYER, False, "yourself"),
        (PLAYER, RIVAL, True, "Bots"),
        (replace(PLAYER, guild_id=None), RIVAL, False, "only in a server"),
    ],
)
async def test_a_duel_takes_two_people_on_a_server(duels, clock, caller, opponent, is_bot, refusal):
    with pytest.raises(Refusal, match=refusal):
        await duels.challenge(caller, opponent.id, clock.now, is_bot=is_bot)


async def test_two_who_challenge_each_other_at_once_share_one_duel(duels, clock):
    first, second = await asyncio.gather(
        duels.challenge(PLAYER, RIVAL.id, clock.now), duels.challenge(RIVAL, PLAYER.id, clock.now)
    )
    assert (first.ticket, first.players) == (second.ticket, second.players)


async def test_only_the_opponent_can_decline_and_it_costs_nothing(duels, clock):
    ticket = (await duels.challenge(PLAYER, RIVAL.id, clock.now)).ticket
    for who, refusal in ((PLAYER, "who was challenged"), (ONLOOKER, "two other players")):
        with pytest.raises(Refusal, match=refusal):
            await duels.answer(who, ticket, clock.now, accept=False)
    assert (await duels.answer(RIVAL, ticket, clock.now, accept=False)).duel.stage is DuelStage.DECLINED
    assert (await duels.answer(RIVAL, ticket, clock.now, accept=True)).duel.stage is DuelStage.DECLINED
    assert await ratings(duels) == [Rating(), Rating()]


async def test_a_challenge_expires(duels, clock):
    ticket = (await duels.challenge(PLAYER, RIVAL.id, clock.now)).ticket
    clock.now += ANSWER_SECONDS
    assert (await duels.answer(RIVAL, ticket, clock.now, accept=True)).duel.stage is DuelStage.EXPIRED


async def test_choices_made_at_once_resolve_one_turn_and_a_late_press_does_nothing(duels, clock):
    ticket = (await begin(duels, clock)).ticket
    await asyncio.gather(
        duels.choose(PLAYER, ticket, clock.now, FIRE), duels.choose(RIVAL, ticket, clock.now, AIR)
    )
    late = await duels.choose(RIVAL, ticket, clock.now, WATER)
    assert late.duel.choices == ((FIRE,), (AIR,))
    assert "did nothing" in late.note


async def test_a_win_moves_ratings_once_and_only_on_its_server(duels, clock):
    ended = await fight(duels, clock, await begin(duels, clock), FIRE, AIR)
    assert (ended.duel.stage, ended.ratings) == (DuelStage.KNOCKOUT, ((1016, 16), (984, -16)))
    await duels.forfeit(PLAYER, ended.ticket, clock.now)
    await duels.claim(RIVAL, ended.ticket, clock.now + TURN_SECONDS)

    elsewhere = [replace(who, guild_id=200) for who in (PLAYER, RIVAL)]
    await duels.forfeit(elsewhere[0], (await begin(duels, clock, *elsewhere)).ticket, clock.now)
    assert await ratings(duels) == [Rating(1016, wins=1), Rating(984, losses=1)]
    assert await ratings(duels, 200) == [Rating(984, losses=1), Rating(1016, wins=1)]


async def test_a_rematch_swaps_seats_retires_old_buttons_and_can_be_drawn(duels, clock):
    first = await fight(duels, clock, await begin(duels, clock), FIRE, AIR)
    invited = await duels.rematch(RIVAL, first.ticket, clock.now)
    assert invited.players == (RIVAL.id, PLAYER.id)
    with pytest.raises(Refusal, match="earlier duel"):
        await duels.forfeit(PLAYER, first.ticket, clock.now)
    drawn = await fight(
        duels, clock, await duels.answer(PLAYER, invited.ticket, clock.now, accept=True), AIR, AIR
    )
    assert (len(drawn.duel.clashes), drawn.duel.winner) == (TURN_LIMIT, None)
    assert await ratings(duels) == [Rating(1015, wins=1, draws=1), Rating(985, losses=1, draws=1)]


async def test_two_duels_that_end_at_once_both_count(duels, clock):
    bouts = {who: await begin(duels, clock, PLAYER, who) for who in (RIVAL, ONLOOKER)}
    await asyncio.gather(*(duels.forfeit(who, bout.ticket, clock.now) for who, bout in bouts.items()))
    assert (await ratings(duels))[0] == Rating(1031, wins=2)


@pytest.mark.parametrize(
    "settle",
    [
        lambda duels, ticket, now: duels.claim(RIVAL, ticket, now),
        lambda duels, ticket, now: duels.choose(PLAYER, ticket, now, FIRE),
        lambda duels, _, now: duels.challenge(PLAYER, RIVAL.id, now),
    ],
    ids=["a claim", "a late choice", "a new challenge"],
)
async def test_silence_forfeits(duels, clock, settle):
    ticket = (await begin(duels, clock)).ticket
    await duels.choose(RIVAL, ticket, clock.now, AIR)
    clock.now += TURN_SECONDS - 1
    with pytest.raises(Refusal, match="1 s left"):
        await duels.claim(RIVAL, ticket, clock.now)
    clock.now += 1
    ended = await settle(duels, ticket, clock.now)
    assert (ended.duel.stage, ended.duel.winner) == (DuelStage.SILENCE, OPPONENT)
    assert await ratings(duels) == [Rating(984, losses=1), Rating(1016, wins=1)]


async def test_each_turn_has_its_own_clock_and_two_silent_players_lose_nothing(duels, clock):
    ticket = (await begin(duels, clock)).ticket
    clock.now += TURN_SECONDS - 1
    await duels.choose(PLAYER, ticket, clock.now, FIRE)
    bout = await duels.choose(RIVAL, ticket, clock.now, AIR)
    assert bout.deadline == clock.now + TURN_SECONDS
    clock.now += TURN_SECONDS
    assert (await duels.claim(PLAYER, bout.ticket, clock.now)).duel.stage is DuelStage.ABANDONED
    assert await ratings(duels) == [Rating(), Rating()]


async def test_a_secret_choice_survives_a_restart_and_the_outage_forfeits_nobody(database_url, clock):
    async with open_arcade(database_url) as arcade:
        ticket = (await begin(arcade.duels, clock)).ticket
        await arcade.duels.choose(PLAYER, ticket, clock.now, FIRE)
    clock.now += 3600
    async with open_arcade(database_url) as arcade:
        with pytest.raises(Refusal, match="clock started again"):
            await arcade.duels.claim(PLAYER, ticket, clock.now)
        bout = await arcade.duels.choose(RIVAL, ticket, clock.now, AIR)
    assert bout.duel.clashes[-1].played[CHALLENGER] is FIRE


async def test_a_challenge_delivered_twice_does_not_come_back_after_a_decline(duels, clock):
    event = replace(PLAYER, event_id=2**62)
    ticket = (await duels.challenge(event, RIVAL.id, clock.now)).ticket
    await duels.answer(RIVAL, ticket, clock.now, accept=False)
    with pytest.raises(Repeated):
        await duels.challenge(event, RIVAL.id, clock.now)


async def test_tidying_forgets_an_old_duel_and_keeps_its_ratings(arcade, duels, clock):
    ticket = (await begin(duels, clock)).ticket
    await duels.forfeit(RIVAL, ticket, clock.now)
    service.time.time = lambda: time.time() + service.KEPT_SECONDS + 1
    await arcade.tidy()
    with pytest.raises(Refusal, match="no longer saved"):
        await duels.rematch(PLAYER, ticket, clock.now)
    assert await ratings(duels) == [Rating(1016, wins=1), Rating(984, losses=1)]


async def gift(duels, clock, friend=RIVAL):
    return await duels.forfeit(friend, (await begin(duels, clock, PLAYER, friend)).ticket, clock.now)


@pytest.mark.parametrize("erase_every", [None, 1, 2, 5])
async def test_twenty_gifts_from_one_friend_are_worth_three_wins(arcade, duels, clock, erase_every):
    for count in range(1, 21):
        last = await gift(duels, clock)
        if erase_every and count % erase_every == 0:
            await arcade.privacy.erase(RIVAL, await arcade.privacy.stored_since(RIVAL))
    assert last.repeats == 19
    assert 1030 < (await ratings(duels))[0].rating <= 1048


async def test_only_that_winner_over_that_loser_fades_and_only_for_a_month(arcade, duels, clock, monkeypatch):
    await arcade.battles.start(ONLOOKER)
    for _ in range(3):
        await gift(duels, clock)
    turned = await duels.forfeit(PLAYER, (await begin(duels, clock)).ticket, clock.now)
    assert turned.repeats == 0
    await arcade.privacy.erase(RIVAL, await arcade.privacy.stored_since(RIVAL))
    assert (await gift(duels, clock, ONLOOKER)).repeats == 0
    assert (await gift(duels, clock, ONLOOKER)).repeats == 1
    monkeypatch.setattr(duel_ratings, "time", SimpleNamespace(time=lambda: time.time() + 30 * 24 * 3600))
    assert (await gift(duels, clock, ONLOOKER)).repeats == 0


@pytest.mark.parametrize(
    ("away_for", "stage"), [(0, DuelStage.EXPIRED), (3600, DuelStage.EXPIRED), (7200, DuelStage.FIGHTING)]
)
async def test_a_resume_extends_only_a_deadline_inside_the_outage(duels, clock, away_for, stage):
    ticket = (await duels.challenge(PLAYER, RIVAL.id, clock.now)).ticket
    clock.now += 7200
    duels.wake(away_for)
    assert (await duels.answer(RIVAL, ticket, clock.now, accept=True)).duel.stage is stage


async def test_a_second_outage_does_not_revive_what_the_first_extended(duels, clock):
    ticket = (await duels.challenge(PLAYER, RIVAL.id, clock.now)).ticket
    for away_for in (3600, 10):
        clock.now += 3600
        duels.wake(away_for)
    assert (await duels.answer(RIVAL, ticket, clock.now, accept=True)).duel.stage is DuelStage.EXPIRED


@pytest.mark.parametrize(("was_in_reach", "stage"), [(True, DuelStage.EXPIRED), (False, DuelStage.FIGHTING)])
async def test_a_restart_revives_nothing_that_lapsed_before_it(database_url, clock, was_in_reach, stage):
    async with open_arcade(database_url) as arcade:
        ticket = (await arcade.duels.challenge(PLAYER, RIVAL.id, clock.now)).ticket
        clock.now += ANSWER_SECONDS
        await arcade.duels.note_lapses(lambda _: was_in_reach)
    clock.now += 3600
    async with open_arcade(database_url) as arcade:
        await arcade.duels.note_lapses(lambda _: True)
        assert (await arcade.duels.answer(RIVAL, ticket, clock.now, accept=True)).duel.stage is stage


async def test_whoever_has_not_chosen_cannot_claim_and_hands_over_nothing(duels, clock):
    ticket = (await begin(duels, clock)).ticket
    await duels.choose(RIVAL, ticket, clock.now, AIR)
    for wait in (0, TURN_SECONDS):
        with pytest.raises(Refusal, match="who has chosen"):
            await duels.claim(PLAYER, ticket, clock.now + wait)
    assert await ratings(duels) == [Rating(), Rating()]


async def test_when_both_ask_for_a_rematch_it_begins(duels, clock):
    ticket = (await gift(duels, clock)).ticket
    bouts = await asyncio.gather(*(duels.rematch(who, ticket, clock.now) for who in (PLAYER, RIVAL)))
    assert {bout.duel.stage for bout in bouts} == {DuelStage.INVITED, DuelStage.FIGHTING}


async def test_nobody_accepts_their_own_rematch_or_one_that_has_expired(duels, clock):
    ticket = (await gift(duels, clock)).ticket
    for _ in range(2):
        assert (await duels.rematch(PLAYER, ticket, clock.now)).duel.stage is DuelStage.INVITED
    clock.now += ANSWER_SECONDS
    again = await duels.rematch(RIVAL, ticket, clock.now)
    assert (again.duel.stage, again.players) == (DuelStage.INVITED, (RIVAL.id, PLAYER.id))
