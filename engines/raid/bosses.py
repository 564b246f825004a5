"""The bosses, one for each week in turn."""

from enum import Enum
from typing import NamedTuple

from engines.battle.monster import Element
from engines.common.messages import Message, msg


class BossLines(NamedTuple):
    """What is said of a boss as the week goes on."""

    fresh: Message
    wounded: Message
    fallen: Message


_COLOSSUS = BossLines(
    msg("The hill stood up this morning."),
    msg("Daylight shows through its chest."),
    msg("The Colossus kneels, and is a hill again."),
)
_HYDRA = BossLines(
    msg("Every head wants the first bite."),
    msg("Its heads are blaming each other."),
    msg("The Hydra's last head has nobody left to blame."),
)
_PHOENIX = BossLines(
    msg("A second sun, and it is circling."),
    msg("It is down to embers and spite."),
    msg("The Phoenix is a heap of ash. Nobody stir it."),
)
_LEVIATHAN = BossLines(
    msg("That island was not there before."),
    msg("It has begun to miss the deep."),
    msg("The Leviathan sinks, and the tide comes home."),
)
_TEMPEST = BossLines(
    msg("The storm has an eye, and it is on you."),
    msg("Its thunder comes late and hoarse."),
    msg("The Tempest blows out. A bird tries a note."),
)
_LICH = BossLines(
    msg("It has outlived better heroes."),
    msg("It is holding its jaw on by hand."),
    msg("The Lich's crown rolls away across the floor."),
)


class Boss(Enum):
    """A week's boss. The members' names are stored."""

    COLOSSUS = msg("The Colossus"), Element.FIRE, msg("Molten Keystone"), _COLOSSUS
    HYDRA = msg("The Hydra"), Element.WATER, msg("Ninth Fang"), _HYDRA
    TEMPEST = msg("The Tempest"), Element.AIR, msg("Bottled Thunder"), _TEMPEST
    PHOENIX = msg("The Phoenix"), Element.FIRE, msg("Everwarm Feather"), _PHOENIX
    LEVIATHAN = msg("The Leviathan"), Element.WATER, msg("Pearl of the Trench"), _LEVIATHAN
    LICH = msg("The Lich"), Element.AIR, msg("Hollow Crown"), _LICH

    def __init__(self, title: Message, element: Element, trophy: Message, lines: BossLines) -> None:
        self.title = title
        self.element = element
        """That of its minions."""
        self.trophy = trophy
        self.lines = lines

    @property
    def picture(self) -> str:
        """The name of its portrait, and of its trophy in a player's career."""
        return self.name.lower()


def boss_of(week: int, tier: int = 1) -> Boss:
    """Return a week's boss. The two of one element take turns, so the week's minions stay the same."""
    return list(Boss)[(week + len(Element) * (tier - 1)) % len(Boss)]
