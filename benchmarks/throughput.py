"""Tricade's throughput and waits, beside those of a discord.py bot that does nothing."""

import asyncio

from benchmarks.load import HEADING, Contender, attacks, compare, crowd, repeats, walks
from benchmarks.rig import IDLE_BOT, open_rig


async def run(rounds: int, commands: int) -> None:
    async with open_rig(IDLE_BOT) as idle, open_rig() as tricade:
        contenders = {
            "Do-nothing bot, a fixed card": Contender(idle, repeats("card", idle.discord, crowd())),
            "Do-nothing bot, one word": Contender(idle, repeats("ping", idle.discord, crowd())),
            "`/battle attack`": Contender(tricade, attacks(tricade.discord, crowd())),
            "`/go`": Contender(tricade, walks(tricade.discord, crowd())),
        }
        results = await compare(list(contenders.values()), rounds, commands)
    ceiling = results[0]
    print(f"| Load {HEADING} Throughput ratio | p99 ratio |\n|---{'|--:' * 6}|")
    for name, figures in zip(contenders, results, strict=True):
        print(f"| {name} {figures} {figures.rate / ceiling.rate:.2f} | {figures.p99 / ceiling.p99:.1f} |")


def main(rounds: int = 5, commands: int = 5000) -> None:
    asyncio.run(run(rounds, commands))


if __name__ == "__main__":
    main()
