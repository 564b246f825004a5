"""/help: the hub, the page of modes, and each game's rules."""

from contextlib import suppress

from discord import Interaction, app_commands

from cogs import text
from cogs.base import ArcadeCog, caller, on_press
from cogs.card import Card, Tone, note
from cogs.controls import Control, button
from cogs.delegation import may_manage
from cogs.layout import Divider, Heading, Part, Row, Small, Text
from cogs.responses import respond
from engines.adventure.moves import room_hint
from engines.errors import Refusal
from engines.wording import join, msg
from services.modes import GAMES, modes_of
from services.rankings.boards import Game

_HINT_LENGTH = 110
_TYPED = "/go /look /take /drop /inventory"


class HelpCog(ArcadeCog):
    @app_commands.command(name="help")
    async def show_help(self, interaction: Interaction) -> None:
        """Open the hub: every game, the dailies, the boards and your profile."""
        hint = await self.arcade.stories.peek(caller(interaction), room_hint)
        await respond(interaction, await self._hub(interaction, hint))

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
    async def show_rules(self, interaction: Interaction, game: Game) -> None:
        await respond(interaction, _rules_card(game), update=True)

    @on_press("cancel")
    async def cancel(self, interaction: Interaction) -> None:
        await respond(interaction, note(msg("Nothing was changed.")), update=True)

    async def _hub(self, interaction: Interaction, hint: str | None = None) -> Card:
        guild_id, offers_post = caller(interaction).guild_id, False
        if guild_id and may_manage(interaction):
            with suppress(Refusal):  # the hub works without the database
                offers_post = await self.arcade.posts.is_worth_offering(guild_id)
        return help_card(hint, offers_post=offers_post)


def help_card(hint: str | None, *, offers_post: bool = False) -> Card:
    """`hint` is for the room that the player's adventure is in."""
    *starts, daily = (_start(game) for game in GAMES)
    return Card.of(
        Heading("Tricade"),
        Text(*(join(" · ", [_name(game), row.pitch]) for game, row in GAMES.items())),
        Small(_TYPED, _hint(hint) if hint else None),
        Row(*starts),
        Row(daily, button(msg("Raid"), "raid-mine"), button(msg("Stories"), "story-shelf")),
        Row(
            button(msg("Modes"), "hub-modes"),
            button(msg("Boards"), "leaderboard-latest"),
            button(msg("Profile"), "profile"),
        ),
        Row(
            button(msg("Rules"), "hub-rules", Game.BATTLE),
            button(msg("Daily post"), "settings-post-setup", emoji="📣") if offers_post else None,
        ),
        tone=Tone.PLAYING,
        private=True,
    )


def _hint(hint: str) -> str:
    if len(hint) <= _HINT_LENGTH:
        return msg("💡 Hint: {hint}", hint=text.plain(text.shorten(hint, _HINT_LENGTH)))
    start = text.plain(text.shorten(hint, _HINT_LENGTH - 30))
    return msg("💡 Hint: {hint} (`/do hint` has all of it)", hint=start)


def _start(game: Game) -> Control:
    return button(GAMES[game].title, modes_of(game)[0].press, main=game is not Game.DAILY)


def _modes_card() -> Card:
    parts: list[Part] = []
    for game in GAMES:
        modes = modes_of(game)
        pitches = (text.small(join(" · ", [text.bold(mode.title), mode.pitch])) for mode in modes)
        parts += [Text(_name(game), *pitches), Row(*(button(mode.title, mode.press) for mode in modes))]
    return Card.of(*parts, Divider(), Row(button(msg("Back"), "hub")), tone=Tone.PLAYING, private=True)


def _rules_card(shown: Game) -> Card:
    tabs = (button(row.title, "hub-rules", game, disabled=game is shown) for game, row in GAMES.items())
    return Card.of(
        Text(_name(shown)),
        *(Text(text.bold(mode.title), text.small(mode.rules)) for mode in modes_of(shown)),
        Text(text.bold(msg("Commands")), GAMES[shown].commands),
        Small(msg("Your data: /privacy · Admins: /settings")),
        Row(*tabs, button(msg("Back"), "hub")),
        tone=Tone.PLAYING,
        private=True,
    )


def _name(game: Game) -> str:
    return join(" ", [GAMES[game].emoji, text.bold(GAMES[game].title)])
