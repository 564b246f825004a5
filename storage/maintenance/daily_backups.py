"""The backups that a running bot makes by itself."""

import asyncio
import logging

from storage.db import files
from storage.db.errors import CannotOpen
from storage.maintenance.backup_process import write_in_a_process
from storage.maintenance.copies import DAY_SECONDS, Copies

log = logging.getLogger(__name__)

_FIRST_SECONDS = 5
"""The start has the machine to itself for this long."""
_RETRY_SECONDS = 15 * 60


async def keep_backed_up(copies: Copies, keep: int, *, makes_them: bool) -> None:
    """Back up daily and delete old copies, until cancelled. No failure ends it.

    Of the processes that share a database one `makes_them`, but each may have old copies to delete.
    """
    await asyncio.sleep(_FIRST_SECONDS)
    while True:
        wait: float = _RETRY_SECONDS
        try:
            await asyncio.to_thread(copies.delete_abandoned_drafts)
            if makes_them:
                wait = min(wait, await _back_up_if_due(copies))
            await asyncio.to_thread(copies.delete_old, keep)  # never reached while backups fail
        except (CannotOpen, OSError) as error:
            log.error("The daily backup failed, and is tried again in %d minutes. %s", wait // 60, error)
        await asyncio.sleep(wait)


async def _back_up_if_due(copies: Copies) -> float:
    """Return the seconds until the next one is due."""
    age = await asyncio.to_thread(copies.newest_age)
    if age is not None and age < DAY_SECONDS:
        return DAY_SECONDS - age
    with files.draft_in_own_folder(copies.folder) as draft:
        await write_in_a_process(copies.url, draft)
        backup = draft.replace(copies.new_daily())
    log.info("Backed up the database to %s.", backup)
    return DAY_SECONDS
