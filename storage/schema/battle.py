"""The tables of battles and duels."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, ForeignKeyConstraint, Table, Text

from storage.schema.columns import WHOLE, key, metadata, player, required

champions = Table(
    "champions",
    metadata,
    player(primary_key=True, autoincrement=False),
    Column("name", Text),
    Column("in_hand", Text),  # the slot of the expedition that /battle acts on, or null for the battle
    # The champion last led outside a daily game, for the profile.
    Column("element", Text),
    Column("strength", WHOLE),
    Column("intelligence", WHOLE),
)

# A player's latest classic battle, puzzle and daily puzzle.
battles = Table(
    "battles",
    metadata,
    player(primary_key=True),
    Column("slot", Text, primary_key=True),  # classic, puzzle or daily
    required("is_latest", Boolean),  # true for the one that they touched last
    required("id", BigInteger),
    # The champion, which is null in a puzzle until it is picked.
    Column("element", Text),
    Column("strength", WHOLE),
    Column("intelligence", WHOLE),
    Column("hp", Double),
    required("moves", Text),
    required("ranked", Boolean),
    Column("day", WHOLE),  # only for a daily puzzle
    # Null unless a puzzle.
    Column("seed", BigInteger),
    Column("par", WHOLE),
    Column("offer", JSON(none_as_null=True)),  # [element, strength, intelligence] of each champion
)

rounds = Table(
    "rounds",
    metadata,
    key("player_id"),
    Column("slot", Text, primary_key=True),
    Column("number", WHOLE, primary_key=True),
    required("element", Text),
    required("strength", WHOLE),
    required("intelligence", WHOLE),
    required("hp", Double),
    required("max_hp", Double),
    ForeignKeyConstraint(["player_id", "slot"], ["battles.player_id", "battles.slot"], ondelete="CASCADE"),
)
