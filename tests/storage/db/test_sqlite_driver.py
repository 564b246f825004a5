import asyncio

import pytest

from storage.db.sqlite_driver import OneHopConnection


async def test_a_close_that_is_cancelled_and_then_forced_still_ends(tmp_path):
    """SQLAlchemy does this to the connection of a read that is under way when the bot stops."""
    (file := tmp_path / "games.db").touch()
    connection = await OneHopConnection(file, wait=1)
    closing = asyncio.create_task(connection.close())
    await asyncio.sleep(0)
    connection.stop()
    closing.cancel()
    await asyncio.wait([closing], timeout=10)
    with pytest.raises(asyncio.CancelledError):
        closing.result()
