"""Photographs cards in SimCord's preview, which draws them much as Discord would."""

import shutil
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from functools import partialmethod
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PIL import Image
from playwright.async_api import BrowserType
from simcord.backend.cdn import CDN_BASE

from cogs.kit import art
from services.arcade import open_arcade
from tests.cogs.discord_server import Server, answer_to, run_server

PHONE, DESKTOP = 360, 760
_GAP = 12


@asynccontextmanager
async def studio(seed: int) -> AsyncIterator[Server]:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if chromium is None:
        raise SystemExit("Screenshots need Chromium on PATH.")
    launch = partialmethod(BrowserType.launch, executable_path=chromium)
    with TemporaryDirectory() as folder, patch.object(BrowserType, "launch", launch):
        async with open_arcade(f"sqlite:///{folder}/games.db", seed) as arcade, run_server(arcade) as server:
            await art.refresh_emojis(server.env.bot)
            yield server


async def photograph(server: Server, shown: object, width: int = PHONE, viewer: object = None) -> Image.Image:
    return (await photograph_all(server, [shown], width, viewer))[0]


async def photograph_all(
    server: Server, shown: Iterable[object], width: int = PHONE, viewer: object = None
) -> list[Image.Image]:
    """With one launch of the browser, which is slow to start."""
    viewers = [viewer or server.player]
    options = {"viewers": viewers, "width": width, "height": 1400, "assets": await _pictures(server)}
    async with server.env.preview(server.channel, **options) as preview:
        captures = [await preview.screenshot(target=answer_to(one), allow_incomplete=True) for one in shown]
    return [Image.open(BytesIO(capture.png)).convert("RGB") for capture in captures]


async def _pictures(server: Server) -> dict[str, tuple[str, bytes]]:
    """SimCord keeps no emoji's image, so it is given each, at its own address and at Discord's."""
    return {
        address: (f"{emoji.id}.png", art.png(emoji.name.rpartition("_")[0]))
        for emoji in await server.env.bot.fetch_application_emojis()
        for address in (emoji.url, f"{CDN_BASE}/emojis/{emoji.id}.png")
    }


def side_by_side(pictures: list[Image.Image], path: Path) -> None:
    size = (sum(picture.width + _GAP for picture in pictures), max(picture.height for picture in pictures))
    sheet = Image.new("RGB", size, pictures[0].getpixel((0, 0)))
    left = 0
    for picture in pictures:
        sheet.paste(picture, (left, 0))
        left += picture.width + _GAP
    path.parent.mkdir(parents=True, exist_ok=True)
    sheet.save(path, optimize=True)
