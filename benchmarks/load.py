"""Keeps a bot busy with commands, and times the answers."""

import asyncio
import gc
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from statistics import median, quantiles
from typing import NamedTuple

from benchmarks.rig import Rig
from loopback import Discord, Exchange, Message, Player

IN_FLIGHT = 50
ACTIVE_PLAYERS = 1000
"""Enough that none of them comes near the limit on one player's pace."""
HEADING = "| Commands a second | p50 (ms) | p99 (ms) | CPU a command (µs) |"

Load = Iterator[Exchange]
"""Sends one more command each time that it is advanced."""


class Figures(NamedTuple):
    rate: float
    p50: float
    p99: float
    cpu: float

    def __str__(self) -> str:
        return f"| {self.rate:,.0f} | {self.p50 * 1e3:.0f} | {self.p99 * 1e3:.0f} | {self.cpu * 1e6:.0f} |"


@dataclass(frozen=True, slots=True)
class Contender:
    rig: Rig
    load: Load


def crowd(size: int = ACTIVE_PLAYERS, step: int = 1) -> list[Player]:
    return [Player(number * step) for number in range(1, size + 1)]


def repeats(name: str, discord: Discord, players: Sequence[Player]) -> Load:
    return (discord.command(player, name) for player in cycle(players))


def attacks(discord: Discord, players: Sequence[Player]) -> Load:
    """An attack starts a new battle when the last one is over."""
    return repeats("battle attack", discord, players)


def walks(discord: Discord, players: Sequence[Player]) -> Load:
    ways = cycle(("north", "south"))
    return (discord.command(player, "go", direction=way) for way in ways for player in players)


async def drive(load: Iterable[Exchange]) -> list[float]:
    """Keep IN_FLIGHT commands unanswered until the load runs out. Returns the wait for each."""
    remaining, waits = iter(load), list[float]()

    async def keep_one_in_flight() -> None:
        sent = time.monotonic()
        for exchange in remaining:
            _check_played(await exchange.answer())
            waits.append(exchange.shown[0][0] - sent)
            sent = time.monotonic()

    async with asyncio.TaskGroup() as group:
        for _ in range(IN_FLIGHT):
            group.create_task(keep_one_in_flight())
    return waits


async def compare(contenders: Sequence[Contender], rounds: int, commands: int) -> list[Figures]:
    """The medians of several rounds. The contenders take turns, so that a busy spell hits them alike."""
    for contender in contenders:
        await _measure(contender, commands)  # warms up
    results = [[await _measure(contender, commands) for contender in contenders] for _ in range(rounds)]
    return [Figures(*map(median, zip(*own, strict=True))) for own in zip(*results, strict=True)]


async def _measure(contender: Contender, commands: int) -> Figures:
    # A pause in this process would be counted as the bot's.
    gc.collect()
    gc.disable()
    try:
        began, cpu_before = time.monotonic(), contender.rig.cpu_seconds
        waits = await drive(islice(contender.load, commands))
        seconds, cpu = time.monotonic() - began, contender.rig.cpu_seconds - cpu_before
    finally:
        gc.enable()
    return Figures(commands / seconds, median(waits), quantiles(waits, n=100)[-1], cpu / commands)


def _check_played(answer: Message) -> None:
    """A refusal is cheap, so it must not pass for a move. Every game's card has buttons."""
    if not answer.buttons and answer.text != "pong":
        raise RuntimeError(f"The bot did not play a move: {answer.text}")
