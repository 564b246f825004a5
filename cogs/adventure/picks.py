"""Clears a menu's pick. Until its card is redrawn, choosing the same option again sends nothing."""

from contextlib import suppress

from discord import ComponentType, Interaction

from cogs.card import Rendered
from cogs.discord_internals import edit_in_channel
from cogs.layout.renderer import LAYOUT_FLAG
from cogs.sending import NETWORK_ERRORS


def is_pick(interaction: Interaction) -> bool:
    return dict(interaction.data or {}).get("component_type") == ComponentType.select.value


def is_private(interaction: Interaction) -> bool:
    """Say whether the pressed card is one that only its player sees."""
    return interaction.message is not None and interaction.message.flags.ephemeral


async def redraw_shared_menu(interaction: Interaction) -> None:
    """Edit the pressed public card into itself, after the pick has had its answer elsewhere."""
    if message := interaction.message:
        components = [part.to_dict() for part in message.components]
        same = Rendered(
            {"components": components, "flags": LAYOUT_FLAG, "allowed_mentions": {"parse": []}}, ()
        )
        with suppress(*NETWORK_ERRORS):  # the pick is answered, and every other option still works
            await edit_in_channel(interaction.client, message.channel.id, message.id, same)
