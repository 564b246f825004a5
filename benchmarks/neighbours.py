"""How long one server waits while another does its worst, within every limit."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count

import psutil

from benchmarks.adventure import corridor
from benchmarks.rig import Rig, open_rig, scratch_folder
from loopback import Discord, Player, snowflake
from services.common.caller import Caller
from services.common.uploads import Uploads
from storage.opening import open_database
from storage.records.admin.uploads import UploadKind

NOISY, QUIET = 11 << 40, 12 << 40
SLOW_SERVERS = [n << 40 for n in range(13, 17)]
LARGE_WORLDS, LARGE_ROOMS = 5, 9600
_CELLAR = (
    '<room name="Hall"><exit direction="down" to="cellar"/></room><room name="Cellar" dark="yes">'
    + "".join(f'<item name="jar {n}"/>' for n in range(4000))
    + "</room>"
    + '<each-turn if="dark"><say>Drip.</say></each-turn>' * 4000
)
_ECHO = (
    f'<room name="Hall"><description>{"echo " * 40_000}</description>'
    f"""<before verb="listen">{'<teleport to="hall"/>' * 4000}</before></room>"""
)
_COUNTERS = range(9000)
_LEDGER = (
    "".join(f'<counter id="c{n}"/>' for n in _COUNTERS)
    + '<room name="Hall"><before verb="listen">'
    + "".join(f'<add counter="c{n}"/>' for n in _COUNTERS)
    + "</before></room>"
)
"""Its save grows to 2 MB, with the steps that are kept for undo."""


async def store_worlds(url: str) -> None:
    worlds = {(QUIET, "own"): corridor(50), (NOISY, "ring"): corridor(60)}
    worlds |= {(NOISY, f"large-{n}"): corridor(LARGE_ROOMS) for n in range(LARGE_WORLDS)}
    for name, body in (("cellar", _CELLAR), ("echo", _ECHO), ("ledger", _LEDGER)):
        worlds[NOISY, name] = f'<world format="1">{body}</world>'
    worlds |= {(guild_id, "cellar"): worlds[NOISY, "cellar"] for guild_id in SLOW_SERVERS}
    async with open_database(url) as database:
        for (guild_id, name), xml in worlds.items():
            await Uploads(database, UploadKind.WORLD).store(Caller(1, "", 1, guild_id), name, 1, xml.encode())


async def enter(discord: Discord, guild_id: int, world: str) -> Player:
    player = Player(snowflake(), guild_id + 1, guild_id)
    await discord.command(player, "adventure start", world=world).answer()
    return player


async def slow_moves(discord: Discord) -> str:
    player = await enter(discord, NOISY, "cellar")
    await asyncio.gather(*(discord.command(player, "go", direction="down").answer() for _ in range(3)))
    return "Three moves that run out of time"


async def four_slow_servers(discord: Discord) -> str:
    players = [await enter(discord, guild_id, "cellar") for guild_id in SLOW_SERVERS]
    await asyncio.gather(*(discord.command(each, "go", direction="down").answer() for each in players * 2))
    return "Four servers at once, each with two such moves"


async def huge_replies(discord: Discord) -> str:
    player = await enter(discord, NOISY, "echo")
    for _ in range(3):
        await discord.command(player, "do", command="listen").answer()
    return "Three moves that run out of memory"


async def many_maps(discord: Discord) -> str:
    player, asked = await enter(discord, NOISY, "ring"), []
    for _ in range(3):
        await discord.command(player, "do", command="e. " * 20).answer()
    for _ in range(80):
        asked.append(discord.command(player, "map"))
        await asyncio.sleep(1 / 8)
    await asyncio.gather(*(exchange.answer() for exchange in asked))
    return "Eight maps a second"


async def large_worlds(discord: Discord) -> str:
    players = [await enter(discord, NOISY, f"large-{n}") for n in range(LARGE_WORLDS)]
    began, rounds = time.monotonic(), 20
    for player in players * rounds:
        await discord.command(player, "go", direction="east").answer()
    each = (time.monotonic() - began) / (rounds * LARGE_WORLDS)
    return f"Five 3.5 MB worlds in turn ({each * 1e3:.0f} ms a move)"


async def large_saves(discord: Discord) -> str:
    player = await enter(discord, NOISY, "ledger")
    for _ in range(10):
        await discord.command(player, "do", command="listen").answer()
    await asyncio.gather(*(discord.command(player, "do", command="listen").answer() for _ in range(20)))
    return "Twenty moves at once on a 2 MB save"


async def many_puzzles(discord: Discord) -> str:
    players = [Player(snowflake(), NOISY + 1, NOISY) for _ in range(3)]
    await asyncio.gather(*(discord.command(each, "battle start", seed=13).answer() for each in players * 30))
    return "Ninety slow puzzles at once"


async def many_commands(discord: Discord) -> str:
    players, asked = [Player(snowflake(), NOISY + 1, NOISY) for _ in range(100)], []
    for _ in range(50):
        for some in (players[::2], players[1::2]):
            asked += [discord.command(each, "profile") for each in some]
            await asyncio.sleep(0.1)
    await asyncio.gather(*(exchange.answer() for exchange in asked))
    return "A hundred players, each with five commands a second"


NUISANCES = (
    slow_moves,
    four_slow_servers,
    huge_replies,
    many_maps,
    large_worlds,
    large_saves,
    many_puzzles,
    many_commands,
)


def family_mib(rig: Rig) -> float:
    total = 0
    for process in (rig.process, *rig.process.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 2**20


async def measure(url: str, nuisance: Callable[[Discord], Awaitable[str]]) -> str:
    async with open_rig(DATABASE_URL=url) as rig:
        discord = rig.discord
        for guild_id in (NOISY, QUIET, *SLOW_SERVERS):
            discord.gateway.join(guild_id)
        neighbour = await enter(discord, QUIET, "own")
        probes = [("battle attack", {}), ("go", {"direction": "east"})]
        longest, peak = [0.0, 0.0], 0.0
        noise = asyncio.ensure_future(nuisance(discord))
        for turn in count():
            if noise.done():
                break
            (command, options), began = probes[turn % 2], time.monotonic()
            await discord.command(neighbour, command, **options).answer()
            longest[turn % 2] = max(longest[turn % 2], time.monotonic() - began)
            peak = max(peak, family_mib(rig))
            await asyncio.sleep(0.12)  # under the flood limit
        return f"| {noise.result()} | {longest[0]:.2f} | {longest[1]:.2f} | {peak:.0f} |"


def main() -> None:
    print("| One server's load | Another's battle (s) | Another's uploaded world (s) | Peak memory (MiB) |")
    print("|---|--:|--:|--:|")
    with scratch_folder() as folder:
        url = f"sqlite+aiosqlite:///{folder / 'games.db'}"
        asyncio.run(store_worlds(url))
        for nuisance in NUISANCES:
            print(asyncio.run(measure(url, nuisance)), flush=True)


if __name__ == "__main__":
    main()
