"""Give every whole number 64 bits, and give each day and week its own standings."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_KEY = ["player_id", "guild_id", "board", "span", "period"]


def upgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        _widen_integers()
    op.drop_index("ix_standings_order", "standings")  # SQLite's copy of the table would lose its DESC
    with op.batch_alter_table("standings") as standings:
        standings.drop_constraint(op.f("pk_standings"), type_="primary")
        standings.create_primary_key(op.f("pk_standings"), _KEY)
    op.create_index(
        "ix_standings_order",
        "standings",
        ["guild_id", "board", "span", "period", sa.literal_column("points DESC"), "tiebreak", "player_id"],
    )


def _widen_integers() -> None:
    found = sa.MetaData()
    found.reflect(op.get_bind())
    for table in found.sorted_tables:
        narrow = [column.name for column in table.c if isinstance(column.type, sa.INTEGER)]
        if narrow:  # in one statement, since each rewrites the table
            changes = ", ".join(f'ALTER "{name}" TYPE bigint' for name in narrow)
            op.execute(f"ALTER TABLE {table.name} {changes}")
