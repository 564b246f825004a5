"""/help: the hub, a page of modes for each game, and each game's rules."""

from discord import Interaction, app_commands

from cogs import text
from cogs.adventure.shelf import story_parts
from cogs.base import ArcadeCog, caller, on_press
from cogs.card import Card, Tone, note
from cogs.controls import Control, button
from cogs.layout import Beside, Heading, Part, Row, Small, Text
from cogs.responses import respond
from engines.adventure.moves import room_hint
from engines.wording import join, msg
from services.modes import GAMES, modes_of
from services.rankings.boards import Game

_HINT_LENGTH = 110
_TYPED = "/go /look /take /drop /inventory"


class HelpCog(ArcadeCog):
    @app_commands.command(name="help")
    async def show_help(self, interaction: Interaction) -> None:
        """Open the hub: every game, the dailies, the boards and your profile."""
        await respond(interaction, help_card(await self.arcade.stories.peek(caller(interaction), room_hint)))

    @on_press("help")
    async def more_games(self, interaction: Interaction) -> None:
        await respond(interaction, help_card(None))

    @on_press("hub")
    async def back_to_hub(self, interaction: Interaction) -> None:
        await respond(interaction, help_card(None), update=True)

    @on_press("hub-game")
    async def show_modes(self, interaction: Interaction, game: Game) -> None:
        stories = await self.arcade.stories.shelf(caller(interaction)) if game is Game.ADVENTURE else []
        await respond(interaction, _modes_card(game, *story_parts(stories)), update=True)

    @on_press("hub-rules")
    async def show_rules(self, interaction: Interaction, game: Game) -> None:
        await respond(interaction, _rules_card(game), update=True)

    @on_press("cancel")
    async def cancel(self, interaction: Interaction) -> None:
        await respond(interaction, note(msg("Nothing was changed.")), update=True)


def help_card(hint: str | None) -> Card:
    """`hint` is for the room that the player's adventure is in."""
    games = [
        Beside(button(msg("More"), "hub-game", game), text.bold(_name(game)), text.small(row.pitch))
        for game, row in GAMES.items()
    ]
    *starts, daily = (_start(game) for game in GAMES)
    return Card.of(
        Heading("Tricade"),
        *games,
        Small(_TYPED, msg("Your data: /privacy · Admins: /settings")),
        Text(_hint(hint)) if hint else None,
        Row(*starts),
        Row(daily, button(msg("Boards"), "leaderboard-latest"), button(msg("Profile"), "profile")),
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


def _modes_card(game: Game, *more: Part) -> Card:
    modes = [
        Beside(button(msg("Play"), mode.press, main=True), text.bold(mode.title), text.small(mode.pitch))
        for mode in modes_of(game)
    ]
    ways_on = Row(button(msg("Back"), "hub"), button(msg("Rules and commands"), "hub-rules", game))
    return Card.of(Heading(_name(game)), *modes, *more, ways_on, tone=Tone.PLAYING, private=True)


def _rules_card(game: Game) -> Card:
    return Card.of(
        Heading(_name(game)),
        *(Text(text.bold(mode.title), mode.rules) for mode in modes_of(game)),
        Text(text.bold(msg("Commands")), GAMES[game].commands),
        Row(button(msg("Back"), "hub-game", game)),
        tone=Tone.PLAYING,
        private=True,
    )


def _name(game: Game) -> str:
    return join(" ", [GAMES[game].emoji, GAMES[game].title])
