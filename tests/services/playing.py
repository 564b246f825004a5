"""Whole games, played through the services."""

import asyncio
from contextlib import contextmanager
from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import patch

from engines.adventure.moves import Typed
from engines.battle import advice
from engines.battle.monster import Element
from engines.battle.rules import Mode, Move
from engines.expedition import RunStage
from engines.night.state import Format
from engines.race.waves import Difficulty
from services.adventure import PartyMode
from services.common.caller import Caller
from services.expedition import Outing
from services.leaderboard.boards import GameKind
from services.night import Plan
from services.race import RaceOptions, clocks
from services.race import live as live_races
from tests.services.adventure.worlds import HOUSE
from tests.services.expedition.exploring import explore, give_trophy
from tests.services.raid.raiding import calendar, solve_riddle
from tests.services.study.studying import WEEK, study

PLAYER = Caller(700_000_000_000_000_001, "player", channel_id=10, guild_id=100)
RIVAL = replace(PLAYER, id=700_000_000_000_000_002, name="rival")
CLOAK_WIN = "w. hang cloak on hook. e. s. read message"


class Screen:
    """A display whose requests finish when the test says so."""

    interval = 0.001
    latency = 0.0

    def __init__(self):
        self.open = asyncio.Event()
        self.open.set()
        self.requests, self.shown = 0, []
        self.result = asyncio.get_running_loop().create_future()

    async def show_frame(self, frame):
        self.requests += 1
        await self.open.wait()
        self.shown.append(frame)

    async def show_result(self, result):
        self.shown.append(result)
        self.result.set_result(result)


@contextmanager
def race_clock():
    """Gives a function that moves the races' clock, and lets a few frames go by."""
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)

    async def pass_time(seconds):
        for _ in range(seconds + 1):
            await asyncio.sleep(0.005)
            clock.now += 1
        clock.now -= 1

    with patch.object(clocks, "time", clock), patch.object(live_races, "time", clock):
        yield pass_time


async def play_best(arcade, who, turn):
    """Finish a battle with the solver's moves, without asking the service for a hint."""
    while not turn.battle.outcome:
        turn = await arcade.battles.play(who, advice.hint(turn.battle).move)
    return turn


async def win_classic(arcade, who):
    """The winning turn, and how many battles it took."""
    for battles in range(1, 100):
        turn = await play_best(arcade, who, await arcade.battles.start(who))
        if turn.battle.victories == 3:
            return turn, battles
    raise AssertionError("no win")


async def win_duel(arcade, winner, loser):
    duels = arcade.duels
    bout = await duels.challenge(winner, loser.id, 0)
    bout = await duels.answer(loser, bout.ticket, 0, accept=True)
    while not bout.duel.is_over:
        await duels.choose(winner, bout.ticket, 0, Element.FIRE)
        bout = await duels.choose(loser, bout.ticket, 0, Element.AIR)
    return bout


async def shoot(live, pass_time, racers, rounds):
    """Each racer takes a ship every two seconds, which is a human pace."""
    await pass_time(4)
    while not (live.has_begun or live.ending):  # a daily race waits for its try to be saved
        await asyncio.sleep(0.1)
        await pass_time(1)
    for _ in range(rounds):
        await pass_time(2)
        for racer, ship in zip(racers, live.race.ships, strict=False):
            live.fire(racer.id, racer.name, ship.clue.shots[0] if ship.clue else ship.word)


async def run_race(arcade, pass_time, *racers, rounds=1, daily=False, slips=False, **options):
    screen, starter, races = Screen(), racers[0], arcade.races
    live = await (
        races.start_daily(starter, screen) if daily else races.start(starter, RaceOptions(**options), screen)
    )
    await shoot(live, pass_time, racers, rounds)
    if slips:
        live.fire(starter.id, starter.name, f"{live.race.ships[0].word[:-1]}q")
    if races.running(starter.channel_id):
        races.stop(starter)
    return await screen.result


async def erase(arcade, who):
    return await arcade.privacy.erase(who, await arcade.privacy.stored_since(who))


async def play_everything(arcade, pass_time):
    """A game of every kind, some left unfinished, and everything that a server can bring."""
    with calendar():  # a month that is long over
        await arcade.battles.start_daily(PLAYER)
        await arcade.battles.play(PLAYER, Move.FORFEIT)
    await arcade.seasons.close_due()
    await arcade.seasons.roles.choose(PLAYER, 55)
    await arcade.battles.name_champion(PLAYER, "Sir Soot")
    await win_classic(arcade, PLAYER)
    await play_best(arcade, PLAYER, await arcade.battles.start_daily(PLAYER))
    await arcade.battles.start(PLAYER, mode=Mode.PUZZLE)
    await arcade.battles.play(PLAYER, Move.PICK_1)
    await arcade.battles.play(replace(RIVAL, event_id=1), Move.ATTACK)
    await win_duel(arcade, PLAYER, RIVAL)
    duels = arcade.duels
    rematch = await duels.answer(PLAYER, (await duels.challenge(RIVAL, PLAYER.id, 0)).ticket, 0, accept=True)
    await duels.choose(RIVAL, rematch.ticket, 0, Element.WATER)
    await duels.challenges.open(PLAYER, 0)
    await run_race(arcade, pass_time, PLAYER, RIVAL, rounds=2, slips=True)
    await run_race(arcade, pass_time, PLAYER, daily=True)
    await arcade.deck_uploads.upload(
        PLAYER, "birds.txt", b"wren\nrobin\nfinch\nheron\nraven\nswift\ncrane\nstork\negret\ngrebe"
    )
    await arcade.deck_uploads.upload(PLAYER, "week.csv", WEEK.encode())
    await arcade.deck_uploads.upload(PLAYER, "own.csv", b"uno,one\ndos,two", own=True)
    await study(arcade, PLAYER, "week")
    await study(arcade, PLAYER, "my/own")
    await arcade.worlds.upload(PLAYER, "house.xml", HOUSE)
    await arcade.adventures.start(RIVAL, "house")
    await arcade.adventures.play(RIVAL, Typed("take lamp. up"))
    await arcade.adventures.start(PLAYER, "cloak")
    await arcade.adventures.play(PLAYER, Typed(CLOAK_WIN))
    await arcade.adventures.start(PLAYER, "mansion")
    taken = await arcade.adventures.play(PLAYER, Typed("e. take chalice"))
    await arcade.adventures.replies.keep(PLAYER, taken, ["One page.", "Another."], ())
    await arcade.adventures.start(replace(PLAYER, channel_id=11), "cloak", party=PartyMode.FREE)
    await arcade.settings.set_race(PLAYER, Difficulty.HARD, words="birds")
    await arcade.settings.limit_channels(PLAYER, GameKind.RACE, [10])
    await solve_riddle(arcade, PLAYER)
    await arcade.posts.turn_on(PLAYER, 10, 9 * 60, None)
    await explore(arcade, PLAYER, await arcade.expeditions.start(PLAYER, seed=5), until=RunStage.RELIC)
    await arcade.expeditions.forfeit(PLAYER, Outing.OWN)
    await explore(arcade, PLAYER, await arcade.expeditions.start(PLAYER, seed=6), until=RunStage.PATH)
    await give_trophy(arcade, PLAYER, 30)
    night = await arcade.nights.open(PLAYER, Plan(Format.DUELS))
    await arcade.nights.join(RIVAL, night.saved.id)
    await arcade.nights.start(PLAYER, night.saved.id)
    eraser = replace(PLAYER, id=700_000_000_000_000_003, name="eraser")
    await arcade.expeditions.start_daily(eraser)
    await erase(arcade, eraser)
