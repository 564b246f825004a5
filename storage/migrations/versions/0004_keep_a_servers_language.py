"""Keep the language that a server has chosen."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("settings", sa.Column("language", sa.Text))
