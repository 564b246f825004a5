"""/help: the hub, the page of modes, and each game's rules."""

from contextlib import suppress

from discord import Interaction, app_commands

from cogs.kit import text
from cogs.kit.base import ArcadeCog, caller, on_press
from cogs.kit.card import Card, Tone, note
from cogs.kit.controls import button
from cogs.kit.delegation import may_manage
from cogs.kit.layout import Beside, Heading, Part, Row, Small, Text
from cogs.kit.replies import respond
from engines.adventure.moves import room_hint
from engines.common.errors import Refusal
from engines.common.messages import Message, Wording, join, msg, verbatim
from services.leaderboard.boards import GameKind
from services.modes import GAMES, MODES, modes_of

_HINT_LENGTH = 110
_TYPED = verbatim("/go /look /take /drop /inventory")


class HubCog(ArcadeCog):
    @app_commands.command(name="help")
    async def show_help(self, interaction: Interaction) -> None:
        """Open the hub: every game, the dailies, the boards and your profile."""
        await respond(interaction, await self._hub(interaction))

    @on_press("help")
    async def more_games(self, interaction: Interaction) -> None:
        await respond(interaction, await self._hub(interaction))

    @on_press("hub")
    async def back_to_hub(self, interaction: Interaction) -> None:
        await respond(interaction, await self._hub(interaction), update=True)

    @on_press("hub-modes")
    async def show_modes(self, interaction: Interaction) -> None:
        await respond(interaction, _modes_card(), update=True)

    @on_press("hub-rules")
    async def show_rules(self, interaction: Interaction, game: GameKind) -> None:
        await respond(interaction, _rules_card(game), update=True)

    @on_press("cancel")
    async def cancel(self, interaction: Interaction) -> None:
        await respond(interaction, note(msg("Nothing was changed.")), update=True)

    async def _hub(self, interaction: Interaction) -> Card:
        who, hint, offers_post = caller(interaction), None, False
        with suppress(Refusal):  # the hub works without the database
            if await self.arcade.adventures.active(who.channel_id, who.id):
                hint = await self.arcade.adventures.peek(who, room_hint)
            if who.guild_id and may_manage(interaction):
                offers_post = await self.arcade.posts.is_worth_offering(who.guild_id)
        return hub_card(hint, offers_post=offers_post)


def hub_card(hint: Wording | None, *, offers_post: bool = False) -> Card:
    """Draw the hub. `hint` is for the room that the player's adventure is in, if they have begun one."""
    lines = []
    for game, row in GAMES.items():
        start = button(row.title, modes_of(game)[0].press, main=True)
        below = [_TYPED, _hint(hint) if hint else None] if game is GameKind.ADVENTURE else []
        lines.append(Beside(start, join(" ", [row.emoji, row.pitch]), *map(text.small, filter(None, below))))
    lines += [
        Beside(button(mode.title, mode.press, main=True), mode.hub_line) for mode in MODES if mode.hub_line
    ]
    if offers_post:
        offer = join(" ", ["📣", msg("Announce each day's games")])
        lines.append(Beside(button(msg("Daily post"), "settings-post-setup"), offer))
    return Card.of(
        Heading(verbatim("Tricade")),
        *lines,
        Row(
            button(msg("Modes"), "hub-modes"),
            button(msg("Boards"), "leaderboard-latest"),
            button(msg("Profile"), "profile"),
        ),
        tone=Tone.PLAYING,
        private=True,
    )


def _hint(hint: Wording) -> Message:
    if len(hint) <= _HINT_LENGTH:
        return msg("💡 Hint: {hint}", hint=text.plain(text.shorten(hint, _HINT_LENGTH)))
    start = text.plain(text.shorten(hint, _HINT_LENGTH - 30))
    return msg("💡 Hint: {hint} (`/do hint` has all of it)", hint=start)


def _modes_card() -> Card:
    parts: list[Part] = []
    for game in GAMES:
        modes = modes_of(game)
        pitches = (text.small(join(" · ", [text.bold(mode.title), mode.pitch])) for mode in modes)
        parts += [Text(_name(game), *pitches), Row(*(button(mode.title, mode.press) for mode in modes))]
    last = Row(button(msg("Back"), "hub"), button(msg("Rules"), "hub-rules", GameKind.BATTLE))
    return Card.of(*parts, last, tone=Tone.PLAYING, private=True)


def _rules_card(shown: GameKind) -> Card:
    tabs = (button(row.title, "hub-rules", game, disabled=game is shown) for game, row in GAMES.items())
    return Card.of(
        Text(_name(shown)),
        *(Text(text.bold(mode.title), text.small(mode.rules)) for mode in modes_of(shown)),
        Text(text.bold(msg("Commands")), verbatim(GAMES[shown].commands)),
        Small(msg("Your data: /privacy · Admins: /settings")),
        Row(*tabs),
        Row(button(msg("Back"), "hub")),
        tone=Tone.PLAYING,
        private=True,
    )


def _name(game: GameKind) -> Message:
    return join(" ", [GAMES[game].emoji, text.bold(GAMES[game].title)])
