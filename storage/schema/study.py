"""The tables of decks, and of each learner's progress."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, ForeignKeyConstraint, Index, Table, Text

from storage.schema.columns import WHOLE, key, metadata, player, required

decks = Table(
    "decks",
    metadata,
    key("owner_id"),  # the same as whichever of the next two is set
    Column("name", Text, primary_key=True),
    Column("guild_id", BigInteger),
    player(index=True),
    required("edition", Text),
    required("size", WHOLE),
    required("cards", Text),  # JSON: [[answer, meaning]]
)

# The rows of a file that was just uploaded, from which its preview can read other columns.
deck_sources = Table(
    "deck_sources",
    metadata,
    key("owner_id"),
    Column("name", Text, primary_key=True),
    Column("guild_id", BigInteger),
    player(index=True),
    required("id", BigInteger, index=True),  # new for each upload, so that an old preview changes nothing
    required("uploaded_at", BigInteger),
    required("sheets", Text),  # JSON
)

learners = Table(
    "learners",
    metadata,
    player(primary_key=True),
    key("guild_id"),  # 0 for a starter deck or the player's own, which no admin sees
    Column("deck", Text, primary_key=True),
    required("turned", Boolean),
    required("opened_at", BigInteger),
    required("studied_day", WHOLE),
    required("days", WHOLE),  # on which they studied it
    Index(None, "guild_id", "deck"),
)

recalls = Table(
    "recalls",
    metadata,
    key("player_id"),
    key("guild_id"),
    Column("deck", Text, primary_key=True),
    Column("turned", Boolean, primary_key=True),
    key("card"),  # a hash of its two sides
    required("stability", Double),
    required("difficulty", Double),
    required("reviewed_day", WHOLE),
    required("due_day", WHOLE),
    required("is_learnt", Boolean),
    required("answers", WHOLE),
    required("misses", WHOLE),
    ForeignKeyConstraint(["player_id", "guild_id", "deck"], list(learners.primary_key), ondelete="CASCADE"),
    Index(None, "guild_id", "deck"),
)

# A player's latest lesson.
lessons = Table(
    "lessons",
    metadata,
    player(primary_key=True, autoincrement=False),
    required("guild_id", BigInteger),
    required("deck", Text),
    required("edition", Text),
    required("began_at", BigInteger),
    required("seed", BigInteger),  # also its id
    required("turned", Boolean),
    required("steps", JSON),  # [[card, kind]]
    required("backlog", WHOLE),
    required("answered", WHOLE),
    required("right_answers", WHOLE),
)
