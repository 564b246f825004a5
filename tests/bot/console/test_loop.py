import asyncio
import io
import sys
from functools import partial

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from bot.console import run_console
from bot.console.loop import Console
from bot.console.race_screen import RaceScreen
from bot.console.session import PLAYER, say
from services.race import RaceOptions, live
from tests.engines.fiction.reading import story_bytes
from tests.services.adventure.worlds import HOUSE, item, room, world_xml


@pytest.fixture
def pipe(database_url, monkeypatch, capsys):
    async def play(*lines, seed=None, world=None, data=None):
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines)))
        await run_console(database_url, seed, world, data)
        return capsys.readouterr().out

    return play


async def until(condition):
    async with asyncio.timeout(10):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_slash_commands_and_bare_lines_share_one_save(pipe):
    output = await pipe("/go direction:east", "take chalice", "/quit", "drop chalice")
    assert "Dining Room" in output
    assert "\x1b" not in output
    assert "You're carrying a Golden Chalice" in await pipe("/inventory")


async def test_a_world_file_is_played_and_its_save_waits_for_it(pipe):
    await pipe("up", world="house.xml", data=HOUSE)
    assert "no longer here" in await pipe("look")
    assert "Attic" in await pipe(world="house.xml", data=HOUSE)


async def test_what_can_be_said_is_numbered_and_the_journal_keeps_it(pipe):
    topic = '<topic id="ask-bed" name="A bed?"><say>"Upstairs."</say><note>Beds are upstairs.</note></topic>'
    inn = world_xml(room("hall", f'<item name="host" person="yes">{topic}</item>'))
    output = await pipe("talk to host", "1", "journal", world="inn.xml", data=inn)
    assert output.index("1. A bed?") < output.index('"Upstairs."') < output.index("Beds are upstairs.")


async def test_starting_with_no_world_stays_in_the_current_one(pipe):
    await pipe("/adventure start world:cloak", "west")
    assert (await pipe("/adventure start")).count("Cloakroom") == 2


@pytest.mark.parametrize(("answer", "moves"), [("yes", 0), ("no", 1)])
async def test_restart_asks_first(pipe, answer, moves):
    assert f"in {moves} move" in await pipe("n", "/adventure restart", answer, "/score")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("/race start seconds:5", "30 to 600"),
        ("/race start seconds:soon", "whole number"),
        ("/race start impossible", "easy, normal, hard"),
        ("/race start speed:1", "not an option"),
        ("/race", "takes: start, stop, practise"),
        ("/invntory", "Did you mean /inventory?"),
        ("/adventure start narnia", "mansion, cloak"),
        ("/help", "/race start | stop"),
    ],
)
async def test_a_slip_gets_a_message_that_names_it(pipe, line, answer):
    assert answer in await pipe(line)


async def test_a_piped_race_is_stopped_and_shown_when_the_input_ends(pipe):
    assert "The race was stopped" in await pipe("/race start easy 30")


@pytest.mark.parametrize(("is_terminal", "gap"), [(True, "\n"), (False, " ")])
def test_only_a_terminal_gets_wrapped_lines(monkeypatch, capsys, is_terminal, gap):
    monkeypatch.setenv("COLUMNS", "20")
    monkeypatch.setattr("sys.stdout.isatty", lambda: is_terminal)
    say("Dust lies on the chequered floor\n\n  [A]--[B]   [C]")
    assert capsys.readouterr().out == f"Dust lies on the{gap}chequered floor\n\n  [A]--[B]   [C]\n\n"


async def test_completion_knows_commands_and_directions(arcade):
    console = Console(arcade, is_terminal=False)
    assert console.complete("/battle at") == ["/battle attack"]
    assert console.complete("/go northe") == ["/go northeast"]
    assert "examine" in console.complete("exa")


async def test_at_a_terminal_space_fires_and_tab_restarts(arcade, monkeypatch):
    monkeypatch.setattr(live, "COUNTDOWN_SECONDS", 0)

    def race():
        return arcade.races.running(PLAYER.channel_id)

    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        screen = asyncio.create_task(
            RaceScreen(arcade.races, partial(arcade.races.start, PLAYER, RaceOptions())).run()
        )
        await until(lambda: race() and race().race.ships)
        first = race()
        keys.send_text("\t")
        await until(lambda: race() not in (None, first) and race().race.ships)
        keys.send_text(f"{race().race.ships[0].word} ")
        await until(lambda: race().race.racers)
        keys.send_text("\x03")
        assert "1 kill" in await screen


async def test_a_worlds_own_map_can_be_examined(pipe):
    shown = await pipe(
        "look at map", "show map", world="cabin.xml", data=world_xml(room("hall", item("map")))
    )
    assert "nothing special about the map" in shown
    assert shown.count("You are here") == 1


async def test_an_ink_file_is_played_by_number(pipe):
    output = await pipe("2", world="ferry.ink.json", data=story_bytes("ferry.ink.json"))
    assert "2. Pay the ferryman." in output
    assert "You board with 1 coin left." in output


@pytest.mark.skipif(sys.version_info < (3, 12), reason="voxam needs Python 3.12")
async def test_an_empty_line_is_a_key_only_when_a_story_waits_for_one(pipe):
    output = await pipe("", "pause", "", "chart", world="bench.z5", data=story_bytes("bench.z5"))
    assert ("What?" in output, "Key 13." in output, "\n+-+\n" in output) == (False, True, True)


async def test_a_deck_is_uploaded_and_studied(pipe, tmp_path):
    (tmp_path / "sky.csv").write_text("Word,Meaning\nel árbol,tree", encoding="utf-8")
    output = await pipe(
        f"/study upload {tmp_path / 'sky.csv'}", "/study start sky", "7", "1", "el arbol", "/stop"
    )
    assert "Type a number from 1 to 1" in output
    assert "~ tree → el [á]rbol · Nearly: mind the accent." in output
    assert "0 due · 0 new" in await pipe("/study start")
