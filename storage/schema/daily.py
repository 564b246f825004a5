"""The daily games' tables."""

from sqlalchemy import BigInteger, Boolean, Column, Table, Text, false

from storage.schema.columns import WHOLE, metadata, player, required

# A player's tries at one date's games.
dailies = Table(
    "dailies",
    metadata,
    player(primary_key=True),
    Column("day", WHOLE, primary_key=True),
    required("puzzle_tried", Boolean),
    Column("puzzle_points", WHOLE),
    required("race_tried", Boolean),
    Column("race_points", WHOLE),
    Column("shared", WHOLE),  # how many of the day's results were in the line last shared
    required("expedition_tried", Boolean, server_default=false()),
    Column("expedition_points", WHOLE),
    Column("expedition_paths", Text),
)

streaks = Table(
    "streaks",
    metadata,
    player(primary_key=True, autoincrement=False),
    required("day", WHOLE),  # the latest with a try or a strike
    required("length", WHOLE),
    required("best", WHOLE),
    required("played_at", BigInteger),
)

# A keyed hash of each try that an erased player had used, kept until its date is over in every zone.
erased_tries = Table(
    "erased_tries", metadata, Column("day", WHOLE, primary_key=True), Column("digest", Text, primary_key=True)
)
