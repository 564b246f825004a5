"""The battle's tables."""

from sqlalchemy import BigInteger, Column, Double, ForeignKey, Integer, Table, Text

from storage.schema.columns import metadata, player, required

# A player's latest battle.
battles = Table(
    "battles",
    metadata,
    player(primary_key=True, autoincrement=False),
    required("id", BigInteger),
    required("element", Text),
    required("strength", Integer),
    required("intelligence", Integer),
    required("hp", Double),
    required("moves", Text),
)

rounds = Table(
    "rounds",
    metadata,
    Column("player_id", BigInteger, ForeignKey("battles.player_id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    required("element", Text),
    required("strength", Integer),
    required("intelligence", Integer),
    required("hp", Double),
    required("max_hp", Double),
)
