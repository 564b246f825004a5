"""/leaderboard, and its pages."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import count

from discord import Interaction, app_commands
from discord.app_commands import Choice
from discord.ext import tasks

from cogs.kit import locales, text
from cogs.kit.base import PUBLIC, ArcadeCog, caller, choice, on_press, one_of
from cogs.kit.card import Card
from cogs.kit.controls import MENU_LENGTH, Control, button, custom_id, menu
from cogs.kit.layout import Heading, Part, Row, Small, Text
from cogs.kit.replies import clear_pick, is_private, respond
from engines.common.errors import Refusal
from engines.common.messages import Message, compose, join, msg, plural, render
from services.leaderboard.boards import PUZZLES, GameKind, Leaderboard
from services.leaderboard.service import LeaderboardLine, LeaderboardPage, Span
from services.modes import GAMES, MODES


class Period(StrEnum):
    """A span, open or closed. The values stand in buttons."""

    DAY = "day"
    WEEK = "week"
    ALL = "all"
    YESTERDAY = "yesterday"
    LAST_WEEK = "last-week"


_WITHOUT_DAILIES = msg("Daily puzzles have their own board.")
_CLOSED = {Span.DAY: Period.YESTERDAY, Span.WEEK: Period.LAST_WEEK}
_SPANS = {Period(span): span for span in (Span.DAY, Span.WEEK, Span.ALL)} | {
    period: span for span, period in _CLOSED.items()
}
_TITLES = {
    Period.DAY: msg("Today"),
    Period.WEEK: msg("This week"),
    Period.ALL: msg("All time"),
    Period.YESTERDAY: msg("Yesterday"),
    Period.LAST_WEEK: msg("Last week"),
}
_PERIODS = [
    choice(str(_TITLES[period]).lower(), period.value)
    for period in (Period.WEEK, Period.ALL, Period.YESTERDAY, Period.LAST_WEEK)
]
_EVERYWHERE = [board for mode in MODES for board in mode.boards]
_NO_SUCH_BOARD = msg("This server has no such board. Pick one from the list that appears as you type.")
_OWN_PAGE = 0
"""As a button's page number: the page of whoever presses it."""


class LeaderboardCog(ArcadeCog):
    async def cog_load(self) -> None:
        self._refresh_names.start()

    async def cog_unload(self) -> None:
        self._refresh_names.cancel()

    @tasks.loop(minutes=1)
    async def _refresh_names(self) -> None:
        await self.arcade.leaderboards.names.refresh()

    @app_commands.command(extras=PUBLIC)
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    @app_commands.describe(
        game="Left out, the game played last",
        period="Weeks begin on Monday, in the server's time zone",
        board="One mode, kind of race or world",
    )
    @app_commands.choices(game=one_of(GAMES), period=_PERIODS)
    async def leaderboard(
        self, interaction: Interaction, game: str | None = None, period: str = Span.WEEK, board: str = ""
    ) -> None:
        """See who leads on this server, and your own place."""
        card = await self._card(
            interaction, GameKind(game) if game else None, board, Period(period), strict=True
        )
        await respond(interaction, card)

    @leaderboard.autocomplete("board")
    async def _boards(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        who, words = caller(interaction), typed.casefold().split()
        boards = await self.arcade.leaderboards.boards(who) if who.guild_id else []
        titles = [render(board.title, locales.of_player(interaction)) for board in boards]
        matching = [
            choice(title, board.tag)
            for board, title in zip(boards, titles, strict=True)
            if interaction.namespace.game in (None, board.game)
            and all(word in title.casefold() for word in words)
        ]
        return matching[:MENU_LENGTH]

    @on_press("leaderboard-open")
    async def open_after_game(self, interaction: Interaction, game: GameKind, tag: str) -> None:
        await respond(interaction, await self._card(interaction, game, tag, Period.DAY, private=True))

    @on_press("leaderboard-latest")
    async def open_latest(self, interaction: Interaction) -> None:
        await respond(interaction, await self._card(interaction, None, "", Period.WEEK, private=True))

    @on_press("leaderboard-week")
    async def open_week(self, interaction: Interaction, tag: str) -> None:
        await respond(interaction, await self._card(interaction, None, tag, Period.WEEK, private=True))

    @on_press("leaderboard")
    async def turn_page(
        self, interaction: Interaction, owner: int, tag: str, span: Period, number: int, _label: str
    ) -> None:
        """Show a page, in private to all but the card's owner. The id's last part makes it unique."""
        is_owner = interaction.user.id == owner
        card = await self._card(interaction, None, tag, span, number, private=not is_owner)
        await respond(interaction, card, update=is_owner)

    @on_press("leaderboard-board")
    async def pick_board(self, interaction: Interaction, owner: int, span: Period, tag: str) -> None:
        """Show another board. The menu is redrawn whatever comes of the pick."""
        is_owner = interaction.user.id == owner
        try:
            card = await self._card(interaction, None, tag, span, private=not is_owner)
        except Refusal:
            await clear_pick(interaction)
            raise
        if not is_owner:
            await clear_pick(interaction)
        await respond(interaction, card, update=is_owner)

    async def _card(
        self,
        interaction: Interaction,
        game: GameKind | None,
        tag: str,
        period: Period,
        number: int = 1,
        *,
        private: bool = False,
        strict: bool = False,
    ) -> Card:
        who, leaderboards = caller(interaction), self.arcade.leaderboards
        if who.guild_id is None:
            raise Refusal(
                msg("Leaderboards belong to a server that has invited Tricade. /profile has your records.")
            )
        boards, span, closed = await leaderboards.boards(who), _SPANS[period], period in _CLOSED.values()
        if tag:
            board = next(
                (board for board in (*boards, *_EVERYWHERE) if tag.casefold() in _names(board)), None
            )
        else:
            played_then = []
            if closed:  # the board played last may have been empty then, and only some boards have days
                played_then = await leaderboards.busiest_closed(who, span)
                boards.sort(key=lambda board: span not in board.spans)
            board = next((board for board in (*played_then, *boards) if game in (None, board.game)), None)
        if board is None:
            raise Refusal(_NO_SUCH_BOARD if tag and strict else _nobody_yet(game))
        page = await leaderboards.page(who, board, span, number, closed=closed)
        if number == _OWN_PAGE and page.own_page and page.own_page != page.number:
            page = await leaderboards.page(who, board, span, page.own_page, closed=closed)
        is_public = not (private or is_private(interaction))
        controls = _controls(page, boards, who.id, is_public=is_public)
        return Card.of(*_standings(page), *controls, private=private)


def _nobody_yet(game: GameKind | None) -> Message:
    if game is None:
        return msg("Nobody is ranked here yet. Finish a game from /help, and the top place is yours.")
    return join(" ", [msg("Nobody is ranked in that here yet."), GAMES[game].to_be_ranked])


def _names(board: Leaderboard) -> tuple[str, str]:
    """Return a world's names, with its title for whoever types that out and picks no suggestion."""
    return board.tag, str(board.title).casefold()


def standings_text(page: LeaderboardPage, name_length: int = 32) -> Message:
    """Return the page's lines, and the viewer's own if it is further down."""
    lines = [_line(line, name_length, is_own=line == page.own) for line in page.lines]
    if page.own and page.own not in page.lines:
        lines.append(_line(page.own, name_length, is_own=True))
    return join("\n", lines)


def _line(line: LeaderboardLine, name_length: int, *, is_own: bool) -> Message:
    name = text.name(text.shorten(line.name, name_length))
    return compose(f"{line.place}\\. **{{}}** · {{}}{' ◂' if is_own else ''}".format, name, line.figure)


def _period_of(page: LeaderboardPage) -> Period:
    return _CLOSED[page.span] if page.closed else Period(page.span)


def _standings(page: LeaderboardPage) -> list[Part]:
    players = plural("{count:,} player", "{count:,} players", page.players)
    place = msg("Your place: {place:,}", place=page.own.place) if page.own else msg("You are not on it yet")
    leaf = msg("Page {page} of {pages}", page=page.number, pages=page.pages)
    empty = msg("Nobody was ranked.") if page.closed else msg("No results yet. The top place is free.")
    return [
        Small(join(" · ", [msg("Leaderboard"), _TITLES[_period_of(page)]])),
        Heading(text.plain(page.board.title)),
        Text(standings_text(page) or empty),
        Small(join(" · ", [leaf, players, place]), _WITHOUT_DAILIES if page.board == PUZZLES else None),
    ]


def _controls(
    page: LeaderboardPage, boards: Sequence[Leaderboard], owner: int, *, is_public: bool
) -> list[Row]:
    slots, shown = count(), _period_of(page)

    def to(label: Message, period: Period, number: int, leads_on: bool) -> Control:
        # Two buttons may lead to one page, and a message cannot hold the same id twice.
        target = (owner, page.board.tag, period, number, next(slots))
        return button(label, "leaderboard", *target, disabled=not leads_on)

    leaves = [
        (msg("Previous"), page.number - 1, page.number > 1),
        (msg("Next"), page.number + 1, page.number < page.pages),
        # Anyone may press a public card, and their place is not its owner's.
        (msg("My place"), _OWN_PAGE, is_public or page.own_page not in (None, page.number)),
    ]
    turning = [to(label, shown, number, leads_on) for label, number, leads_on in leaves if page.pages > 1]
    # The button of the day or the week on show leads to the one before it.
    periods = [
        _CLOSED.get(span, shown) if Period(span) is shown else Period(span) for span in page.board.spans
    ]
    spans = [to(_TITLES[period], period, 1, period is not shown) for period in periods]
    listed = list(dict.fromkeys([page.board, *boards]))[:MENU_LENGTH]
    titles = {board.tag: text.shorten(board.title, 100) for board in sorted(listed, key=lambda one: one.key)}
    press = custom_id("leaderboard-board", owner, shown)
    others = menu(press, titles, msg("Another board…"), page.board.tag) if len(titles) > 1 else None
    return [Row(*turning), Row(others), Row(*spans)]
