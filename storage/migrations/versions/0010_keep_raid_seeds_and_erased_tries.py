"""Keep each raid strike's seed, the tries of erased players, and a daily post's refusals."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_WHOLE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "erased_tries",
        sa.Column("day", _WHOLE, nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("day", "digest", name=op.f("pk_erased_tries")),
    )

    # A strike that is under way keeps the fight or riddle that it was dealt, from its day's number.
    op.add_column("strikes", sa.Column("seed", sa.Text(), server_default="", nullable=False))
    op.execute("UPDATE strikes SET seed = CAST(7 * week - 3 + weekday AS TEXT) WHERE damage IS NULL")
    op.execute(
        "UPDATE strikes SET seed = CAST(guild_id AS TEXT) || ' ' || CAST(player_id AS TEXT) || ' ' || seed "
        "WHERE damage IS NULL AND kind = 'tale'"
    )

    # One refusal no longer turns a post off, so those that it did turn off go on.
    op.add_column("daily_posts", sa.Column("refusals", _WHOLE, server_default="0", nullable=False))
    op.execute("UPDATE daily_posts SET stopped = NULL WHERE stopped = 'refused'")
