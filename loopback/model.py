"""What the stand-in remembers: the application, the players, and what the bot has told them."""

import asyncio
import re
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from discord import MessageFlags
from discord.utils import DISCORD_EPOCH

from engines.race.sprites import WATERMARK

Json = dict[str, Any]

PATIENCE_SECONDS = 60
"""How long any wait may last. It is only there to end a test that would hang."""
HOME_GUILD = 7 << 40

_serial = count()


def snowflake() -> int:
    return (time.time_ns() // 1_000_000 - DISCORD_EPOCH) << 22 | next(_serial) % (1 << 22)


async def until(condition: Callable[[], object]) -> None:
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not condition():  # noqa: ASYNC110 - files and other processes raise no events
            await asyncio.sleep(0.01)


@dataclass(slots=True)
class Application:
    """The developer portal's page. Change it at any time."""

    id: int = 5 << 40
    token: str = "loopback.only.this-is-not-a-real-token"
    message_content: bool = True
    interactions_endpoint_url: str | None = None
    commands: list[Json] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Player:
    """Someone in a channel of a server."""

    id: int
    channel_id: int = HOME_GUILD + 1
    guild_id: int = HOME_GUILD
    manager: bool = False


@dataclass(slots=True)
class Message:
    """One of the bot's messages, as it stands after its latest edit."""

    channel_id: int
    body: Json
    id: int = field(default_factory=snowflake)

    @property
    def private(self) -> bool:
        return bool(self.body.get("flags", 0) & MessageFlags.ephemeral.flag)

    @property
    def text(self) -> str:
        texts = [part.get("content") for part in _components(self.body)]
        return "\n".join(_strings([self.body.get("content"), self.body.get("embeds"), texts]))

    @property
    def buttons(self) -> dict[str, str]:
        """The custom_id of each, by label."""
        return {part["label"]: part["custom_id"] for part in _components(self.body) if "label" in part}

    def open_buttons(self, route: str) -> list[str]:
        """Return the labels of that route's buttons that can be pressed."""
        of_route = (
            part for part in _components(self.body) if part.get("custom_id", "").startswith(f"{route}:")
        )
        return [part["label"] for part in of_route if not part.get("disabled")]

    @property
    def ships(self) -> list[str]:
        """The words on a race's board, as a player would type them."""
        sky = (self.body.get("content") or "").partition("```")[2].partition("```")[0]
        return re.findall("[a-z]+", sky.replace(WATERMARK, ""))


@dataclass(slots=True)
class Exchange:
    """An interaction, and all that the bot has done with its token."""

    player: Player
    event: Json
    original: Message | None = None
    """The message that was pressed, or else the first response."""
    callbacks: int = 0
    """Above 1, the bot tried to answer again and was refused."""
    deferred: bool = False
    shown: list[tuple[float, Message]] = field(default_factory=list)
    """Each post and edit, with its time on the monotonic clock."""
    _answered: asyncio.Event = field(default_factory=asyncio.Event)

    def show(self, message: Message) -> None:
        self.shown.append((time.monotonic(), message))
        self._answered.set()

    async def answer(self) -> Message:
        """Wait for the first thing that the player can read, which a deferral is not."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self._answered.wait()
        return self.shown[0][1]


def _components(parent: Json) -> Iterator[Json]:
    for child in [*parent.get("components", ()), *filter(None, [parent.get("accessory")])]:
        yield child
        yield from _components(child)


def _strings(node: object) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    elif isinstance(node, list):
        for child in node:
            yield from _strings(child)
    elif isinstance(node, dict):
        yield from _strings([value for key, value in node.items() if key not in ("type", "url")])
