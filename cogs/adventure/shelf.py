"""The card that lists the stories, each with its length and the player's progress."""

from collections.abc import Sequence

from cogs.card import Card, Tone
from cogs.controls import MENU_LENGTH, button, menu
from cogs.layout import Beside, Heading, Row
from cogs.text import bold, plain, shorten, small
from engines.wording import join, msg, plural
from services.stories import Story


def shelf_card(stories: Sequence[Story]) -> Card:
    built_in = [story for story in stories if not story.uploaded]
    uploaded = [story for story in stories if story.uploaded][:MENU_LENGTH]
    own = menu(
        "story-start",
        {story.name: shorten(story.title, 100) for story in uploaded},
        msg("This server's worlds…"),
        descriptions={story.name: join(" · ", [_length(story), _progress(story)]) for story in uploaded},
    )
    return Card.of(
        Heading(msg("Stories")),
        *map(_entry, built_in),
        Row(own if uploaded else None),
        Row(button(msg("More games"), "help")),
        tone=Tone.PLAYING,
        private=True,
    )


def _entry(story: Story) -> Beside:
    label = msg("Continue") if story.progress else msg("Begin")
    return Beside(
        button(label, "story-start", story.name, main=True),
        bold(plain(shorten(story.title, 80))),
        small(_length(story)),
        small(_progress(story)),
    )


def _length(story: Story) -> str:
    rooms = plural("{count} room", "{count} rooms", story.rooms)
    return join(" · ", [rooms, msg("about {minutes} min", minutes=story.minutes) if story.minutes else None])


def _progress(story: Story) -> str:
    progress, won = story.progress, msg("🏆 Won") if story.ever_won else None
    if progress is None:
        return won or msg("Not begun")
    if story.max_score:
        points: str = msg("{score}/{max_score} points", score=progress.score, max_score=story.max_score)
    else:
        points = plural("{count} point", "{count} points", progress.score)
    return join(" · ", [won, msg("Lost") if progress.ending == "lost" else None, points])
