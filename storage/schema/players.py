"""The tables of players, their achievements, and the events already applied."""

from sqlalchemy import BigInteger, Column, Table, Text

from storage.schema.columns import key, metadata, player, required

players = Table(
    "players",
    metadata,
    key("id"),
    # Microseconds, so that it also tells a player from the same account erased and come back.
    required("created_us", BigInteger),
)


# Interactions already applied, so that one delivered twice counts once.
receipts = Table("receipts", metadata, key("event_id"), required("at", BigInteger))


achievements = Table(
    "achievements",
    metadata,
    player(primary_key=True),
    Column("name", Text, primary_key=True),
    required("earned_at", BigInteger),
)
