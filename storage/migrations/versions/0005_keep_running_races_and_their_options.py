"""Keep running races and their options."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    for option in ("forgiving", "quiet"):
        op.add_column("races", sa.Column(option, sa.Boolean, server_default=sa.false(), nullable=False))
    op.add_column("races", sa.Column("day", sa.BigInteger().with_variant(sa.Integer(), "sqlite")))
    op.add_column("races", sa.Column("channel_id", sa.BigInteger))
    op.add_column("races", sa.Column("message_id", sa.BigInteger))
    op.create_index("ix_races_ending", "races", ["ending"])
