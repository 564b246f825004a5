"""The tables of leaderboards, the daily games and achievements."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Table, Text, false

from storage.schema.columns import WHOLE, key, metadata, player, required

# Kept up to date by every result, so that a leaderboard never has to add results up.
standings = Table(
    "standings",
    metadata,
    player(primary_key=True),
    key("guild_id"),  # 0 for the player's own record, wherever they played
    Column("board", Text, primary_key=True),
    Column("span", Text, primary_key=True),  # day, week or all
    Column("period", WHOLE, primary_key=True),  # which day or week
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
nicknames = Table(
    "nicknames",
    metadata,
    player(primary_key=True),
    key("guild_id"),
    required("name", Text),
)

# A player's latest day with a daily game.
dailies = Table(
    "dailies",
    metadata,
    player(primary_key=True, autoincrement=False),
    required("day", WHOLE),  # UTC days since 1970
    required("streak", WHOLE),
    required("best_streak", WHOLE),
    required("puzzle_tried", Boolean),
    Column("puzzle_points", WHOLE),
    required("race_tried", Boolean),
    Column("race_points", WHOLE),
    Column("tried_at", BigInteger),  # the latest try, in seconds
    Column("shared", WHOLE),  # how many of the day's results were in the line last shared
    required("expedition_tried", Boolean, server_default=false()),
    Column("expedition_points", WHOLE),
    Column("expedition_paths", Text),
)

achievements = Table(
    "achievements",
    metadata,
    player(primary_key=True),
    Column("name", Text, primary_key=True),
    required("earned_at", BigInteger),
)
