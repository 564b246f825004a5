"""Every picture: what it is drawn from, and the Unicode that stands in for it."""

from typing import NamedTuple


class Artwork(NamedTuple):
    """Drawings laid one over another, with the tints that colour their digits."""

    stand_in: str
    layers: tuple[str, ...]
    tints: tuple[str, ...] = ()


_ELEMENTS = {"fire": "🔥", "water": "💧", "air": "🌪️"}
_MONSTERS = {
    "moth": "🦋",
    "newt": "🦎",
    "fox": "🦊",
    "boar": "🐗",
    "dragon": "🐉",
    "snail": "🐌",
    "frog": "🐸",
    "crab": "🦀",
    "shark": "🦈",
    "kraken": "🦑",
    "bee": "🐝",
    "bat": "🦇",
    "owl": "🦉",
    "eagle": "🦅",
    "wyvern": "🐲",
    "scorpion": "🦂",
    "rattler": "🐍",
    "engine": "🚂",
    "turtle": "🐢",
    "gator": "🐊",
    "catfish": "🐟",
    "jackalope": "🐇",
    "devil": "👺",
    "buzzard": "🎩",
}
_BOSSES = {"colossus": "🗿", "hydra": "🐍", "phoenix": "🦚", "leviathan": "🐋", "tempest": "⛈️", "lich": "💀"}
_CALLINGS = {
    "page": "🪶",
    "bard": "🪕",
    "sage": "📜",
    "scout": "🏹",
    "ranger": "🧭",
    "mage": "🔮",
    "brute": "🪓",
    "knight": "🛡️",
    "paladin": "👑",
}
_HEALTHS = {"high": "🟩", "mid": "🟨", "low": "🟥"}

HP_CELLS = {
    **{f"hp_{health}": Artwork(sign, ("hp",), (health, health)) for health, sign in _HEALTHS.items()},
    **{f"hp_{health}_half": Artwork("▫️", ("hp",), (health, "empty")) for health in _HEALTHS},
    "hp_empty": Artwork("⬛", ("hp",), ("empty", "empty")),
}
MONSTERS = tuple(_MONSTERS)
PICTURES = {
    **HP_CELLS,
    "cup": Artwork("🏆", ("cup",)),
    **{name: Artwork(sign, (f"elements/{name}",)) for name, sign in _ELEMENTS.items()},
    **{name: Artwork(sign, (f"monsters/{name}",)) for name, sign in _MONSTERS.items()},
    **{name: Artwork(sign, (f"bosses/{name}",)) for name, sign in _BOSSES.items()},
    **{
        f"{calling}_{element}": Artwork(sign, (f"callings/{calling}", f"badges/{element}"), (element,))
        for element in _ELEMENTS
        for calling, sign in _CALLINGS.items()
    },
}
