"""Taps its way through the bot, always taking the kind of control that it has used least."""

import re
from collections import Counter
from random import Random

from tests.cogs.discord_server import components_of
from tests.cogs.phone import walk

OPENINGS = ("help", "battle attack", "daily", "profile", "settings show", "settings channels", "words list")
_BUTTON, _MENU, _USER_MENU, _FIELD = 2, 3, 5, 4


def _kind(control):
    return re.sub(r":-?[0-9a-f]*[0-9][0-9a-f]*", "", control["custom_id"])


async def tour(server, taps, seed=1):
    """Yields each message after the tap that made or changed it."""
    dice, used, player, cards = Random(seed), Counter(), server.manager, {}
    for command in OPENINGS:
        answer = await server.slash(command, by=player)
        cards[answer.response.id] = answer.response
        yield command, answer.response
    for _ in range(taps):
        visible = {message.id for message in server.channel.history(viewer=player)}
        controls = [
            (card, control)
            for card in list(cards.values())
            if card.id in visible
            for control in components_of(card)
            if control["type"] in (_BUTTON, _MENU, _USER_MENU) and not control.get("disabled")
        ]
        # Of equals the newest, since an old card's moves are only refused.
        card, control = min(controls, key=lambda found: (used[_kind(found[1])], -found[0].id, dice.random()))
        used[_kind(control)] += 1
        answer = await _use(server, player, card, control, dice)
        for shown in filter(None, [answer.response, *answer.followups]):
            cards[shown.id] = shown
            yield _kind(control), shown
        await server.wait(0.2)


async def _use(server, player, card, control, dice):
    if control["type"] == _BUTTON:
        answer = await player.click(card, custom_id=control["custom_id"])
    else:
        choice = server.rival if control["type"] == _USER_MENU else dice.choice(control["options"])["value"]
        answer = await player.select(card, [choice], custom_id=control["custom_id"])
    if not answer.modal:
        return answer
    fields = [part for part in walk(answer.modal["components"]) if part["type"] == _FIELD]
    return await server.submit(answer, *["look"] * len(fields), by=player)
