"""All the services, built over one database."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random, SystemRandom

from services.battles import Battles
from services.daily import Daily
from services.dealer import Dealer
from services.duels import Duels
from services.expeditions import Expeditions
from services.in_hand import InHand
from services.posts import Posts
from services.privacy import Privacy
from services.profiles import Profiles
from services.races import Races
from services.raids import Raids
from services.rankings.leaderboards import Leaderboards
from services.retention import delete_outdated
from services.settings import Settings
from services.solver import Solver
from services.stories import Stories
from services.word_lists import WordLists
from services.workers import Workers
from services.worlds import Worlds
from storage.database import Database, open_database
from storage.host_secret import host_secret


class Arcade:
    def __init__(self, database: Database, rng: Random, dealer: Dealer) -> None:
        self._database = database
        self.dealer = dealer
        solver = Solver()
        self.battles = Battles(database, rng, dealer, solver)
        self.duels = Duels(database)
        self.expeditions = Expeditions(database, rng, dealer, solver)
        self.in_hand = InHand(database, self.battles, self.expeditions)
        workers = Workers()
        self.worlds = Worlds(database, workers)
        self.adventures = Stories(database, self.worlds)
        self.word_lists = WordLists(database, workers)
        self.raids = Raids(database, dealer)
        self.posts = Posts(database)
        self.races = Races(database, self.word_lists, rng, dealer, self.raids)
        self.daily = Daily(database)
        self.leaderboards = Leaderboards(database)
        self.profiles = Profiles(database)
        self.settings = Settings(database, self.word_lists)
        self.privacy = Privacy(database, self.races.before_erasure)

    async def tidy(self) -> None:
        """Delete what has outlived its use."""
        await delete_outdated(self._database)
        await self.duels.tidy()
        await self._database.empty_log()


@asynccontextmanager
async def open_arcade(
    database_url: str, seed: int | None = None, *, console: bool = False
) -> AsyncIterator[Arcade]:
    async with open_database(database_url) as database:
        dealer = Dealer(await host_secret(database))
        # Ended games show their seeds, and enough of those would give away a plain generator's next.
        rng = SystemRandom() if seed is None else Random(seed)
        arcade = Arcade(database, rng, dealer.for_console() if console else dealer)
        try:
            yield arcade
        finally:
            await arcade.races.close()
