"""Keep each racer's hits, from which a recovered race makes its raid strike."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    whole = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
    op.add_column("race_results", sa.Column("hits", whole, server_default="0", nullable=False))
    op.execute("UPDATE race_results SET hits = kills")
