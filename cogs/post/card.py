"""The daily post's card."""

from collections.abc import Sequence

from cogs.daily import ONE_TRY
from cogs.kit import art, text
from cogs.kit.card import Card, Pings, Tone
from cogs.kit.controls import button, custom_id
from cogs.kit.layout import Divider, Heading, Row, Text
from cogs.raid.cards import boss_part, health, short_name, weakness
from cogs.season.cards import crowning
from engines.common.messages import Message, join, msg, plural
from engines.raid.rules import Raid
from services.leaderboard.boards import RAID
from services.modes import GAMES
from services.post import Bulletin, Winners

ROUTE = "post-today"
_GREETINGS = (
    msg("A new week, a new boss"),
    msg("Tuesday's games are up"),
    msg("Wednesday's games are up"),
    msg("Thursday's games are up"),
    msg("Friday's games are up"),
    msg("Saturday's games are up"),
    msg("Sunday: the raid's last day"),
)


def mark_of(bulletin: Bulletin) -> str:
    """Return the id of a button that only this day's post has."""
    return custom_id(ROUTE, bulletin.day)


def post_card(bulletin: Bulletin) -> Card:
    """Return the post. One that pings is a plain message, since a phone notifies with that text alone."""
    raid, role_id = bulletin.raid, bulletin.post.role_id
    greeting = _GREETINGS[bulletin.weekday]
    streak, news = _streak(bulletin.streak), _news(bulletin)
    boss, about_raid = msg("This week's raid: **{boss}**", boss=raid.title), _about_raid(bulletin)
    puzzle, race, expedition = (button(label, press, main=True) for press, label in ONE_TRY.items())
    rows = [
        [puzzle, race],
        [expedition, button(msg("Season"), "season")],
        [button(msg("Raid"), "raid-mine"), button(msg("My day"), mark_of(bulletin))],
    ]
    if role_id:
        head = [join(" ", [text.bold(greeting), f"<@&{role_id}>"]), streak]
        raid_lines = [join(" ", [art.emoji(raid.boss.picture), boss]), *about_raid]
        content = join("\n\n", (join("\n", lines) for lines in (head, *news, raid_lines)))
        return Card(content=content, rows=rows, shared=True, pings=Pings(roles=[role_id]))
    return Card.of(
        Heading(greeting),
        Text(streak),
        *(part for lines in news for part in (Divider(), Text(*lines))),
        Divider(),
        boss_part(raid, boss, about_raid[0]),
        Text(*about_raid[1:]),
        *(Row(*row) for row in rows),
        tone=Tone.PLAYING,
        shared=True,
    )


def _news(bulletin: Bulletin) -> list[list[Message]]:
    """Return the paragraphs about a season that has ended, yesterday and, on a Monday, last week."""
    crown = crowning(bulletin.podium) if bulletin.podium else []
    is_brief = bool(bulletin.champions or crown)  # with more to tell, there is no room for details
    yesterday = [_turnout(bulletin.played), *(_winners(won, is_brief=is_brief) for won in bulletin.winners)]
    if bulletin.season_leader and not crown:
        yesterday.append(msg("🥇 Leading the season: {names}", names=_names(bulletin.season_leader)))
    week = (
        [text.bold(msg("Last week's champions")), *map(_champions, bulletin.champions)]
        if bulletin.champions
        else []
    )
    if bulletin.last_bosses:
        week.append(text.small(_outcome(bulletin.last_bosses)))
    return list(filter(None, [crown, yesterday, week]))


def _about_raid(bulletin: Bulletin) -> list[Message]:
    goal = msg("The whole server has until Sunday night to fell this boss. Tap Raid to strike it.")
    return [health(bulletin.raid), weakness(bulletin.weak_to), text.small(goal)]


def _streak(days: int) -> Message:
    if not days:
        return msg("🔥 Play today to start a server streak.")
    return plural("🔥 Server streak: **{count:,}** day", "🔥 Server streak: **{count:,}** days", days)


def _turnout(played: int) -> Message:
    if not played:
        return msg("Nobody played yesterday.")
    return text.bold(plural("{count:,} played yesterday", "{count:,} played yesterday", played))


def _winners(won: Winners, *, is_brief: bool) -> Message:
    line = msg("🏆 {board}: {names}", board=won.board.title, names=_names(won))
    return line if is_brief else join("\n", [line, text.small(won.figure)])


def _champions(won: Winners) -> Message:
    title = won.board.title if won.board == RAID else GAMES[won.board.game].title
    return msg("👑 {game}: {names}", game=title, names=_names(won))


def _names(won: Winners) -> Message:
    names = join(", ", (text.bold(short_name(name)) for name in won.names))
    return join(" ", [names, f"+{won.unnamed}" if won.unnamed else None])


def _outcome(bosses: Sequence[Raid]) -> Message:
    felled = [raid for raid in bosses if not raid.hp]
    if not felled:
        return msg("{boss} escaped with {hp:,} HP.", boss=bosses[0].title, hp=bosses[0].hp)
    if len(felled) > 1:
        return plural("The server felled {count} boss.", "The server felled {count} bosses.", len(felled))
    return plural(
        "{boss} fell to {count:,} raider.",
        "{boss} fell to {count:,} raiders.",
        felled[0].raiders,
        boss=felled[0].title,
    )
