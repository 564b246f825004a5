"""Throughput with many stored players, against that with only the active ones."""

import asyncio
import sys
from contextlib import AsyncExitStack

from benchmarks.load import ACTIVE_PLAYERS, HEADING, Contender, Load, attacks, compare, crowd, walks
from benchmarks.rig import open_rig, scratch_folder
from engines.battle.rules import Move
from loopback import Discord, Player
from services.arcade import Arcade, open_arcade
from services.common.caller import Caller

_AT_ONCE = 250


async def store_players(database_url: str, count: int) -> None:
    players = crowd(count)
    async with open_arcade(database_url, seed=1) as arcade:
        for first in range(0, count, _AT_ONCE):
            await asyncio.gather(*(_play(arcade, player) for player in players[first : first + _AT_ONCE]))


async def _play(arcade: Arcade, player: Player) -> None:
    """Leave a finished battle and an adventure behind."""
    caller = Caller(player.id, "Player", player.channel_id, player.guild_id)
    await arcade.battles.start(caller)
    await arcade.battles.play(caller, Move.FORFEIT)
    await arcade.adventures.view(caller)


def _both_games(discord: Discord, players: list[Player]) -> Load:
    battle, adventure = attacks(discord, players), walks(discord, players)
    while True:
        yield next(battle)
        yield next(adventure)


async def run(many: int, rounds: int, commands: int) -> None:
    counts, contenders = (ACTIVE_PLAYERS, many), []
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(scratch_folder())
        for count in counts:
            url = f"sqlite+aiosqlite:///{folder / f'{count}.db'}"
            print(f"Storing {count:,} players…", file=sys.stderr)
            await store_players(url, count)
            rig = await stack.enter_async_context(open_rig(DATABASE_URL=url))
            active = crowd(step=count // ACTIVE_PLAYERS)
            contenders.append(Contender(rig, _both_games(rig.discord, active)))
        results = await compare(contenders, rounds, commands)
    print(f"| Stored players {HEADING} Throughput ratio |\n{'|--:' * 6}|")
    for count, figures in zip(counts, results, strict=True):
        print(f"| {count:,} {figures} {figures.rate / results[0].rate:.2f} |")


def main(many: int = 100_000, rounds: int = 5, commands: int = 5000) -> None:
    asyncio.run(run(many, rounds, commands))


if __name__ == "__main__":
    main()
