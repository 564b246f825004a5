"""Add game nights."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

_WHOLE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "nights",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("host_id", sa.BigInteger(), nullable=True),
        sa.Column("format", sa.Text(), nullable=False),
        sa.Column("teams", _WHOLE, nullable=False),
        sa.Column("stage", sa.Text(), nullable=False),
        sa.Column("round", _WHOLE, nullable=False),
        sa.Column("deadline", sa.BigInteger(), nullable=False),
        sa.Column("seen_at", sa.BigInteger(), nullable=False),
        sa.Column("version", _WHOLE, nullable=False),
        sa.Column("role_id", sa.BigInteger(), nullable=True),
        sa.Column("day", _WHOLE, nullable=True),
        sa.Column("minute", _WHOLE, nullable=True),
        sa.Column("weeks_left", _WHOLE, nullable=False),
        sa.Column("message_id", sa.BigInteger(), nullable=True),
        sa.Column("announced", _WHOLE, nullable=False),
        sa.Column("is_paid", sa.Boolean(), nullable=False),
        sa.Column("is_closed", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["host_id"], ["players.id"], name=op.f("fk_nights_host_id"), ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_nights")),
    )
    with op.batch_alter_table("nights", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_nights_guild_id"), ["guild_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_nights_host_id"), ["host_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_nights_is_closed"), ["is_closed"], unique=False)

    op.create_table(
        "night_entrants",
        sa.Column("night_id", sa.BigInteger(), nullable=False),
        sa.Column("seat", _WHOLE, nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=True),
        sa.Column("presence", sa.Text(), nullable=False),
        sa.Column("strength", _WHOLE, nullable=False),
        sa.Column("seed", _WHOLE, nullable=True),
        sa.Column("team", _WHOLE, nullable=True),
        sa.Column("plays", sa.JSON(), nullable=False),
        sa.Column("picks", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["night_id"], ["nights.id"], name=op.f("fk_night_entrants_night_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_night_entrants_player_id"), ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("night_id", "seat", name=op.f("pk_night_entrants")),
    )
    with op.batch_alter_table("night_entrants", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_night_entrants_player_id"), ["player_id"], unique=False)
