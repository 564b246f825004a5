import re
from random import Random

import pytest

from cogs.battle.cards import battle_card
from engines.battle.dealer import deal_puzzle
from engines.battle.monster import Element, Monster
from engines.battle.puzzle import play
from engines.battle.rules import Battle, Mode, Move, deal
from services.battle.service import BattleView
from services.common.caller import Caller, Ticket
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
    while "Play again" not in labels_of(card):
        await server.click(card, "Attack" if "Attack" in labels_of(card) else "Play it anyway")
        await server.wait(1)
    assert "Victories: " in text_of(card)
    assert "This deal could" in text_of(card)
    ending = text_of(card)
    assert "Turn 1" in text_of(await server.click(card, "Play again"))
    assert text_of(card) == ending


async def test_foreign_and_stale_clicks_get_a_private_note_and_change_nothing(server):
    card = answer_to(await server.slash("battle attack"))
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
    assert "Turn 3" in text_of(await server.slash("battle status"))


@pytest.mark.parametrize("restart", [False, True])
async def test_a_click_delivered_twice_counts_once_and_gets_no_second_answer(server, restart):
    await server.click(await server.slash("battle start"), "Attack")
    assert await server.deliver_again(restart=restart) == []
    assert "Turn 2" in text_of(await server.slash("battle status"))


async def test_a_first_hint_names_its_cost_and_can_be_declined(server):
    card = answer_to(await server.slash("battle start"))
    dealt = text_of(card)
    await server.click(card, "Hint")
    assert "off the rankings" in text_of(card)
    await server.click(card, "Stay ranked")
    assert text_of(card) == text_of(await server.slash("battle status")) == dealt


async def test_the_hint_button_of_an_older_card_asks_too(server):
    card = answer_to(await server.slash("battle start"))
    await server.replay_click(card, controls_of(card)[2].custom_id.replace("battle-ask", "battle-hint"))
    assert "Unranked" not in text_of(await server.slash("battle status"))
    await server.click(card, "Show hint")
    assert "Unranked" in text_of(card)


@pytest.mark.parametrize("mode", ["classic", "puzzle", "expedition"])
async def test_a_typed_hint_asks_before_it_unranks(server, mode):
    await server.slash("battle start", mode=mode)
    await server.click(await server.slash("battle hint"), "Stay ranked")
    assert "Unranked" not in text_of(await server.slash("battle status"))
    question = answer_to(await server.slash("battle hint"))
    await server.click(question, "Show hint")
    assert question.ephemeral
    assert text_of(question).startswith("Best move: ")
    assert "Unranked" in text_of(await server.slash("battle status"))


async def test_a_typed_forfeit_asks_once_there_is_a_move_to_lose(server):
    await server.slash("battle attack")
    await server.click(await server.slash("battle forfeit"), "Keep playing")
    assert "Turn 2" in text_of(await server.slash("battle status"))
    assert "You forfeited" in text_of(await server.click(await server.slash("battle forfeit"), "Give up"))


@pytest.mark.parametrize("game", ["puzzle", "expedition"])
async def test_a_daily_asks_before_it_spends_the_try_and_gives_no_hint(server, game):
    menu = await server.slash("daily")
    await server.click(await server.replay_click(menu, f"daily-{game}"), "Not now")
    assert (await server.arcade.daily.today(Caller(server.player.id, "", 1))).streak.length == 0
    card = answer_to(await server.replay_click(menu, f"daily-{game}"))
    await server.click(card, "Start")
    assert card.ephemeral
    assert "no hint until its day is over" in text_of(await server.slash("battle hint"))
    assert text_of(await server.replay_click(menu, f"daily-{game}")) == text_of(card)


async def test_taps_reach_a_puzzle_and_come_back_to_a_classic_battle(server):
    classic = answer_to(await server.slash("battle attack"))
    assert "Pick your champion" in text_of(await server.replay_click(classic, "battle-puzzle"))
    assert "Turn 2" in text_of(await server.replay_click(classic, "battle-start"))
    await server.replay_click(classic, "battle-puzzle")
    await server.click(classic, "Heal")
    assert "Turn 3" in text_of(classic)


async def test_a_ranked_puzzle_explains_par_and_shows_its_seed_only_at_the_end(server):
    dealt = text_of(await server.slash("battle start", mode="puzzle"))
    assert "Par, the fewest turns that win" in dealt
    assert "seed" not in dealt.lower()
    seed = re.search(r"/battle start seed:(\d+)", text_of(await server.slash("battle forfeit")))[1]
    again = text_of(await server.slash("battle start", seed=int(seed), by=server.rival))
    assert again.splitlines()[1:] == dealt.splitlines()[1:]
    assert int(seed) > 10**9


async def test_an_attack_that_a_heal_would_survive_asks_before_it_loses(server, monkeypatch):
    enemy = Monster(Element.FIRE, 8, 0, 30.0, 30.0)
    doomed = Battle(Monster(Element.FIRE, 0, 9, 40.0, 40.0), (enemy,) * 3)
    monkeypatch.setattr("services.battle.service.deal", lambda _: doomed)
    card = answer_to(await server.slash("battle start"))
    for _ in range(5):
        await server.click(card, "Attack")
        await server.wait(1)
    await server.click(card, "Back")
    assert "4/40 HP" in text_of(card)
    await server.click(card, "Attack")
    await server.click(card, "Play it anyway")
    assert "You lost" in text_of(card)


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
            turn = BattleView(battle, Ticket(1, 1, 1), name, ranked=False, events=events)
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
    await server.click(card, "Give up")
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
