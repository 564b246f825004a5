"""The race's tables."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, ForeignKey, Index, Table, Text, false

from storage.schema.columns import WHOLE, key, metadata, player, reference, required

races = Table(
    "races",
    metadata,
    key("id"),
    Column("guild_id", BigInteger, index=True),
    reference("starter_id"),
    required("difficulty", Text),
    required("seconds", WHOLE),
    required("words", Text),
    required("ending", Text, index=True),
    required("finished_at", BigInteger),
    required("restarted", Boolean),
    required("forgiving", Boolean, server_default=false()),
    required("quiet", Boolean, server_default=false()),
    Column("day", WHOLE),  # only for a daily race
    # Where its board is, kept only while it runs.
    Column("channel_id", BigInteger),
    Column("message_id", BigInteger),
    Column("missed_cards", JSON(none_as_null=True)),  # only for a race with clues
)

race_results = Table(
    "race_results",
    metadata,
    Column("race_id", BigInteger, ForeignKey("races.id", ondelete="CASCADE"), primary_key=True),
    player(primary_key=True),
    required("board", Text),  # results with the same board can be compared
    required("score", WHOLE),
    required("kills", WHOLE),
    required("best_streak", WHOLE),
    required("accuracy", Double),
    required("wpm", Double),
    required("ranked", Boolean),
    required("hits", WHOLE, server_default="0"),  # the kills, and the words that scored as seconds
    Index(None, "player_id", "board"),
)

# What a player mistypes, as counts.
typing_notes = Table(
    "typing_notes",
    metadata,
    player(primary_key=True, autoincrement=False),
    required("words", JSON),  # {word: count}
    required("confusions", JSON),  # {wanted letter + typed letter: count}
    required("noted_at", BigInteger),
)
