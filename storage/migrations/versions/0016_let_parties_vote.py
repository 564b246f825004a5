"""Keep each party's vote, its card and its last moves."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("party_members", sa.Column("vote", sa.BigInteger()))
    op.add_column(
        "party_members", sa.Column("active_at", sa.BigInteger(), server_default="0", nullable=False)
    )
    op.create_table(
        "parties",
        sa.Column("channel_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("is_voting", sa.Boolean(), nullable=False),
        sa.Column("message_id", sa.BigInteger()),
        sa.Column("mover_id", sa.BigInteger()),
        sa.Column("moved_at", sa.BigInteger()),
        sa.Column("recent", sa.JSON(), nullable=False),
        sa.Column("proposals", sa.JSON(), nullable=False),
        sa.Column("closes_at", sa.BigInteger()),
        sa.ForeignKeyConstraint(
            ["mover_id"], ["players.id"], name="fk_parties_mover_id", ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("channel_id", name="pk_parties"),
    )
    op.create_index("ix_parties_mover_id", "parties", ["mover_id"])
    op.create_index("ix_parties_closes_at", "parties", ["closes_at"])
    op.execute(
        "INSERT INTO parties (channel_id, guild_id, is_voting, recent, proposals) "
        "SELECT owner_id, guild_id, FALSE, '[]', '[]' FROM adventures WHERE active AND guild_id IS NOT NULL"
    )
