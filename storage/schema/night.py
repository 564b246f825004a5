"""Game night's tables."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, ForeignKey, Table, Text

from storage.schema.columns import WHOLE, key, metadata, reference, required

nights = Table(
    "nights",
    metadata,
    key("id"),
    required("guild_id", BigInteger, index=True),
    required("channel_id", BigInteger),
    reference("host_id"),
    required("format", Text),
    required("teams", WHOLE),
    required("stage", Text),
    required("round", WHOLE),
    required("deadline", BigInteger),
    required("seen_at", BigInteger),
    required("version", WHOLE),
    Column("role_id", BigInteger),
    # Only for a night that was scheduled, in its server's zone.
    Column("day", WHOLE),
    Column("minute", WHOLE),
    required("weeks_left", WHOLE),  # how many more times it repeats if nobody comes
    Column("message_id", BigInteger),
    required("announced", WHOLE),
    required("is_paid", Boolean),
    required("is_closed", Boolean, index=True),  # whether its last card has been posted
)

# An erased player leaves a null, so that the bracket stays whole.
night_entrants = Table(
    "night_entrants",
    metadata,
    Column("night_id", BigInteger, ForeignKey("nights.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", WHOLE, primary_key=True),
    reference("player_id"),
    required("presence", Text),
    required("strength", WHOLE),
    Column("seed", WHOLE),
    Column("team", WHOLE),
    required("plays", JSON),  # by round: moves, second of the last, score, whether done, the rival's seat
    required("picks", JSON),  # by round: the seats that they expect to win
)
