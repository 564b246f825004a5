"""Many races at once under rate limits like Discord's: how steadily the boards are drawn."""

import asyncio
import sys
from dataclasses import replace
from itertools import pairwise
from math import ceil
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

from benchmarks.rig import TRICADE_RUN, Rig, open_rig
from engines.race.waves import MIN_SECONDS
from loopback import PATIENCE_SECONDS, Discord, Exchange, Player, snowflake

RACERS = 3
STEADY_SECONDS = 2
_UNLIMITED = "from services.race import venues; venues.MAX_RACES = 10**6; from bot.cli import main; main()"
UNLIMITED_BOT = (sys.executable, "-c", _UNLIMITED, "run")
STARTS_A_SECOND = 30
"""Nearly three times the rate that keeps 1,000 races of the usual length running."""
SECONDS_BETWEEN_WORDS = (1.0, 2.0)
"""In a channel, from all of its racers together."""


async def race(discord: Discord, starter: Player, number: int, seconds: int) -> Exchange:
    """Play until the result is shown. The chat pushes the board up, so the bot also has to post it anew."""
    rng = Random(number)
    await asyncio.sleep(number / STARTS_A_SECOND)
    exchange = discord.command(starter, "race start", difficulty="easy", seconds=seconds)
    if "GET READY" not in (answer := (await exchange.answer()).text):
        raise RuntimeError(f"A race was refused: {answer}")
    async with asyncio.timeout(seconds + 3 * PATIENCE_SECONDS):
        while "Restart" not in (board := exchange.shown[-1][1]).buttons:
            racer = replace(starter, id=starter.id + rng.randrange(RACERS))
            discord.say(racer, rng.choice(board.ships or ["ready"]))
            await asyncio.sleep(rng.uniform(*SECONDS_BETWEEN_WORDS))
    return exchange


class Figures(NamedTuple):
    races: int
    servers: int
    gaps: list[float]
    """Those that fell while every race was running."""
    requests: int
    limited: float
    cpu: float
    """The share of a core, while every race was running."""
    cpu_a_frame: float
    """In seconds, with the shots, starts and saves that go with it."""

    def __str__(self) -> str:
        gaps = (median(self.gaps), quantiles(self.gaps, n=100)[-1], max(self.gaps))
        spread = " | ".join(f"{gap:.2f}" for gap in gaps)
        costs = f"{self.requests:,} | {self.limited:.2%} | {self.cpu:.0%} | {self.cpu_a_frame * 1000:.2f}"
        return f"| {self.races:,} | {self.servers:,} | {spread} | {costs} |"


async def measure(races: int, servers: int, command: tuple[str, ...] = TRICADE_RUN) -> Figures:
    async with open_rig(command, rate_limits=True) as rig:
        discord, guilds = rig.discord, [snowflake() for _ in range(servers)]
        for guild_id in guilds:
            discord.gateway.join(guild_id)
        await rig.until_idle()
        starters = [Player(snowflake(), snowflake(), guilds[n % servers]) for n in range(races)]
        starting = ceil(races / STARTS_A_SECOND)
        cpu_before = rig.cpu_seconds
        playing = [race(discord, who, n, starting + MIN_SECONDS) for n, who in enumerate(starters)]
        share, played = await asyncio.gather(_cpu_share(rig, after=starting), asyncio.gather(*playing))
        cpu = rig.cpu_seconds - cpu_before
    frames = [[at for at, _ in one.shown[:-1]] for one in played]
    last_start, first_end = max(times[0] for times in frames), min(times[-1] for times in frames)
    if last_start >= first_end:
        raise RuntimeError("A race ended before the last had started.")
    pairs = [pair for times in frames for pair in pairwise(times)]
    gaps = [after - before for before, after in pairs if last_start <= before <= first_end]
    responses = discord.rest.responses
    limited = sum(count for (_, status), count in responses.items() if status == 429) / responses.total()
    return Figures(races, servers, gaps, responses.total(), limited, share, cpu / len(pairs))


async def _cpu_share(rig: Rig, *, after: float) -> float:
    await asyncio.sleep(after)
    before = rig.cpu_seconds
    await asyncio.sleep(MIN_SECONDS)
    return (rig.cpu_seconds - before) / MIN_SECONDS


def main(races: int = 200, most: int = 1000) -> None:
    """After `races`, it tries the `most`, then fewer until all start and their frames are steady."""
    columns = "Races, Servers, Median gap (s), p99 gap (s), Longest gap (s), Requests, Rate-limited, CPU"
    print(f"| {columns.replace(',', ' |')} | CPU a frame (ms) |\n{'|--:' * 9}|")
    for servers in (races, max(races // 10, 1)):
        print(asyncio.run(measure(races, servers)), flush=True)
    for count in range(most, races, -races):
        try:
            print(figures := asyncio.run(measure(count, count, UNLIMITED_BOT)), flush=True)
        except (RuntimeError, TimeoutError):
            print(f"| {count:,} | {count:,} | Not all of them started and ended |", flush=True)
            continue
        if median(figures.gaps) <= STEADY_SECONDS:
            print(f"\nThe largest number tried that holds a {STEADY_SECONDS} s median frame: {count:,}.")
            break


if __name__ == "__main__":
    main()
