"""An event's trades, as they fall on one champion."""

from enum import Enum
from typing import NamedTuple

from engines.battle.monster import CHAMPION_HP
from engines.common.messages import NOTHING, Message, msg
from engines.expedition.champion.marks import CURSES, Mark
from engines.expedition.champion.relics import RARE, Relic
from engines.expedition.events import Trade, Ware
from engines.expedition.fight import Fight


class Reply(Enum):
    """An answer to an event: one of its two trades, or neither."""

    FIRST_TRADE = 0
    SECOND_TRADE = 1
    RIDE_ON = 2


NO_TRADE = Trade(msg("Ride on"))


class Bargain(NamedTuple):
    """Exactly what a trade would give and take."""

    label: Message
    hp: float
    potions: int
    points: int
    gained: tuple[Relic | Mark, ...]
    lost: tuple[Relic | Mark, ...]
    obstacle: Message
    """Why it cannot be made, or nothing."""

    def applied_to(self, fight: Fight) -> Fight:
        kit = fight.kit
        for loss in self.lost:
            kit = kit.losing(loss)
        for gain in self.gained:
            kit = kit.gaining(gain)
        return fight._replace(kit=kit, hp=fight.hp + self.hp, potions=fight.potions + self.potions)


def bargain_of(trade: Trade, fight: Fight, points: int, wares: tuple[Relic, ...]) -> Bargain:
    """Work out a trade for a champion with so many points. It gives the first fitting one of `wares`."""
    kit = fight.kit
    gained: list[Relic | Mark] = [*trade.marks]
    lost: list[Relic | Mark] = [
        mark for mark in Mark if trade.lifts_curses and mark in CURSES and mark in kit.perks
    ]
    if trade.ware:
        fitting = (relic for relic in wares if (relic in RARE) is (trade.ware is Ware.RARE))
        gained.insert(0, next(relic for relic in fitting if relic not in kit.relics))
    if trade.pawn and kit.relics:
        lost.append(kit.relics[trade.pawn.value])
    hp = min(trade.hp, CHAMPION_HP - fight.hp)
    is_all_cost = trade is not NO_TRADE and max(hp, trade.potions, trade.points) <= 0
    is_pointless = is_all_cost and not set(gained) - CURSES and not CURSES.intersection(lost)
    obstacle = msg("you have no need of it") if is_pointless else _obstacle(trade, fight, points)
    return Bargain(trade.label, hp, trade.potions, trade.points, tuple(gained), tuple(lost), obstacle)


def _obstacle(trade: Trade, fight: Fight, points: int) -> Message:
    if held := [mark for mark in trade.marks if mark in fight.kit.perks]:
        return msg("you already have {mark}", mark=held[0].title)
    obstacles = (
        (fight.hp + trade.hp <= 0, msg("you have too little HP")),
        (fight.potions + trade.potions < 0, msg("you have too few potions")),
        (points + trade.points < 0, msg("you have too few points")),
        (trade.pawn is not None and not fight.kit.relics, msg("you have no relic to give")),
    )
    return next((reason for applies, reason in obstacles if applies), NOTHING)
