"""An interaction's first answer, by the shortest way, which goes through discord.py's inner parts.

`send_message` asks Discord to send the new message back and then parses it, button by button. Only a
race's board has a use for that. `interaction.response` does not learn of what is sent here.
"""

from discord import Interaction, InteractionResponseType, MessageFlags
from discord.http import Route
from discord.webhook.async_ import async_context

from cogs.card import Card
from cogs.layout.renderer import Json

_PRIVATE = MessageFlags(ephemeral=True).value


async def answer_at_once(
    interaction: Interaction, card: Card, *, update: bool, message: Json | None = None
) -> None:
    """For a card with no files. `message` is the card, if it has been rendered already."""
    data = message or card.to_json()
    if update:
        kind, data["attachments"] = InteractionResponseType.message_update, []
    else:
        kind = InteractionResponseType.channel_message
        data["flags"] = data.get("flags", 0) | (_PRIVATE if card.private else 0)
    await _call_back(interaction, kind, data)


async def answer_with_form(interaction: Interaction, form: Json) -> None:
    await _call_back(interaction, InteractionResponseType.modal, form)


async def _call_back(interaction: Interaction, kind: InteractionResponseType, data: Json) -> None:
    path = "/interactions/{webhook_id}/{webhook_token}/callback"
    route = Route("POST", path, webhook_id=interaction.id, webhook_token=interaction.token)
    await async_context.get().request(route, interaction._session, payload={"type": kind.value, "data": data})
