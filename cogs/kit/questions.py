"""Asks before a step that cannot be taken back."""

from discord import Interaction

from cogs.kit.card import Card
from cogs.kit.controls import Control
from cogs.kit.layout import Part, Row
from cogs.kit.replies import respond


async def ask(
    interaction: Interaction, *question: Part | None, yes: Control, no: Control, update: bool = False
) -> None:
    """Ask in private or, with `update`, in place of the pressed card.

    A thumb taps twice, so `no` takes the row of the last tap, counted from the bottom, and `yes` another.
    """
    rows = (Row(yes), Row(no)) if _pressed_bottom_row(interaction) else (Row(no), Row(yes))
    await respond(interaction, Card.of(*question, *rows, private=True), update=update)


def _pressed_bottom_row(interaction: Interaction) -> bool:
    """Return whether the last tap was at the bottom of the screen, as a typed command's Send is."""
    if interaction.message is None or not interaction.message.components:
        return True
    pressed = dict(interaction.data or {}).get("custom_id")
    bottom = getattr(interaction.message.components[-1], "children", ())
    return any(getattr(control, "custom_id", None) == pressed for control in bottom)
