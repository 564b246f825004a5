"""All the services, built over one database."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random, SystemRandom

from services.admin.settings import Settings
from services.adventure import Adventures, Parties
from services.adventure.worlds import Worlds
from services.battle.in_hand import InHand
from services.battle.service import Battles
from services.common.dealer import Dealer
from services.daily import Daily
from services.duel.service import Duels
from services.expedition import Expeditions
from services.leaderboard.service import Leaderboards
from services.night import Nights
from services.players.privacy import Privacy
from services.players.profiles import Profiles
from services.post import Posts
from services.race import Races
from services.race.word_lists import WordLists
from services.raid import Raids
from services.retention import delete_outdated
from services.season import Seasons
from services.study import Decks, DeckUploads, Reports, Studies
from services.workers import Workers
from services.workers.threads import Threads
from storage.db.database import Database
from storage.opening import open_database
from storage.records.host_secret import host_secret


class Arcade:
    def __init__(self, database: Database, rng: Random, dealer: Dealer) -> None:
        self._database = database
        self.dealer = dealer
        threads = Threads()
        self.battles = Battles(database, rng, dealer, threads)
        self.duels = Duels(database)
        self.expeditions = Expeditions(database, rng, dealer, threads)
        self.in_hand = InHand(database, self.battles, self.expeditions)
        workers = Workers()
        self.worlds = Worlds(database, workers)
        self.adventures = Adventures(database, self.worlds)
        self.parties = Parties(database, self.adventures)
        self.decks = Decks(database)
        self.deck_uploads = DeckUploads(database, workers, self.decks)
        self.studies = Studies(database, self.decks)
        self.reports = Reports(database, self.decks)
        self.word_lists = WordLists(database, self.decks)
        self.raids = Raids(database, dealer)
        self.posts = Posts(database)
        self.races = Races(database, self.word_lists, rng, dealer, self.raids)
        self.nights = Nights(database, dealer, threads)
        self.daily = Daily(database)
        self.leaderboards = Leaderboards(database)
        self.seasons = Seasons(database, self.leaderboards.names)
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
