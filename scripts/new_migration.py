"""Drafts the revision that takes the last one to `storage/schema`: new_migration.py 0002 "Add a table"."""

import sys

from alembic import command
from sqlalchemy import create_engine

from storage.maintenance.migrating import alembic_config


def main(revision: str, message: str) -> None:
    with create_engine("sqlite://").begin() as connection:
        config = alembic_config(connection)
        command.upgrade(config, "head")
        command.revision(config, message, autogenerate=True, rev_id=revision)


if __name__ == "__main__":
    main(*sys.argv[1:])
