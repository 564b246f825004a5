"""The race's tables."""

from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Index, Table, Text

from storage.schema.columns import WHOLE, key, metadata, player, required, starter

races = Table(
    "races",
    metadata,
    key("id"),
    Column("guild_id", BigInteger, index=True),
    starter(),
    required("difficulty", Text),
    required("seconds", WHOLE),
    required("words", Text),
    required("ending", Text),
    required("finished_at", BigInteger),
    required("restarted", Boolean),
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
    Index(None, "player_id", "board"),
)
