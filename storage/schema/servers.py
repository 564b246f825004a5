"""What belongs to a server."""

from sqlalchemy import Column, Integer, LargeBinary, Table, Text

from storage.schema.columns import key, metadata, required

# Word lists and worlds that a server brought.
uploads = Table(
    "uploads",
    metadata,
    key("guild_id"),
    Column("kind", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    required("edition", Text),
    required("size", Integer),  # words or rooms
    required("data", LargeBinary),
)
