"""The questions that an adventure asks before it acts."""

from discord import Interaction

from cogs.adventure.cards import notes_of
from cogs.kit.base import caller
from cogs.kit.card import Card
from cogs.kit.controls import button, danger_button
from cogs.kit.layout import Prose, Row, Small, Text
from cogs.kit.questions import ask
from cogs.kit.replies import is_private, respond
from cogs.kit.text import shorten
from engines.common.messages import Message, join, msg
from services.adventure import AdventureView, may_lead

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
    await ask(interaction, notes_of(view), asked, _by_vote(interaction, view), yes=restart, no=_CANCEL)


async def ask_to_join(interaction: Interaction, reason: Message, command: str) -> None:
    """Ask whether a command is for the party. The interaction's id finds the command again."""
    question = msg("Play “{command}” in the party's game? I ask only once.", command=shorten(command, 80))
    joining = danger_button(msg("Join and play it"), "story-join", interaction.id)
    await ask(interaction, Prose(join(" ", [reason, question])), yes=joining, no=_CANCEL)


async def ask_to_stop(interaction: Interaction, view: AdventureView) -> None:
    question = Text(msg("Stop the party for everyone? Its game is saved."))
    stop = danger_button(msg("Stop the party"), "story-stop", *view.ticket)
    await ask(interaction, question, _by_vote(interaction, view), yes=stop, no=_CANCEL)


async def offer_to_retry(interaction: Interaction, reason: Message, command: str) -> None:
    """Say that a command came too late, and offer it for the game as it now stands."""
    kept = msg("Your command was not played: {command}", command=command)
    retry = button(msg("Try it here"), "story-join", interaction.id, main=True)
    card = Card.of(Prose(reason), Prose(kept), Row(retry), Row(_CANCEL), private=True)
    await respond(interaction, card, update=is_private(interaction))


def _by_vote(interaction: Interaction, view: AdventureView) -> Small | None:
    return None if may_lead(caller(interaction), view.saved) else Small(msg("The party will vote on it."))
