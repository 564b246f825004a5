import pytest

from tests.cogs.discord_server import answer_to, controls_of, labels_of, markdown_of, text_of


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
    await server.click(card, "Play again")
    assert "Turn 1" in text_of(card)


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
    assert text_of(await server.slash("battle status")).endswith("Turn 2")


@pytest.mark.parametrize("restart", [False, True])
async def test_a_click_delivered_twice_counts_once_and_gets_no_second_answer(server, restart):
    await server.click(await server.slash("battle start"), "Heal")
    assert await server.deliver_again(restart=restart) == []
    assert "Turn 2" in text_of(await server.slash("battle status"))


async def test_a_hint_is_private_gives_the_chance_and_unranks_the_battle(server):
    card = answer_to(await server.slash("battle start"))
    assert "Unranked" not in text_of(card)
    hint = await server.click(card, "Hint")
    assert hint.ephemeral
    assert text_of(hint).startswith("Best move: ")
    assert "Chance of winning" in text_of(hint)
    await server.click(card, "Attack")
    assert "Unranked" in text_of(card)


async def test_a_puzzle_is_won_in_par_by_pressing_the_buttons_that_hints_name(server):
    card = answer_to(await server.slash("battle start", mode="puzzle", seed=7))
    assert "Par 8 · Seed 7" in text_of(card)
    assert labels_of(card)[:3] == ["Flame Paladin", "Wave Mage", "Sky Paladin"]
    await server.restart()
    await follow_hints(server, card)
    assert "Victories: 3" in text_of(card)
    assert "on par: 100 points" in text_of(card)
    await server.click(card, "Play again")
    assert "Pick your champion" in text_of(card)
    assert "Unranked" not in text_of(card)


async def test_a_lost_puzzle_says_where_it_slipped_and_can_be_retried(server):
    dealt = text_of(await server.slash("battle start", seed=7))
    await server.slash("battle pick", number=3)
    card = answer_to(await server.slash("battle forfeit"))
    assert "slipped away on turn 1, when you picked the Sky Paladin" in text_of(card)
    await server.click(card, "Retry this deal")
    assert text_of(card) == dealt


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
