"""The adventure's cards: a reply with its controls, the map, and the question before a restart."""

from collections.abc import Sequence

import discord

from cogs.card import Card, Tone, fit_text
from cogs.controls import MENU_LENGTH, Control, button, custom_id, danger_button, menu
from cogs.rewards import announce, next_steps
from cogs.text import plain, shorten
from engines.adventure import Item
from engines.adventure.mapping import Picture
from services.adventures import Scene
from services.rankings.boards import Game

_ROWS, _ROW_LENGTH = 5, 5
_TONES = {None: Tone.PLAYING, "won": Tone.WON, "lost": Tone.LOST}


def scene_card(scene: Scene, byline: str, *, public: bool) -> Card:
    """`byline` tells onlookers who did what."""
    game = scene.game
    room = plain(game.room_name)
    lines = [f"**{line}**" if line == room else line for line in plain(scene.text).split("\n")]
    embeds, files = _with_notes(scene, "\n".join(lines), scene.text, _TONES[game.ending])
    footer = [shorten(game.world.title, 80)]
    if game.world.max_score:
        footer.append(f"{game.score}/{game.world.max_score} points")
    if public:
        footer.append(shorten(byline, 120))
    announce(embeds[-1], scene.earned)
    embeds[-1].set_footer(text=" · ".join(filter(None, footer)))
    return Card(embeds, controls(scene), files=files, private=not public)


def map_card(scene: Scene, picture: Picture, *, public: bool) -> Card:
    embeds, files = _with_notes(scene, plain(picture.caption), picture.caption, Tone.PLAYING)
    embeds[0].title = "Map"
    embeds[-1].set_image(url="attachment://map.png")
    announce(embeds[-1], scene.earned)
    return Card(embeds, controls(scene), files=[("map.png", picture.png), *files], private=not public)


def restart_question(scene: Scene) -> Card:
    game = scene.game
    whose = "The party's" if scene.is_party else "Your"
    question = f"Start {shorten(game.world.title, 80)} over? {whose} progress in it will be lost."
    answers = [
        danger_button("Yes, restart", "adventure-restart", *scene.ticket),
        button("Cancel", "adventure-keep", *scene.ticket),
    ]
    embeds, files = _with_notes(scene, plain(question), question, Tone.NEUTRAL)
    return Card(embeds, [answers], files=files, private=True)


def controls(scene: Scene) -> list[Sequence[Control]]:
    game, ticket = scene.game, scene.ticket
    undo, show_map = button("Undo", "adventure", *ticket, "undo"), button("Map", "adventure-map", *ticket)
    if game.ending:
        return [
            [button("Play again", "adventure-restart", *ticket, main=True), undo, show_map],
            next_steps(Game.ADVENTURE),
        ]
    exits = [button(way.title(), "adventure", *ticket, f"go {way}", main=True) for way in game.exits()]
    tools = [button(verb.title(), "adventure", *ticket, verb) for verb in ("look", "inventory", "hint")]
    rows: list[Sequence[Control]] = [exits[at : at + _ROW_LENGTH] for at in range(0, len(exits), _ROW_LENGTH)]
    menus = {"take": game.takeable(), "drop": game.carried(), "examine": game.in_reach()}
    rows += [[_menu(scene, verb, items)] for verb, items in menus.items() if items]
    return [*rows[: _ROWS - 1], [*tools, show_map, undo]]


def _menu(scene: Scene, verb: str, items: Sequence[Item]) -> Control:
    more = f" (first {MENU_LENGTH} of {len(items)}; type for the rest)" if len(items) > MENU_LENGTH else ""
    labels = {item.id: shorten(item.name, 100) for item in items[:MENU_LENGTH]}
    return menu(custom_id("adventure-item", *scene.ticket, verb), labels, f"{verb.title()}…{more}")


def _with_notes(
    scene: Scene, markdown: str, original: str, tone: Tone
) -> tuple[list[discord.Embed], Sequence[tuple[str, bytes]]]:
    """A note is given only once, so every card shows them. They follow the reply, which has to come first."""
    quoted = map(_quoted, scene.notes)
    return fit_text("\n\n".join([markdown, *quoted]), "\n\n".join([original, *scene.notes]), tone)


def _quoted(text: str) -> str:
    return "\n".join(f"> {line}" for line in plain(text).split("\n"))
