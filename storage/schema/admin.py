"""What belongs to a server."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, LargeBinary, Table, Text

from storage.schema.columns import WHOLE, key, metadata, required

# Word lists and worlds that a server brought.
uploads = Table(
    "uploads",
    metadata,
    key("guild_id"),
    Column("kind", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    required("edition", Text),
    required("size", WHOLE),  # words or rooms
    required("data", LargeBinary),
    Column("title", Text),  # a world's own
)

settings = Table(
    "settings",
    metadata,
    key("guild_id"),
    required("channels", JSON),  # {game: [channel id]}
    required("public_adventure", Boolean),
    # Null for the bot's own default.
    Column("race_difficulty", Text),
    Column("race_seconds", WHOLE),
    Column("race_words", Text),
    required("delete_hits", Boolean),
    Column("language", Text),
    Column("timezone", Text),  # an IANA name, or null for UTC
)

# Servers that the bot has left, whose data is waiting out its grace period.
departures = Table("departures", metadata, key("guild_id"), required("left_at", BigInteger))
