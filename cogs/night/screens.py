"""Keeps each player's private card up to date, through the token of their latest press."""

import asyncio
import logging
import time
from dataclasses import dataclass, field
from functools import partial

from discord import Interaction

from cogs.kit import locales
from cogs.kit.discord_internals import request_by_token
from cogs.kit.replies import responder
from cogs.kit.sending import NETWORK_ERRORS, deliver, describe
from cogs.night.own_card import gist, own_card
from services.night import NightView

log = logging.getLogger(__name__)

_TOKEN_SECONDS = 15 * 60


@dataclass(slots=True)
class _Screen:
    """One player's private card. Its lock keeps an older picture of the night from landing last."""

    interaction: Interaction | None = None
    message_id: int | None = None
    """None if the card is the interaction's own answer."""
    shown: object = None
    pressed_at: float = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Screens:
    def __init__(self, view: NightView) -> None:
        self._view = view
        self._screens: dict[int, _Screen] = {}
        self._pushes: dict[int, asyncio.Task[None]] = {}

    def freshest(self, needed_for: float) -> Interaction | None:
        """Return the latest press, if its token will last that many seconds more."""
        latest = max(self._screens.values(), key=lambda screen: screen.pressed_at, default=_Screen())
        return (
            latest.interaction if time.monotonic() + needed_for < latest.pressed_at + _TOKEN_SECONDS else None
        )

    def update(self, view: NightView) -> None:
        self._view = view
        for player_id, screen in self._screens.items():
            if screen.interaction and not screen.lock.locked():
                self._push_if_stale(player_id, screen)

    async def answer(self, interaction: Interaction, *, update: bool, page: int = 0) -> None:
        """Answer a press with the player's card, which from now on is the one that is kept up to date."""
        player_id = interaction.user.id
        screen = self._screens.setdefault(player_id, _Screen())
        async with screen.lock:
            screen.shown, screen.interaction = gist(self._view.night, player_id), None
            try:
                card = own_card(self._view, player_id, page)
                message_id = await responder(interaction).send(
                    interaction, card, update=update, with_id=not update
                )
            except NETWORK_ERRORS as error:
                log.warning("An answer did not reach Discord: %s", describe(error))
                return
            screen.interaction, screen.pressed_at = interaction, time.monotonic()
            screen.message_id = None if update else message_id
        self._push_if_stale(player_id, screen)

    def let_go(self, player_id: int) -> None:
        """Leave a card alone, since it now asks a question."""
        if screen := self._screens.get(player_id):
            screen.interaction = None

    async def settle(self) -> None:
        while self._pushes:
            await asyncio.wait(list(self._pushes.values()))

    def _push_if_stale(self, player_id: int, screen: _Screen) -> None:
        if player_id not in self._pushes and screen.shown != gist(self._view.night, player_id):
            self._pushes[player_id] = asyncio.create_task(self._push(player_id, screen), name="night screen")

    async def _push(self, player_id: int, screen: _Screen) -> None:
        try:
            async with screen.lock:
                while (interaction := screen.interaction) and screen.shown != (
                    latest := gist(self._view.night, player_id)
                ):
                    screen.shown = latest
                    rendered = (
                        own_card(self._view, player_id).rendered(locales.of_player(interaction)).as_edit()
                    )
                    await deliver(
                        interaction.client,
                        rendered,
                        partial(request_by_token, interaction, "PATCH", screen.message_id),
                    )
        except NETWORK_ERRORS:  # it was dismissed or its token has run out, and Play brings another
            screen.interaction = None
        finally:
            del self._pushes[player_id]
