"""A bot as a child process that can reach only the stand-in."""

import asyncio
import os
import sysconfig
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from loopback.model import PATIENCE_SECONDS, snowflake, until
from loopback.server import Discord

TRICADE = str(Path(sysconfig.get_path("scripts")) / "tricade")

# Nothing else is inherited, so that a developer's own token and database stay out of reach.
_INHERITED = ("PATH", "HOME", "LANG", "LD_LIBRARY_PATH", "PYTHONPATH", "SYSTEMROOT", "TMPDIR")


class Process:
    def __init__(self, discord: Discord, child: asyncio.subprocess.Process, log: Path) -> None:
        self.child = child
        self._discord = discord
        self._log = log
        self._earlier_logins = len(discord.gateway.logins)

    @property
    def output(self) -> str:
        """Standard output and standard error so far."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    async def connected(self, logins: int = 1) -> None:
        """Wait until the gateway has had that many log-ins, one for each shard, since this process began."""
        seen, wanted = self._discord.gateway.logins, self._earlier_logins + logins
        await until(lambda: len(seen) >= wanted or self.child.returncode is not None)
        if len(seen) < wanted:
            raise RuntimeError(f"The bot exited with {self.child.returncode}:\n{self.output}")

    async def exit_code(self) -> int:
        return await asyncio.wait_for(self.child.wait(), PATIENCE_SECONDS)


@asynccontextmanager
async def launch(discord: Discord, folder: Path, *command: str, **settings: str) -> AsyncIterator[Process]:
    """Run a command in `folder`, which also gets its log. Leaving kills it, if it still runs.

    `settings` are environment variables; an empty one counts as unset. Its input is `child.stdin`.
    """
    inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    log = folder / f"{snowflake()}.log"
    with log.open("wb") as output:
        child = await asyncio.create_subprocess_exec(
            *command,
            cwd=folder,
            env=inherited | discord.environment | settings,
            stdin=asyncio.subprocess.PIPE,
            stdout=output,
            stderr=output,
            start_new_session=True,  # or a prompt for a secret would read the developer's terminal
        )
    try:
        yield Process(discord, child, log)
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.wait()
