"""/privacy: a player's own data."""

from discord import Interaction, app_commands

from cogs.base import ArcadeCog, caller, on_press
from cogs.card import Card, note
from cogs.controls import button, danger_button
from cogs.layout import File, Text
from cogs.responses import respond
from engines.errors import Refusal
from engines.wording import msg
from services.caller import Ticket

_QUESTION = msg(
    "Delete everything stored about you, on every server? Your champion, saved games, results, ratings, "
    "streak and achievements go for good. /privacy export gives you a copy first."
)


class PrivacyCog(ArcadeCog):
    privacy = app_commands.Group(name="privacy", description="See or erase what is stored about you.")

    @privacy.command()
    async def export(self, interaction: Interaction) -> None:
        """Get all that is stored about you, as a JSON file."""
        data = await self.arcade.privacy.export(caller(interaction))
        if len(data) > interaction.filesize_limit:
            raise Refusal(msg("Your data is too large for Discord to carry. Ask this bot's host for a copy."))
        about = Text(msg("This file holds all that is stored about you. /privacy delete erases it."))
        await respond(interaction, Card.of(about, File("tricade-data.json", data), private=True))

    @privacy.command()
    async def delete(self, interaction: Interaction) -> None:
        """Erase all that is stored about you. Asks first."""
        who = caller(interaction)
        since = await self.arcade.privacy.stored_since(who)
        answers = [
            danger_button(msg("Delete"), "privacy-delete", who.id, since),
            button(msg("Cancel"), "cancel"),
        ]
        await respond(interaction, note(_QUESTION, rows=[answers]))

    @on_press("privacy-delete")
    async def erase(self, interaction: Interaction, owner: int, since: int) -> None:
        who = caller(interaction)
        Ticket(owner, since, 0).check_owner(who.id)
        await self.arcade.privacy.erase(who, since)
        await respond(interaction, note(msg("Deleted. Nothing is stored about you now.")), update=True)
