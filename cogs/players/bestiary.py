"""The monsters that a champion has met and beaten, and the trophies that they have won."""

from cogs.kit import art, text
from cogs.kit.card import Card
from cogs.kit.controls import custom_id, menu
from cogs.kit.layout import Beside, Heading, Image, Portrait, Row, Small
from engines.common.messages import NOTHING, Message, join, msg
from engines.expedition import Species
from engines.expedition.fight_view import habits
from services.expedition import Career


def showcase(career: Career) -> list[Message]:
    """Return lines of pictures, for the profile."""
    trophies = " ".join(f"{_trophy(trophy.name)}×{trophy.times}" for trophy in career.trophies)
    return [
        join("", (art.emoji(kind.picture) for kind in career.beaten)),
        msg("Trophies: {trophies}", trophies=trophies) if trophies else NOTHING,
    ]


def bestiary_card(career: Career, player_id: int, picture: bytes, chosen: str) -> Card:
    """Show the bestiary's picture, and the entry of the kind named `chosen` if it has been met."""
    met = {kind.name: kind for kind in Species if kind in career.bestiary}
    key = msg(
        "In colour: beaten, and how often. In grey: met. A raid's fight counts, and so does an expedition"
        " once it ends."
    )
    titles = {name: kind.title for name, kind in met.items()}
    look_up = menu(custom_id("bestiary-kind", player_id), titles, msg("Look up a monster…"), chosen)
    return Card.of(
        Heading(career.bestiary_tally),
        Image("bestiary.png", picture, career.bestiary_tally),
        _entry(met[chosen]) if chosen in met else Small(key),
        Row(look_up) if met else None,
        private=True,
    )


def _entry(kind: Species) -> Beside:
    name = join(" ", [text.bold(kind.title), art.emoji(kind.element)])
    return Beside(Portrait(kind.picture, kind.looks), name, kind.looks, *map(text.small, habits(kind)))


def _trophy(name: str) -> str:
    picture, _, stars = name.partition(" ")
    return art.emoji(picture) + stars
