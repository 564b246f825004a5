"""The adventure's tables."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Index, Table, Text

from storage.schema.columns import WHOLE, key, metadata, player, reference, required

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
    reference("starter_id"),
    required("active", Boolean),
    required("id", BigInteger),
    required("turn", WHOLE),
    required("played_at", BigInteger),
    required("location", Text),
    required("moves", WHOLE),
    required("score", WHOLE),
    Column("ending", Text),
    required("state", JSON),
    required("size", BigInteger, server_default="0"),  # the bytes that count towards the limits on uploads
    Column("stranded_at", BigInteger),  # when it was found that its world or its edition is gone
)
Index("ix_adventures_world_guild_id", *adventures.c["world_guild_id", "owner_id", "size"])

adventure_bests = Table(
    "adventure_bests",
    metadata,
    player(primary_key=True),
    key("world_guild_id"),
    Column("world", Text, primary_key=True),
    required("points", BigInteger),
    required("won", Boolean),
    required("edition", Text),
)

# An owner's latest replies of more than one page.
adventure_replies = Table(
    "adventure_replies",
    metadata,
    key("owner_id"),
    player(index=True),  # null for a party
    Column("guild_id", BigInteger),  # null unless a party
    required("shown_at", BigInteger),
    required("replies", JSON),  # [{key, pages, menu}]
)

# Those who have agreed to move in a channel's party, until it stops.
party_members = Table(
    "party_members",
    metadata,
    key("channel_id"),
    player(primary_key=True, index=True),
    required("guild_id", BigInteger),
    Column("vote", BigInteger),  # the key of the proposal that they back
    required("active_at", BigInteger, server_default="0"),
)

# What a channel's party has beside its save, until it stops.
parties = Table(
    "parties",
    metadata,
    key("channel_id"),
    required("guild_id", BigInteger),
    required("is_voting", Boolean),
    Column("message_id", BigInteger),  # of its card
    reference("mover_id"),  # who made the last move
    Column("moved_at", BigInteger),
    required("recent", JSON),  # the last few moves, in words
    required("proposals", JSON),  # [[sentence, commands, deed]]
    Column("closes_at", BigInteger, index=True),
)
