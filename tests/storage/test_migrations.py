from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from storage.schema import metadata


async def test_the_revisions_build_exactly_the_schema(database):
    async with database.reading() as connection:
        differences = await connection.run_sync(
            lambda sync: compare_metadata(MigrationContext.configure(sync), metadata)
        )
    assert differences == []
