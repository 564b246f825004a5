"""The scenes between fights. Each offers two trades, and the champion may always ride on."""

from enum import Enum, auto
from typing import NamedTuple

from engines.common.messages import Message, msg
from engines.expedition.champion.marks import Mark


class Ware(Enum):
    """A relic that a trade gives. The route says which."""

    COMMON = auto()
    RARE = auto()


class Pawn(Enum):
    """A relic that a trade takes. The value is its place among those held."""

    OLDEST = 0
    NEWEST = -1


class Trade(NamedTuple):
    """What a choice gives and takes. A negative figure is a cost."""

    label: Message
    hp: int = 0
    potions: int = 0
    points: int = 0
    ware: Ware | None = None
    pawn: Pawn | None = None
    marks: tuple[Mark, ...] = ()
    lifts_curses: bool = False


class Event(Enum):
    """An event. The names are stored."""

    DENTIST = (
        msg("The Dentist"),
        msg(
            "He pays cash for teeth and asks no questions, having his hands full. He calls it painless, "
            "and he has never felt a thing."
        ),
        Trade(msg("A molar"), hp=-10, ware=Ware.RARE),
        Trade(msg("A small one"), hp=-5, points=60),
    )
    PACK_RAT = (
        msg("The Pack Rat"),
        msg(
            "She never steals. She trades, generally while you are asleep, and is embarrassed to find you up."
        ),
        Trade(msg("Swap"), pawn=Pawn.OLDEST, ware=Ware.RARE, hp=-3),
        Trade(msg("Stand a drink"), potions=-1, ware=Ware.COMMON),
    )
    MEDICINE_SHOW = (
        msg("The Medicine Show"),
        msg("One bottle cures weakness and the other cures the first. The Professor is out of the other."),
        Trade(msg("Drink it"), marks=(Mark.GRIT, Mark.HICCUPS)),
        Trade(msg("Buy the case"), potions=2, marks=(Mark.LEAK,)),
    )
    SHERIFF = (
        msg("The Sheriff"),
        msg(
            "He has five hundred posters printed and nobody to put on them. He would make it worth your "
            "while."
        ),
        Trade(msg("Pose"), ware=Ware.RARE, marks=(Mark.WANTED,)),
        Trade(msg("Confess"), points=120, marks=(Mark.WANTED,)),
    )
    HOT_SPRING = (
        msg("The Hot Spring"),
        msg(
            "The water is so hard that bathers have to be helped in with a pick. The attendant will mind "
            "your things, for good."
        ),
        Trade(msg("Soak"), hp=25, pawn=Pawn.OLDEST),
        Trade(msg("Boil"), hp=-9, marks=(Mark.RAWHIDE,)),
    )
    CHILI = (
        msg("The Chuck Wagon"),
        msg("The chili has been on since the war. The cook keeps it in an iron pot, and keeps a spare pot."),
        Trade(msg("A bowl"), hp=-9, marks=(Mark.HOT_TEMPER,)),
        Trade(msg("Just beans"), hp=12, points=-50),
    )
    BOOTS = (
        msg("The Empty Boots"),
        msg(
            "A fine pair stands in the road, still pointed west. There is something in the left one. They"
            " are two sizes small."
        ),
        Trade(msg("Wear them"), marks=(Mark.GRIT, Mark.BLISTER), hp=5),
        Trade(msg("Reach in"), hp=-6, ware=Ware.COMMON),
    )
    PREACHER = (
        msg("The Circuit Rider"),
        msg("He can forgive anything in under a minute, and is hoping to get it down to forty seconds."),
        Trade(msg("Repent"), lifts_curses=True, hp=8, points=-40),
        Trade(msg("Take the pledge"), potions=-1, marks=(Mark.TONIC,)),
    )
    TOLL = (
        msg("The Toll Bridge"),
        msg(
            "The river moved away years ago, but the bridge had no other trade. Folks who go under it "
            "find things."
        ),
        Trade(msg("Go under"), hp=-7, potions=1),
        Trade(msg("Pay the toll"), points=-80, ware=Ware.COMMON),
    )
    MULE = (
        msg("The Mule"),
        msg("He is sitting on something valuable. He has been asked to move by experts."),
        Trade(msg("Push"), hp=-12, ware=Ware.RARE, points=30),
        Trade(msg("Bribe him"), potions=-1, points=-50, ware=Ware.RARE),
    )
    RAINMAKER = (
        msg("The Company Man"),
        msg(
            "He rents out a cloud the size of a hat. The contract is somewhat larger, and the fine print "
            "needs its own horse."
        ),
        Trade(msg("Sign"), hp=20, marks=(Mark.LEAK,)),
        Trade(msg("Leave a deposit"), pawn=Pawn.NEWEST, potions=3),
    )
    POKER = (
        msg("The Honest Game"),
        msg(
            "All the cards are dealt face up, to save arguing. You can see just what you stand to lose, "
            "and so can they."
        ),
        Trade(msg("Raise"), pawn=Pawn.NEWEST, ware=Ware.RARE, points=40),
        Trade(msg("Call"), hp=-6, points=90),
    )
    BLACKSMITH = (
        msg("The Blacksmith"),
        msg(
            "She shoes horses, mules and, one slow winter, a snake. She looks you over for somewhere to "
            "start."
        ),
        Trade(msg("Hold still"), hp=-12, marks=(Mark.GRIT,)),
        Trade(msg("Melt one down"), pawn=Pawn.OLDEST, marks=(Mark.RAWHIDE,)),
    )
    ECHO = (
        msg("Echo Canyon"),
        msg(
            "The echo here takes eight hours. You can leave a holler overnight, or collect one that "
            "somebody never came back for."
        ),
        Trade(msg("Holler"), hp=-7, marks=(Mark.TONIC,)),
        Trade(msg("Listen"), marks=(Mark.HOT_TEMPER, Mark.WANTED)),
    )
    CACTUS = (
        msg("The Lonesome Cactus"),
        msg("It has stood with its arms out for ninety years, and nobody has taken the hint."),
        Trade(msg("Hug it"), hp=-8, ware=Ware.COMMON, points=40),
        Trade(msg("Tap it"), potions=2, marks=(Mark.BLISTER,)),
    )
    GHOST_TOWN = (
        msg("The Ghost Hotel"),
        msg(
            "The clerk died in the spring but is working out his notice. The beds are good, and the safe "
            "is not locked."
        ),
        Trade(msg("Take a room"), hp=18, marks=(Mark.HICCUPS,)),
        Trade(msg("Try the safe"), ware=Ware.RARE, marks=(Mark.BLISTER,)),
    )

    def __init__(self, title: Message, scene: Message, *trades: Trade) -> None:
        self.title = title
        self.scene = scene
        self.trades = trades
