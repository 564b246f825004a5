"""Keep who has joined a party."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "party_members",
        sa.Column("channel_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_party_members_player_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("channel_id", "player_id", name=op.f("pk_party_members")),
    )
    op.create_index("ix_party_members_player_id", "party_members", ["player_id"])
