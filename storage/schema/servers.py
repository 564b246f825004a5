"""The tables of a server's streak, and of who played there on which day."""

from sqlalchemy import BigInteger, Column, Table

from storage.schema.columns import WHOLE, key, metadata, player, required

# A server's streak. Its row is also the lock on its raid, its season and its daily post.
servers = Table(
    "servers",
    metadata,
    key("guild_id"),
    required("played_day", WHOLE),
    required("streak", WHOLE),
    required("played_at", BigInteger, server_default="0"),
)

attendance = Table(
    "attendance",
    metadata,
    key("guild_id"),
    Column("day", WHOLE, primary_key=True),
    player(primary_key=True, index=True),
)

# Where each player last played. Outside a server, their date is that server's.
last_servers = Table(
    "last_servers", metadata, player(primary_key=True, autoincrement=False), required("guild_id", BigInteger)
)
