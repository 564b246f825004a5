"""Simulated typists race through chat's delays, to show how each difficulty plays."""

import statistics
from dataclasses import dataclass
from random import Random

from engines.race.fleet import advance, mark_shown
from engines.race.scoring import Verdict
from engines.race.shots import Shot, fire
from engines.race.state import Outcome, Race, new_race
from engines.race.waves import Difficulty, Rules
from engines.race.words import bundled_list

STEP = 0.1
FRAME_STEPS = 15
DELAY = (0.2, 0.6)
"""Seconds for a frame to reach a screen, and again for a message to reach Discord."""
READING = 0.3
TYPOS = 0.05


@dataclass
class Typist:
    id: int
    wpm: float
    busy_until: float = 0.0


def simulate(difficulty: Difficulty, speeds: list[float], seed: int) -> Race:
    """Each typist sends one word a message: alone the lowest ship, in company one of the lowest few."""
    rng = Random(seed)
    race = new_race(Rules(difficulty, grace=1.0), bundled_list("english"), rng)
    typists = [Typist(n, wpm) for n, wpm in enumerate(speeds)]
    frames: list[tuple[float, list[str]]] = []
    in_flight: list[Shot] = []
    sent: set[tuple[int, str]] = set()
    step = 0
    while race.outcome is None:
        now, step = step * STEP, step + 1
        race = advance(race, now)
        for shot in [shot for shot in in_flight if shot.at <= now]:
            in_flight.remove(shot)
            race, _ = fire(race, shot)
        if step % FRAME_STEPS == 1:
            race = mark_shown(race, now)
            lowest_first = sorted(race.ships, key=lambda ship: ship.lands)
            frames.append((now + rng.uniform(*DELAY), [ship.word for ship in lowest_first]))
        screen = next((words for arrives, words in reversed(frames) if arrives <= now), [])
        for typist in typists:
            targets = [word for word in screen if (typist.id, word) not in sent]
            if typist.busy_until > now or not targets:
                continue
            word = rng.choice(targets[: len(typists)])
            typist.busy_until = now + READING + (len(word) + 1) * 12 / typist.wpm * rng.uniform(0.8, 1.2)
            if rng.random() < TYPOS:
                word += "x"
            sent.add((typist.id, word))
            arrives = typist.busy_until + rng.uniform(*DELAY)
            in_flight.append(Shot(typist.id, word, arrives, arrives))
    return race


def main(runs: int = 100) -> None:
    crowd = [20.0, 25, 30, 35, 40, 40, 50, 60, 70, 90]
    fields = {f"Alone, {wpm} WPM": [float(wpm)] for wpm in (20, 30, 40, 60, 90)}
    fields |= {"Three at 40 WPM": [40.0] * 3, "Ten, 20 to 90 WPM": crowd}
    print("| Racers | Easy | Normal | Hard | Words scored by the slowest, on normal |\n|---|---|---|---|---|")
    for name, speeds in fields.items():
        races = {level: [simulate(level, speeds, seed) for seed in range(runs)] for level in Difficulty}
        won = [f"{sum(race.outcome is Outcome.WON for race in races[level]) / runs:.0%}" for level in races]
        scored = statistics.median(words_scored(race, 0) for race in races[Difficulty.NORMAL])
        print(f"| {name} | {' | '.join(won)} | {scored:.0f} |")


def words_scored(race: Race, typist: int) -> int:
    attempts = race.racers[typist].attempts if typist in race.racers else ()
    return sum(attempt.verdict in (Verdict.KILL, Verdict.ASSIST) for attempt in attempts)


if __name__ == "__main__":
    main()
