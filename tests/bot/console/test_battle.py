import pytest

from bot.console.battle import battle_commands
from bot.console.session import Session
from engines.common.errors import Refusal


@pytest.fixture
def battle(arcade):
    commands = battle_commands(Session(arcade, keyboard=None, is_terminal=False))

    async def run(line):
        name, _, rest = line.partition(" ")
        return await commands[f"/battle {name}"](rest)

    return run


async def test_classic_is_played_to_an_ending_with_a_verdict(battle):
    await battle("name name:Sir Soot")
    shown = await battle("attack")
    assert str(shown).startswith("Sir Soot ")
    assert "Round 1 of 3" in shown
    assert await battle("status") in shown
    while "Victories: " not in shown:
        shown = await battle("attack")
    assert "This deal could" in shown
    assert str(shown).endswith("Play again: /battle start")


async def test_a_puzzle_is_won_in_par_by_typing_what_hints_name(battle):
    shown = await battle("start mode:puzzle seed:42")
    assert str(shown).endswith("Choose with /battle pick 1 | 2 | 3")
    while "Victories: " not in shown:
        best = str(await battle("hint")).splitlines()[0].removeprefix("Best move: ")
        shown = await battle(f"pick {best}" if "Choose with" in shown else best.lower())
    assert "Won in 11 turns, on par: 100 points." in shown
    assert str(shown).endswith("Play again: /battle start mode:puzzle")


async def test_options_can_be_bare_or_named_and_only_standing_enemies_are_offered(battle):
    for line in ("start Puzzle 7", "pick number:1", "pick 1", "attack"):
        await battle(line)
    assert str(await battle("attack")).endswith("Choose with /battle pick 2 | 3")


async def test_a_hint_and_giving_up_ask_first(battle):
    await battle("attack")
    assert str(await battle("hint")).endswith("type: /battle hint yes")
    assert str(await battle("forfeit")).endswith("type: /battle forfeit yes")
    assert str(await battle("status")).endswith("Turn 2")
    assert str(await battle("hint yes")).startswith("Best move: ")
    assert "You forfeited" in await battle("forfeit yes")


async def test_an_ending_shows_its_achievements(battle):
    shown = ""
    while "You won" not in shown:
        shown = await battle("attack")
    assert "Achievement: " in shown


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("start mode:duel", 'classic or puzzle, not "duel"'),
        ("start seed:lucky", "whole number"),
        ("start seed:-1", "from 0 to"),
        ("pick 4", "from 1 to 3"),
        ("pick", "from 1 to 3"),
        ("heal", "Pick a champion first"),
        (f"name {'x' * 25}", "at most 24"),
    ],
)
async def test_a_slip_gets_a_message_that_names_it_and_costs_nothing(battle, line, refusal):
    dealt = await battle("start seed:7")
    with pytest.raises(Refusal, match=refusal):
        await battle(line)
    assert await battle("status") == dealt


async def test_an_expedition_is_won_by_typing_what_hints_name(battle):
    shown = await battle("start mode:Expedition seed:5")
    with pytest.raises(Refusal, match="from 1 to 3"):
        await battle("pick page")
    while "Score: " not in shown:
        best = str(await battle("hint")).splitlines()[0].removeprefix("Best move: ")
        shown = await battle(best.lower() if best in ("Attack", "Guard", "Heal") else f"pick {best}")
    assert all(part in shown for part in ("Expedition won", "XP", "seed:5"))
