"""The tables of expeditions, and of what a champion keeps from them."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, Table, Text

from storage.schema.columns import WHOLE, metadata, player, required

# A player's latest expedition of their own, and their latest daily one.
expeditions = Table(
    "expeditions",
    metadata,
    player(primary_key=True),
    Column("slot", Text, primary_key=True),  # own or daily
    required("id", BigInteger),
    required("ranked", Boolean),
    Column("day", WHOLE),  # only for a daily one
    required("seed", BigInteger),
    required("rank", WHOLE),
    required("level", WHOLE),
    required("stage", Text),
    required("paths", Text),
    required("turns", WHOLE),
    required("presses", WHOLE),
    # The latest fight, which is null until a calling is picked.
    Column("calling", Text),
    Column("relics", Text),
    Column("element", Text),
    Column("hp", Double),
    Column("enemy_hp", Double),
    Column("shield", Double),
    Column("potions", WHOLE),
    Column("turn", WHOLE),
    Column("cooldown", WHOLE),
    Column("charge", WHOLE),
    Column("might", WHOLE),
    Column("burn", WHOLE),
    Column("perks", Text),
    Column("trick_cooldown", WHOLE),
    Column("fury", WHOLE),
    Column("idle", WHOLE),
    Column("last_action", Text),
    Column("roused_on", WHOLE),
    Column("deal", JSON(none_as_null=True)),  # its enemies, prizes and stops, from when a calling is picked
    required("traded_points", WHOLE, server_default="0"),
)

heroes = Table(
    "heroes",
    metadata,
    player(primary_key=True, autoincrement=False),
    required("experience", BigInteger),  # without that of trophies
    required("open_rank", WHOLE),
    required("runs", WHOLE),
    required("wins", WHOLE),
)

bestiary = Table(
    "bestiary",
    metadata,
    player(primary_key=True),
    Column("kind", Text, primary_key=True),
    required("beaten", WHOLE),  # 0 for one that was only met
)

# Rows are only ever added to, so a trophy can be given to a player who is not locked.
trophies = Table(
    "trophies",
    metadata,
    player(primary_key=True),
    Column("name", Text, primary_key=True),
    required("times", WHOLE),
    required("experience", BigInteger),
)
