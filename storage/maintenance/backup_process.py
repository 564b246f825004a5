"""Writes a daily backup in a process of its own, so that the copying takes no time from the games."""

import asyncio
import json
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from sqlalchemy import URL

from engines.common.errors import Refusal
from storage.db.connections import parse_url
from storage.db.errors import CannotOpen
from storage.db.files import LOW_DISK_BYTES
from storage.maintenance.backups import check_exists
from storage.maintenance.migrating import write_copy


async def write_in_a_process(url: URL, draft: Path) -> None:
    """Fill the draft with a checked copy. Cancelling this ends the process."""
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", __name__, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
    )
    try:
        # Not as arguments, where any user of the machine could read the password.
        job = json.dumps([url.render_as_string(hide_password=False), str(draft)])
        _, complaint = await process.communicate(job.encode())
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
    if process.returncode:
        cause = complaint.decode(errors="replace").strip()
        raise CannotOpen(cause or f"Its process ended with code {process.returncode}.")


async def _write(url: URL, draft: Path) -> None:
    def spare_the_disk(_done: int, _total: int) -> None:
        if shutil.disk_usage(draft.parent).free < LOW_DISK_BYTES:
            raise CannotOpen(
                f"It would leave under {LOW_DISK_BYTES >> 20} MB free in {draft.parent}; make room."
            )
        # Written out all at once, a large copy would hold up the commits of the moves behind it.
        os.fsync(written.fileno())

    await check_exists(url)
    with draft.open("r+b") as written:
        await write_copy(url, draft, spare_the_disk)


def _main() -> None:
    if sys.platform != "win32":
        os.nice(10)
    url, draft = json.load(sys.stdin)
    try:
        asyncio.run(_write(parse_url(url), Path(draft)))
    except Refusal as refusal:
        sys.exit(str(refusal))


if __name__ == "__main__":
    _main()
