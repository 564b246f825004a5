"""Study at scale: the wait for a card, an upload's cost as decks grow, and who holds a race with clues."""

import asyncio
import statistics
import time
import tracemalloc
from collections.abc import Awaitable, Sequence
from functools import partial
from random import Random
from tempfile import TemporaryDirectory
from typing import TypeVar

from engines.race.fleet import advance
from engines.race.shots import Shot, fire
from engines.race.state import RaceOutcome, new_race
from engines.race.waves import Difficulty, Rules
from engines.study.clues import clues_from
from engines.study.deck import MAX_CARDS
from engines.study.files import read_upload
from engines.study.recall import Recall
from engines.study.starters import starter_deck
from services.arcade import Arcade
from services.common import days
from services.common.caller import Caller
from services.common.dealer import Dealer
from storage.db.transaction import Transaction
from storage.opening import open_database
from storage.records.study.progress import LEARNERS, RECALLS, Learner, LearnerKey, RecallKey

T = TypeVar("T")

LEARNER_COUNT, CARDS_MET, LESSONS = 1000, 500, 50
GUILD, DECK = 1_000_000, "large"
VETERAN = 1
"""The learner who has met every card."""
USUAL_DECK, RACES = 2000, 100
RECALL_SECONDS, LETTERS_A_SECOND = 2.5, 2.5


def deck_file(cards: int) -> bytes:
    dice = Random(1)

    def word() -> str:
        return "".join(dice.choices("abcdeéfghilmnñoprstu", k=dice.randint(4, 9)))

    return "\n".join(["Word,Meaning", *(f"el {word()},{word()} {word()}" for _ in range(cards))]).encode()


async def store_progress(player_id: int, cards: Sequence[int], transaction: Transaction) -> None:
    key, today = LearnerKey(player_id, GUILD, DECK), days.today(days.UTC)
    transaction.put(LEARNERS, key, Learner(opened_at=days.now(), studied_day=today - 1, days=30))
    for place, card in enumerate(cards):
        recall = Recall(10, 5, today - 10, today + place % 10, True, 4, place % 3)
        transaction.put(RECALLS, RecallKey(*key, False, card), recall)


async def timed(waits: list[float], work: Awaitable[T]) -> T:
    began = time.perf_counter()
    result = await work
    waits.append((time.perf_counter() - began) * 1000)
    return result


async def take_lesson(arcade: Arcade, player_id: int, first: list[float], later: list[float]) -> None:
    who = Caller(player_id, "Learner", 1, GUILD)
    view = await timed(first, arcade.studies.start(who, DECK))
    while question := view.question:
        given = 0 if question.options else [card.answer for card in question.cards]
        view = await timed(later, arcade.studies.answer(who, view.ticket, given))


async def measure_lessons(url: str) -> None:
    async with open_database(url) as database:
        arcade, admin = Arcade(database, Random(1), Dealer(b"")), Caller(VETERAN, "Admin", 1, GUILD)
        preview = await arcade.deck_uploads.upload(admin, f"{DECK}.csv", deck_file(MAX_CARDS))
        cards = [card.id for card in preview.word_list.cards]
        for player_id in range(1, LEARNER_COUNT + 1):
            met = cards if player_id == VETERAN else cards[:CARDS_MET]
            await database.change(partial(store_progress, player_id, met), players=[player_id])
        cold, first, later, veterans_first, veterans_later, reports = (list[float]() for _ in range(6))
        await timed(cold, arcade.studies.look(Caller(2, "Learner", 1, GUILD), DECK))
        for player_id in range(2, LESSONS + 2):
            await take_lesson(arcade, player_id, first, later)
        for _ in range(LESSONS // 5):
            await take_lesson(arcade, VETERAN, veterans_first, veterans_later)
        await timed(reports, arcade.reports.of_class(admin, DECK))
    print(f"{len(cards):,} cards, and {LEARNER_COUNT:,} learners who have each met {CARDS_MET}.\n")
    print("| Wait, with its save | Median (ms) | 95% (ms) |\n|---|--:|--:|")
    for name, waits in {
        "Next card": later,
        "First card": first,
        "Next card, having met every card": veterans_later,
        "First card, having met every card": veterans_first,
        "The deck's first use in a process": cold,
        "The report": reports,
    }.items():
        print(f"| {name} | {statistics.median(waits):.1f} | {sorted(waits)[len(waits) * 95 // 100]:.1f} |")


def measure_uploads() -> None:
    print("\n| Cards | File (KiB) | CPU (s) | Peak memory (MiB) |\n|--:|--:|--:|--:|")
    read_upload(deck_file(10), "deck.csv", None, None)  # loads the tables of headings and encodings
    for cards in (USUAL_DECK, 10 * USUAL_DECK):
        data, began = deck_file(cards), time.process_time()
        read_upload(data, "deck.csv", None, None)
        seconds = time.process_time() - began
        tracemalloc.start()
        read_upload(data, "deck.csv", None, None)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print(f"| {cards:,} | {len(data) >> 10} | {seconds:.2f} | {peak / 2**20:.1f} |")


def holds_the_base(difficulty: Difficulty, share_known: float, seed: int) -> bool:
    """Play a lone learner, who takes the most urgent ship that they know."""
    dice = Random(seed)
    race = new_race(Rules(difficulty, has_clues=True), clues_from(starter_deck("spanish"), dice), dice)
    known, now = {word for word in race.words if dice.random() < share_known}, 0.0
    while not (race := advance(race, now)).outcome:
        clue = next((ship.clue for ship in race.most_urgent() if ship.word in known), None)
        now += RECALL_SECONDS + len(clue.shots[0]) / LETTERS_A_SECOND if clue else 1
        if clue:
            race, _ = fire(advance(race, now), Shot(1, clue.shots[0], now, now))
    return race.outcome is RaceOutcome.WON


def measure_clues() -> None:
    levels = (Difficulty.EASY, Difficulty.NORMAL, Difficulty.HARD)
    print(f"\n| Cards known | {' | '.join(f'Won on {level}' for level in levels)} |\n|--:|--:|--:|--:|")
    for share in (0.3, 0.5, 0.7, 0.9):
        wins = (sum(holds_the_base(level, share, seed) for seed in range(RACES)) for level in levels)
        print(f"| {share:.0%} | {' | '.join(f'{won / RACES:.0%}' for won in wins)} |")


def main() -> None:
    with TemporaryDirectory() as folder:
        asyncio.run(measure_lessons(f"sqlite:///{folder}/games.db"))
    measure_uploads()
    measure_clues()


if __name__ == "__main__":
    main()
