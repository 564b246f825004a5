"""Database URLs as hosts write them, and as dashboards print them."""

import asyncio

import pytest
from sqlalchemy import text

from storage.db.connections import maintaining, parse_url
from storage.db.errors import CannotOpen, NotAnswering
from storage.db.locks import SharedTask, turn_at
from storage.maintenance.backups import back_up, restore
from storage.maintenance.inspection import is_serving
from storage.opening import open_database
from tests.storage.moves import step, turns
from tests.storage.pooler import pooler


@pytest.fixture
def hosted(postgres_url):
    with pooler(postgres_url) as started:
        yield started


async def refusal_of(url):
    with pytest.raises(CannotOpen) as refusal:
        async with open_database(url):
            pass
    assert not isinstance(refusal.value, NotAnswering)
    return str(refusal.value)


async def setting(database, name):
    return await database.change(lambda t: t.connection.scalar(text(f"SHOW {name}")), alone=True)


async def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    async with open_database("sqlite+aiosqlite:///~/games.db") as database:
        await step(database, 1)
    async with open_database(f"sqlite:///{tmp_path}/games.db") as database:
        assert await turns(database) == {1: 1}


def test_saves_in_a_folder_called_tilde_stay_reachable(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "~").mkdir()
    (tmp_path / "~" / "games.db").touch()
    assert parse_url("sqlite:///~/games.db").database == "~/games.db"


async def test_a_dashboards_options_take_effect(postgres_url):
    options = "connect_timeout=10&application_name=my+bot&channel_binding=prefer&options=-c%20work_mem%3D5MB"
    async with open_database(f"{postgres_url}?{options}") as database:
        assert await setting(database, "application_name") == "tricade: my bot"
        assert await setting(database, "work_mem") == "5MB"
        assert await setting(database, "lock_timeout") == "2s"
        async with maintaining(parse_url(postgres_url)) as other:
            assert await is_serving(other)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("connect_timeout=soon", "number of seconds"),
        ("sslmode=verify-full&sslrootcert=nowhere.pem", "nowhere.pem, but there is no such file"),
        ("sslmode=verify-full&sslrootcert={not_a_certificate}", "check the files"),
        ("sslmode=always", "must be one of"),
    ],
)
async def test_an_option_that_cannot_work_is_named(options, cause):
    assert cause in await refusal_of(
        f"postgresql://127.0.0.1:1/games?{options.format(not_a_certificate=__file__)}"
    )


@pytest.mark.parametrize("options", ["sslmode=verify-full", "sslmode=require&channel_binding=require"])
async def test_a_providers_certificate_is_trusted(hosted, options):
    url, certificate = hosted
    async with open_database(f"{url}?{options}&sslrootcert={certificate}") as database:
        await step(database, 1)
        assert await turns(database) == {1: 1}


@pytest.mark.parametrize("options", ["sslrootcert=system", "sslmode=require&channel_binding=require"])
async def test_the_systems_certificates_decide_who_is_trusted(hosted, monkeypatch, options):
    url, certificate = hosted
    assert "sslrootcert=FILE" in await refusal_of(f"{url}?{options}")
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    async with open_database(f"{url}?{options}") as database:
        assert await turns(database) == {}


async def test_a_server_without_tls_is_not_blamed_on_the_network(postgres_url):
    with pooler(postgres_url, tls="disable") as (url, _):
        assert "does not offer TLS" in await refusal_of(f"{url}?sslmode=require")


async def test_processes_start_together_and_play_through_a_pooler(hosted):
    async def play():
        async with open_database(f"{hosted[0]}?pgbouncer=true") as database:
            for _ in range(10):
                await asyncio.gather(step(database, 1), step(database, 2), turns(database), turns(database))
            return await setting(database, "lock_timeout")

    assert await asyncio.gather(play(), play(), play()) == ["2s"] * 3
    async with open_database(hosted[0]) as database:
        assert await turns(database) == {1: 30, 2: 30}
    async with maintaining(parse_url(hosted[0])) as neighbour:
        assert await neighbour.scalar(text("SHOW lock_timeout")) == "0"


async def test_chores_take_turns_through_a_pooler(hosted):
    steps = []

    async def chore():
        async with turn_at(parse_url(hosted[0]), SharedTask.SYNC_COMMANDS):
            steps.append("begun")
            await asyncio.sleep(0.1)
            steps.append("done")

    await asyncio.gather(chore(), chore())
    assert steps == ["begun", "done"] * 2


async def test_a_pooler_gives_a_backup_but_takes_no_restore(hosted, tmp_path):
    url, file = parse_url(hosted[0]), tmp_path / "saved.db"
    async with open_database(hosted[0]) as database:
        await step(database, 1)
    await back_up(url, file)
    async with open_database(f"sqlite:///{file}") as saved:
        assert await turns(saved) == {1: 1}
    with pytest.raises(CannotOpen, match="direct address"):
        await restore(url, file, overwrite=True)
