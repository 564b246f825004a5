"""The daily post's table."""

from sqlalchemy import BigInteger, Column, Table, Text

from storage.schema.columns import WHOLE, key, metadata, required

daily_posts = Table(
    "daily_posts",
    metadata,
    key("guild_id"),
    required("channel_id", BigInteger),
    required("minute", WHOLE),  # of the server's day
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
