"""What a card writes for a picture. Every move comes here, so each answer is a look-up."""

from collections.abc import Mapping
from math import ceil

import discord

from cogs.art.catalogue import HP_CELLS, PICTURES

_BAR_CELLS = 6
_written: dict[str, str] = {}
_addresses: dict[str, str] = {}


def emoji(name: str) -> str:
    return _written.get(name) or PICTURES[name].stand_in


def address(name: str) -> str | None:
    """Where a thumbnail finds the picture, or None until it is uploaded."""
    return _addresses.get(name)


def hp_bar(hp: float, max_hp: float) -> str:
    """Six cells, filled by halves. Any HP at all shows."""
    whole, half = divmod(ceil(2 * _BAR_CELLS * hp / max_hp), 2)
    cell = "hp_high" if hp * 2 > max_hp else "hp_mid" if hp * 4 > max_hp else "hp_low"
    return (
        emoji(cell) * whole + emoji(f"{cell}_half") * half + emoji("hp_empty") * (_BAR_CELLS - whole - half)
    )


def use(uploaded: Mapping[str, discord.Emoji]) -> None:
    """Have cards show these emojis, by picture, and Unicode for every other."""
    # A bar of drawn cells and Unicode squares together would look broken.
    held_back = () if HP_CELLS.keys() <= uploaded.keys() else HP_CELLS
    _written.clear()
    _written.update({name: str(each) for name, each in uploaded.items() if name not in held_back})
    _addresses.clear()
    _addresses.update({name: each.url for name, each in uploaded.items()})
