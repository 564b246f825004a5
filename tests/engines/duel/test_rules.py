import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.battle.monster import Element
from engines.common.errors import Refusal
from engines.duel import view
from engines.duel.rules import (
    CHALLENGER,
    OPPONENT,
    SEATS,
    TURN_LIMIT,
    Duel,
    DuelStage,
    Fighter,
    answer,
    choose,
    clash,
    forfeit,
    rating_change,
    time_out,
)
from tests.engines.battle.fights import AIR, FIRE, WATER

FIGHTING = Duel(DuelStage.FIGHTING)
NAMES = ("One", "Two")


def fought(*turns, order=SEATS):
    duel = FIGHTING
    for played in turns:
        if not duel.is_over:
            for seat in order:
                duel = choose(duel, seat, played[seat])
    return duel


@pytest.mark.parametrize(("strong", "weak"), [(FIRE, AIR), (AIR, WATER), (WATER, FIRE)])
def test_the_wheel_doubles_halves_and_cancels(strong, weak):
    assert [fighter.hp for fighter in fought((strong, weak)).fighters] == [37, 28]
    assert [fighter.hp for fighter in fought((weak, weak)).fighters] == [40, 40]


def test_an_element_gains_power_while_it_rests_and_spends_it_when_played():
    rested = [(FIRE, FIRE)] * 3
    assert fought(*rested[:1]).fighters[0].powers == {FIRE: 6, WATER: 7, AIR: 7}
    assert fought(*rested).fighters[0].powers == {FIRE: 6, WATER: 8, AIR: 8}
    spent = fought(*rested, (WATER, FIRE))
    assert spent.clashes[-1].dealt == (16, 3)
    assert spent.fighters[0].powers == {FIRE: 7, WATER: 6, AIR: 8}


def test_a_fighter_who_is_knocked_out_does_not_strike_back():
    last = clash((Fighter(1), Fighter(12)), (FIRE, AIR))
    assert [fighter.hp for fighter in last.fighters] == [1, 0]
    assert view.narrate(last, 0, NAMES) == "Fire devours air: One deals 12."


def test_a_reply_can_fell_the_one_who_won_the_wheel():
    last = clash((Fighter(3), Fighter(13)), (FIRE, AIR))
    assert [fighter.hp for fighter in last.fighters] == [0, 1]
    assert str(view.narrate(last, 0, NAMES)).endswith("One deals 12, but falls to a reply of 3.")


def test_a_choice_changes_nothing_until_both_are_in_and_cannot_be_taken_back():
    waiting = choose(FIGHTING, OPPONENT, FIRE)
    assert (waiting.turn, waiting.clashes, waiting.fighters) == (1, (), FIGHTING.fighters)
    assert [waiting.has_chosen(seat) for seat in SEATS] == [False, True]
    with pytest.raises(Refusal, match="already chosen fire"):
        choose(waiting, OPPONENT, AIR)


@pytest.mark.parametrize(
    ("duel", "stage", "rated", "summary"),
    [
        (fought(*[(AIR, FIRE)] * 4), DuelStage.KNOCKOUT, True, "Two wins, knocking out One."),
        (
            fought(*[(AIR, AIR)] * 8, (FIRE, AIR)),
            DuelStage.TURN_LIMIT,
            True,
            "One wins, with more HP left than Two.",
        ),
        (fought(*[(AIR, AIR)] * 9), DuelStage.TURN_LIMIT, True, "One and Two draw."),
        (forfeit(FIGHTING, CHALLENGER), DuelStage.FORFEITED, True, "Two wins: One gave up."),
        (
            time_out(choose(FIGHTING, OPPONENT, AIR)),
            DuelStage.SILENCE,
            True,
            "Two wins: One did not choose in time.",
        ),
        (time_out(fought((FIRE, AIR))), DuelStage.ABANDONED, False, "Neither One nor Two chose in time"),
        (time_out(Duel()), DuelStage.EXPIRED, False, "Two did not answer One in time."),
        (answer(Duel(), OPPONENT, accept=False), DuelStage.DECLINED, False, "Two declined a duel with One."),
    ],
)
def test_every_ending_is_told_and_is_final(duel, stage, rated, summary):
    assert (duel.stage, duel.is_rated) == (stage, rated)
    assert str(view.summary(duel, NAMES)).startswith(summary)
    for move in (
        lambda: choose(duel, CHALLENGER, FIRE),
        lambda: forfeit(duel, OPPONENT),
        lambda: time_out(duel),
    ):
        with pytest.raises(Refusal, match="over"):
            move()


def test_only_the_opponent_answers_and_only_once():
    with pytest.raises(Refusal, match="who was challenged"):
        answer(Duel(), CHALLENGER, accept=True)
    with pytest.raises(Refusal, match="not been accepted"):
        choose(Duel(), CHALLENGER, FIRE)
    with pytest.raises(Refusal, match="already been answered"):
        answer(answer(Duel(), OPPONENT, accept=True), OPPONENT, accept=False)


@given(st.lists(st.tuples(*[st.sampled_from(Element)] * 2), min_size=TURN_LIMIT, max_size=TURN_LIMIT))
def test_a_duel_ends_within_the_limit_whatever_the_seats_and_whoever_clicks_first(turns):
    duel, mirrored = fought(*turns), fought(*(played[::-1] for played in turns))
    assert duel.is_over
    assert fought(*turns, order=SEATS[::-1]) == duel
    assert mirrored.fighters == duel.fighters[::-1]
    assert mirrored.winner == (None if duel.winner is None else 1 - duel.winner)


@pytest.mark.parametrize(
    ("challenger", "winner", "change"),
    [
        (1000, CHALLENGER, 16),
        (1000, None, 0),
        (1400, CHALLENGER, 3),
        (1400, OPPONENT, -29),
        (1400, None, -13),
    ],
)
def test_elo_pays_more_for_an_upset(challenger, winner, change):
    assert rating_change(challenger, 1000, winner) == change
