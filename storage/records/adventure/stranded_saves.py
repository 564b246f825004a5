"""Finds the saves that cannot be played: their world is gone, or a later edition's save replaced them."""

from sqlalchemy import exists

from storage.db.database import Database
from storage.db.pruning import Outdated, update_in_steps
from storage.records.admin.uploads import UploadKind
from storage.schema.admin import uploads
from storage.schema.adventure import adventures

_OTHERS = adventures.alias("others")
_ITS_WORLD = exists().where(
    uploads.c.guild_id == adventures.c.world_guild_id,
    uploads.c.kind == UploadKind.WORLD,
    uploads.c.name == adventures.c.world,
)
_A_LATER_SAVE = exists().where(
    *(_OTHERS.c[name] == adventures.c[name] for name in ("owner_id", "world_guild_id", "world")),
    _OTHERS.c.edition != adventures.c.edition,
    _OTHERS.c.active | (_OTHERS.c.played_at > adventures.c.played_at),
)
_IS_REPLACED = (
    ~adventures.c.active & _A_LATER_SAVE & ~_ITS_WORLD.where(uploads.c.edition == adventures.c.edition)
)
_IS_STRANDED = (adventures.c.world_guild_id > 0) & (~_ITS_WORLD | _IS_REPLACED)


async def mark(database: Database, now: float) -> None:
    """Note when each save was first found stranded, and forget that of those whose world is back."""
    since = adventures.c.stranded_at
    await update_in_steps(database, adventures, since.is_(None) & _IS_STRANDED, stranded_at=int(now))
    await update_in_steps(database, adventures, since.is_not(None) & ~_IS_STRANDED, stranded_at=None)


def stranded_before(moment: float) -> Outdated:
    return Outdated(adventures, (adventures.c.stranded_at < int(moment)) & _IS_STRANDED)
