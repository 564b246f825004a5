"""Numbers and characters that PostgreSQL cannot store."""

import inspect

import pytest

from cogs.kit.inputs import fault_in
from tests.cogs.discord_server import answer_to, text_of

TOO_LARGE = 1 << 63


async def test_a_nul_in_an_option_is_refused(server):
    for command, options in (("adventure start", {"world": "a\0"}), ("do", {"command": "look\0"})):
        assert "invisible character (NUL)" in text_of(await server.slash(command, **options))


async def test_a_nul_in_an_autocomplete_gets_no_choices(server):
    assert await server.player.autocomplete(server.channel, "leaderboard", "board", "\0") == []


async def test_a_nul_in_a_buttons_id_is_refused(server):
    answer = await server.replay_click(await server.slash("look"), "leaderboard-week:\0")
    assert "invisible character (NUL)" in text_of(answer)


def test_a_nul_in_a_form_or_a_pick_is_refused():
    field = {"type": 18, "component": {"type": 4, "value": "a\0b"}}
    assert "NUL" in fault_in({"custom_id": "form", "components": [field]}).message
    assert "NUL" in fault_in({"custom_id": "menu", "values": ["\0"]}).message


@pytest.mark.parametrize("kind", [4, 6, 7, 8, 9])
def test_an_option_holds_an_id_only_below_2_to_the_63(kind):
    def command(number):
        return {"options": [{"type": 1, "options": [{"type": kind, "value": str(number)}]}]}

    assert fault_in(command(TOO_LARGE - 1)) is None
    assert "too large" in fault_in(command(TOO_LARGE)).message


async def test_no_route_takes_a_number_of_2_to_the_63(server):
    card, refused = answer_to(await server.slash("battle start")), 0
    for route, press in server.env.bot.gate._presses.items():
        kinds = [each.annotation for each in inspect.signature(press._handler).parameters.values()][1:]
        if int in kinds and set(kinds) <= {int, str}:
            parts = [str(TOO_LARGE)] + ["1"] * (len(kinds) - 1)
            parts.insert(kinds.index(int), parts.pop(0))
            answer = await server.replay_click(card, ":".join([route, *parts]), by=server.member(route))
            assert "don't know that button" in text_of(answer), route
            refused += 1
    assert refused > 20
