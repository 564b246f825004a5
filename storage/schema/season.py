"""The season's tables. Its table of points is a board in `standings`."""

from sqlalchemy import BigInteger, Boolean, Column, Table, Text

from storage.schema.columns import WHOLE, key, metadata, player, reference, required

# A month in which anyone scored.
seasons = Table(
    "seasons",
    metadata,
    key("guild_id"),
    Column("month", WHOLE, primary_key=True),  # 12 * year + month - 1
    required("is_closed", Boolean, index=True),
)

# A player's points on one date, for the caps.
season_tallies = Table(
    "season_tallies",
    metadata,
    player(primary_key=True),
    key("guild_id"),
    Column("day", WHOLE, primary_key=True),
    Column("pursuit", Text, primary_key=True),
    required("points", WHOLE),
)

# The first places of each closed season: the hall of fame, and the players' trophies.
podiums = Table(
    "podiums",
    metadata,
    key("guild_id"),
    Column("month", WHOLE, primary_key=True),
    Column("place", WHOLE, primary_key=True),
    player(nullable=False, index=True),
    required("points", WHOLE),
)

champion_roles = Table(
    "champion_roles",
    metadata,
    key("guild_id"),
    Column("role_id", BigInteger),  # null once it is turned off
    reference("admin_id"),  # who named it
    required("channel_id", BigInteger),  # where they did, and so where a failure is told
    # Who was last given a role, and which.
    reference("holder_id"),
    Column("held_role_id", BigInteger),
    required("is_due", Boolean),  # whether the role may have to move
    Column("fault", Text),  # why it could not
)
