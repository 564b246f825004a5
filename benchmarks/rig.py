"""A bot process beside a loopback server of its own."""

import asyncio
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from loopback import TRICADE, Discord, launch, open_discord

_IDLE_CPU_SECONDS = 0.03
TRICADE_RUN = (TRICADE, "run")
IDLE_BOT = (sys.executable, str(Path(__file__).with_name("idle_bot.py")))


@dataclass(frozen=True, slots=True)
class Rig:
    discord: Discord
    process: psutil.Process

    @property
    def cpu_seconds(self) -> float:
        times = self.process.cpu_times()
        return times.user + times.system

    @property
    def resident_mib(self) -> float:
        return self.process.memory_info().rss / 2**20

    async def until_idle(self) -> None:
        """Wait while a bot that has just started reads its servers and uploads its art."""
        used = 0.0
        while self.cpu_seconds - used > _IDLE_CPU_SECONDS:
            used = self.cpu_seconds
            await asyncio.sleep(3)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Not in the system's temporary folder, which may be held in memory and make every commit free."""
    with TemporaryDirectory(prefix=".bench-", dir=Path.cwd()) as name:
        yield Path(name)


@asynccontextmanager
async def open_rig(
    command: tuple[str, ...] = TRICADE_RUN, *, rate_limits: bool = False, **settings: str
) -> AsyncIterator[Rig]:
    with scratch_folder() as folder:
        async with (
            open_discord(rate_limits=rate_limits) as discord,
            launch(discord, folder, *command, **settings) as bot,
        ):
            await bot.connected()
            try:
                yield Rig(discord, psutil.Process(bot.child.pid))
            except Exception as error:
                error.add_note(f"The end of the bot's log:\n{bot.output[-3000:]}")
                raise
