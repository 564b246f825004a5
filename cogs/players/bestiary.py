"""The monsters that a champion has beaten, and the trophies that they have won."""

from cogs.common.monsters import enemy_art
from cogs.kit import art, text
from cogs.kit.card import Card
from cogs.kit.layout import Heading, Small, Text
from engines.battle.character import beast_name
from engines.common.messages import NOTHING, Message, join, msg
from engines.expedition import Species
from engines.expedition.fight_view import habits
from services.expedition import Career


def showcase(career: Career) -> list[Message]:
    """Return lines of pictures, for the profile."""
    trophies = " ".join(f"{_trophy(trophy.name)}×{trophy.times}" for trophy in career.trophies)
    return [
        join("", (_picture(kind) for kind in Species if kind in career.bestiary)),
        msg("Trophies: {trophies}", trophies=trophies) if trophies else NOTHING,
    ]


def bestiary_card(career: Career) -> Card:
    def entry(kind: Species) -> Message:
        name = join(" ", [_picture(kind), text.bold(beast_name(kind.specimen)), f"×{career.bestiary[kind]}"])
        return join("\n", [name, text.small(habits(kind))])

    more = msg("A monster is entered here when you beat it in the raid, or when your expedition ends.")
    return Card.of(
        Heading(career.bestiary_tally),
        Text(*(entry(kind) for kind in Species if kind in career.bestiary)),
        Small(more) if len(career.bestiary) < len(Species) else None,
        private=True,
    )


def _trophy(name: str) -> str:
    picture, _, stars = name.partition(" ")
    return art.emoji(picture) + stars


def _picture(kind: Species) -> str:
    return art.emoji(enemy_art(kind.specimen))
