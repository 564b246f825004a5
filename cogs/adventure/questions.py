"""The two questions that an adventure asks before it acts."""

from discord import Interaction

from cogs.adventure.cards import notes_of
from cogs.controls import button, danger_button
from cogs.layout import Prose
from cogs.questions import ask
from cogs.text import shorten
from engines.wording import join, msg
from services.stories import Passage

_CANCEL = button(msg("Cancel"), "cancel")


async def ask_to_restart(interaction: Interaction, passage: Passage) -> None:
    """Ask on a card of its own, so that an ending can still be read after a Cancel."""
    if passage.is_party:
        question = msg("Start {title} over? The party's progress in it will be lost.")
    elif passage.outline.ending == "won":
        question = msg("Start {title} over? You keep your win, but this finished game will be gone.")
    else:
        question = msg("Start {title} over? Your progress in it will be lost.")
    asked = Prose(question.format(title=shorten(passage.outline.title, 80)))
    restart = danger_button(msg("Yes, restart"), "adventure-restart", *passage.ticket)
    await ask(interaction, notes_of(passage), asked, yes=restart, no=_CANCEL)


async def ask_to_join(interaction: Interaction, reason: str, command: str) -> None:
    """The interaction's id finds the command again, which is too long for a button's id."""
    question = msg("Play “{command}” in the party's game? I ask only once.", command=shorten(command, 80))
    joining = danger_button(msg("Join and play it"), "story-join", interaction.id)
    await ask(interaction, Prose(join(" ", [reason, question])), yes=joining, no=_CANCEL)
