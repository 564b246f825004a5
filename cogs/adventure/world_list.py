"""The card that lists the worlds, each with its length and the player's progress."""

from collections.abc import Sequence

from cogs.kit.card import Card, Tone
from cogs.kit.controls import MENU_LENGTH, button, menu
from cogs.kit.layout import Beside, Heading, Part, Row, Small
from cogs.kit.text import bold, plain, shorten, small
from engines.adventure.views.standing import standing
from engines.common.messages import Message, join, msg, plural
from services.adventure import WorldSummary


def world_list_card(worlds: Sequence[WorldSummary], *, offers_party: bool) -> Card:
    party = button(msg("Start a party"), "story-parties") if offers_party else None
    return Card.of(
        Heading(msg("Stories")),
        *_entries(worlds, "story-start"),
        Row(party, button(msg("More games"), "help")),
        tone=Tone.PLAYING,
        private=True,
    )


def party_list_card(worlds: Sequence[WorldSummary], *, is_running: bool) -> Card:
    """List the worlds with the progress of the channel's party."""
    stop = button(msg("Stop the party"), "story-ask-stop") if is_running else None
    return Card.of(
        Heading(msg("The party's stories")),
        None if is_running else Small(msg("The channel shares one story, and votes on each move.")),
        *_entries(worlds, "story-party"),
        Row(stop, button(msg("More games"), "help")),
        tone=Tone.PLAYING,
        private=True,
    )


def _entries(worlds: Sequence[WorldSummary], route: str) -> list[Part]:
    uploaded = [world for world in worlds if world.uploaded][:MENU_LENGTH]
    own = menu(
        route,
        {world.name: shorten(world.cover.title, 100) for world in uploaded},
        msg("This server's worlds…"),
        descriptions={world.name: join(" · ", [_length(world), _progress(world)]) for world in uploaded},
    )
    return [*(_entry(world, route) for world in worlds if not world.uploaded), Row(own if uploaded else None)]


def _entry(world: WorldSummary, route: str) -> Beside:
    label = msg("Continue") if world.progress else msg("Begin")
    return Beside(
        button(label, route, world.name, main=True),
        bold(plain(shorten(world.cover.title, 80))),
        plain(shorten(world.cover.blurb, 100)),
        small(_length(world)),
        small(_progress(world)),
    )


def _length(world: WorldSummary) -> Message:
    rooms = plural("{count} room", "{count} rooms", world.cover.rooms) if world.cover.rooms else None
    return join(
        " · ",
        [rooms, msg("about {minutes} min", minutes=world.cover.minutes) if world.cover.minutes else None],
    )


def _progress(world: WorldSummary) -> Message:
    progress, won = world.progress, msg("🏆 Won") if world.ever_won else None
    if progress is None:
        return won or msg("Not begun")
    points = standing(progress.score, world.cover.max_score, counts_endings=world.cover.counts_endings)
    return join(" · ", [won, msg("Lost") if progress.ending == "lost" else None, points])
