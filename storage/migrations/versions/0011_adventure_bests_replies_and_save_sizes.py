"""Keep players' bests in adventures, long replies, the sizes of saves, and the titles of uploads."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

# A best is the most that a save, a leaderboard or an achievement still shows.
_FILL_BESTS = """
INSERT INTO adventure_bests (player_id, world_guild_id, world, points, won, edition)
SELECT player_id, world_guild_id, world, MAX(points), MAX(won) = 1, MAX(edition) FROM (
    SELECT player_id, world_guild_id, world, score AS points,
        CASE WHEN ending = 'won' THEN 1 ELSE 0 END AS won, edition
    FROM adventures WHERE player_id IS NOT NULL
    UNION ALL
    SELECT player_id, 0, SUBSTR(board, 11, LENGTH(board) - 11), points, 0, ''
    FROM standings WHERE board LIKE 'adventure/%/'
    UNION ALL
    SELECT player_id, guild_id, SUBSTR(board, 11, LENGTH(board) - 23), points, 0,
        SUBSTR(board, LENGTH(board) - 11)
    FROM standings WHERE board LIKE 'adventure/%' AND board NOT LIKE '%/'
    UNION ALL
    SELECT player_id, 0,
        CASE name WHEN 'CURTAIN_CALL' THEN 'cloak' WHEN 'LAST_GUEST' THEN 'mansion' ELSE 'thunder' END,
        0, 1, ''
    FROM achievements WHERE name IN ('CURTAIN_CALL', 'LAST_GUEST', 'RAINMAKER')
) AS known
GROUP BY player_id, world_guild_id, world
"""
_FILL_SIZES = """
UPDATE adventures SET size = (LENGTH(CAST(state AS TEXT)) + 16383) / 16384 * 16384 WHERE world_guild_id <> 0
"""


def upgrade() -> None:
    op.create_table(
        "adventure_bests",
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("world_guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("world", sa.Text(), nullable=False),
        sa.Column("points", sa.BigInteger(), nullable=False),
        sa.Column("won", sa.Boolean(), nullable=False),
        sa.Column("edition", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_adventure_bests_player_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", "world_guild_id", "world", name=op.f("pk_adventure_bests")),
    )
    op.execute(_FILL_BESTS)
    op.create_table(
        "adventure_replies",
        sa.Column("owner_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=True),
        sa.Column("guild_id", sa.BigInteger(), nullable=True),
        sa.Column("shown_at", sa.BigInteger(), nullable=False),
        sa.Column("replies", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_adventure_replies_player_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("owner_id", name=op.f("pk_adventure_replies")),
    )
    op.create_index("ix_adventure_replies_player_id", "adventure_replies", ["player_id"])
    op.add_column("adventures", sa.Column("size", sa.BigInteger(), server_default="0", nullable=False))
    op.add_column("adventures", sa.Column("stranded_at", sa.BigInteger(), nullable=True))
    op.execute(_FILL_SIZES)
    op.create_index("ix_adventures_world_guild_id", "adventures", ["world_guild_id", "owner_id", "size"])
    op.add_column("uploads", sa.Column("title", sa.Text(), nullable=True))
