"""Keep each expedition's deal in its row, with its lessons, marks and trades.

Until now a seed stood for the deal. So that a saved run goes on with the enemies and prizes that it had, this
writes out what its seed dealt.
"""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any, TypeVar

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"

T = TypeVar("T")

_KINDS = {
    "fire": ("MOTH", "NEWT", "FOX", "BOAR", "DRAGON"),
    "water": ("SNAIL", "FROG", "CRAB", "SHARK", "KRAKEN"),
    "air": ("BEE", "BAT", "OWL", "EAGLE", "WYVERN"),
}
_BOSS_TIER = 4
# For each fight, the tiers that its enemy could be of, and its HP in each.
_TRAIL = ({0: 26}, {0: 44, 1: 38}, {1: 54, 2: 44}, {2: 58, 3: 48}, {2: 72, 3: 62}, {3: 78}, {4: 150})
_HARD = ({0: 26}, {2: 66, 3: 56}, {2: 82, 3: 70}, {3: 82}, {3: 96}, {3: 110}, {4: 180})
# Each relic, with the level that opened it.
_COMMON = {
    "WHETSTONE": 1, "THORNS": 1, "HOURGLASS": 1, "TINDER": 1, "SEASHELL": 1, "KITE": 12, "CLOVER": 1,
    "DAGGER": 1, "RED_FLAG": 1, "HORN": 1, "BARREL": 1, "ACID": 1, "DRUM": 1, "LAUREL": 1, "HAMMER": 3,
    "LODESTONE": 12, "BELL": 9, "PEPPER": 7,
}  # fmt: skip
_RARE = {
    "PRISM": 1, "FANG": 1, "MIRROR": 1, "COMET": 1, "KETTLE": 1, "SCALES": 1, "RAMPART": 1, "RAM": 3,
    "VOLCANO": 9, "PHOENIX": 7,
}  # fmt: skip
_DECK = 9
"""Three to offer, and the six that a run can hold before its last prize."""
_BATCH = 1000


def upgrade() -> None:
    whole = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
    for column in (
        sa.Column("perks", sa.Text()),
        sa.Column("trick_cooldown", whole),
        sa.Column("fury", whole),
        sa.Column("idle", whole),
        sa.Column("last_action", sa.Text()),
        sa.Column("roused_on", whole),
        sa.Column("deal", sa.JSON()),
        sa.Column("traded_points", whole, server_default="0", nullable=False),
    ):
        op.add_column("expeditions", column)
    connection = op.get_bind()
    begun = sa.text("SELECT player_id, slot, seed, rank, level FROM expeditions WHERE calling IS NOT NULL")
    write_out = sa.text(
        "UPDATE expeditions SET deal = :deal, perks = '', trick_cooldown = 0, fury = 0, idle = 0 "
        "WHERE player_id = :player_id AND slot = :slot"
    ).bindparams(sa.bindparam("deal", type_=sa.JSON()))
    runs = connection.execute(begun).all()
    for start in range(0, len(runs), _BATCH):
        deals = [
            {"player_id": player_id, "slot": slot, "deal": _deal(seed, rank, level)}
            for player_id, slot, seed, rank, level in runs[start : start + _BATCH]
        ]
        connection.execute(write_out, deals)


class _Dice:
    def __init__(self, text: str) -> None:
        self._left = int.from_bytes(sha256(text.encode()).digest(), "big")

    def roll(self, faces: Sequence[T]) -> T:
        self._left, face = divmod(self._left, len(faces))
        return faces[face]

    def shuffled(self, things: list[T]) -> list[T]:
        return [things.pop(self.roll(range(size))) for size in range(len(things), 0, -1)]


def _deal(seed: int, rank: int, level: int) -> dict[str, Any]:
    fights = range(len(_TRAIL))
    return {
        "element": _Dice(f"{seed} element").roll(list(_KINDS)),
        "rules": "",
        "enemies": [[_enemy(seed, rank, fight, hard) for hard in (False, True)] for fight in fights],
        "decks": [_decks(seed, level, fight) for fight in fights[:-1]],
        "stops": ["" for _ in fights],
        "wares": "",
    }


def _enemy(seed: int, rank: int, fight: int, hard: bool) -> list[object]:
    dice = _Dice(f"{seed} enemy {fight} {hard}")
    tier, hp = dice.roll(list((_HARD if hard else _TRAIL)[fight].items()))
    elements = _Dice(f"{seed} enemies").shuffled(list(_KINDS))
    is_boss = tier == _BOSS_TIER
    element = _Dice(f"{seed} boss").roll(elements) if is_boss else elements[(fight + 2 * hard) % 3]
    strength = 2 * tier + (1 if tier == 0 or is_boss else dice.roll((0, 1)))
    hp = (hp + dice.roll(range(-2, 3))) * (100 + 5 * (rank - 1)) // 100
    return [_KINDS[element][tier], strength, dice.roll(range(10)), float(hp), 20 if is_boss else 14, ""]


def _decks(seed: int, level: int, fight: int) -> list[str]:
    opens_at = _COMMON | _RARE
    deck = [
        name for name in _Dice(f"{seed} relics {fight}").shuffled(list(opens_at)) if opens_at[name] <= level
    ]
    common, rare = [name for name in deck if name in _COMMON], [name for name in deck if name in _RARE]
    return [" ".join(common[:_DECK]), " ".join((rare + common)[:_DECK])]
