"""The raid's tables."""

from sqlalchemy import BigInteger, Boolean, Column, Table, Text

from storage.schema.columns import WHOLE, key, metadata, player, required

# One row for each boss.
raids = Table(
    "raids",
    metadata,
    key("guild_id"),
    Column("week", WHOLE, primary_key=True),
    Column("tier", WHOLE, primary_key=True),  # 1 for the week's first boss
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
    required("tier", WHOLE, server_default="1"),  # of the boss that it hit, or was dealt against
)
