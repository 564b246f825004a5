"""Plays an adventure's card with its controls, found by what they say."""

import discord

from engines.adventure.taps.tree import DEEDS, THINGS
from tests.cogs.discord_server import answer_to, controls_of, labels_of, text_of


def options_of(shown):
    menus = [control for control in controls_of(shown) if isinstance(control, discord.SelectMenu)]
    return [(menu, option) for menu in menus for option in menu.options]


async def tap(server, shown, label, by=None):
    """Press a button or choose an option, turning a menu's pages to find it."""
    card, result = answer_to(shown), None
    for shown_as in (label, f"🎒 {label}"):
        if shown_as in labels_of(card):
            return await server.click(card, shown_as, by=by)
    for _ in range(20):
        options = options_of(card)
        wanted = [pair for pair in options if pair[1].label.lstrip("🎒✓ ") == label]
        turners = [pair for pair in options if pair[1].label.startswith("➡️")]
        if not wanted and not turners:
            break
        menu, option = (wanted or turners)[0]
        result = await (by or server.player).select(card, [option.value], custom_id=menu.custom_id)
        if wanted:
            return result
    raise AssertionError(f"Nothing says {label!r} under:\n{text_of(card)}")


async def to_the_room(server, card):
    while "More…" not in (labels := labels_of(card)):
        await server.click(card, "Back" if "Back" in labels else "Done talking")


async def follow_taps(server, card, root, taps):
    if root in (THINGS, DEEDS):
        await to_the_room(server, card)
    if root == DEEDS:
        await server.click(card, "More…")
    for choice, _ in taps:
        await tap(server, card, choice.label)


async def read_all(server, shown):
    """The text of every page of a reply."""
    card = answer_to(shown)
    pages = [text_of(card)]
    while onward := [label for label in labels_of(card) if label.startswith("Read on")]:
        await server.click(card, onward[0])
        pages.append(text_of(card))
    return pages


async def open_world_list(server):
    hub = answer_to(await server.slash("help"))
    await server.click(hub, "Modes")
    return answer_to(await server.click(hub, "Stories"))
