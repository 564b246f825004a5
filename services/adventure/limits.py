"""How much a player and a server can store in the saves of uploaded worlds."""

from sqlalchemy.ext.asyncio import AsyncConnection

from engines.common.errors import Refusal
from engines.common.messages import msg
from storage.records.adventure import saves
from storage.records.adventure.saves import SavedAdventure

BLOCK_BYTES = 16 << 10
"""A save counts in whole blocks, so that the totals are read only when it is new or has grown by one."""
MAX_OWNER_MIB = 32
MAX_SERVER_MIB = 1024


def counted_size(size: int) -> int:
    return -(-size // BLOCK_BYTES) * BLOCK_BYTES


async def check_room(connection: AsyncConnection, saved: SavedAdventure, growth: int) -> None:
    """Refuse to let a save grow by that many bytes, if that would pass a limit."""
    if growth <= 0:
        return
    if await saves.size_of_owner(connection, saved.owner_id) + growth > MAX_OWNER_MIB << 20:
        raise Refusal(
            msg(
                "Your saves in uploaded worlds have reached their limit of {limit} MiB, "
                "so nothing has changed. Restarting a long story frees its space.",
                limit=MAX_OWNER_MIB,
            )
        )
    if await saves.size_of_server(connection, saved.world.guild_id) + growth > MAX_SERVER_MIB << 20:
        raise Refusal(
            msg(
                "The saves in this server's worlds have reached their limit of {limit} MiB, "
                "so nothing has changed. The built-in stories can still be played.",
                limit=MAX_SERVER_MIB,
            )
        )
