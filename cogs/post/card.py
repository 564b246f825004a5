"""The daily post's card."""

from cogs import art, text
from cogs.card import Card, Pings, Tone
from cogs.controls import button, custom_id
from cogs.layout import Divider, Heading, Row, Small, Text
from cogs.raid.cards import boss_part, health, short_name, weakness
from engines.raid.rules import Raid
from engines.wording import join, msg, plural
from services.modes import GAMES
from services.posts import Bulletin, Winners
from services.rankings.boards import RAID

ROUTE = "post-today"
_GAMES = {msg("Puzzle"): "daily-puzzle", msg("Race"): "daily-race", msg("Expedition"): "daily-expedition"}
_GREETINGS = (
    msg("A new week, a new boss"),
    msg("Tuesday's games are up"),
    msg("Wednesday's games are up"),
    msg("Thursday's games are up"),
    msg("Friday's games are up"),
    msg("Saturday's games are up"),
    msg("Sunday: the raid's last day"),
)
_SUNDAY_AFTER_A_WIN = msg("Sunday's games are up")


def mark_of(bulletin: Bulletin) -> str:
    """The id of a button that only this day's post has."""
    return custom_id(ROUTE, bulletin.day)


def post_card(bulletin: Bulletin) -> Card:
    raid, role_id = bulletin.raid, bulletin.post.role_id
    is_spent_sunday = bulletin.weekday == len(_GREETINGS) - 1 and not raid.hp
    is_brief = bool(bulletin.champions)  # with the week to tell, there is no room for details
    champions = [text.bold(msg("Last week's champions")), *map(_champions, bulletin.champions)]
    return Card.of(
        Heading(_SUNDAY_AFTER_A_WIN if is_spent_sunday else _GREETINGS[bulletin.weekday]),
        Text(join(" ", [f"<@&{role_id}>" if role_id else None, _streak(bulletin.streak)])),
        Divider(),
        Text(_turnout(bulletin.played), *(_winners(won, is_brief=is_brief) for won in bulletin.winners)),
        *((Divider(), Text(*champions)) if is_brief else ()),
        Small(_outcome(bulletin.last_raid)) if bulletin.last_raid else None,
        Divider(),
        boss_part(raid, text.bold(raid.boss.title), health(raid) if raid.hp else raid.mood),
        Text(weakness(bulletin.weak_to)) if raid.hp and not is_brief else None,
        Row(*(button(label, press, main=True) for label, press in _GAMES.items())),
        Row(
            button(msg("Raid"), "raid-mine", emoji=art.emoji(raid.boss.picture)),
            button(msg("My day"), mark_of(bulletin)),
        ),
        tone=Tone.PLAYING,
        shared=True,
        pings=Pings(roles=[role_id] if role_id else []),
    )


def _streak(days: int) -> str:
    if not days:
        return msg("🔥 Play today to start a server streak.")
    return plural("🔥 Server streak: **{count:,}** day", "🔥 Server streak: **{count:,}** days", days)


def _turnout(played: int) -> str:
    if not played:
        return msg("Nobody played yesterday.")
    return text.bold(plural("{count:,} played yesterday", "{count:,} played yesterday", played))


def _winners(won: Winners, *, is_brief: bool) -> str:
    line = msg("🏆 {board}: {names}", board=won.board.title, names=_names(won))
    return line if is_brief else join("\n", [line, text.small(won.figure)])


def _champions(won: Winners) -> str:
    title = won.board.title if won.board == RAID else GAMES[won.board.game].title
    return msg("👑 {game}: {names}", game=title, names=_names(won))


def _names(won: Winners) -> str:
    names = join(", ", (text.bold(short_name(name)) for name in won.names))
    return join(" ", [names, f"+{won.unnamed}" if won.unnamed else None])


def _outcome(raid: Raid) -> str:
    if raid.hp:
        return msg("{boss} escaped with {hp:,} HP.", boss=raid.boss.title, hp=raid.hp)
    return plural(
        "{boss} fell to {count:,} raider.",
        "{boss} fell to {count:,} raiders.",
        raid.raiders,
        boss=raid.boss.title,
    )
