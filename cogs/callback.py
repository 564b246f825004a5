"""An interaction's first answer, by the shortest way, which goes through discord.py's inner parts.

`send_message` asks Discord to send the new message back and then parses it, button by button. Only a
race's board has a use for that.
"""

from discord import Interaction, InteractionResponseType, MessageFlags
from discord.http import Route
from discord.webhook.async_ import async_context

from cogs.card import Card

_PRIVATE = MessageFlags(ephemeral=True).value


async def answer_at_once(interaction: Interaction, card: Card, *, update: bool) -> None:
    """For a card with no files. `interaction.response` does not learn of it."""
    data = card.to_json()
    if update:
        kind, data["attachments"] = InteractionResponseType.message_update, []
    else:
        kind, data["flags"] = InteractionResponseType.channel_message, _PRIVATE if card.private else 0
    path = "/interactions/{webhook_id}/{webhook_token}/callback"
    route = Route("POST", path, webhook_id=interaction.id, webhook_token=interaction.token)
    await async_context.get().request(route, interaction._session, payload={"type": kind.value, "data": data})
