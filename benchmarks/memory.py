"""The bot's resident memory as it meets more players, and then more servers."""

import asyncio
from collections.abc import Sequence

from benchmarks.load import Load, drive
from benchmarks.rig import open_rig
from loopback import Discord, Player, snowflake


def _first_moves(discord: Discord, players: Sequence[Player]) -> Load:
    for player in players:
        yield discord.command(player, "battle attack")
        yield discord.command(player, "go", direction="north")


def _joining(discord: Discord, servers: int) -> Load:
    """Each new server has one command sent in it, by a player who is known already."""
    for number in range(1, servers + 1):
        guild_id = snowflake()
        discord.gateway.join(guild_id)
        yield discord.command(Player(number, guild_id + 1, guild_id), "battle attack")


async def run(steps: Sequence[tuple[int, int]]) -> None:
    print("| Players seen | Servers | Resident memory (MiB) |\n|--:|--:|--:|")
    async with open_rig() as rig:
        seen, joined = 0, 1
        for players, servers in steps:
            await drive(_first_moves(rig.discord, [Player(n + 1) for n in range(seen, players)]))
            await drive(_joining(rig.discord, servers - joined))
            seen, joined = players, servers
            print(f"| {players:,} | {servers:,} | {rig.resident_mib:.0f} |", flush=True)


def main(players: int = 50_000, servers: int = 2500) -> None:
    """Discord allows a shard 2,500 servers."""
    more_players = [(count, 1) for count in (0, players // 50, players // 5, players // 2, players)]
    asyncio.run(run([*more_players, (players, servers * 2 // 5), (players, servers)]))


if __name__ == "__main__":
    main()
