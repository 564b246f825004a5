"""A file that came with a command: its name, and its bytes."""

import discord

from cogs.kit.sending import NETWORK_ERRORS
from engines.common.errors import Refusal
from engines.common.messages import msg
from services.arcade import Arcade
from services.common.caller import Caller
from services.workers import UPLOADING


async def download(arcade: Arcade, who: Caller, file: discord.Attachment, limit: int) -> bytes:
    """Fetch a file, holding a place in the uploads' queue so that few are in memory at once."""
    if file.size > limit:
        raise Refusal(msg("That file is too large: the limit is {limit} MiB.", limit=limit >> 20))
    try:
        with arcade.worlds.workers.place(who.origin, UPLOADING):
            return await file.read()
    except NETWORK_ERRORS:
        raise Refusal(msg("I could not fetch that file from Discord. Please upload it again.")) from None


def given_name(file: discord.Attachment) -> str:
    """Return a file's own name. Discord reduces it to ASCII, and keeps the real one as the title."""
    if not file.title:
        return file.filename
    _, dot, ending = file.filename.rpartition(".")
    suffix = f".{ending}" if dot else ""
    return file.title.removesuffix(suffix) + suffix
