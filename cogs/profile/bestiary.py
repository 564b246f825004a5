"""The monsters that a champion has beaten, and the trophies that they have won."""

from cogs import art, text
from cogs.card import Card
from cogs.layout import Heading, Small, Text
from engines.battle.character import beast_name
from engines.battle.expedition import Kind
from engines.battle.expedition.fight_view import habits
from engines.wording import join, msg
from services.expeditions import Career


def showcase(career: Career) -> list[str]:
    """Lines of pictures, for the profile."""
    trophies = " ".join(f"{art.emoji(trophy.name)}×{trophy.times}" for trophy in career.trophies)
    return [
        "".join(_picture(kind) for kind in Kind if kind in career.bestiary),
        trophies and msg("Trophies: {trophies}", trophies=trophies),
    ]


def bestiary_card(career: Career) -> Card:
    def entry(kind: Kind) -> str:
        name = join(" ", [_picture(kind), text.bold(beast_name(kind.specimen)), f"×{career.bestiary[kind]}"])
        return join("\n", [name, text.small(habits(kind))])

    more = msg("Beat a monster on an expedition, and it is entered here when the run ends.")
    return Card.of(
        Heading(career.bestiary_tally),
        Text(*(entry(kind) for kind in Kind if kind in career.bestiary)),
        Small(more) if len(career.bestiary) < len(Kind) else None,
        private=True,
    )


def _picture(kind: Kind) -> str:
    return art.emoji(art.of_enemy(kind.specimen))
