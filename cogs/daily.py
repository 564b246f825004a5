"""/daily. Its games are begun by their own cogs."""

from dataclasses import replace
from itertools import zip_longest

from discord import Interaction, app_commands

from cogs.kit import text
from cogs.kit.base import ArcadeCog, caller, on_press
from cogs.kit.card import Card, Tone
from cogs.kit.controls import button
from cogs.kit.layout import Heading, Row, Small, Text
from cogs.kit.replies import respond
from cogs.leaderboard import standings_text
from engines.common.messages import Message, compose, join, msg
from services.daily import DailyView
from services.leaderboard.boards import GameKind
from services.leaderboard.service import LeaderboardPage

ONE_TRY = {
    "daily-puzzle": msg("Puzzle · 1 try"),
    "daily-race": msg("Race · 1 try"),
    "daily-expedition": msg("Expedition · 1 try"),
}
"""The labels of the buttons that spend a day's try, by route."""
_NAME_LENGTH = 16
_ELSEWHERE = msg(
    "A try here keeps your streak but joins no standings. To be ranked, play in a server with Tricade."
)


class DailyCog(ArcadeCog):
    @app_commands.command()
    async def daily(self, interaction: Interaction) -> None:
        """Today's puzzle, race and expedition: the same for everyone, with one try each."""
        await self.show(interaction)

    @on_press("daily")
    async def show(self, interaction: Interaction) -> None:
        await respond(interaction, daily_card(await self.arcade.daily.today(caller(interaction))))

    @on_press("daily-share")
    async def share(self, interaction: Interaction) -> None:
        line = await self.arcade.daily.share(caller(interaction))
        shared = join(" · ", [text.bold(text.name(interaction.user.display_name)), line])
        await respond(interaction, Card.of(Text(shared), Row(button(msg("Play today's games"), "daily"))))


def daily_card(day: DailyView) -> Card:
    record = day.record
    *games, streak = day.progress()
    puzzle = msg("Resume puzzle") if day.puzzle_under_way else ONE_TRY["daily-puzzle"]
    expedition = msg("Resume expedition") if day.expedition_under_way else ONE_TRY["daily-expedition"]
    return Card.of(
        Heading(day.title),
        Small(msg("One try at each. New games {when}.", when=f"<t:{day.ends_at}:R>")),
        *(Text(text.bold(state), *_leaders(page)) for state, page in zip_longest(games, day.standings)),
        Text(streak, compose("`{}`".format, day.share_line) if day.share_line else day.yesterday_line),
        None if day.standings else Small(_ELSEWHERE),
        Row(
            button(puzzle, "daily-puzzle", main=True, disabled=not day.puzzle_is_open),
            button(ONE_TRY["daily-race"], "daily-race", main=True, disabled=record.race_tried),
        ),
        Row(
            button(expedition, "daily-expedition", main=True, disabled=not day.expedition_is_open),
            button(msg("Share"), "daily-share", disabled=not day.can_share),
        ),
        Row(
            button(msg("Boards"), "leaderboard-open", GameKind.DAILY, "", disabled=not day.standings),
            button(msg("Season"), "season", disabled=not day.standings),
            button(msg("Games"), "help"),
        ),
        tone=Tone.PLAYING,
        private=True,
    )


def _leaders(page: LeaderboardPage | None) -> list[Message]:
    """Return the first place and the reader's own. The rest are on the board."""
    if page is None:
        return []
    leaders = standings_text(replace(page, lines=page.lines[:1]), name_length=_NAME_LENGTH)
    return [text.small(leaders or msg("Nobody yet."))]
