"""What a card writes for a picture. Every move comes here, so each answer is a look-up."""

from collections.abc import Mapping
from math import ceil

import discord

from cogs.kit.art.catalogue import HP_CELLS, PICTURES

_BAR_CELLS = 6
_written: dict[str, str] = {}
_addresses: dict[str, str] = {}


def emoji(name: str) -> str:
    return _written.get(name) or PICTURES[name].stand_in


def unicode_for(name: str) -> str:
    """Return the Unicode that stands in for a picture, which is all that a control may show."""
    return PICTURES[name].stand_in


def address(name: str) -> str | None:
    """Return where a thumbnail finds the picture, or None until it is uploaded."""
    return _addresses.get(name)


def hp_bar(hp: float, max_hp: float) -> str:
    """Draw six cells, filled by halves. Any HP at all shows, and so does any loss."""
    # Unicode has no half square, so its bar goes by whole ones.
    steps, halves_in_a_step = (2 * _BAR_CELLS, 1) if "hp_empty" in _written else (_BAR_CELLS, 2)
    filled = steps if hp >= max_hp else min(ceil(steps * hp / max_hp), steps - 1)
    whole, half = divmod(filled * halves_in_a_step, 2)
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
