"""Create the tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "boards",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("board", sa.Text(), nullable=False),
        sa.Column("played_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "board", name=op.f("pk_boards")),
    )
    op.create_table(
        "departures",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("left_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", name=op.f("pk_departures")),
    )
    op.create_table(
        "duels",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("stage", sa.Text(), nullable=False),
        sa.Column("winning_seat", sa.Integer(), nullable=True),
        sa.Column("deadline", sa.BigInteger(), nullable=False),
        sa.Column("saved_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_duels")),
    )
    with op.batch_alter_table("duels", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_duels_guild_id"), ["guild_id"], unique=False)

    op.create_table(
        "players",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("created_us", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_players")),
    )
    op.create_table(
        "receipts",
        sa.Column("event_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("event_id", name=op.f("pk_receipts")),
    )
    op.create_table(
        "settings",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("channels", sa.JSON(), nullable=False),
        sa.Column("public_adventure", sa.Boolean(), nullable=False),
        sa.Column("race_difficulty", sa.Text(), nullable=True),
        sa.Column("race_seconds", sa.Integer(), nullable=True),
        sa.Column("race_words", sa.Text(), nullable=True),
        sa.Column("delete_hits", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", name=op.f("pk_settings")),
    )
    op.create_table(
        "uploads",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("edition", sa.Text(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "kind", "name", name=op.f("pk_uploads")),
    )
    op.create_table(
        "achievements",
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("earned_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_achievements_player_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", "name", name=op.f("pk_achievements")),
    )
    op.create_table(
        "adventures",
        sa.Column("owner_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("world_guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("world", sa.Text(), nullable=False),
        sa.Column("edition", sa.Text(), nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=True),
        sa.Column("guild_id", sa.BigInteger(), nullable=True),
        sa.Column("starter_id", sa.BigInteger(), nullable=True),
        sa.Column("active", sa.Boolean(), nullable=False),
        sa.Column("id", sa.BigInteger(), nullable=False),
        sa.Column("turn", sa.Integer(), nullable=False),
        sa.Column("played_at", sa.BigInteger(), nullable=False),
        sa.Column("location", sa.Text(), nullable=False),
        sa.Column("moves", sa.Integer(), nullable=False),
        sa.Column("score", sa.Integer(), nullable=False),
        sa.Column("ending", sa.Text(), nullable=True),
        sa.Column("state", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_adventures_player_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["starter_id"], ["players.id"], name=op.f("fk_adventures_starter_id"), ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("owner_id", "world_guild_id", "world", "edition", name=op.f("pk_adventures")),
    )
    with op.batch_alter_table("adventures", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_adventures_player_id"), ["player_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_adventures_starter_id"), ["starter_id"], unique=False)

    op.create_table(
        "battles",
        sa.Column("player_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("id", sa.BigInteger(), nullable=False),
        sa.Column("element", sa.Text(), nullable=True),
        sa.Column("strength", sa.Integer(), nullable=True),
        sa.Column("intelligence", sa.Integer(), nullable=True),
        sa.Column("hp", sa.Double(), nullable=True),
        sa.Column("moves", sa.Text(), nullable=False),
        sa.Column("ranked", sa.Boolean(), nullable=False),
        sa.Column("day", sa.Integer(), nullable=True),
        sa.Column("seed", sa.BigInteger(), nullable=True),
        sa.Column("par", sa.Integer(), nullable=True),
        sa.Column("offer", sa.JSON(none_as_null=True), nullable=True),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_battles_player_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", name=op.f("pk_battles")),
    )
    op.create_table(
        "champions",
        sa.Column("player_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("name", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_champions_player_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", name=op.f("pk_champions")),
    )
    op.create_table(
        "dailies",
        sa.Column("player_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("day", sa.Integer(), nullable=False),
        sa.Column("streak", sa.Integer(), nullable=False),
        sa.Column("best_streak", sa.Integer(), nullable=False),
        sa.Column("puzzle_tried", sa.Boolean(), nullable=False),
        sa.Column("puzzle_points", sa.Integer(), nullable=True),
        sa.Column("race_tried", sa.Boolean(), nullable=False),
        sa.Column("race_points", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_dailies_player_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", name=op.f("pk_dailies")),
    )
    op.create_table(
        "duel_ratings",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("rating", sa.Integer(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.Column("losses", sa.Integer(), nullable=False),
        sa.Column("draws", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_duel_ratings_player_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("guild_id", "player_id", name=op.f("pk_duel_ratings")),
    )
    with op.batch_alter_table("duel_ratings", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_duel_ratings_player_id"), ["player_id"], unique=False)

    op.create_table(
        "duellists",
        sa.Column("duel_id", sa.BigInteger(), nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("choices", sa.Text(), nullable=False),
        sa.Column("rating", sa.Integer(), nullable=True),
        sa.Column("rating_change", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(
            ["duel_id"], ["duels.id"], name=op.f("fk_duellists_duel_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_duellists_player_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("duel_id", "player_id", name=op.f("pk_duellists")),
    )
    with op.batch_alter_table("duellists", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_duellists_player_id"), ["player_id"], unique=False)

    op.create_table(
        "nicknames",
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_nicknames_player_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", "guild_id", name=op.f("pk_nicknames")),
    )
    op.create_table(
        "races",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=True),
        sa.Column("starter_id", sa.BigInteger(), nullable=True),
        sa.Column("difficulty", sa.Text(), nullable=False),
        sa.Column("seconds", sa.Integer(), nullable=False),
        sa.Column("words", sa.Text(), nullable=False),
        sa.Column("ending", sa.Text(), nullable=False),
        sa.Column("finished_at", sa.BigInteger(), nullable=False),
        sa.Column("restarted", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["starter_id"], ["players.id"], name=op.f("fk_races_starter_id"), ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_races")),
    )
    with op.batch_alter_table("races", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_races_guild_id"), ["guild_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_races_starter_id"), ["starter_id"], unique=False)

    op.create_table(
        "standings",
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("board", sa.Text(), nullable=False),
        sa.Column("span", sa.Text(), nullable=False),
        sa.Column("period", sa.Integer(), nullable=False),
        sa.Column("points", sa.BigInteger(), nullable=False),
        sa.Column("tiebreak", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_standings_player_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", "guild_id", "board", "span", name=op.f("pk_standings")),
    )
    with op.batch_alter_table("standings", schema=None) as batch_op:
        batch_op.create_index(
            "ix_standings_order",
            [
                "guild_id",
                "board",
                "span",
                "period",
                sa.literal_column("points DESC"),
                "tiebreak",
                "player_id",
            ],
            unique=False,
        )

    op.create_table(
        "race_results",
        sa.Column("race_id", sa.BigInteger(), nullable=False),
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("board", sa.Text(), nullable=False),
        sa.Column("score", sa.Integer(), nullable=False),
        sa.Column("kills", sa.Integer(), nullable=False),
        sa.Column("best_streak", sa.Integer(), nullable=False),
        sa.Column("accuracy", sa.Double(), nullable=False),
        sa.Column("wpm", sa.Double(), nullable=False),
        sa.Column("ranked", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_race_results_player_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["race_id"], ["races.id"], name=op.f("fk_race_results_race_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("race_id", "player_id", name=op.f("pk_race_results")),
    )
    with op.batch_alter_table("race_results", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_race_results_player_id"), ["player_id", "board"], unique=False)

    op.create_table(
        "rounds",
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("element", sa.Text(), nullable=False),
        sa.Column("strength", sa.Integer(), nullable=False),
        sa.Column("intelligence", sa.Integer(), nullable=False),
        sa.Column("hp", sa.Double(), nullable=False),
        sa.Column("max_hp", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["battles.player_id"], name=op.f("fk_rounds_player_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", "number", name=op.f("pk_rounds")),
    )
