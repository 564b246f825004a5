"""The card that lists the worlds, each with its length and the player's progress."""

from collections.abc import Sequence

from cogs.kit.card import Card, Tone
from cogs.kit.controls import MENU_LENGTH, button, menu
from cogs.kit.layout import Beside, Heading, Row
from cogs.kit.text import bold, plain, shorten, small
from engines.common.messages import Message, join, msg, plural
from services.adventure import WorldSummary


def world_list_card(adventures: Sequence[WorldSummary]) -> Card:
    built_in = [world for world in adventures if not world.uploaded]
    uploaded = [world for world in adventures if world.uploaded][:MENU_LENGTH]
    own = menu(
        "story-start",
        {world.name: shorten(world.title, 100) for world in uploaded},
        msg("This server's worlds…"),
        descriptions={world.name: join(" · ", [_length(world), _progress(world)]) for world in uploaded},
    )
    return Card.of(
        Heading(msg("Stories")),
        *map(_entry, built_in),
        Row(own if uploaded else None),
        Row(button(msg("More games"), "help")),
        tone=Tone.PLAYING,
        private=True,
    )


def _entry(world: WorldSummary) -> Beside:
    label = msg("Continue") if world.progress else msg("Begin")
    return Beside(
        button(label, "story-start", world.name, main=True),
        bold(plain(shorten(world.title, 80))),
        small(_length(world)),
        small(_progress(world)),
    )


def _length(world: WorldSummary) -> Message:
    rooms = plural("{count} room", "{count} rooms", world.rooms)
    return join(" · ", [rooms, msg("about {minutes} min", minutes=world.minutes) if world.minutes else None])


def _progress(world: WorldSummary) -> Message:
    progress, won = world.progress, msg("🏆 Won") if world.ever_won else None
    if progress is None:
        return won or msg("Not begun")
    if world.max_score:
        points: Message = msg("{score}/{max_score} points", score=progress.score, max_score=world.max_score)
    else:
        points = plural("{count} point", "{count} points", progress.score)
    return join(" · ", [won, msg("Lost") if progress.ending == "lost" else None, points])
