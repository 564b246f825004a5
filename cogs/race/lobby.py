"""A lobby's buttons."""

from discord import Interaction

from cogs.kit.base import ArcadeCog, caller, on_press
from cogs.kit.card import note
from cogs.kit.controls import button, danger_button
from cogs.kit.layout import Text
from cogs.kit.questions import ask
from cogs.kit.replies import clear_pick, respond
from cogs.race.lobby_cards import NO_CLUES, lobby_card
from cogs.race.shooting import acknowledge
from engines.common.errors import Refusal
from engines.common.messages import msg
from services.race import Lobby


class LobbyCog(ArcadeCog):
    """Lets people join and leave a lobby, and its host start it or call it off."""

    @on_press("race-join")
    async def join(self, interaction: Interaction, lobby_id: int) -> None:
        lobby = self._lobby(interaction, lobby_id)
        lobby.join(caller(interaction))
        await respond(interaction, lobby_card(lobby), update=True)

    @on_press("race-leave")
    async def leave(self, interaction: Interaction, lobby_id: int) -> None:
        lobby = self._lobby(interaction, lobby_id)
        lobby.leave(interaction.user.id)
        await respond(interaction, lobby_card(lobby), update=True)

    @on_press("race-quiet")
    async def set_quiet(self, interaction: Interaction, lobby_id: int, quiet: int) -> None:
        lobby = self._lobby(interaction, lobby_id)
        lobby.set_quiet(caller(interaction), quiet=bool(quiet))
        await respond(interaction, lobby_card(lobby), update=True)

    @on_press("race-clues")
    async def choose_clues(self, interaction: Interaction, lobby_id: int, deck: str) -> None:
        lobby = self._lobby(interaction, lobby_id)
        try:
            await self.arcade.races.choose_clues(
                caller(interaction), lobby, None if deck == NO_CLUES else deck
            )
        except Refusal:
            await clear_pick(interaction)
            raise
        await respond(interaction, lobby_card(self._lobby(interaction, lobby_id)), update=True)

    @on_press("race-go")
    async def start(self, interaction: Interaction, lobby_id: int) -> None:
        """Start the race. A lone host is asked first, since this may be a second tap."""
        lobby, who = self._lobby(interaction, lobby_id), caller(interaction)
        lobby.check_host(who)
        if len(lobby.members) > 1:
            lobby.start(who)
            await acknowledge(interaction)
        else:
            await ask(
                interaction,
                Text(msg("Start without waiting for anyone else?")),
                yes=danger_button(msg("Start alone"), "race-go-alone", lobby_id),
                no=button(msg("Keep waiting"), "race-wait"),
            )

    @on_press("race-go-alone")
    async def start_alone(self, interaction: Interaction, lobby_id: int) -> None:
        self._lobby(interaction, lobby_id).start(caller(interaction))
        await respond(interaction, note(msg("The race is starting.")), update=True)

    @on_press("race-cancel")
    async def ask_to_cancel(self, interaction: Interaction, lobby_id: int) -> None:
        self._lobby(interaction, lobby_id).check_host(caller(interaction))
        await ask(
            interaction,
            Text(msg("Call this race off for everyone?")),
            yes=danger_button(msg("Call it off"), "race-call-off", lobby_id),
            no=button(msg("Keep waiting"), "race-wait"),
        )

    @on_press("race-call-off")
    async def cancel(self, interaction: Interaction, lobby_id: int) -> None:
        self._lobby(interaction, lobby_id).cancel(caller(interaction))
        await respond(interaction, note(msg("This race was called off.")), update=True)

    @on_press("race-wait")
    async def keep_waiting(self, interaction: Interaction) -> None:
        await respond(interaction, note(msg("Nothing was changed.")), update=True)

    def _lobby(self, interaction: Interaction, lobby_id: int) -> Lobby:
        lobby = self.arcade.races.lobby(interaction.channel_id or 0)
        if lobby is None or lobby.id != lobby_id:
            raise Refusal(
                msg("That lobby has closed. Join a running race by shooting, or begin one from /help.")
            )
        return lobby
