"""A lobby's buttons."""

from discord import Interaction

from cogs.base import ArcadeCog, caller, on_press
from cogs.race.cards import lobby_card
from cogs.race.shooting import acknowledge
from cogs.responses import respond
from engines.errors import Refusal
from engines.wording import msg
from services.races import Lobby


class LobbyCog(ArcadeCog):
    @on_press("race-join")
    async def join_or_leave(self, interaction: Interaction, lobby_id: int) -> None:
        lobby = self._lobby(interaction, lobby_id)
        lobby.join_or_leave(caller(interaction))
        await respond(interaction, lobby_card(lobby), update=True)

    @on_press("race-quiet")
    async def set_quiet(self, interaction: Interaction, lobby_id: int, quiet: int) -> None:
        lobby = self._lobby(interaction, lobby_id)
        lobby.set_quiet(caller(interaction), quiet=bool(quiet))
        await respond(interaction, lobby_card(lobby), update=True)

    @on_press("race-go")
    async def start(self, interaction: Interaction, lobby_id: int) -> None:
        self._lobby(interaction, lobby_id).start(caller(interaction))
        await acknowledge(interaction)

    @on_press("race-cancel")
    async def cancel(self, interaction: Interaction, lobby_id: int) -> None:
        self._lobby(interaction, lobby_id).cancel(caller(interaction))
        await acknowledge(interaction)

    def _lobby(self, interaction: Interaction, lobby_id: int) -> Lobby:
        lobby = self.arcade.races.lobby(interaction.channel_id or 0)
        if lobby is None or lobby.id != lobby_id:
            raise Refusal(
                msg("That lobby has closed. Join a running race by shooting, or begin one from /help.")
            )
        return lobby
