"""Keep duel wins, open challenges and pings, and the time of a daily try."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "duel_pings",
        sa.Column("player_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("muted", sa.Boolean(), nullable=False),
        sa.Column("pinged_at", sa.BigInteger()),
        _player_key("duel_pings", "player_id", "CASCADE"),
        sa.PrimaryKeyConstraint("player_id", name=op.f("pk_duel_pings")),
    )
    op.create_table(
        "duel_wins",
        sa.Column("duel_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("number", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("winner_id", sa.BigInteger()),
        sa.Column("loser_id", sa.BigInteger()),
        sa.Column("won_us", sa.BigInteger(), nullable=False),
        _player_key("duel_wins", "winner_id", "SET NULL"),
        _player_key("duel_wins", "loser_id", "SET NULL"),
        sa.PrimaryKeyConstraint("duel_id", "number", name=op.f("pk_duel_wins")),
    )
    op.create_table(
        "open_challenges",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("id", sa.BigInteger(), nullable=False),
        sa.Column("deadline", sa.BigInteger(), nullable=False),
        _player_key("open_challenges", "player_id", "CASCADE"),
        sa.PrimaryKeyConstraint("guild_id", "player_id", name=op.f("pk_open_challenges")),
    )
    op.add_column("dailies", sa.Column("tried_at", sa.BigInteger()))
    op.add_column("dailies", sa.Column("shared", sa.BigInteger().with_variant(sa.Integer(), "sqlite")))
    op.add_column("duels", sa.Column("lapsed", sa.Boolean()))
    op.add_column("duels", sa.Column("pinged_at", sa.BigInteger()))
    for table, column in (
        ("duel_wins", "guild_id"),
        ("duel_wins", "winner_id"),
        ("duel_wins", "loser_id"),
        ("open_challenges", "player_id"),
        ("duels", "stage"),
    ):
        op.create_index(op.f(f"ix_{table}_{column}"), table, [column])
    # The latest receipt tells when the bot last ran.
    op.execute("UPDATE duels SET lapsed = true WHERE deadline <= (SELECT max(at) FROM receipts)")


def _player_key(table: str, column: str, on_delete: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        [column], ["players.id"], name=op.f(f"fk_{table}_{column}"), ondelete=on_delete
    )
