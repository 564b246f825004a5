import os
import shutil

import pytest
from hypothesis import settings

from storage.db.connections import file_of, parse_url
from storage.maintenance.migrating import migrate
from storage.opening import open_database
from tests import postgres

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")
os.environ["LANGUAGE"] = "en_US"  # the console follows the system's language


ON_BOTH_DATABASES = (
    "tests.storage.",
    "tests.released.test_databases",
    "tests.cogs.kit.test_inputs",
    # These reach every query, and the locks between processes. The other services add only Python to that.
    "tests.services.adventure.test_records",
    "tests.services.duel.test_challenges",
    "tests.services.expedition.test_upgrade",
    "tests.services.leaderboard.",
    "tests.services.players.",
    "tests.services.raid.",
    "tests.services.study.",
    "tests.services.test_fortnight",
    "tests.services.test_retention",
)


def pytest_xdist_auto_num_workers():
    """More than there are cores, since the tests of the real process mostly wait."""
    return os.cpu_count() + 2


def pytest_generate_tests(metafunc):
    on_both = metafunc.module.__name__.startswith(ON_BOTH_DATABASES)
    if postgres.SERVER_URL and on_both and "database_url" in metafunc.fixturenames:
        metafunc.parametrize("database_url", ["sqlite", "postgres"], indirect=True)


def pytest_terminal_summary(terminalreporter):
    if not postgres.SERVER_URL:
        terminalreporter.write_line(
            "Skipped PostgreSQL: the tests of storage ran on SQLite alone. To run them on both, set "
            "TEST_POSTGRES_URL=postgresql://USER@HOST/postgres, or run .ci/with-postgres make test."
        )


@pytest.fixture(autouse=True)
def known_secret(monkeypatch):
    """So that a day's games are the same in every run."""
    monkeypatch.setattr("storage.records.host_secret.token_hex", lambda: "5eed" * 16)


@pytest.fixture(scope="session")
def postgres_database():
    if not postgres.SERVER_URL:
        pytest.skip("needs TEST_POSTGRES_URL")
    with postgres.scratch_database() as url:
        yield url


@pytest.fixture
def postgres_url(postgres_database):
    """An empty database. Emptying one is much quicker than making another."""
    postgres.administer(postgres_database, "DROP SCHEMA public CASCADE", "CREATE SCHEMA public")
    return postgres_database


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite+aiosqlite:///{tmp_path / 'games.db'}"


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    file = tmp_path_factory.mktemp("template") / "games.db"
    postgres.run(migrate(parse_url(f"sqlite:///{file}")))
    return file


@pytest.fixture(scope="session")
def postgres_template():
    with postgres.scratch_database() as url:
        postgres.run(migrate(parse_url(url)))
        yield url


@pytest.fixture
def migrated_sqlite_url(sqlite_url, sqlite_template):
    shutil.copy(sqlite_template, file_of(parse_url(sqlite_url)))
    return sqlite_url


@pytest.fixture
def migrated_postgres_url(postgres_template):
    with postgres.scratch_database(postgres_template) as url:
        yield url


@pytest.fixture
def database_url(request):
    """An empty database or, for a test whose fixtures open it, a copy of a migrated one."""
    migrated = "migrated_" if {"arcade", "database"} & set(request.fixturenames) else ""
    return request.getfixturevalue(f"{migrated}{getattr(request, 'param', 'sqlite')}_url")


@pytest.fixture
async def database(database_url):
    async with open_database(database_url) as opened:
        yield opened


@pytest.fixture
async def arcade(database_url):
    # Imported here so that the engines' tests need nothing above the engines.
    from services.arcade import open_arcade

    async with open_arcade(database_url, seed=1) as opened:
        yield opened
