"""The tables of battles and duels."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Table,
    Text,
)

from storage.schema.columns import WHOLE, key, metadata, player, required

champions = Table(
    "champions",
    metadata,
    player(primary_key=True, autoincrement=False),
    Column("name", Text),
    Column("in_hand", Text),  # the slot of the expedition that /battle acts on, or null for the battle
    # The champion last led outside a daily game, for the profile.
    Column("element", Text),
    Column("strength", WHOLE),
    Column("intelligence", WHOLE),
)

# A player's latest classic battle, puzzle and daily puzzle.
battles = Table(
    "battles",
    metadata,
    player(primary_key=True),
    Column("slot", Text, primary_key=True),  # classic, puzzle or daily
    required("is_latest", Boolean),  # true for the one that they touched last
    required("id", BigInteger),
    # The champion, which is null in a puzzle until it is picked.
    Column("element", Text),
    Column("strength", WHOLE),
    Column("intelligence", WHOLE),
    Column("hp", Double),
    required("moves", Text),
    required("ranked", Boolean),
    Column("day", WHOLE),  # UTC days since 1970, for a daily puzzle
    # Null unless a puzzle.
    Column("seed", BigInteger),
    Column("par", WHOLE),
    Column("offer", JSON(none_as_null=True)),  # [element, strength, intelligence] of each champion
)

rounds = Table(
    "rounds",
    metadata,
    key("player_id"),
    Column("slot", Text, primary_key=True),
    Column("number", WHOLE, primary_key=True),
    required("element", Text),
    required("strength", WHOLE),
    required("intelligence", WHOLE),
    required("hp", Double),
    required("max_hp", Double),
    ForeignKeyConstraint(["player_id", "slot"], ["battles.player_id", "battles.slot"], ondelete="CASCADE"),
)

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
