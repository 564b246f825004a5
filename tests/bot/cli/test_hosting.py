"""The host's commands, run as `tricade` runs them, against the stand-in for Discord."""

import asyncio
import ctypes
import io
import logging
import os
import re
import ssl
import subprocess
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.cli import backups, main
from bot.runtime import signals
from bot.runtime.logs import Redacting
from bot.settings import HostSettings, load_settings
from engines.common import lettering
from loopback import open_discord
from storage.records.admin import uploads
from storage.records.admin.uploads import Upload, UploadKind
from tests.services.adventure.worlds import HOUSE
from tests.storage.pooler import SELF_SIGNED

EXAMPLE = Path(__file__).parents[3] / ".env.example"


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
async def discord(monkeypatch, tmp_path, database_url):
    monkeypatch.chdir(tmp_path)
    for name in HostSettings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    async with open_discord() as opened:
        for name, value in (opened.environment | {"DATABASE_URL": database_url}).items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(Route, "BASE", opened.api_url)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", opened.gateway.url)
        yield opened
    logging.getLogger("discord").setLevel(logging.NOTSET)


@pytest.fixture
def tricade(discord, monkeypatch, capsys):
    monkeypatch.setattr("signal.signal", lambda *_: None)  # only the main thread may call it

    def run():
        with pytest.raises(SystemExit) as leaving:
            main()
        return leaving.value.code

    async def call(*arguments, typed="", keyboard=io.StringIO):
        monkeypatch.setattr("sys.argv", ["tricade", *arguments])
        monkeypatch.setattr("sys.stdin", keyboard(typed))
        code = await asyncio.to_thread(run)
        output = "".join(capsys.readouterr())
        assert discord.application.token not in output
        return code, output

    return call


@pytest.mark.parametrize(
    ("settings", "sentence"),
    [
        ({"DISCORD_TOKEN": " "}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "two words"}, "DISCORD_TOKEN is not valid"),
        ({"DISCORD_TOKEN": '"half.quoted'}, "DISCORD_TOKEN is not valid"),
        ({"DISCORD_API_URL": "proxy:3000"}, "DISCORD_API_URL is not valid: must be a URL"),
        ({"SHARD_COUNT": "0"}, "SHARD_COUNT is not valid"),
        ({"SHARD_IDS": "0"}, "needs SHARD_COUNT"),
        ({"SHARD_COUNT": "2", "SHARD_IDS": "1-2"}, "numbered 0 to 1"),
        ({"SHARD_COUNT": "4", "SHARD_IDS": "3-1"}, "such as 0,1 or 0-3"),
        ({"SHARD_COUNT": "4", "SHARD_IDS": "[0]"}, "such as 0,1 or 0-3"),
        ({"BACKUP_KEEP": "-1"}, "BACKUP_KEEP is not valid"),
        ({"MONITOR_PORT": "70000"}, "MONITOR_PORT is not valid"),
        ({"MONITOR_PORT": "9464", "MONITOR_HOST": "127..1"}, "not a host's name"),
    ],
)
async def test_a_bad_setting_is_one_sentence_and_exit_code_2(tricade, monkeypatch, settings, sentence):
    monkeypatch.setattr("bot.cli.commands.start_logging", lambda _: None)
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    code, output = await tricade("run")
    assert (code, output.count("\n")) == (2, 1)
    assert sentence in output


@pytest.mark.parametrize(("text", "ids"), [("0", [0]), ("5, 1", [1, 5]), ("0-2,7,1", [0, 1, 2, 7])])
def test_shards_are_numbers_and_ranges(discord, text, ids):
    assert load_settings(shard_count=8, shard_ids=text).shard_ids == ids


def test_the_example_shows_every_setting_with_a_value_that_works(discord):
    lines = re.findall(r"^#?([A-Z_]+)=(.*)", EXAMPLE.read_text(), re.MULTILINE)
    assert {name.lower() for name, _ in lines} == set(HostSettings.model_fields)
    load_settings(**{name.lower(): value for name, value in lines})


async def test_bare_tricade_without_a_token_says_how_to_get_one_and_plays(tricade, monkeypatch):
    monkeypatch.delenv("DISCORD_TOKEN")
    code, output = await tricade(typed="/go north")
    assert code == 0
    assert re.search(r"1\. Create.*2\. On.*3\. Run.*Great Hall", output, re.DOTALL)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (None, "{line}\n"),
        ("# Mine\r\nSHARD_COUNT=2", "# Mine\nSHARD_COUNT=2\n{line}\n"),
        ("\ufeffDISCORD_TOKEN=not a token\nSHARD_COUNT=2\n", "{line}\nSHARD_COUNT=2\n"),
    ],
)
async def test_setup_saves_the_token_privately(tricade, discord, monkeypatch, before, after):
    monkeypatch.delenv("DISCORD_TOKEN")
    file, token = Path(".env"), discord.application.token
    if before:
        file.write_text(before, encoding="utf-8")
    code, output = await tricade("setup", typed=f" Bot {token}\n")
    assert code == 0
    assert f"client_id={discord.application.id}" in output
    assert file.read_text() == after.format(line=f"DISCORD_TOKEN={token}")
    assert file.stat().st_mode & 0o077 == 0
    assert load_settings().token == token
    assert not discord.gateway.logins


@pytest.mark.parametrize(("typed", "cause"), [("wrong", "rejected"), ("", "No token"), ("a b", "characters")])
async def test_setup_saves_no_token_that_does_not_work(tricade, typed, cause):
    code, output = await tricade("setup", typed=typed)
    assert (code, os.listdir()) == (2, [])  # noqa: PTH208
    assert cause in output


async def test_setup_warns_of_a_token_in_the_environment(tricade, discord, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "older")
    assert "unset it" in (await tricade("setup", typed=discord.application.token))[1]


async def test_doctor_passes_a_new_host_and_creates_nothing(tricade, tmp_path):
    code, output = await tricade("doctor")
    assert (code, list(tmp_path.iterdir())) == (0, [])
    assert re.findall(r"^ok +(\w+)", output, re.MULTILINE) == [
        "Token",
        "Intent",
        "Endpoint",
        "Database",
        "Backups",
        "Worlds",
    ]


@pytest.mark.parametrize(
    ("change", "expected_code", "mend"),
    [
        ({"token": "reset.since"}, 1, "reset the token"),
        ({"message_content": False}, 0, "Switch on Message Content"),
        ({"interactions_endpoint_url": "https://example.invalid/"}, 1, "Clear Interactions Endpoint URL"),
    ],
)
async def test_doctor_says_how_to_mend_the_application(tricade, discord, change, expected_code, mend):
    for name, value in change.items():
        setattr(discord.application, name, value)
    code, output = await tricade("doctor")
    assert code == expected_code
    assert mend in output


def install_link(*scopes):
    return {
        "integration_types_config": {"0": {"oauth2_install_params": {"scopes": scopes, "permissions": "0"}}}
    }


@pytest.mark.parametrize(
    ("fields", "expected_code", "mend"),
    [
        ({"bot_require_code_grant": True}, 1, "Switch off Requires OAuth2 Code Grant"),
        (install_link("applications.commands"), 0, "Add the bot scope"),
        ({"approximate_guild_count": 2501}, 1, "2,501 servers. SHARD_COUNT is too low"),
    ],
)
async def test_doctor_finds_what_keeps_servers_out(
    tricade, discord, monkeypatch, fields, expected_code, mend
):
    monkeypatch.setenv("SHARD_COUNT", "1")
    discord.rest.application_fields = install_link("applications.commands", "bot")
    assert mend not in (await tricade("doctor"))[1]
    discord.rest.application_fields = fields
    code, output = await tricade("doctor")
    assert code == expected_code
    assert mend in output


async def test_doctor_reads_an_env_file_as_docker_passes_it(tricade, discord, monkeypatch, tmp_path):
    monkeypatch.setenv("DISCORD_TOKEN", f'"{discord.application.token}"')
    monkeypatch.setenv("DATABASE_URL", "'sqlite+aiosqlite:///~/mine.db'")
    monkeypatch.setenv("HOME", str(tmp_path))
    code, output = await tricade("doctor")
    assert code == 0
    assert f"{tmp_path}/mine.db will be created" in output


async def test_the_image_installs_the_fonts_that_doctor_asks_for(tricade, monkeypatch):
    monkeypatch.setattr(lettering, "SYSTEM_FONTS", ())
    packages = re.findall(r"fonts-[a-z-]+", (await tricade("doctor"))[1])
    assert len(packages) == 2
    assert set(packages) <= set(EXAMPLE.with_name("Dockerfile").read_text().split())


def test_closing_the_window_on_windows_asks_to_stop_and_waits(monkeypatch):
    """Against a stand-in for the Windows API."""
    handlers, steps = [], []
    kernel32 = SimpleNamespace(SetConsoleCtrlHandler=lambda handler, _: handlers.append(handler))
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr("ctypes.WINFUNCTYPE", ctypes.CFUNCTYPE, raising=False)
    monkeypatch.setattr(signals, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(signals, "time", SimpleNamespace(sleep=lambda _: steps.append("waited")))
    installed = {}
    monkeypatch.setattr("signal.signal", installed.__setitem__)
    monkeypatch.setattr("signal.getsignal", installed.get)
    signals.on_stop(lambda: steps.append("too early"))
    signals.on_stop(lambda: steps.append("stopped"))
    [handler], ctrl_c, window_closed = handlers, 0, 2
    assert (handler(ctrl_c), handler(window_closed), steps) == (0, 1, ["stopped", "waited"])


async def test_doctor_goes_on_after_a_failure(tricade, discord):
    discord.rest.fail("user", 503)
    Path("games.db").write_text("Damaged. " * 20)
    code, output = await tricade("doctor")
    assert code == 1
    assert re.search(r"could not be reached.*restore a backup.*bundled worlds load", output, re.DOTALL)


async def test_doctor_names_an_uploaded_world_that_does_not_load(tricade, database):
    async def upload(transaction):
        for name, data in (("house", HOUSE), ("ruin", b"<world")):
            uploads.save(transaction, 42, UploadKind.WORLD, Upload(name, "first", 1), data)

    await database.change(upload)
    code, output = await tricade("doctor")
    assert code == 1
    assert "ruin, on server 42" in output
    assert "house" not in output


@pytest.mark.parametrize(
    ("hours", "settings", "finding"),
    [
        (3, {}, r"ok +Backups .* is 3\.0 hours old"),
        (50, {}, r"note +Backups .* is 50\.0 hours old.*its log says why"),
        (3, {"BACKUP_KEEP": "0"}, r"note +Backups .*switched them off"),
        (3, {"BACKUP_DIR": "backups/games.db.daily-20260101-000000/more"}, r"FAIL +Backups .*set BACKUP_DIR"),
    ],
)
async def test_doctor_gives_the_newest_backups_age(tricade, monkeypatch, hours, settings, finding):
    backup = Path("backups/games.db.daily-20260101-000000")
    backup.parent.mkdir()
    backup.touch()
    os.utime(backup, (time.time() - hours * 3600,) * 2)
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    assert re.search(finding, (await tricade("doctor"))[1])


async def test_a_certificate_that_is_not_trusted_is_not_blamed_on_the_network(tricade, monkeypatch):
    await asyncio.to_thread(subprocess.run, SELF_SIGNED.split(), check=True, capture_output=True)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain("certificate.pem", "key.pem")
    server = TestServer(web.Application())
    await server.start_server(ssl=context)
    monkeypatch.setenv("DISCORD_API_URL", str(server.make_url("/api")))
    code, output = await tricade("doctor")
    await server.close()
    assert code == 1
    assert re.search(r"self.signed certificate.*Install Certificates\.command.*ca-certificates", output)
    assert "network" not in output


async def test_a_restore_asks_before_it_overwrites(tricade, monkeypatch):
    monkeypatch.setattr(backups, "QUIET_SECONDS", 0)
    await tricade("play", typed="north")
    code, output = await tricade("backup", "saved.db")
    assert code == 0
    assert "Backing up: 100%" in output
    await tricade("play", typed="south")
    for answer, keyboard in (("y\n", io.StringIO), ("n\n", Terminal)):
        code, output = await tricade("restore", "saved.db", typed=answer, keyboard=keyboard)
        assert code == 2
        assert "add --overwrite" in output
    assert "in 2 moves" in (await tricade("play", typed="score"))[1]
    assert "is kept as" in (await tricade("restore", "saved.db", typed="y\n", keyboard=Terminal))[1]
    assert "in 1 move" in (await tricade("play", typed="score"))[1]


def test_the_log_hides_tokens_even_in_a_traceback():
    error = OSError("Bot s3cret.token at https://example.invalid/webhooks/12/aW50.ZXJh/messages/@original")
    line = Redacting("s3cret.token").format(logging.makeLogRecord({"exc_info": (OSError, error, None)}))
    assert line.endswith("Bot *** at https://example.invalid/webhooks/12/***/messages/@original")
