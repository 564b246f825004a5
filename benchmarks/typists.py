"""Simulated typists race through Discord's delays, to show how each difficulty plays."""

import statistics
from bisect import insort
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import partial
from operator import gt
from random import Random

from engines.race.fleet import advance, mark_shown
from engines.race.shots import Shot, fire
from engines.race.sprites import Ship
from engines.race.state import Race, RaceOutcome, new_race
from engines.race.waves import DAILY_DIFFICULTY, DAILY_SECONDS, DEFAULT_SECONDS, Difficulty, Rules
from engines.race.words import bundled_list

STEP = 0.1
FRAME_STEPS = 15
DELAY = (0.2, 0.6)
"""Seconds for a frame to reach a screen, and again for a message to reach Discord."""
READING = 0.3
TYPOS = 0.05
FORM_SECONDS = (0.8, 1.4)
"""From reaching for Fire until the form is open."""
FORM_WORDS = 3
FORM_OF_THE_DAY = (0.8, 1.2)
"""How a typist's recent results compare with their speed in this race."""
COPY_SECONDS = 0.8
"""From a rival's message to the copier's."""


@dataclass
class Typist:
    """Sends one word a message: alone the lowest ship, in company one of the lowest few."""

    id: int
    wpm: float
    busy_until: float = 0.0
    sent: set[str] = field(default_factory=set)

    def shoot(self, race: Race, screen: list[str], crowd: int, rng: Random) -> Shot | None:
        if not (targets := [word for word in screen if word not in self.sent]):
            return None
        self.busy_until = race.now
        return self._send([self._type(rng.choice(targets[:crowd]), rng)], rng)

    def _type(self, word: str, rng: Random) -> str:
        self.busy_until += READING + (len(word) + 1) * 12 / self.wpm * rng.uniform(0.8, 1.2)
        typed = f"{word}x" if rng.random() < TYPOS else word
        self.sent.add(typed)
        return typed

    def _send(self, words: list[str], rng: Random, sighted: tuple[Ship, ...] = ()) -> Shot:
        arrives = self.busy_until + rng.uniform(*DELAY)
        return Shot(self.id, " ".join(words), arrives, arrives, sighted=sighted)


class ThumbTypist(Typist):
    """Opens the Fire form, types three of its first few words, and sends them together."""

    def shoot(self, race: Race, screen: list[str], crowd: int, rng: Random) -> Shot | None:
        sighted = tuple(race.most_urgent())
        if not screen or not (targets := [ship.word for ship in sighted if ship.word not in self.sent]):
            return None
        self.busy_until = race.now + rng.uniform(*FORM_SECONDS)
        first_few = targets[: FORM_WORDS + crowd // 2]
        chosen = sorted(rng.sample(first_few, min(FORM_WORDS, len(first_few))), key=first_few.index)
        return self._send([self._type(word, rng) for word in chosen], rng, sighted)


def simulate(
    difficulty: Difficulty,
    speeds: list[float],
    seed: int,
    *,
    thumbs: Collection[int] = (),
    known: bool = True,
    seconds: int = DEFAULT_SECONDS,
    copier: bool = False,
    in_step: bool = False,
) -> Race:
    """Play one race. The typists numbered in `thumbs` use the form.

    Those who are not `known` have no recent results. A `copier` is numbered last, and only repeats the chat.
    Typists who are `in_step` all go for the lowest ship, so the slower ones are seldom first.
    """
    rng = Random(seed)
    race = new_race(Rules(difficulty, seconds, grace=1.0), bundled_list("english"), rng)
    if known and race.rules.is_fitted:
        race = replace(race, speeds={n: wpm * rng.uniform(*FORM_OF_THE_DAY) for n, wpm in enumerate(speeds)})
    typists = [(ThumbTypist if n in thumbs else Typist)(n, wpm) for n, wpm in enumerate(speeds)]
    frame: tuple[float, list[str]] = (0.0, [])
    screen: list[str] = []
    in_flight: list[Shot] = []
    step, crowd = 0, 1 if in_step else len(typists)
    while race.outcome is None:
        now, step = step * STEP, step + 1
        race = advance(race, now)
        while in_flight and in_flight[0].at <= now:
            race, _ = fire(race, in_flight.pop(0))
        if step % FRAME_STEPS == 1:
            race = mark_shown(race, now)
            frame = (now + rng.uniform(*DELAY), [ship.word for ship in race.most_urgent()])
        screen = frame[1] if frame[0] <= now else screen
        for typist in typists:
            if typist.busy_until <= now and (shot := typist.shoot(race, screen, crowd, rng)):
                insort(in_flight, shot, key=lambda shot: shot.at)
                if copier and not shot.sighted:
                    copied = shot.at + COPY_SECONDS
                    insort(in_flight, Shot(len(typists), shot.text, copied, copied), key=lambda shot: shot.at)
    return race


def fields() -> dict[str, tuple[list[float], Collection[int]]]:
    """Each field's speeds, slowest first, and who among them uses the form."""
    crowd = [15.0, 20, 25, 30, 40, 40, 50, 60, 90, 120]
    return {
        **{f"Alone, {wpm} WPM": ([float(wpm)], ()) for wpm in (15, 20, 30, 40, 60, 90, 120)},
        **{f"Alone, {wpm} WPM, by form": ([float(wpm)], (0,)) for wpm in (15, 25, 40)},
        "Two, 15 and 120 WPM": ([15, 120], ()),
        "Three at 40 WPM": ([40.0] * 3, ()),
        "Five, 20 to 40 WPM, by form": ([20, 25, 30, 35, 40], range(5)),
        "Ten, 15 to 120 WPM": (crowd, ()),
        "Ten, the five slowest by form": (crowd, range(5)),
    }


def main(runs: int = 100, fitted_runs: int = 400) -> None:
    print_paces(runs, fitted_runs)
    print()
    print_copiers(runs)
    print()
    print_daily(runs)


def print_paces(runs: int, fitted_runs: int) -> None:
    """The fitted pace aims at a narrow band, which takes more races to show."""
    print(
        "| Racers | Easy | Normal | Hard | Fitted | Fitted, first race | Slowest's words: normal | fitted |"
    )
    print(f"|---{'|--:' * 7}|")
    columns = [*((level, True) for level in Difficulty), (Difficulty.FITTED, False)]
    for name, (speeds, thumbs) in fields().items():
        won, scored = [], {}
        for level, known in columns:
            seeds = range(fitted_runs if level is Difficulty.FITTED else runs)
            races = [simulate(level, speeds, seed, thumbs=thumbs, known=known) for seed in seeds]
            won.append(f"{sum(race.outcome is RaceOutcome.WON for race in races) / len(races):.0%}")
            scored[level, known] = statistics.median(words_scored(race, 0) for race in races)
        words = [f"{scored[level, True]:.0f}" for level in (Difficulty.NORMAL, Difficulty.FITTED)]
        print(f"| {name} | {' | '.join([*won, *words])} |", flush=True)


def print_copiers(runs: int) -> None:
    """Show where a copier comes in a fitted race, and whether an honest racer is taken for one."""
    print("| Honest racers | Copier last | Copier's WPM | Slowest's WPM | Honest, wronged | In step |")
    print(f"|---{'|--:' * 5}|")
    groups: dict[str, tuple[list[float], Collection[int]]] = {
        "Two at 40 WPM": ([40, 40], ()),
        "Two, 30 and 60 WPM": ([30, 60], ()),
        "Three, 20, 50 and 60 WPM": ([20, 50, 60], ()),
        "Three, the slowest by form": ([20, 50, 60], (0,)),
    }
    groups |= {name: field for name, field in fields().items() if name.startswith(("Two", "Ten"))}
    for name, (speeds, thumbs) in groups.items():
        play = partial(simulate, Difficulty.FITTED, speeds, thumbs=thumbs)
        races = [play(seed, copier=True) for seed in range(runs)]
        last = statistics.mean(is_last(race, len(speeds)) for race in races)
        wpm = [statistics.median(points(race, typist) for race in races) for typist in (len(speeds), 0)]
        wronged = [
            statistics.mean(
                racer.is_copier
                for seed in range(runs)
                for racer in play(seed, in_step=in_step).racers.values()
            )
            for in_step in (False, True)
        ]
        print(f"| {name} | {last:.0%} | {wpm[0]:.0f} | {wpm[1]:.0f} | {wronged[0]:.1%} | {wronged[1]:.1%} |")


def print_daily(runs: int) -> None:
    """Show how the daily race goes by form, against the typist of the row above on the same day."""
    print("| By form | Won | Median score | Beats the row above |")
    print(f"|---{'|--:' * 3}|")
    slower: list[int] = []
    for wpm in (15, 25, 40, 60, 90):
        races = [simulate_daily(wpm, seed) for seed in range(runs)]
        won = statistics.mean(race.outcome is RaceOutcome.WON for race in races)
        scores = [points(race, 0) for race in races]
        ahead = f"{statistics.mean(map(gt, scores, slower)):.0%}" if slower else ""
        print(f"| {wpm} WPM | {won:.0%} | {statistics.median(scores):,.0f} | {ahead} |")
        slower = scores


def simulate_daily(wpm: float, seed: int) -> Race:
    return simulate(DAILY_DIFFICULTY, [wpm], seed, thumbs=(0,), seconds=DAILY_SECONDS)


def points(race: Race, typist: int) -> int:
    return race.points(race.racers[typist]) if typist in race.racers else 0


def is_last(race: Race, typist: int) -> bool:
    return all(points(race, typist) < points(race, rival) for rival in race.racers if rival != typist)


def words_scored(race: Race, typist: int) -> int:
    return race.racers[typist].hits if typist in race.racers else 0


if __name__ == "__main__":
    main()
