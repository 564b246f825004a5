"""The tables of a server's shared life: who played when, the raid, and the daily post."""

from sqlalchemy import BigInteger, Boolean, Column, Table, Text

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

raids = Table(
    "raids",
    metadata,
    key("guild_id"),
    Column("week", WHOLE, primary_key=True),
    required("boss", Text),
    required("opened_on", WHOLE),  # 0 for Monday
    required("share", WHOLE),
    required("sized_for", WHOLE),
    required("max_hp", WHOLE),
    required("hp", WHOLE),
    required("raiders", WHOLE),
    Column("fell_on", WHOLE),
    Column("unpaid_in", BigInteger),  # the channel of the last blow, until the raiders have their spoils
)

strikes = Table(
    "strikes",
    metadata,
    key("guild_id"),
    Column("week", WHOLE, primary_key=True),
    player(primary_key=True, index=True),
    Column("weekday", WHOLE, primary_key=True),
    Column("kind", Text, primary_key=True),
    required("moves", Text),  # a fight's actions, or the doors tried
    Column("damage", WHOLE),  # null until it lands
    required("last_blow", Boolean),
    required("seed", Text, server_default=""),  # of its fight or riddle, until it lands
)

daily_posts = Table(
    "daily_posts",
    metadata,
    key("guild_id"),
    required("channel_id", BigInteger),
    required("minute", WHOLE),  # of the UTC day
    Column("role_id", BigInteger),
    required("set_day", WHOLE),
    required("due_at", BigInteger),
    Column("stopped", Text),  # why it is off
    Column("posted_day", WHOLE),
    # Null unless a post is on its way: since when, and the channel's newest message before it.
    Column("claimed_at", BigInteger),
    Column("after_message_id", BigInteger),
    required("refusals", WHOLE, server_default="0"),  # how often Discord has refused the post that is due
)
