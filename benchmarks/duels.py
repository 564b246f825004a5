"""Fixed strategies duel a random player, to show that no recipe wins and that the seats are equal."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from itertools import product
from random import Random
from statistics import fmean
from typing import NamedTuple

from engines.battle.monster import BEATS, Element
from engines.duel.rules import CHALLENGER, SEATS, TURN_LIMIT, Duel, DuelStage, Fighter, choose, clash

Strategy = Callable[[Duel, int, Random], Element]
"""Chooses for a seat. It is shown the duel before either choice of the turn."""

ELEMENTS = FIRE, WATER, AIR = tuple(Element)
COUNTER = {loser: winner for winner, loser in BEATS.items()}
PLAYS = tuple(product(ELEMENTS, ELEMENTS))


class Record(NamedTuple):
    """Shares of the duels played, and their mean length."""

    won: float
    drawn: float
    lost: float
    turns: float


def at_random(_duel: Duel, _seat: int, rng: Random) -> Element:
    return rng.choice(ELEMENTS)


def cycle(*elements: Element) -> Strategy:
    return lambda duel, _seat, _rng: elements[(duel.turn - 1) % len(elements)]


def greedy(duel: Duel, seat: int, rng: Random) -> Element:
    powers = duel.fighters[seat].powers
    return rng.choice([element for element in ELEMENTS if powers[element] == max(powers.values())])


def copy(duel: Duel, seat: int, rng: Random) -> Element:
    return duel.clashes[-1].played[1 - seat] if duel.clashes else rng.choice(ELEMENTS)


def counter_greedy(duel: Duel, seat: int, rng: Random) -> Element:
    return COUNTER[greedy(duel, 1 - seat, rng)]


def counter_reader(duel: Duel, seat: int, rng: Random) -> Element:
    return COUNTER[counter_greedy(duel, 1 - seat, rng)]


def counter_last(duel: Duel, seat: int, rng: Random) -> Element:
    return COUNTER[copy(duel, seat, rng)]


def half_greedy(duel: Duel, seat: int, rng: Random) -> Element:
    return rng.choice((greedy, at_random))(duel, seat, rng)


STRATEGIES: dict[str, Strategy] = {
    "Random": at_random,
    **{f"Always {element}": cycle(element) for element in ELEMENTS},
    "Cycle fire, water": cycle(FIRE, WATER),
    "Cycle fire, water, air": cycle(FIRE, WATER, AIR),
    "Cycle fire, air, water": cycle(FIRE, AIR, WATER),
    "Greedy": greedy,
    "Half greedy": half_greedy,
    "Beat their strongest": counter_greedy,
    "Beat the reader": counter_reader,
    "Copy their last": copy,
    "Beat their last": counter_last,
}

READINGS = (
    ("Beat their strongest", "Greedy"),
    ("Beat their strongest", "Half greedy"),
    ("Beat the reader", "Beat their strongest"),
)


def fight(by_seat: tuple[Strategy, Strategy], rng: Random) -> Duel:
    duel = Duel(DuelStage.FIGHTING)
    while not duel.is_over:
        chosen = [strategy(duel, seat, rng) for seat, strategy in enumerate(by_seat)]
        for seat in rng.sample(SEATS, len(SEATS)):
            duel = choose(duel, seat, chosen[seat])
    return duel


def record(strategy: Strategy, seat: int, runs: int, against: Strategy = at_random) -> Record:
    rng = Random(seat)
    by_seat = (strategy, against) if seat == CHALLENGER else (against, strategy)
    duels = [fight(by_seat, rng) for _ in range(runs)]
    winners = Counter(duel.winner for duel in duels)
    turns = fmean(len(duel.clashes) for duel in duels)
    return Record(winners[seat] / runs, winners[None] / runs, winners[1 - seat] / runs, turns)


def exact_wins(turns: int = TURN_LIMIT) -> dict[str, list[float]]:
    """Each seat's chance against a random player, over every course that a duel can take."""

    @cache
    def sequels(fighters: tuple[Fighter, Fighter]) -> list[tuple[Fighter, Fighter]]:
        return [clash(fighters, played).fighters for played in PLAYS]

    def wins(seat: int, policy: Callable[[Iterable[float]], float]) -> float:
        """`policy` merges the chances that the seat's three choices give."""

        @cache
        def chance(fighters: tuple[Fighter, Fighter], left: int) -> float:
            mine, theirs = fighters[seat].hp, fighters[1 - seat].hp
            if not (left and mine and theirs):
                return mine > theirs
            by_choice = dict.fromkeys(ELEMENTS, 0.0)
            for played, after in zip(PLAYS, sequels(fighters), strict=True):
                by_choice[played[seat]] += chance(after, left - 1) / len(ELEMENTS)
            return policy(by_choice.values())

        return chance((Fighter(), Fighter()), turns)

    return {
        "Random": [wins(seat, fmean) for seat in SEATS],
        "Best possible": [wins(seat, max) for seat in SEATS],
    }


def main(runs: int = 2000) -> None:
    print("| Against a random player | Wins as challenger | Wins as opponent | Draws | Turns |")
    print("|---|---|---|---|---|")
    for name, strategy in STRATEGIES.items():
        first, second = (record(strategy, seat, runs) for seat in SEATS)
        drawn, turns = fmean((first.drawn, second.drawn)), fmean((first.turns, second.turns))
        print(f"| {name} | {first.won:.1%} | {second.won:.1%} | {drawn:.1%} | {turns:.1f} |", flush=True)
    for name, (challenger, opponent) in exact_wins().items():
        print(f"| {name}, exact | {challenger:.2%} | {opponent:.2%} | | |")
    print("\n| Reader | Against | Wins |\n|---|---|---|")
    for reader, habit in READINGS:
        won = record(STRATEGIES[reader], CHALLENGER, runs, STRATEGIES[habit]).won
        print(f"| {reader} | {habit} | {won:.1%} |")


if __name__ == "__main__":
    main()
