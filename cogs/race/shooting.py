"""Fire, its form, and My place. No channel limit binds them, so that a new one cannot strand a race."""

from collections.abc import Sequence
from contextlib import suppress

from discord import Interaction, InteractionResponded

from cogs.kit.base import ArcadeCog, caller, on_press, on_submit, sent_at
from cogs.kit.card import note
from cogs.kit.replies import open_form, respond, responder
from cogs.kit.sending import NETWORK_ERRORS
from cogs.race.cards import fire_form
from cogs.race.message import PASTE_WARNING, RaceMessage
from cogs.race.results import interrupted_card, own_result_card
from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.race import view
from engines.race.scoring import Verdict
from engines.race.shots import Judgement
from services.common.caller import Caller
from services.race import LiveRace

_OVER = msg("That race is over. Begin another with /race start.")


class ShootingCog(ArcadeCog):
    @on_press("race-fire")
    async def aim(self, interaction: Interaction, race_id: int) -> None:
        who = caller(interaction)
        if live := self._race(who, race_id):
            await open_fire_form(interaction, live)
        elif interrupted := await self.arcade.races.interrupted(race_id):
            await respond(interaction, interrupted_card(interrupted), update=True)
        else:
            raise Refusal(_OVER)

    @on_submit("race-shot")
    async def shoot(self, interaction: Interaction, race_id: int, _press: int, words: str) -> None:
        """Fire a form's words. The race's message shows what they did, and so does the next form.

        A silent answer is an update of the board that opened the form. If that board has since been
        deleted, the shot is answered in private instead.
        """
        who = caller(interaction)
        live = self._race(who, race_id)
        if live is None or not isinstance(board := live.display, RaceMessage):
            raise Refusal(_OVER)
        judgements = live.fire(who.id, who.name, words, sent_at(interaction.id), by_form=True)
        board.last_shots[who.id] = judgements
        is_silent = board.is_shown_by(interaction.message) and not is_paste(judgements)
        if not (is_silent and await acknowledge(interaction)):
            await answer_shot(interaction, live, judgements)

    @on_press("race-place")
    async def show_own_place(self, interaction: Interaction, race_id: int) -> None:
        await respond(
            interaction, own_result_card(await self.arcade.races.own_result(caller(interaction), race_id))
        )

    def _race(self, who: Caller, race_id: int) -> LiveRace | None:
        return next((live for live in self.arcade.races.open_to(who) if live.id == race_id), None)


async def open_fire_form(interaction: Interaction, live: LiveRace) -> None:
    who = caller(interaction)
    check_admitted(live, who)
    ships = live.aim(who.id)
    last = live.display.last_shots.get(who.id, ()) if isinstance(live.display, RaceMessage) else ()
    # The press's id makes each form a new one, which Discord does not fill with the last one's draft.
    await open_form(
        interaction, fire_form(live.race, ships, live.race.racers.get(who.id), last, live.id, interaction.id)
    )


def check_admitted(live: LiveRace, who: Caller) -> None:
    if live.is_closed and not live.admits(who.id):
        raise Refusal(msg("This race is for those who were in the game night when it began."))


async def answer_shot(interaction: Interaction, live: LiveRace, judgements: Sequence[Judgement]) -> None:
    """Answer a shot in private, in place of the racer's last answer."""
    board = live.display if isinstance(live.display, RaceMessage) else None
    if is_paste(judgements):
        answer = PASTE_WARNING if board and board.first_paste(interaction.user.id) else msg("No score.")
        await respond(interaction, note(answer))
    else:
        await respond(
            interaction,
            note(view.judged(judgements) if live.has_begun else msg("The race has not begun yet.")),
        )
    if board:
        await board.keep_only(interaction)


def is_paste(judgements: Sequence[Judgement]) -> bool:
    return any(judgement.verdict is Verdict.PASTED for judgement in judgements)


async def acknowledge(interaction: Interaction) -> bool:
    """Answer a press or a form without showing anything, and say whether Discord took that."""
    responder(interaction).cancel()
    try:
        with suppress(InteractionResponded):
            await responder(interaction).acknowledge(interaction, None)
    except NETWORK_ERRORS:
        return False
    return True
