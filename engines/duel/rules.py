"""Two equal duellists choose an element at once, and the wheel decides who strikes first and hardest.

An element gains power while it rests. Both players see that, so each knows what the other would like
to play, and what beats it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from engines.battle.monster import BEATS, CHAMPION_HP, Element, advantage
from engines.common.errors import Refusal
from engines.common.messages import msg

TURN_LIMIT = 9
BASE_POWER, FULL_POWER = 6, 8
SEATS = CHALLENGER, OPPONENT = 0, 1
FIRST_RATING = 1000
_ELO_K = 32
_FADE = 2 / 3
_ALREADY_CHOSEN = {
    Element.FIRE: msg("You have already chosen fire for this turn."),
    Element.WATER: msg("You have already chosen water for this turn."),
    Element.AIR: msg("You have already chosen air for this turn."),
}


class DuelStage(StrEnum):
    """How far a duel has come. The values are stored."""

    INVITED = "invited"
    FIGHTING = "fighting"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    EXPIRED = "expired"
    ABANDONED = "abandoned"
    KNOCKOUT = "knockout"
    TURN_LIMIT = "turn limit"
    SILENCE = "silence"
    FORFEITED = "forfeited"


class Fighter(NamedTuple):
    hp: float = CHAMPION_HP
    charges: tuple[int, ...] = (0, 0, 0)

    @property
    def powers(self) -> Mapping[Element, int]:
        return {element: BASE_POWER + charge for element, charge in zip(Element, self.charges, strict=True)}

    def after(self, played: Element, taken: float) -> "Fighter":
        charges = (
            0 if element is played else min(power + 1, FULL_POWER) - BASE_POWER
            for element, power in self.powers.items()
        )
        return Fighter(max(self.hp - taken, 0.0), tuple(charges))


class Clash(NamedTuple):
    """One resolved turn. Each pair is in the order of the seats."""

    played: tuple[Element, Element]
    dealt: tuple[float, float]
    fighters: tuple[Fighter, Fighter]


def clash(fighters: tuple[Fighter, Fighter], played: tuple[Element, Element]) -> Clash:
    """Play a turn. Equal elements cancel; otherwise the winner strikes, and a survivor strikes back."""
    dealt = [0.0, 0.0]
    if played[0] is not played[1]:
        first, second = SEATS if BEATS[played[0]] is played[1] else SEATS[::-1]
        for seat, other in ((first, second), (second, first)):
            if fighters[seat].hp > dealt[other]:
                dealt[seat] = fighters[seat].powers[played[seat]] * advantage(played[seat], played[other])
    after = fighters[0].after(played[0], dealt[1]), fighters[1].after(played[1], dealt[0])
    return Clash(played, (dealt[0], dealt[1]), after)


@dataclass(frozen=True)
class Duel:
    stage: DuelStage = DuelStage.INVITED
    choices: tuple[tuple[Element, ...], ...] = ((), ())
    """Each seat's elements. One beyond the other seat's is still secret."""
    winner: int | None = None

    @cached_property
    def clashes(self) -> tuple[Clash, ...]:
        fighters, resolved = (Fighter(), Fighter()), []
        for played in zip(self.choices[0], self.choices[1], strict=False):
            resolved.append(clash(fighters, played))
            fighters = resolved[-1].fighters
        return tuple(resolved)

    @property
    def fighters(self) -> tuple[Fighter, Fighter]:
        return self.clashes[-1].fighters if self.clashes else (Fighter(), Fighter())

    @property
    def turn(self) -> int:
        return min(map(len, self.choices)) + 1

    @property
    def is_over(self) -> bool:
        return self.stage not in (DuelStage.INVITED, DuelStage.FIGHTING)

    @property
    def is_rated(self) -> bool:
        return self.winner is not None or self.stage is DuelStage.TURN_LIMIT

    def has_chosen(self, seat: int) -> bool:
        return len(self.choices[seat]) == self.turn


def answer(duel: Duel, seat: int, *, accept: bool) -> Duel:
    if duel.stage is not DuelStage.INVITED:
        raise Refusal(msg("That challenge has already been answered."))
    if seat != OPPONENT:
        raise Refusal(msg("Only the player who was challenged can answer."))
    return Duel(DuelStage.FIGHTING if accept else DuelStage.DECLINED)


def withdraw(duel: Duel, seat: int) -> Duel:
    if duel.stage is not DuelStage.INVITED:
        raise Refusal(msg("That challenge has already been answered."))
    if seat != CHALLENGER:
        raise Refusal(msg("Only the challenger can withdraw a challenge."))
    return Duel(DuelStage.WITHDRAWN)


def choose(duel: Duel, seat: int, element: Element) -> Duel:
    _check_fighting(duel)
    if duel.has_chosen(seat):
        raise Refusal(_ALREADY_CHOSEN[duel.choices[seat][-1]])
    choices = tuple((*made, element) if who == seat else made for who, made in enumerate(duel.choices))
    duel = replace(duel, choices=choices)
    hps = [fighter.hp for fighter in duel.fighters]
    if min(hps) > 0 and duel.turn <= TURN_LIMIT:
        return duel
    leader = None if hps[0] == hps[1] else hps.index(max(hps))
    return Duel(DuelStage.TURN_LIMIT if min(hps) else DuelStage.KNOCKOUT, choices, leader)


def forfeit(duel: Duel, seat: int) -> Duel:
    _check_fighting(duel)
    return Duel(DuelStage.FORFEITED, duel.choices, 1 - seat)


def time_out(duel: Duel) -> Duel:
    """End a duel on time. Whoever kept the other waiting loses; if both did, nobody wins."""
    if duel.stage is DuelStage.INVITED:
        return Duel(DuelStage.EXPIRED)
    _check_fighting(duel)
    winner = next((seat for seat in SEATS if duel.has_chosen(seat)), None)
    return Duel(DuelStage.ABANDONED if winner is None else DuelStage.SILENCE, duel.choices, winner)


def rating_change(challenger: int, opponent: int, winner: int | None, repeats: int = 0) -> int:
    """Return the Elo points that pass from the opponent to the challenger.

    Each of the winner's `repeats`, earlier wins over this loser, takes a third off. So all that one
    friend can give is three wins' worth.
    """
    expected = 1 / (1 + 10 ** ((opponent - challenger) / 400))
    return round(_ELO_K * _FADE**repeats * ((0.5 if winner is None else winner == CHALLENGER) - expected))


def _check_fighting(duel: Duel) -> None:
    if duel.stage is not DuelStage.FIGHTING:
        raise Refusal(
            msg("That duel is over.") if duel.is_over else msg("That challenge has not been accepted yet.")
        )
