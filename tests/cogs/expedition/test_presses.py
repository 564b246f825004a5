from random import Random

import pytest

from cogs.expedition import action_button
from cogs.expedition.cards import expedition_card, pack_card
from engines.expedition import FULL_LEVEL, Route, Run, best_move, daily_run, play
from services.common.caller import Ticket
from services.expedition import ExpeditionView, Outing
from tests.cogs.discord_server import answer_to, controls_of, labels_of, markdown_of, text_of
from tests.cogs.phone import height
from tests.engines.expedition.arena import ATTACK, GUARD, facing


async def set_out(server, **options):
    card = answer_to(await server.slash("battle start", mode="expedition", **options))
    await server.click(card, "Ranger")
    return card


async def test_the_hub_begins_an_expedition_that_hints_win_on_one_card(server):
    card = answer_to(await server.click(await server.slash("help"), "Battle"))
    assert "Pick your calling" in text_of(card)
    await server.click(await server.slash("battle hint"), "Show hint")
    while "Hint" in labels_of(card):
        hint = await server.slash("battle hint")
        await server.click(card, text_of(hint).splitlines()[0].removeprefix("Best move: "))
        await server.wait(2)
    for part in (
        "Expedition won",
        "Score: ",
        "Level 3",
        "the Scout calling",
        "New in your bestiary",
        "Unranked",
    ):
        assert part in text_of(card)
    copied = answer_to(await server.click(card, "Copy"))
    assert (copied.ephemeral, "🏆" in copied.content, "seed:" in copied.content) == (True, True, True)
    following = answer_to(await server.click(card, "Next rank"))
    assert all(part in text_of(following) for part in ("Rank 2", "Lightning", "Cold Start: "))
    await server.click(following, "Easier")
    assert "Easier" not in labels_of(following)
    assert "Rank 1" in text_of(await server.click(card, "Next rank", by=server.rival))

    profile = await server.slash("profile")
    assert all(
        part in text_of(profile)
        for part in ("Level 3 Wanderer", "XP to unlock the Mage calling", "1 won of 1")
    )
    bestiary = answer_to(await server.click(profile, "Bestiary"))
    assert "Bestiary: 7 of 24" in text_of(bestiary)
    (look_up,) = controls_of(bestiary)
    await server.player.select(bestiary, [look_up.options[0].value], custom_id=look_up.custom_id)
    assert "It repeats: " in text_of(bestiary)


async def test_commands_act_on_it_and_its_buttons_outlive_a_restart(server):
    card = await set_out(server, seed=5)
    await server.restart()
    await server.click(card, "Attack")
    assert "Turn 2 of 10" in text_of(card)
    assert "Turn 3 of 10" in text_of(await server.slash("battle attack"))
    assert "moved on" in text_of(await server.click(card, "Guard"))
    assert "Fight 1 of 7" in text_of(await server.slash("battle status"))
    assert "Expedition lost" in text_of(await server.click(await server.slash("battle forfeit"), "Give up"))


async def test_the_hint_button_asks_before_it_unranks(server):
    card = await set_out(server)
    await server.click(card, "Hint")
    await server.click(card, "Stay ranked")
    assert "Unranked" not in text_of(card)
    await server.click(card, "Hint")
    assert "Best move: " in text_of(await server.click(card, "Show hint"))
    assert "Unranked" in text_of(card)


async def test_the_hint_button_does_not_ask_once_a_typed_hint_has_unranked(server):
    card = await set_out(server)
    await server.click(await server.slash("battle hint"), "Show hint")
    assert "Best move: " in text_of(await server.click(card, "Hint"))


async def test_a_ranked_run_keeps_its_seed_until_it_ends(server):
    card = await set_out(server)
    await server.click(card, "More")
    assert "Seed" not in text_of(card)
    await server.click(card, "Give up")
    await server.click(card, "Give up")
    assert "seed:" in text_of(card)


async def test_more_twice_comes_back_and_give_up_asks(server):
    card = await set_out(server)
    fight = text_of(card)
    assert labels_of(card)[-1] == "More"
    await server.click(card, "More")
    await server.click(card, labels_of(card)[-1])
    assert text_of(card) == fight
    await server.click(card, "More")
    await server.click(card, "Give up")
    assert labels_of(card) == ["Give up", "Keep playing"]
    await server.click(card, "Keep playing")
    assert text_of(card) == fight


async def test_the_first_cards_explain_their_terms(server):
    card = answer_to(await server.slash("battle start", mode="expedition", seed=5))
    for part in ("Fire beats air", "changes your element", "It repeats: ", "Hex: add 3 burn", "Burn hurts"):
        assert part in text_of(card)
    await server.click(card, "Ranger")
    assert all(part in text_of(card) for part in ("Win within 10 turns, or you lose", "1 potion", "Bounty: "))


async def test_the_last_card_says_when_the_turns_ran_out(server):
    card = await set_out(server, seed=2)
    for label in ("Guard", "Guard", "Snipe", "Guard", "Guard", "Guard", "Snipe", "Guard", "Guard", "Guard"):
        await server.click(card, label)
        await server.wait(2)
    assert all(part in text_of(card) for part in ("Expedition lost", "Your time runs out"))


async def test_more_shows_the_pack_the_rules_and_the_way_out_to_the_owner_alone(server):
    card = await set_out(server, seed=5)
    assert "another player" in text_of(await server.click(card, "More", by=server.rival))
    await server.click(card, "More")
    assert all(part in text_of(card) for part in ("Snipe: ", "Seed 5"))
    rules = await server.click(card, "Rules")
    assert "Guard holds your element" in text_of(rules)
    assert "Last Word: " in text_of(await server.click(rules, "Ranks"))
    await server.click(card, "Give up")
    await server.click(card, "Give up")
    assert "Expedition lost" in text_of(card)
    assert "Pick your calling" in text_of(await server.click(card, "Try this seed", by=server.rival))


async def test_a_move_that_the_bot_never_offered_is_an_unknown_button(server):
    card = await set_out(server)
    forged = controls_of(card)[0].custom_id.replace("ATTACK", "DANCE")
    assert "don't know that button" in text_of(await server.replay_click(card, forged))


async def test_the_daily_is_private_offers_no_hint_and_shares_no_spoiler(server):
    question = await server.replay_click(await server.slash("daily"), "daily-expedition")
    answer = answer_to(await server.click(question, "Start"))
    assert answer.ephemeral
    assert "Hint" not in labels_of(answer)
    ending = answer_to(await server.click(await server.slash("battle forfeit"), "Give up"))
    assert ending.ephemeral
    assert "💀⬛⬛⬛⬛⬛⬛" in text_of(await server.click(ending, "Share"))
    assert not any("xpedition" in label for label in labels_of(await server.slash("daily")))


async def test_a_champions_name_stays_text(server):
    await server.slash("battle name", name="**@everyone**")
    assert "@everyone" not in markdown_of(await set_out(server))


@pytest.mark.parametrize(("hp", "routes"), [(5.0, ["ask", "play"]), (40.0, ["play", "play"])])
def test_an_action_that_needlessly_loses_asks_first(hp, routes):
    buttons = [action_button(facing(hp=hp), action, play="play", ask="ask") for action in (ATTACK, GUARD)]
    assert [button["custom_id"] for button in buttons] == routes


@pytest.mark.parametrize("seed", range(12))
def test_the_fullest_first_cards_fit_a_phone(seed):
    for run in (daily_run(seed), Run(Route.dealt(seed, 10, FULL_LEVEL))):
        assert (
            height(expedition_card(ExpeditionView(run, Ticket(1, 2, 3), Outing.OWN, ranked=True), "player"))
            <= 36
        )


@pytest.mark.parametrize("seed", range(6))
def test_every_card_of_a_run_fits_a_phone(seed):
    dice = Random(seed)
    run = daily_run(seed) if seed % 3 == 0 else Run(Route.dealt(seed, seed + 1, dice.choice((1, FULL_LEVEL))))
    report = None
    while not run.outcome:
        scene = ExpeditionView(run, Ticket(1, 2, 3), Outing.OWN, ranked=True, report=report)
        assert max(height(expedition_card(scene, "player")), height(pack_card(scene))) <= 36, run
        run, report = play(run, best_move(run))
