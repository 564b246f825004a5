"""The tables of a server's streak, and of who played there on which day."""

from sqlalchemy import Column, Table

from storage.schema.columns import WHOLE, key, metadata, player, required

# A server's streak. Its row is also the lock on its raid and its daily post.
servers = Table(
    "servers",
    metadata,
    key("guild_id"),
    required("played_day", WHOLE),  # UTC days since 1970, like every day here
    required("streak", WHOLE),
)

attendance = Table(
    "attendance",
    metadata,
    key("guild_id"),
    Column("day", WHOLE, primary_key=True),
    player(primary_key=True, index=True),
)
