"""The console's own words, and the table of modes behind its help."""

import io
import re

import pytest

from bot.console.loop import Console
from bot.console.session import in_own_language
from engines.common.messages import plural
from services.modes import MODES
from tests.languages import BRACKETED, unmarked


@pytest.fixture
def console(arcade):
    return Console(arcade, is_terminal=False)


@pytest.mark.parametrize("line", ["/invntory", "/battle", "/battle start speed:1", "/daily soon"])
async def test_a_slip_is_answered_in_the_readers_language(console, line):
    assert unmarked(await console.answer(line)) == []


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode.console], ids=lambda mode: mode.press)
async def test_help_lists_each_mode_with_a_command_that_the_console_has(console, mode):
    assert f"{mode.title} · {mode.pitch} · {mode.console}" in await console.answer("/help")
    command = " ".join(mode.console.split()[:2])
    assert command in console.complete(command)


@pytest.mark.parametrize(
    ("system", "shown"),
    [
        ({"LANG": "de_DE.UTF-8", "LC_CTYPE": "C.UTF-8"}, "1.234 Punkte"),
        ({"LANG": "en_US.UTF-8", "LC_CTYPE": "de_DE.UTF-8"}, "1,234 points"),
        ({"LC_ALL": "de_DE@euro", "LC_MESSAGES": "fr_FR"}, "1.234 Punkte"),
        ({"LANGUAGE": "ca:es", "LC_MESSAGES": "de_DE"}, "1.234 puntos"),
        ({"LANGUAGE": "", "LANG": "es_MX.UTF-8"}, "1,234 puntos"),
        ({"LANG": "de_NOWHERE"}, "1.234 Punkte"),
        ({"LANG": "ja_JP.UTF-8"}, "1,234 points"),
        ({}, "1,234 points"),
    ],
)
def test_the_console_finds_the_systems_language_as_gettext_does(monkeypatch, system, shown):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in system.items():
        monkeypatch.setenv(name, value)
    assert in_own_language(plural("{count:,} point", "{count:,} points", 1234)) == shown


async def test_the_question_before_a_restart_is_translated(console, monkeypatch, capsys):
    await console.answer("look")
    monkeypatch.setattr("bot.console.session.catalogue_for", lambda _: BRACKETED)
    monkeypatch.setattr("sys.stdin", io.StringIO("no"))
    await console.answer("/adventure restart")
    assert capsys.readouterr().out.startswith("⟦Start ")


@pytest.mark.parametrize("mode", ["expedition", "puzzle"])
async def test_a_choice_is_picked_by_the_name_that_a_translated_hint_gives(console, monkeypatch, mode):
    monkeypatch.setenv("LANGUAGE", "de")
    await console.answer(f"/battle start mode:{mode}")
    name = re.search("Bester Zug: (.+)", in_own_language(await console.answer("/battle hint yes")))[1]
    assert re.search("(Fight|Round) 1 of", str(await console.answer(f"/battle pick {name}")))
