"""Add decks, lessons and progress, races with clues, and what each typist gets wrong."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"

WHOLE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "deck_sources",
        sa.Column("owner_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("guild_id", sa.BigInteger()),
        sa.Column("player_id", sa.BigInteger()),
        sa.Column("id", sa.BigInteger(), nullable=False),
        sa.Column("uploaded_at", sa.BigInteger(), nullable=False),
        sa.Column("sheets", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_deck_sources_player_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("owner_id", "name", name="pk_deck_sources"),
    )
    op.create_index("ix_deck_sources_id", "deck_sources", ["id"])
    op.create_index("ix_deck_sources_player_id", "deck_sources", ["player_id"])
    op.create_table(
        "decks",
        sa.Column("owner_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("guild_id", sa.BigInteger()),
        sa.Column("player_id", sa.BigInteger()),
        sa.Column("edition", sa.Text(), nullable=False),
        sa.Column("size", WHOLE, nullable=False),
        sa.Column("cards", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_decks_player_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("owner_id", "name", name="pk_decks"),
    )
    op.create_index("ix_decks_player_id", "decks", ["player_id"])
    op.create_table(
        "learners",
        sa.Column("player_id", sa.BigInteger(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("deck", sa.Text(), nullable=False),
        sa.Column("turned", sa.Boolean(), nullable=False),
        sa.Column("opened_at", sa.BigInteger(), nullable=False),
        sa.Column("studied_day", WHOLE, nullable=False),
        sa.Column("days", WHOLE, nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_learners_player_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", "guild_id", "deck", name="pk_learners"),
    )
    op.create_index("ix_learners_guild_id", "learners", ["guild_id", "deck"])
    op.create_table(
        "lessons",
        sa.Column("player_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("deck", sa.Text(), nullable=False),
        sa.Column("edition", sa.Text(), nullable=False),
        sa.Column("began_at", sa.BigInteger(), nullable=False),
        sa.Column("seed", sa.BigInteger(), nullable=False),
        sa.Column("turned", sa.Boolean(), nullable=False),
        sa.Column("steps", sa.JSON(), nullable=False),
        sa.Column("backlog", WHOLE, nullable=False),
        sa.Column("answered", WHOLE, nullable=False),
        sa.Column("right_answers", WHOLE, nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_lessons_player_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", name="pk_lessons"),
    )
    op.create_table(
        "typing_notes",
        sa.Column("player_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("words", sa.JSON(), nullable=False),
        sa.Column("confusions", sa.JSON(), nullable=False),
        sa.Column("noted_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_typing_notes_player_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", name="pk_typing_notes"),
    )
    op.create_table(
        "recalls",
        sa.Column("player_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("deck", sa.Text(), nullable=False),
        sa.Column("turned", sa.Boolean(), nullable=False),
        sa.Column("card", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("stability", sa.Double(), nullable=False),
        sa.Column("difficulty", sa.Double(), nullable=False),
        sa.Column("reviewed_day", WHOLE, nullable=False),
        sa.Column("due_day", WHOLE, nullable=False),
        sa.Column("is_learnt", sa.Boolean(), nullable=False),
        sa.Column("answers", WHOLE, nullable=False),
        sa.Column("misses", WHOLE, nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id", "guild_id", "deck"],
            ["learners.player_id", "learners.guild_id", "learners.deck"],
            name="fk_recalls_player_id",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("player_id", "guild_id", "deck", "turned", "card", name="pk_recalls"),
    )
    op.create_index("ix_recalls_guild_id", "recalls", ["guild_id", "deck"])
    op.add_column("races", sa.Column("missed_cards", sa.JSON(none_as_null=True)))
