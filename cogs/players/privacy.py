"""/privacy: a player's own data."""

from discord import Interaction, app_commands

from cogs.kit.base import ArcadeCog, caller, on_press
from cogs.kit.card import Card, note
from cogs.kit.controls import button, danger_button
from cogs.kit.layout import File, Small, Text
from cogs.kit.questions import ask
from cogs.kit.replies import respond
from cogs.season.roles import DiscordRoleKeeper
from engines.common.errors import Refusal
from engines.common.messages import msg
from services.common.caller import Ticket
from services.players.exports import WITHHELD
from services.season import take_back

_QUESTION = msg(
    "Delete everything stored about you, on every server? Your champion, saved games, results, ratings, "
    "streak, achievements, decks and study progress go for good. /privacy export gives you a copy first."
)
_ALL = msg("Deleted. Nothing is stored about you now.")
_ALL_BUT_TRIES = msg(
    "Deleted. Only a scrambled note of today's tries and strikes is kept, without your id, "
    "until the day is over in every time zone."
)


class PrivacyCog(ArcadeCog):
    privacy = app_commands.Group(name="privacy", description="See or erase what is stored about you.")

    @privacy.command()
    async def export(self, interaction: Interaction) -> None:
        """Get all that is stored about you, as a JSON file."""
        file = await self.arcade.privacy.export(caller(interaction))
        if len(file.data) > interaction.filesize_limit:
            raise Refusal(msg("Your data is too large for Discord to carry. Ask this bot's host for a copy."))
        card = Card.of(
            Text(msg("This file holds all that is stored about you. /privacy delete erases it.")),
            Small(WITHHELD) if file.withholds else None,
            File(file.filename, file.data),
            private=True,
        )
        await respond(interaction, card)

    @privacy.command()
    async def delete(self, interaction: Interaction) -> None:
        """Erase all that is stored about you. Asks first."""
        who = caller(interaction)
        since = await self.arcade.privacy.stored_since(who)
        await ask(
            interaction,
            Text(_QUESTION),
            Small(msg("Today's daily tries and raid strikes stay spent.")),
            yes=danger_button(msg("Delete"), "privacy-delete", who.id, since),
            no=button(msg("Cancel"), "cancel"),
        )

    @on_press("privacy-delete")
    async def erase(self, interaction: Interaction, owner: int, since: int) -> None:
        who = caller(interaction)
        Ticket(owner, since, 0).check_owner(who.id)
        roles = await self.arcade.seasons.roles.held_by(who.id)
        keeps_tries = await self.arcade.privacy.erase(who, since)
        await take_back(DiscordRoleKeeper(interaction.client), who.id, roles)
        await respond(interaction, note(_ALL_BUT_TRIES if keeps_tries else _ALL), update=True)
