"""A whole shard's daily posts come due in one minute, under rate limits like Discord's, while people play."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from statistics import median, quantiles

from benchmarks.load import Load, attacks, crowd
from benchmarks.rig import Rig, open_rig, scratch_folder
from engines.battle.rules import Move
from loopback import snowflake
from services.arcade import open_arcade
from services.common import days
from services.common.caller import Caller

MOVES_A_SECOND = 20
_AT_ONCE = 100
_LEAD_SECONDS, _QUIET_SECONDS = 90, 20


async def _set_up(url: str, guilds: list[int]) -> int:
    """Give each server a result and a daily post. Returns when the posts are due."""
    admins = [Caller(guild_id, "Admin", guild_id + 1, guild_id) for guild_id in guilds]

    async def each(step: Callable[[Caller], Awaitable[object]]) -> None:
        for first in range(0, len(admins), _AT_ONCE):
            await asyncio.gather(*map(step, admins[first : first + _AT_ONCE]))

    async with open_arcade(url) as arcade:
        await each(arcade.battles.start)
        await each(lambda admin: arcade.battles.play(admin, Move.FORFEIT))
        due_at = (days.now() + _LEAD_SECONDS) // 60 * 60 + 60
        minute = due_at % days.DAY_SECONDS // 60
        await each(lambda admin: arcade.posts.turn_on(admin, admin.channel_id, minute, None))
    return due_at


async def _play(rig: Rig, load: Load, is_over: Callable[[], bool]) -> str:
    """Moves at a steady pace, and how long their answers took."""

    async def move() -> float:
        sent, exchange = time.monotonic(), next(load)
        await exchange.answer()
        return exchange.shown[0][0] - sent

    moves, began, cpu_before = [], time.monotonic(), rig.cpu_seconds
    while not is_over():
        moves.append(asyncio.create_task(move()))
        await asyncio.sleep(1 / MOVES_A_SECOND)
    waits, seconds = await asyncio.gather(*moves), time.monotonic() - began
    p50, p99, cpu = median(waits), quantiles(waits, n=100)[-1], (rig.cpu_seconds - cpu_before) / seconds
    return f"| {seconds:.0f} | {p50 * 1e3:.0f} | {p99 * 1e3:.0f} | {cpu:.0%} |"


async def run(servers: int) -> None:
    guilds = [snowflake() + (number << 22) for number in range(servers)]
    with scratch_folder() as folder:
        url = f"sqlite+aiosqlite:///{folder / 'games.db'}"
        due_at = await _set_up(url, guilds)
        async with open_rig(rate_limits=True, DATABASE_URL=url) as rig:
            rest, load = rig.discord.rest, attacks(rig.discord, crowd())
            for guild_id in guilds:
                rig.discord.gateway.join(guild_id)
            await asyncio.sleep(due_at - _QUIET_SECONDS - days.now())
            before = await _play(rig, load, lambda: days.now() >= due_at)
            during = await _play(
                rig, load, lambda: rest.responses["post", 200] >= servers or days.now() > due_at + servers
            )
            await asyncio.sleep(2)
    print("| Moves | Seconds | p50 (ms) | p99 (ms) | CPU |\n|---|--:|--:|--:|--:|")
    print(f"| Before the posts {before}\n| During the posts {during}")
    answers = Counter({status: count for (route, status), count in rest.responses.items() if route == "post"})
    print(f"\n{servers:,} servers: {answers[200]:,} posts, and {answers[429]:,} rate-limited.")


def main(servers: int = 2500) -> None:
    asyncio.run(run(servers))


if __name__ == "__main__":
    main()
