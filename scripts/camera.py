"""Photographs cards in SimCord's preview, which draws them much as Discord would."""

import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partialmethod
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PIL import Image
from playwright.async_api import BrowserType

from services.arcade import open_arcade
from tests.cogs.discord_server import Server, answer_to, run_server

PHONE, DESKTOP = 400, 760
_GAP = 12


@asynccontextmanager
async def studio(seed: int) -> AsyncIterator[Server]:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if chromium is None:
        raise SystemExit("Screenshots need Chromium on PATH.")
    launch = partialmethod(BrowserType.launch, executable_path=chromium)
    with TemporaryDirectory() as folder, patch.object(BrowserType, "launch", launch):
        async with open_arcade(f"sqlite:///{folder}/games.db", seed) as arcade, run_server(arcade) as server:
            yield server


async def photograph(server: Server, shown: object, width: int = PHONE, viewer: object = None) -> Image.Image:
    viewers = [viewer or server.player]
    async with server.env.preview(server.channel, viewers=viewers, width=width, height=1400) as preview:
        capture = await preview.screenshot(target=answer_to(shown), allow_incomplete=True)
    return Image.open(BytesIO(capture.png)).convert("RGB")


def side_by_side(pictures: list[Image.Image], path: Path) -> None:
    size = (sum(picture.width + _GAP for picture in pictures), max(picture.height for picture in pictures))
    sheet = Image.new("RGB", size, pictures[0].getpixel((0, 0)))
    left = 0
    for picture in pictures:
        sheet.paste(picture, (left, 0))
        left += picture.width + _GAP
    path.parent.mkdir(parents=True, exist_ok=True)
    sheet.save(path, optimize=True)
