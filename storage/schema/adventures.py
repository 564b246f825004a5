"""The adventure's tables."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Table, Text

from storage.schema.columns import WHOLE, key, metadata, player, required, starter

# One save for each owner and world, and one more for each edition whose save could not be carried over
# whole. The owner is a player, or the channel of a party.
adventures = Table(
    "adventures",
    metadata,
    key("owner_id"),
    key("world_guild_id"),  # 0 unless a server uploaded the world
    Column("world", Text, primary_key=True),
    Column("edition", Text, primary_key=True),
    player(index=True),  # null for a party
    Column("guild_id", BigInteger),  # null unless a party
    starter(),
    required("active", Boolean),
    required("id", BigInteger),
    required("turn", WHOLE),
    required("played_at", BigInteger),
    required("location", Text),
    required("moves", WHOLE),
    required("score", WHOLE),
    Column("ending", Text),
    required("state", JSON),
)

# Those who have agreed to move in a channel's party, until it stops.
party_members = Table(
    "party_members",
    metadata,
    key("channel_id"),
    player(primary_key=True, index=True),
    required("guild_id", BigInteger),
)
