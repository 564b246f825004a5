"""How long a leaderboard takes to read when one board of one server holds a million results."""

import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable
from functools import partial
from random import Random
from tempfile import TemporaryDirectory

from engines.race.waves import Rules
from engines.season.points import Earning, Pursuit
from services.arcade import Arcade
from services.common.caller import Caller
from services.common.dealer import Dealer
from services.leaderboard.boards import race_board
from services.leaderboard.entries import fetch_tallies, introduce, rank
from storage.db.database import Database
from storage.db.transaction import Transaction
from storage.opening import open_database
from storage.records import race as races
from storage.records.leaderboard import Span, Standing
from storage.records.players.achievements import EARNED
from storage.records.race import RaceResult, SavedRace

RESULTS, PLAYERS, RACERS = 1_000_000, 100_000, 1_000
GUILD, BOARD = 1, race_board(Rules(), RACERS, "english")
READS = 20


async def store_race(database: Database, number: int, dice: Random) -> None:
    """Saved as a real race's results are. Player 1 always comes last."""
    first = number * RACERS % PLAYERS + 1
    scores = {
        player: dice.randrange(10, 20_000, 10) * (player > 1) for player in range(first, first + RACERS)
    }

    async def work(transaction: Transaction) -> None:
        race = SavedRace(number, GUILD, None, "normal", 90, "english", "won", int(time.time()))
        results = [
            RaceResult(player, BOARD.key, score, 9, 9, 1, 40, True) for player, score in scores.items()
        ]
        races.save(transaction, race, results)
        await fetch_tallies(transaction, GUILD, scores)
        await transaction.fetch((EARNED, player) for player in scores)
        for player, score in scores.items():
            introduce(transaction, Caller(player, f"Racer {player}", 1, GUILD))
            earning = Earning(Pursuit.RACE, dice.randrange(1, 4) if player > 1 else number == 0)
            await rank(transaction, GUILD, BOARD, Standing(player, score, 0), earning)

    await database.change(work, players=list(scores))


async def report(name: str, read: Callable[[], Awaitable[object]]) -> None:
    waits = []
    for _ in range(READS):
        began = time.perf_counter()
        await read()
        waits.append((time.perf_counter() - began) * 1000)
    print(f"| {name} | {statistics.median(waits):.0f} | {max(waits):.0f} |")


async def measure(url: str) -> None:
    async with open_database(url) as database:
        print(
            f"Storing {RESULTS:,} results of {PLAYERS:,} players, which takes a minute or two.\n", flush=True
        )
        dice = Random(1)
        for number in range(RESULTS // RACERS):
            await store_race(database, number, dice)
        arcade, last = Arcade(database, dice, Dealer(b"")), Caller(1, "Racer 1", 1, GUILD)

        async def leaderboard(span: Span, page: int) -> None:
            [board] = await arcade.leaderboards.boards(last)
            await arcade.leaderboards.page(last, board, span, page)

        print("| Read | Median (ms) | Slowest (ms) |\n|---|--:|--:|")
        await report("First page, this week", partial(leaderboard, Span.WEEK, 1))
        await report("First page, all time", partial(leaderboard, Span.ALL, 1))
        await report("Last page but one, all time", partial(leaderboard, Span.ALL, PLAYERS // 10 - 1))
        await report("Season, for the player in last place", partial(arcade.seasons.look, last))
        await report("Profile", partial(arcade.profiles.of, 1, GUILD))


def main() -> None:
    with TemporaryDirectory() as folder:
        asyncio.run(measure(f"sqlite:///{folder}/games.db"))


if __name__ == "__main__":
    main()
