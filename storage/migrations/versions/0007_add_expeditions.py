"""Add expeditions, and what a champion keeps from them."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_WHOLE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _create_players_table(
        "expeditions",
        ["slot"],
        _required("id", sa.BigInteger()),
        _required("ranked", sa.Boolean()),
        sa.Column("day", _WHOLE),
        _required("seed", sa.BigInteger()),
        *(_required(name, _WHOLE) for name in ("rank", "level")),
        *(_required(name, sa.Text()) for name in ("stage", "paths")),
        *(_required(name, _WHOLE) for name in ("turns", "presses")),
        *(sa.Column(name, sa.Text()) for name in ("calling", "relics", "element")),
        *(sa.Column(name, sa.Double()) for name in ("hp", "enemy_hp", "shield")),
        *(sa.Column(name, _WHOLE) for name in ("potions", "turn", "cooldown", "charge", "might", "burn")),
    )
    _create_players_table(
        "heroes",
        [],
        _required("experience", sa.BigInteger()),
        *(_required(name, _WHOLE) for name in ("open_rank", "runs", "wins")),
    )
    _create_players_table("bestiary", ["kind"], _required("beaten", _WHOLE))
    _create_players_table(
        "trophies", ["name"], _required("times", _WHOLE), _required("experience", sa.BigInteger())
    )
    op.add_column("champions", sa.Column("in_hand", sa.Text()))
    op.add_column(
        "dailies", sa.Column("expedition_tried", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.add_column("dailies", sa.Column("expedition_points", _WHOLE))
    op.add_column("dailies", sa.Column("expedition_paths", sa.Text()))


def _create_players_table(name: str, text_keys: list[str], *columns: sa.Column[Any]) -> None:
    op.create_table(
        name,
        sa.Column("player_id", sa.BigInteger(), autoincrement=False, nullable=False),
        *(_required(key, sa.Text()) for key in text_keys),
        *columns,
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f(f"fk_{name}_player_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", *text_keys, name=op.f(f"pk_{name}")),
    )


def _required(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)
