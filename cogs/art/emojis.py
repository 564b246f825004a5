"""What a card writes for a picture. Every move comes here, so each answer is a look-up."""

from math import ceil

_BAR_CELLS = 6
_CALLINGS = dict(
    zip(
        ("page", "bard", "sage", "scout", "ranger", "mage", "brute", "knight", "paladin"),
        ("🪶", "🪕", "📜", "🏹", "🧭", "🔮", "🪓", "🛡️", "👑"),
        strict=True,
    )
)
_ELEMENTS = {"fire": "🔥", "water": "💧", "air": "🌪️"}
_written = {
    **dict(zip(("moth", "newt", "fox", "boar", "dragon"), "🦋🦎🦊🐗🐉", strict=True)),
    **dict(zip(("snail", "frog", "crab", "shark", "kraken"), "🐌🐸🦀🦈🦑", strict=True)),
    **dict(zip(("bee", "bat", "owl", "eagle", "wyvern"), "🐝🦇🦉🦅🐲", strict=True)),
    **{f"{calling}_{element}": sign for calling, sign in _CALLINGS.items() for element in _ELEMENTS},
    **_ELEMENTS,
}
_addresses: dict[str, str] = {}


def emoji(name: str) -> str:
    return _written[name]


def address(name: str) -> str | None:
    """Where a thumbnail finds the picture, or None until it is uploaded."""
    return _addresses.get(name)


def hp_bar(hp: float, max_hp: float) -> str:
    filled = ceil(_BAR_CELLS * hp / max_hp)
    cell = "🟩" if hp * 2 > max_hp else "🟨" if hp * 4 > max_hp else "🟥"
    return cell * filled + "⬛" * (_BAR_CELLS - filled)
