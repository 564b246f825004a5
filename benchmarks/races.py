"""Many races at once under rate limits like Discord's: how steadily the boards are drawn."""

import asyncio
import time
from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import median, quantiles

from benchmarks.rig import open_rig
from engines.race.waves import MIN_SECONDS
from loopback import PATIENCE_SECONDS, Discord, Exchange, Player, snowflake

RACERS = 3
SECONDS_BETWEEN_WORDS = (1.0, 2.0)
"""In a channel, from all of its racers together."""


async def race(discord: Discord, starter: Player, rng: Random) -> Exchange:
    """Play until the result is shown. The chat pushes the board up, so the bot also has to post it anew."""
    await asyncio.sleep(rng.uniform(0, 3))
    exchange = discord.command(starter, "race start", difficulty="easy", seconds=MIN_SECONDS)
    await exchange.answer()
    async with asyncio.timeout(MIN_SECONDS + 3 * PATIENCE_SECONDS):
        while "Restart" not in (board := exchange.shown[-1][1]).buttons:
            racer = replace(starter, id=starter.id + rng.randrange(RACERS))
            discord.say(racer, rng.choice(board.ships or ["ready"]))
            await asyncio.sleep(rng.uniform(*SECONDS_BETWEEN_WORDS))
    return exchange


async def measure(races: int, servers: int) -> str:
    async with open_rig(rate_limits=True) as rig:
        discord, guilds = rig.discord, [snowflake() for _ in range(servers)]
        for guild_id in guilds:
            discord.gateway.join(guild_id)
        starters = [Player(snowflake(), snowflake(), guilds[n % servers]) for n in range(races)]
        began, cpu_before = time.monotonic(), rig.cpu_seconds
        played = await asyncio.gather(*(race(discord, who, Random(n)) for n, who in enumerate(starters)))
        cpu = (rig.cpu_seconds - cpu_before) / (time.monotonic() - began)
    gaps = [after - before for one in played for (before, _), (after, _) in pairwise(one.shown[:-1])]
    responses = discord.rest.responses
    limited = sum(count for (_, status), count in responses.items() if status == 429) / responses.total()
    spread = " | ".join(f"{gap:.2f}" for gap in (median(gaps), quantiles(gaps, n=100)[-1], max(gaps)))
    return f"| {races} | {servers} | {spread} | {responses.total():,} | {limited:.2%} | {cpu:.0%} |"


def main(races: int = 200) -> None:
    print(
        "| Races | Servers | Median gap (s) | p99 gap (s) | Longest gap (s) | Requests | Rate-limited | CPU |"
    )
    print(f"{'|--:' * 8}|")
    for servers in (races, max(races // 10, 1)):
        print(asyncio.run(measure(races, servers)), flush=True)


if __name__ == "__main__":
    main()
