"""Players, the tries of those erased today, and the events already applied."""

from sqlalchemy import BigInteger, Column, Table, Text

from storage.schema.columns import WHOLE, key, metadata, required

players = Table(
    "players",
    metadata,
    key("id"),
    # Microseconds, so that it also tells a player from the same account erased and come back.
    required("created_us", BigInteger),
)

# A keyed hash of each try that a player had used on the day of their erasure, kept until that day ends.
erased_tries = Table(
    "erased_tries",
    metadata,
    Column("day", WHOLE, primary_key=True),
    Column("digest", Text, primary_key=True),
)

# Interactions already applied, so that one delivered twice counts once.
receipts = Table("receipts", metadata, key("event_id"), required("at", BigInteger))
