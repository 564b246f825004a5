"""What a night's host, or a moderator, can do."""

from discord import Interaction

from cogs.kit.base import ArcadeCog, caller, on_press
from cogs.kit.card import Card, note
from cogs.kit.controls import button, custom_id, danger_button, user_menu
from cogs.kit.layout import Heading, Row, Small, Text
from cogs.kit.questions import ask
from cogs.kit.replies import clear_pick, respond
from cogs.night import words
from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.night import rules
from engines.night.state import Stage
from services.night import NightView


class NightHostCog(ArcadeCog):
    @on_press("night-host")
    async def offer(self, interaction: Interaction, night_id: int) -> None:
        view = await self._hosted(interaction, night_id)
        night = view.night
        skip = button(
            msg("Skip the wait"),
            "night-skip",
            night_id,
            night.round,
            night.stage,
            disabled=not rules.can_skip(night),
        )
        card = Card.of(
            Heading(msg("Host")),
            Row(user_menu(custom_id("night-ask-remove", night_id), msg("Remove a player…"))),
            Row(skip, button(msg("Stop the night"), "night-ask-stop", night_id)),
            Small(rules.WHAT_CAN_BE_SKIPPED, msg("If you leave, the night goes on.")),
            private=True,
        )
        await respond(interaction, card)

    @on_press("night-skip")
    async def skip(self, interaction: Interaction, night_id: int, number: int, stage: Stage) -> None:
        await self.arcade.nights.skip(caller(interaction), night_id, number, stage)
        await respond(interaction, note(msg("That wait is over.")), update=True)

    @on_press("night-ask-remove")
    async def ask_to_remove(self, interaction: Interaction, night_id: int, player_id: int) -> None:
        night = (await self._hosted(interaction, night_id)).night
        if (seat := night.seat_of(player_id)) is None:
            await clear_pick(interaction)
            raise Refusal(msg("They are not in this night."))
        await ask(
            interaction,
            Text(
                msg("Remove {name} from this night? They cannot join it again.", name=words.name(night, seat))
            ),
            yes=danger_button(msg("Remove"), "night-remove", night_id, player_id),
            no=button(msg("Cancel"), "cancel"),
            update=True,
        )

    @on_press("night-remove")
    async def remove(self, interaction: Interaction, night_id: int, player_id: int) -> None:
        await self.arcade.nights.remove(caller(interaction), night_id, player_id)
        await respond(interaction, note(msg("They are out of this night.")), update=True)

    @on_press("night-ask-stop")
    async def ask_before_stopping(self, interaction: Interaction, night_id: int) -> None:
        await ask_to_stop(interaction, await self._hosted(interaction, night_id), update=True)

    @on_press("night-stop")
    async def stop(self, interaction: Interaction, night_id: int) -> None:
        await self.arcade.nights.stop(caller(interaction), night_id)
        await respond(interaction, note(msg("This game night was stopped.")), update=True)

    async def _hosted(self, interaction: Interaction, night_id: int) -> NightView:
        view = await self.arcade.nights.look(caller(interaction), night_id)
        view.check_host(caller(interaction))
        return view


async def ask_to_stop(interaction: Interaction, view: NightView, *, update: bool = False) -> None:
    view.check_host(caller(interaction))
    repeats = msg("Next week's stays. Use /night stop again to end the series.")
    if view.night.stage is Stage.LOBBY:
        repeats = msg("It will no longer repeat.")
    await ask(
        interaction,
        Text(
            msg("Stop this night for everyone? Nobody wins it."), repeats if view.saved.weeks_left else None
        ),
        yes=danger_button(msg("Stop the night"), "night-stop", view.saved.id),
        no=button(msg("Cancel"), "cancel"),
        update=update,
    )
