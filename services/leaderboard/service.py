"""Reading a server's leaderboards, and taking a cheat off them."""

from dataclasses import dataclass
from math import ceil

from sqlalchemy.ext.asyncio import AsyncConnection

from engines.common.messages import Message, Wording, msg
from services.common.caller import Caller
from services.common.zones import today_for
from services.leaderboard.boards import Leaderboard
from services.leaderboard.names import Nicknames
from storage.db.database import Database
from storage.db.transaction import Transaction
from storage.records import leaderboard
from storage.records.leaderboard import Ranking, Span, Standing
from storage.records.season import roles, seasons, tallies

__all__ = ["LeaderboardLine", "LeaderboardPage", "Leaderboards", "Span", "read_page"]

PAGE_LENGTH = 10


@dataclass(frozen=True, slots=True)
class LeaderboardLine:
    place: int
    player_id: int
    name: Wording
    figure: Message


@dataclass(frozen=True, slots=True)
class LeaderboardPage:
    board: Leaderboard
    span: Span
    number: int
    """From 1, like `own_page`."""
    pages: int
    players: int
    lines: tuple[LeaderboardLine, ...]
    own: LeaderboardLine | None
    own_page: int | None
    closed: bool = False
    """Whether it shows yesterday or last week."""


class Leaderboards:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.names = Nicknames(database)

    async def boards(self, caller: Caller) -> list[Leaderboard]:
        """Return the boards played on the caller's server, the latest first."""
        guild_id = caller.server
        async with self._database.browsing() as connection:
            return [Leaderboard(key) for key in await leaderboard.played_boards(connection, guild_id)]

    async def busiest_closed(self, caller: Caller, span: Span) -> list[Leaderboard]:
        """Return the boards played yesterday or last week, the busiest first."""
        guild_id = caller.server
        async with self._database.browsing() as connection:
            period = span.period(await today_for(connection, caller)) - 1
            return [
                Leaderboard(key)
                for key in await leaderboard.busiest_boards(connection, guild_id, span, period)
            ]

    async def page(
        self, caller: Caller, board: Leaderboard, span: Span, number: int = 1, *, closed: bool = False
    ) -> LeaderboardPage:
        await self.names.refresh()
        async with self._database.browsing() as connection:
            today = await today_for(connection, caller)
            return await read_page(connection, caller, board, span, today, number, closed=closed)

    async def strike_off(self, caller: Caller, player_id: int) -> int:
        """Remove a player's results on the caller's server, and say how many boards they were on."""
        guild_id = caller.server

        async def work(transaction: Transaction) -> int:
            await tallies.strike_off(transaction, guild_id, player_id)
            podiums = await seasons.strike_off(transaction, guild_id, player_id)
            if podiums:
                await roles.mark_due(transaction, guild_id)
            return podiums + await leaderboard.strike_off(transaction, guild_id, player_id)

        return await self._database.change(work, servers=[guild_id], event_id=caller.event_id, alone=True)


async def read_page(
    connection: AsyncConnection,
    caller: Caller,
    board: Leaderboard,
    span: Span,
    day: int,
    number: int = 1,
    length: int = PAGE_LENGTH,
    *,
    closed: bool = False,
) -> LeaderboardPage:
    """Read a page as of that day.

    A span that the board lacks gives its shortest, and a page past the end its last.
    """
    span = span if span in board.spans else board.spans[0]
    closed = closed and span is not Span.ALL
    ranking = Ranking(caller.server, board.key, span, span.period(day) - closed)
    players = await leaderboard.size(connection, ranking)
    pages = max(ceil(players / length), 1)
    number = min(max(number, 1), pages)
    skipped = (number - 1) * length
    rows = await leaderboard.rows(connection, ranking, skipped, length)
    names = await leaderboard.nicknames_of(connection, caller.server, [row.player_id for row in rows])
    names[caller.id] = caller.name

    def line(place: int, row: Standing) -> LeaderboardLine:
        figure = board.figure(row.points, row.tiebreak, span)
        return LeaderboardLine(place, row.player_id, names.get(row.player_id) or msg("Someone"), figure)

    lines: list[LeaderboardLine] = []
    for index, row in enumerate(rows):
        if index == 0:
            place = await leaderboard.place_of(connection, ranking, row) if skipped else 1
        elif row[1:] != rows[index - 1][1:]:
            place = skipped + index + 1
        lines.append(line(place, row))

    own = next((shown for shown in lines if shown.player_id == caller.id), None)
    own_page = number if own else None
    if own is None and (standing := await leaderboard.standing_of(connection, ranking, caller.id)):
        own = line(await leaderboard.place_of(connection, ranking, standing), standing)
        own_page = ceil(
            (own.place + await leaderboard.equals_listed_before(connection, ranking, standing)) / length
        )
    return LeaderboardPage(board, span, number, pages, players, tuple(lines), own, own_page, closed)
