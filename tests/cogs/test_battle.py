from random import Random

import pytest

from cogs.battle.cards import battle_card
from engines.battle.dealer import deal_puzzle
from engines.battle.puzzle import play
from engines.battle.rules import Mode, Move, deal
from services.battles import Turn
from services.caller import Ticket
from tests.cogs.discord_server import answer_to, controls_of, labels_of, markdown_of, text_of
from tests.cogs.phone import height


async def follow_hints(server, card):
    while "Hint" in labels_of(card):
        hint = await server.slash("battle hint")
        assert hint.ephemeral
        await server.click(card, text_of(hint).splitlines()[0].removeprefix("Best move: "))
        await server.wait(1)


async def test_the_public_card_shows_the_fight_and_changes_in_place_after_a_restart(server):
    answer = await server.slash("battle attack")
    card = answer_to(answer)
    assert not answer.ephemeral
    assert labels_of(card)[:2] == ["Attack", "Heal"]
    assert all(part in text_of(card) for part in ("Round 1 of 3", "/40 HP", "Enemy: ", "you deal", "Turn 2"))
    await server.restart()
    await server.click(card, "Heal")
    assert "Turn 3" in text_of(card)
    assert len(server.channel.history(viewer=server.player)) == 1


async def test_an_ending_counts_victories_gives_a_verdict_and_offers_another(server):
    card = answer_to(await server.slash("battle start"))
    while "Attack" in labels_of(card):
        await server.click(card, "Attack")
        await server.wait(1)
    assert "Victories: " in text_of(card)
    assert "This deal could" in text_of(card)
    ending = text_of(card)
    assert "Turn 1" in text_of(await server.click(card, "Play again"))
    assert text_of(card) == ending


async def test_foreign_and_stale_clicks_get_a_private_note_and_change_nothing(server):
    card = answer_to(await server.slash("battle start"))
    heal = controls_of(card)[1].custom_id
    await server.click(card, "Heal")
    shown = text_of(card)
    for answer, note in [
        (await server.replay_click(card, heal), "moved on"),
        (await server.click(card, "Attack", by=server.rival), "another player"),
        (await server.click(card, "Hint", by=server.rival), "another player"),
    ]:
        assert answer.ephemeral
        assert note in text_of(answer)
    assert text_of(card) == shown
    assert "Turn 2" in text_of(await server.slash("battle status"))


@pytest.mark.parametrize("restart", [False, True])
async def test_a_click_delivered_twice_counts_once_and_gets_no_second_answer(server, restart):
    await server.click(await server.slash("battle start"), "Heal")
    assert await server.deliver_again(restart=restart) == []
    assert "Turn 2" in text_of(await server.slash("battle status"))


async def test_a_first_hint_names_its_cost_and_can_be_declined(server):
    card = answer_to(await server.slash("battle start"))
    dealt = text_of(card)
    await server.click(card, "Hint")
    assert "off the rankings" in text_of(card)
    await server.click(card, "Stay ranked")
    assert text_of(card) == text_of(await server.slash("battle status")) == dealt


async def test_the_hint_button_of_an_older_card_also_marks_it_unranked(server):
    card = answer_to(await server.slash("battle start"))
    await server.replay_click(card, controls_of(card)[2].custom_id.replace("battle-ask", "battle-hint"))
    assert "Unranked" in text_of(card)


async def test_a_hint_is_private_gives_the_chance_and_unranks_the_battle(server):
    card = answer_to(await server.slash("battle start"))
    assert "Unranked" not in text_of(card)
    await server.click(card, "Hint")
    hint = answer_to(await server.click(card, "Show hint"))
    assert hint.ephemeral
    assert text_of(hint).startswith("Best move: ")
    assert "Chance of winning" in text_of(hint)
    assert "Unranked" in text_of(card)
    assert text_of(await server.click(card, "Hint")) == text_of(hint)


@pytest.mark.parametrize("mode", list(Mode))
@pytest.mark.parametrize("name", [None, "Sir Reginald Sootybottom"])
def test_every_turn_fits_a_phone_and_keeps_its_buttons_in_place(mode, name):
    for seed in range(25):
        dice = Random(seed)
        battle, events = deal_puzzle(seed) if mode is Mode.PUZZLE else deal(dice), ()
        while not battle.outcome:
            turn = Turn(battle, Ticket(1, 1, 1), name, ranked=False, events=events)
            card = battle_card(turn, "A player with the longest name!!")
            assert height(card) <= (15 if battle.enemy else 20)
            assert [control["label"] for control in card.parts[-1].controls] == ["Attack", "Heal", "Hint"]
            moves = [Move.ATTACK, Move.ATTACK, Move.HEAL] if battle.enemy else list(battle.choices)
            battle, events = play(battle, dice.choice(moves))


async def test_a_puzzle_is_won_in_par_by_pressing_the_buttons_that_hints_name(server):
    card = answer_to(await server.slash("battle start", mode="puzzle", seed=7))
    assert "Par 8 · Seed 7" in text_of(card)
    assert labels_of(card)[:3] == ["Flame Paladin", "Wave Mage", "Sky Paladin"]
    await server.restart()
    await follow_hints(server, card)
    assert "Victories: 3" in text_of(card)
    assert "on par: 100 points" in text_of(card)
    card = await server.click(card, "Play again")
    assert "Pick your champion" in text_of(card)
    assert "Unranked" not in text_of(card)


async def test_a_lost_puzzle_says_where_it_slipped_and_can_be_retried(server):
    dealt = text_of(await server.slash("battle start", seed=7))
    await server.slash("battle pick", number=3)
    card = answer_to(await server.slash("battle forfeit"))
    assert "slipped away on turn 1, when you picked the Sky Paladin" in text_of(card)
    assert text_of(await server.click(card, "Retry this deal")) == dealt


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("@everyone <@1>", r"@everyone \<@1>"),
        ("[a](https://b.example)", r"\[a\](https://b.example)"),
        ("# ```||*_~", r"\# \`\`\`\|\|\*\_\~"),
        ("\u202e{enemy}\n> %s", "{enemy} > %s"),
    ],
)
async def test_a_hostile_name_stays_text(server, name, shown):
    named = await server.slash("battle name", name=name)
    assert named.ephemeral
    card = answer_to(await server.slash("battle attack"))
    assert text_of(card).count(shown) >= 2
    for markdown in (markdown_of(card), markdown_of(named)):
        assert not any(live in markdown for live in ("@everyone", " <@", "://", "```", "\u202e"))
