"""Keep a classic battle, a puzzle and a daily puzzle side by side, and remember the last champion."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

_WHOLE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    # SQLite cannot change a primary key, so both tables are made again.
    op.execute("CREATE TABLE old_rounds AS SELECT * FROM rounds")
    op.execute("CREATE TABLE old_battles AS SELECT * FROM battles")
    op.drop_table("rounds")
    op.drop_table("battles")
    _create_battles()
    _create_rounds()
    op.execute(
        "INSERT INTO battles SELECT player_id, "
        "CASE WHEN day IS NOT NULL THEN 'daily' WHEN seed IS NOT NULL THEN 'puzzle' ELSE 'classic' END, "
        "TRUE, id, element, strength, intelligence, hp, moves, ranked, day, seed, par, offer FROM old_battles"
    )
    op.execute(
        "INSERT INTO rounds SELECT player_id, slot, number, element, strength, intelligence, hp, max_hp "
        "FROM old_rounds JOIN (SELECT player_id, slot FROM battles) AS slots USING (player_id)"
    )
    op.drop_table("old_rounds")
    op.drop_table("old_battles")
    _remember_champions()


def _create_battles() -> None:
    op.create_table(
        "battles",
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("slot", sa.Text(), nullable=False),
        sa.Column("is_latest", sa.Boolean(), nullable=False),
        sa.Column("id", sa.BigInteger(), nullable=False),
        sa.Column("element", sa.Text()),
        sa.Column("strength", _WHOLE),
        sa.Column("intelligence", _WHOLE),
        sa.Column("hp", sa.Double()),
        sa.Column("moves", sa.Text(), nullable=False),
        sa.Column("ranked", sa.Boolean(), nullable=False),
        sa.Column("day", _WHOLE),
        sa.Column("seed", sa.BigInteger()),
        sa.Column("par", _WHOLE),
        sa.Column("offer", sa.JSON(none_as_null=True)),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_battles_player_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", "slot", name=op.f("pk_battles")),
    )


def _create_rounds() -> None:
    op.create_table(
        "rounds",
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("slot", sa.Text(), nullable=False),
        sa.Column("number", _WHOLE, nullable=False),
        sa.Column("element", sa.Text(), nullable=False),
        sa.Column("strength", _WHOLE, nullable=False),
        sa.Column("intelligence", _WHOLE, nullable=False),
        sa.Column("hp", sa.Double(), nullable=False),
        sa.Column("max_hp", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id", "slot"],
            ["battles.player_id", "battles.slot"],
            name=op.f("fk_rounds_player_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("player_id", "slot", "number", name=op.f("pk_rounds")),
    )


def _remember_champions() -> None:
    op.add_column("champions", sa.Column("element", sa.Text()))
    op.add_column("champions", sa.Column("strength", _WHOLE))
    op.add_column("champions", sa.Column("intelligence", _WHOLE))
    op.execute(
        "INSERT INTO champions (player_id, element, strength, intelligence) "
        "SELECT player_id, element, strength, intelligence FROM battles "
        "WHERE element IS NOT NULL AND day IS NULL "
        "ON CONFLICT (player_id) DO UPDATE SET "
        "element = excluded.element, strength = excluded.strength, intelligence = excluded.intelligence"
    )
