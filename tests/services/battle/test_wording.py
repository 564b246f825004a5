"""All that battles, duels and the dailies tell a player can be translated."""

from random import Random

import pytest

from engines.battle import advice
from engines.battle.dealer import deal_puzzle
from engines.battle.monster import Element
from engines.battle.puzzle import play
from engines.battle.rules import Mode, Move, deal
from engines.common.errors import Refusal
from storage.db.errors import Overloaded, Repeated, TooSlow, Unavailable, Unconfirmed
from tests.languages import unmarked
from tests.services.playing import PLAYER, RIVAL, play_best


async def refusal_of(attempt):
    with pytest.raises(Refusal) as refused:
        await attempt
    return refused.value.message


@pytest.mark.parametrize("start", [deal_puzzle, lambda seed: deal(Random(seed))], ids=["puzzle", "classic"])
def test_hints_verdicts_and_refused_moves(start):
    said = []
    for seed in range(12):
        battle, rng = start(seed), Random(seed)
        while not battle.outcome:
            hint = advice.hint(battle)
            said.append(hint.text)
            try:
                battle, _ = play(battle, hint.move if rng.random() < 0.8 else rng.choice(list(Move)))
            except Refusal as refusal:
                said.append(refusal.message)
        said.append(advice.verdict(battle).text)
    assert [text for text in said if unmarked(text)] == []


async def test_a_battles_notes_and_the_day(arcade):
    battles = arcade.battles
    said = [await refusal_of(battles.status(PLAYER)), await battles.name_champion(PLAYER, "")]
    await play_best(arcade, PLAYER, await battles.start_daily(PLAYER))
    day = await arcade.daily.today(PLAYER)
    said += [day.title, *day.progress(), await refusal_of(battles.start_daily(PLAYER))]
    old = await battles.start(PLAYER, mode=Mode.PUZZLE)
    await battles.play(PLAYER, Move.PICK_1)
    said += [(await battles.start(PLAYER)).note, (await battles.hint(PLAYER)).text]
    said += [await refusal_of(battles.play(who, Move.HEAL, old.ticket)) for who in (PLAYER, RIVAL)]
    assert [text for text in said if not text or unmarked(text)] == []


async def test_a_duels_notes(arcade):
    duels = arcade.duels
    bout = await duels.challenge(PLAYER, RIVAL.id, 0)
    said = [bout.names[1], (await duels.challenge(PLAYER, RIVAL.id, 0)).note]
    ticket = (await duels.answer(RIVAL, bout.ticket, 0, accept=True)).ticket
    said += [
        (await duels.choose(PLAYER, ticket, 0, Element.AIR)).note,
        await refusal_of(duels.choose(PLAYER, ticket, 0, Element.AIR)),
        await refusal_of(duels.claim(PLAYER, ticket, 0)),
        (await duels.forfeit(RIVAL, bout.ticket, 0)).note,
    ]
    assert [text for text in said if not text or unmarked(text)] == []


@pytest.mark.parametrize("refusal", [Unavailable, Overloaded, TooSlow, Unconfirmed, Repeated])
def test_the_databases_refusals(refusal):
    assert unmarked(refusal().message) == []
