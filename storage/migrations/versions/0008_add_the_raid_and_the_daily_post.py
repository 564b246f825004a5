"""Add the raid and the daily post."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_WHOLE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "daily_posts",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("minute", _WHOLE, nullable=False),
        sa.Column("role_id", sa.BigInteger(), nullable=True),
        sa.Column("set_day", _WHOLE, nullable=False),
        sa.Column("due_at", sa.BigInteger(), nullable=False),
        sa.Column("stopped", sa.Text(), nullable=True),
        sa.Column("posted_day", _WHOLE, nullable=True),
        sa.Column("claimed_at", sa.BigInteger(), nullable=True),
        sa.Column("after_message_id", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("guild_id", name=op.f("pk_daily_posts")),
    )
    op.create_table(
        "raids",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("week", _WHOLE, nullable=False),
        sa.Column("boss", sa.Text(), nullable=False),
        sa.Column("opened_on", _WHOLE, nullable=False),
        sa.Column("share", _WHOLE, nullable=False),
        sa.Column("sized_for", _WHOLE, nullable=False),
        sa.Column("max_hp", _WHOLE, nullable=False),
        sa.Column("hp", _WHOLE, nullable=False),
        sa.Column("raiders", _WHOLE, nullable=False),
        sa.Column("fell_on", _WHOLE, nullable=True),
        sa.Column("unpaid_in", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("guild_id", "week", name=op.f("pk_raids")),
    )
    op.create_table(
        "servers",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("played_day", _WHOLE, nullable=False),
        sa.Column("streak", _WHOLE, nullable=False),
        sa.PrimaryKeyConstraint("guild_id", name=op.f("pk_servers")),
    )
    op.create_table(
        "attendance",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("day", _WHOLE, nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_attendance_player_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("guild_id", "day", "player_id", name=op.f("pk_attendance")),
    )
    with op.batch_alter_table("attendance", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_attendance_player_id"), ["player_id"], unique=False)

    op.create_table(
        "strikes",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("week", _WHOLE, nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("weekday", _WHOLE, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("moves", sa.Text(), nullable=False),
        sa.Column("damage", _WHOLE, nullable=True),
        sa.Column("last_blow", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_strikes_player_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("guild_id", "week", "player_id", "weekday", "kind", name=op.f("pk_strikes")),
    )
    with op.batch_alter_table("strikes", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_strikes_player_id"), ["player_id"], unique=False)
