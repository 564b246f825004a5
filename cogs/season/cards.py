"""The season's card, its hall of fame, and the lines that crown a winner."""

from collections.abc import Sequence
from itertools import groupby

from cogs.kit import text
from cogs.kit.card import Card, Tone
from cogs.kit.controls import button
from cogs.kit.layout import Divider, Heading, Row, Small, Text
from cogs.leaderboard import standings_text
from engines.common.messages import Message, join, msg, plural
from engines.season import points
from engines.season.points import DAILY_CAPS, MEDALS, Pursuit
from services.leaderboard.boards import SEASON
from services.leaderboard.service import Span
from services.season import HallOfFame, Laureate, SeasonView, month_title

_NAME_LENGTH = 14


def _span(scale: range) -> str:
    return f"{scale[0]}–{scale[-1]}"


_WAYS = {
    Pursuit.DAILY: ("📅", msg("Daily game"), _span(points.FOR_A_DAILY)),
    Pursuit.RAID: ("🐉", msg("Raid strike"), _span(points.FOR_A_STRIKE)),
    Pursuit.BATTLE: ("⚔️", msg("Battle won"), points.FOR_A_WIN),
    Pursuit.RACE: ("🚀", msg("Race"), points.FOR_A_RACE),
    Pursuit.ADVENTURE: ("🕯️", msg("Find in a story"), points.FOR_A_DISCOVERY),
    Pursuit.STUDY: ("📚", msg("Card studied"), points.FOR_AN_ANSWER),
    Pursuit.NIGHT: ("🌙", msg("Night"), f"{points.FOR_A_NIGHT}–{DAILY_CAPS[Pursuit.NIGHT]}"),
}


def season_card(view: SeasonView) -> Card:
    table, today = view.table, sum(view.tally.values())
    players = plural("{count:,} player", "{count:,} players", table.players)
    place = msg("Your place: {place:,}", place=table.own.place) if table.own else msg("You are not on it yet")
    return Card.of(
        Heading(join(" ", ["👑", month_title(view.month)])),
        Small(msg("The season ends {when}. The top three win a trophy.", when=f"<t:{view.ends_at}:R>")),
        Text(standings_text(table, _NAME_LENGTH) or msg("No results yet. The top place is free.")),
        Small(join(" · ", [players, place]), msg("In a tie, the first to get there leads."))
        if table.players
        else None,
        Divider(),
        Text(text.bold(msg("Your points today: {points}", points=today))),
        Text(*(_way(pursuit, view.tally.get(pursuit, 0)) for pursuit in _WAYS)),
        Small(
            msg(
                "Only games played on this server count. The limits start afresh {when}.",
                when=f"<t:{view.day_ends_at}:R>",
            )
        ),
        Row(
            button(msg("Daily"), "daily", main=True),
            button(msg("Raid"), "raid-mine"),
            button(msg("Games"), "help"),
        ),
        Row(button(msg("Hall of fame"), "season-hall", 1)),
        tone=Tone.PLAYING,
        private=True,
    )


def hall_card(hall: HallOfFame) -> Card:
    podiums = (
        Text(text.bold(month_title(month)), *podium_lines(list(podium)))
        for month, podium in groupby(hall.laureates, key=lambda laureate: laureate.month)
    )
    leaves = (
        button(msg("Previous"), "season-hall", hall.number - 1, disabled=hall.number == 1),
        button(msg("Next"), "season-hall", hall.number + 1, disabled=hall.number == hall.pages),
    )
    return Card.of(
        Heading(msg("Hall of fame")),
        *podiums,
        None if hall.laureates else Text(msg("When the month ends, its top three will stand here.")),
        Row(*leaves) if hall.pages > 1 else None,
        Row(button(msg("Back"), "season-back")),
        private=True,
    )


def podium_lines(podium: Sequence[Laureate]) -> list[Message]:
    return [
        join(
            " ",
            [MEDALS[each.place - 1], join(" · ", [_name(each), SEASON.figure(each.points, 0, Span.MONTH)])],
        )
        for each in podium
    ]


def crowning(podium: Sequence[Laureate]) -> list[Message]:
    """Return the daily post's lines for a season that has just ended."""
    first, month = podium[0], month_title(podium[0].month)
    headline = msg("👑 {name} wins the season of {month}!", name=_name(first), month=month)
    if first.place > 1:  # the winner has been erased or struck off since
        headline = msg("The season of {month} is over.", month=month)
    return [headline, *podium_lines(podium)]


def _way(pursuit: Pursuit, earned: int) -> Message:
    sign, way, worth = _WAYS[pursuit]
    cap = DAILY_CAPS[pursuit]
    return join(
        " ",
        [
            "✅" if earned >= cap else sign,
            join(" · ", [join(" ", [way, f"+{worth}"]), f"**{earned}**/{cap}"]),
        ],
    )


def _name(laureate: Laureate) -> Message:
    return text.bold(text.name(text.shorten(laureate.name or msg("Someone"), _NAME_LENGTH)))
