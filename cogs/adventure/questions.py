"""The two questions that an adventure asks before it acts."""

from discord import Interaction

from cogs.adventure.cards import notes_of
from cogs.kit.controls import button, danger_button
from cogs.kit.layout import Prose
from cogs.kit.questions import ask
from cogs.kit.text import shorten
from engines.common.messages import Message, join, msg
from services.adventure import AdventureView

_CANCEL = button(msg("Cancel"), "cancel")


async def ask_to_restart(interaction: Interaction, view: AdventureView) -> None:
    """Ask on a card of its own, so that an ending can still be read after a Cancel."""
    if view.is_party:
        question = msg("Start {title} over? The party's progress in it will be lost.")
    elif view.outline.ending == "won":
        question = msg("Start {title} over? You keep your win, but this finished game will be gone.")
    else:
        question = msg("Start {title} over? Your progress in it will be lost.")
    asked = Prose(question.format(title=shorten(view.outline.title, 80)))
    restart = danger_button(msg("Yes, restart"), "adventure-restart", *view.ticket)
    await ask(interaction, notes_of(view), asked, yes=restart, no=_CANCEL)


async def ask_to_join(interaction: Interaction, reason: Message, command: str) -> None:
    """Ask whether a command is for the party. The interaction's id finds the command again."""
    question = msg("Play “{command}” in the party's game? I ask only once.", command=shorten(command, 80))
    joining = danger_button(msg("Join and play it"), "story-join", interaction.id)
    await ask(interaction, Prose(join(" ", [reason, question])), yes=joining, no=_CANCEL)
