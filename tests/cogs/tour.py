"""Taps its way through the bot, always taking the kind of control that it has used least."""

import re
from collections import Counter
from random import Random

from tests.cogs.discord_server import components_of
from tests.cogs.phone import walk

OPENINGS = ("help", "battle attack", "daily", "profile", "settings show", "settings channels", "words list")
_BUTTON, _MENU, _FIELD, _USER_MENU, _CHANNEL_MENU = 2, 3, 4, 5, 8


def kind_of(control):
    return re.sub(r":-?[0-9a-f]*[0-9][0-9a-f]*", "", control["custom_id"])


class Tourist:
    """A manager who remembers the cards that they saw, and the kinds of control that they used."""

    def __init__(self, server, seed=1, *, submits_forms=True):
        self._submits_forms = submits_forms
        self.server, self.player, self.used = server, server.manager, Counter()
        self._dice, self._cards = Random(seed), {}

    def see(self, answer):
        """Remember a message, or those that answered a command or a tap, and return them."""
        is_answer = hasattr(answer, "followups")
        shown = list(filter(None, [answer.response, *answer.followups])) if is_answer else [answer]
        self._cards |= {card.id: card for card in shown}
        return shown

    def sees(self, card):
        return any(message.id == card.id for message in self.server.channel.history(viewer=self.player))

    def least_used(self, is_wanted=bool):
        """Return a card and a control on it. Of equals the newest, since an old card's moves are refused."""
        visible = {message.id for message in self.server.channel.history(viewer=self.player)}
        controls = [
            (card, control)
            for card in self._cards.values()
            if card.id in visible
            for control in components_of(card)
            if can_use(control) and is_wanted(control)
        ]
        return min(
            controls,
            key=lambda found: (self.used[kind_of(found[1])], -found[0].id, self._dice.random()),
            default=None,
        )

    async def use(self, card, control):
        self.used[kind_of(control)] += 1
        return self.see(await _use(self.server, self.player, card, control, self._dice, self._submits_forms))


def can_use(control):
    return control["type"] in (_BUTTON, _MENU, _USER_MENU, _CHANNEL_MENU) and not control.get("disabled")


async def tour(server, taps, seed=1):
    """Yields each message after the tap that made or changed it."""
    tourist = Tourist(server, seed)
    for command in OPENINGS:
        yield command, tourist.see(await server.slash(command, by=tourist.player))[0]
    for _ in range(taps):
        card, control = tourist.least_used()
        for shown in await tourist.use(card, control):
            yield kind_of(control), shown
        await server.wait(0.2)


async def _use(server, player, card, control, dice, submits_forms):
    if control["type"] == _BUTTON:
        answer = await player.click(card, custom_id=control["custom_id"])
    else:
        picks = {_USER_MENU: server.rival, _CHANNEL_MENU: server.channel}
        choice = picks.get(control["type"]) or dice.choice(control["options"])["value"]
        answer = await player.select(card, [choice], custom_id=control["custom_id"])
    if not (answer.modal and submits_forms):
        return answer
    fields = [part for part in walk(answer.modal["components"]) if part["type"] == _FIELD]
    return await server.submit(answer, *["look"] * len(fields), by=player)
