"""The duel's tables."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Table, Text

from storage.schema.columns import WHOLE, key, metadata, player, required

# The latest duel of two players on a server. A rematch takes the same row and the next number.
duels = Table(
    "duels",
    metadata,
    key("id"),
    required("guild_id", BigInteger, index=True),
    required("number", WHOLE),
    required("stage", Text, index=True),
    Column("winning_seat", WHOLE),
    required("deadline", BigInteger),
    required("saved_at", BigInteger),  # by the host's clock, unlike the deadline
    Column("lapsed", Boolean),  # true once the deadline has passed with the bot in reach
    Column("pinged_at", BigInteger),  # when one of the two was last notified of the other's challenge
)

# A row each, so that a player's own data never holds the other's secret choice.
duellists = Table(
    "duellists",
    metadata,
    Column("duel_id", BigInteger, ForeignKey("duels.id", ondelete="CASCADE"), primary_key=True),
    player(primary_key=True, index=True),
    required("seat", WHOLE),  # 0 for the challenger
    required("choices", Text),
    # Null until a rated ending.
    Column("rating", WHOLE),
    Column("rating_change", WHOLE),
)

duel_ratings = Table(
    "duel_ratings",
    metadata,
    key("guild_id"),
    player(primary_key=True, index=True),
    required("rating", WHOLE),
    required("wins", WHOLE),
    required("losses", WHOLE),
    required("draws", WHOLE),
)

# Recent wins, which make the next over the same player count for less. An erased player leaves a null.
duel_wins = Table(
    "duel_wins",
    metadata,
    key("duel_id"),
    key("number"),
    required("guild_id", BigInteger, index=True),
    *(
        Column(name, BigInteger, ForeignKey("players.id", ondelete="SET NULL"), index=True)
        for name in ("winner_id", "loser_id")
    ),
    required("won_us", BigInteger),  # microseconds, to compare with players.created_us
)

open_challenges = Table(
    "open_challenges",
    metadata,
    key("guild_id"),
    player(primary_key=True, index=True),
    required("id", BigInteger),
    required("deadline", BigInteger),
)

duel_pings = Table(
    "duel_pings",
    metadata,
    player(primary_key=True, autoincrement=False),
    required("muted", Boolean),
    Column("pinged_at", BigInteger),
)
