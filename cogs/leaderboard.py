"""/leaderboard, and its pages."""

from collections.abc import Sequence

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice

from cogs import text
from cogs.base import PUBLIC, ArcadeCog, caller, on_press, one_of
from cogs.card import Card, Tone
from cogs.controls import MENU_LENGTH, Control, button, custom_id, menu
from cogs.responses import respond
from engines.errors import Refusal
from services.rankings.boards import Board, Game
from services.rankings.leaderboards import Line, Page, Span
from services.wording import counted

_SPANS = {Span.DAY: "Today", Span.WEEK: "This week", Span.ALL: "All time"}
_PERIODS = [Choice(name=_SPANS[span].lower(), value=span.value) for span in (Span.WEEK, Span.ALL)]
_FIRST_STEPS = {
    None: "Finish a game from /help",
    Game.BATTLE: "Finish a /battle start",
    Game.RACE: "Hit a ship in a /race start",
    Game.ADVENTURE: "Earn a point in an /adventure start",
    Game.DAILY: "Play one of the /daily games",
}


class LeaderboardCog(ArcadeCog):
    @app_commands.command(extras=PUBLIC)
    @app_commands.describe(
        game="Left out, the game played last",
        period="Weeks begin on Monday, UTC",
        board="One mode, kind of race or world",
    )
    @app_commands.choices(game=one_of(Game), period=_PERIODS)
    async def leaderboard(
        self, interaction: Interaction, game: str | None = None, period: str = Span.WEEK, board: str = ""
    ) -> None:
        """See who leads on this server, and your own place."""
        card = await self._card(interaction, Game(game) if game else None, board, Span(period), strict=True)
        await respond(interaction, card)

    @leaderboard.autocomplete("board")
    async def _boards(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        who, words = caller(interaction), typed.casefold().split()
        boards = await self.arcade.leaderboards.boards(who) if who.guild_id else []
        matching = [
            Choice(name=board.title, value=board.tag)
            for board in boards
            if interaction.namespace.game in (None, board.game)
            and all(word in board.title.casefold() for word in words)
        ]
        return matching[:MENU_LENGTH]

    @on_press("leaderboard-open")
    async def open_after_game(self, interaction: Interaction, game: Game, tag: str) -> None:
        await respond(interaction, await self._card(interaction, game, tag, Span.WEEK, private=True))

    @on_press("leaderboard")
    async def turn_page(
        self, interaction: Interaction, owner: int, tag: str, span: Span, number: int, _label: str
    ) -> None:
        """Anyone but the card's owner gets a private copy to leaf through."""
        is_owner = interaction.user.id == owner
        card = await self._card(interaction, None, tag, span, number, private=not is_owner)
        await respond(interaction, card, update=is_owner)

    @on_press("leaderboard-board")
    async def pick_board(self, interaction: Interaction, owner: int, span: Span, tag: str) -> None:
        await self.turn_page(interaction, owner, tag, span, 1, "")

    async def _card(
        self,
        interaction: Interaction,
        game: Game | None,
        tag: str,
        span: Span,
        number: int = 1,
        *,
        private: bool = False,
        strict: bool = False,
    ) -> Card:
        who, leaderboards = caller(interaction), self.arcade.leaderboards
        if who.guild_id is None:
            raise Refusal(
                "Leaderboards belong to a server that has invited Tricade. /profile has your records."
            )
        boards = await leaderboards.boards(who)
        board = next((board for board in boards if tag.casefold() in _names(board)), None)
        if board is None and tag and strict:
            raise Refusal("This server has no such board. Pick one from the list that appears as you type.")
        board = board or next((board for board in boards if game in (None, board.game)), None)
        if board is None:
            where = "in that here" if game else "here"
            raise Refusal(f"Nobody is ranked {where} yet. {_FIRST_STEPS[game]}, and the top place is yours.")
        page = await leaderboards.page(who, board, span, number)
        return Card([_embed(page)], _controls(page, boards, who.id), private=private)


def _names(board: Board) -> tuple[str, str]:
    """The title too, for whoever types it out and picks no suggestion."""
    return board.tag, board.title.casefold()


def standings_text(page: Page) -> str:
    """The page's lines, and the viewer's own if it is further down."""
    lines = [_line(line, is_own=line == page.own) for line in page.lines]
    if page.own and page.own not in page.lines:
        lines += ["", _line(page.own, is_own=True)]
    return "\n".join(lines)


def _line(line: Line, *, is_own: bool) -> str:
    return f"{line.place}\\. **{text.name(line.name)}** · {line.figure}{' ◂' if is_own else ''}"


def _embed(page: Page) -> discord.Embed:
    embed = discord.Embed(
        title=text.plain(page.board.title),
        description=standings_text(page) or "No results yet. The top place is free.",
        colour=Tone.NEUTRAL,
    )
    embed.set_author(name=f"Leaderboard · {_SPANS[page.span]}")
    place = f"Your place: {page.own.place:,}" if page.own else "You are not on it yet"
    return embed.set_footer(
        text=f"Page {page.number} of {page.pages} · {counted(page.players, 'player')} · {place}"
    )


def _controls(page: Page, boards: Sequence[Board], owner: int) -> list[list[Control]]:
    def to(label: str, span: Span, number: int) -> Control:
        # Two buttons may lead to one page, and a message cannot hold the same id twice.
        return button(label, "leaderboard", owner, page.board.tag, span, number, label)

    leaves = {"Previous": page.number - 1, "Next": page.number + 1, "My place": page.own_page or 0}
    turning = [
        to(label, page.span, n) for label, n in leaves.items() if n != page.number and 0 < n <= page.pages
    ]
    spans = [to(_SPANS[span], span, 1) for span in page.board.spans if span is not page.span]
    listed = list(dict.fromkeys([page.board, *boards]))[:MENU_LENGTH]
    titles = {board.tag: board.title for board in sorted(listed, key=lambda board: board.key)}
    others = menu(custom_id("leaderboard-board", owner, page.span), titles, "Another board…", page.board.tag)
    return [[others] if len(titles) > 1 else [], [*turning, *spans]]
