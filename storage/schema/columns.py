"""The pieces that the tables are built from."""

from typing import Any

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, MetaData

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)

WHOLE = BigInteger().with_variant(Integer(), "sqlite")
"""SQLite's INTEGER has 64 bits and PostgreSQL's 32, so a plain one could not always be restored there."""


def key(name: str) -> Column[int]:
    return Column(name, BigInteger, primary_key=True, autoincrement=False)


def required(name: str, kind: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


def player(name: str = "player_id", **options: Any) -> Column[int]:
    """Return a column whose row goes when the player does."""
    return Column(name, BigInteger, ForeignKey("players.id", ondelete="CASCADE"), **options)


def reference(name: str) -> Column[int]:
    """Return a column that names a player in a shared row, which outlives them."""
    return Column(name, BigInteger, ForeignKey("players.id", ondelete="SET NULL"), index=True)
