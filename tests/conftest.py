import pytest
from hypothesis import settings

from storage.database import open_database

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite+aiosqlite:///{tmp_path / 'games.db'}"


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
