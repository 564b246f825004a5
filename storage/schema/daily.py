"""The daily games' tables."""

from sqlalchemy import BigInteger, Boolean, Column, Table, Text, false

from storage.schema.columns import WHOLE, metadata, player, required

# A player's latest day with a daily game.
dailies = Table(
    "dailies",
    metadata,
    player(primary_key=True, autoincrement=False),
    required("day", WHOLE),  # UTC days since 1970
    required("streak", WHOLE),
    required("best_streak", WHOLE),
    required("puzzle_tried", Boolean),
    Column("puzzle_points", WHOLE),
    required("race_tried", Boolean),
    Column("race_points", WHOLE),
    Column("tried_at", BigInteger),  # the latest try, in seconds
    Column("shared", WHOLE),  # how many of the day's results were in the line last shared
    required("expedition_tried", Boolean, server_default=false()),
    Column("expedition_points", WHOLE),
    Column("expedition_paths", Text),
)


# A keyed hash of each try that a player had used on the day of their erasure, kept until that day ends.
erased_tries = Table(
    "erased_tries", metadata, Column("day", WHOLE, primary_key=True), Column("digest", Text, primary_key=True)
)
