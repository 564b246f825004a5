"""The leaderboards' tables."""

from sqlalchemy import BigInteger, Column, Index, Table, Text

from storage.schema.columns import WHOLE, key, metadata, player, required

# Kept up to date by every result, so that a leaderboard never has to add results up.
standings = Table(
    "standings",
    metadata,
    player(primary_key=True),
    key("guild_id"),  # 0 for the player's own record, wherever they played
    Column("board", Text, primary_key=True),
    Column("span", Text, primary_key=True),  # day, week, month or all
    Column("period", WHOLE, primary_key=True),  # which day, week or month
    required("points", BigInteger),
    required("tiebreak", WHOLE),  # lower is better
)
Index(
    "ix_standings_order",
    *standings.c["guild_id", "board", "span", "period"],
    standings.c.points.desc(),
    *standings.c["tiebreak", "player_id"],
)

boards = Table(
    "boards",
    metadata,
    key("guild_id"),
    Column("board", Text, primary_key=True),
    required("played_at", BigInteger),
)

# The bot has no member list, and a phone shows a mention in an embed as a bare number.
nicknames = Table("nicknames", metadata, player(primary_key=True), key("guild_id"), required("name", Text))
