"""The one card that the whole channel sees, and the pings that go before it."""

from collections.abc import Sequence

from cogs.kit import text
from cogs.kit.card import Card, Pings, Tone
from cogs.kit.controls import Control, button
from cogs.kit.layout import Heading, Image, Part, Row, Small, Text
from cogs.night import words
from cogs.night.pictures import LINES_AS_TEXT
from engines.common.messages import Message, join, msg, plural
from engines.night import matches, rules, scoring
from engines.night.state import Format, Game, Night, Stage
from engines.season.points import MEDALS
from services.night import NightView

_NAMES_SHOWN, _GUESSERS_SHOWN, _LEADERS_SHOWN = 24, 3, 3
_PRESS_PLAY = msg("Press **Play** to open your game.")
_ENDINGS = {
    Stage.STOPPED: msg("This game night was stopped."),
    Stage.DESERTED: msg("This game night had too few players, so it is off."),
}


def public_card(view: NightView, picture: bytes | None = None) -> Card:
    night = view.night
    image = Image("night.png", picture, msg("The night's standings")) if picture else None
    if night.stage is Stage.LOBBY:
        return Card.of(*_lobby(view), tone=Tone.PLAYING, shared=True)
    if night.is_running:
        return Card.of(*_round(view, image), tone=Tone.PLAYING, shared=True)
    if night.stage is Stage.WON:
        return Card.of(*_result(view, image), tone=Tone.WON, shared=True)
    return Card.of(Text(_ENDINGS[night.stage]), Row(_another(night)), shared=True)


def ping(view: NightView) -> Card | None:
    """Return the call for those who must act, as a plain message, since a phone notifies with that alone."""
    night, saved = view.night, view.saved
    if night.is_running:
        news, seats, roles = words.round_title(night), rules.players_of_round(night), []
    else:
        news, seats = msg("🌙 Game night"), night.present if saved.day else []
        roles = [saved.role_id] if saved.role_id else []
    users = [player_id for seat in seats if (player_id := night.entrants[seat].player_id)]
    if night.is_over or not (users or roles):
        return None
    mentions = " ".join([*(f"<@&{role}>" for role in roles), *(f"<@{user}>" for user in users)])
    return Card(
        content=join(
            "\n",
            [text.bold(news), _PRESS_PLAY if night.is_running else None, text.small(join("", [mentions]))],
        ),
        shared=True,
        pings=Pings(users, roles),
    )


def formats_card() -> Card:
    return Card.of(
        Heading(msg("🌙 Game night")),
        Text(msg("An evening for 2 to 64 people in this channel. You host, and I run it.")),
        *(Text(text.bold(title), text.small(words.PITCHES[kind])) for kind, title in words.FORMATS.items()),
        Row(
            *(
                button(title, "night-open", kind, 0, main=kind is Format.MIXED)
                for kind, title in words.FORMATS.items()
            )
        ),
        Small(msg("/night start also has teams, and can schedule a night.")),
        private=True,
    )


def guessers(night: Night) -> Message | None:
    best = [
        (seat, right)
        for seat, right in scoring.right_predictions(night).most_common(_GUESSERS_SHOWN)
        if right
    ]
    names = join(
        ", ", (join(" ", [text.name(words.label(night, seat)), f"({right})"]) for seat, right in best)
    )
    return msg("🔮 Right predictions: {names}", names=names) if best else None


def _lobby(view: NightView) -> list[Part | None]:
    night, saved = view.night, view.saved
    host = msg("Host: {name}", name=f"<@{saved.host_id}>") if saved.host_id else None
    teams = plural("{count} team", "{count} teams", night.teams) if night.teams else None
    when = [f"<t:{night.deadline}:F>", msg("every week") if saved.weeks_left else None] if saved.day else []
    return [
        Heading(join(" · ", [msg("🌙 Game night"), words.FORMATS[night.format]])),
        Text(words.PITCHES[night.format]),
        Text(words.clock(night), text.small(join(" · ", when))),
        Text(
            text.bold(plural("{count:,} player", "{count:,} players", len(night.present))),
            _names(night, night.present),
        ),
        Small(join(" · ", [host, teams])),
        Row(
            button(msg("Join"), "night-join", saved.id, main=True),
            button(msg("Leave"), "night-leave", saved.id),
            button(msg("Start"), "night-start", saved.id) if view.announcement else None,
        ),
        Row(_host_button(view)),
    ]


def _round(view: NightView, image: Image | None) -> list[Part | None]:
    night, plays = view.night, view.night.plays_in(view.night.round).values()
    done = sum(play.is_done for play in plays)
    progress = msg("{done} of {players} done", done=done, players=len(plays)) if done else None
    if night.game is Game.DUEL:
        shows_matches = image is None or len(plays) <= 4
        state = [
            image,
            Text(*_sides(night)),
            Text(*(_match(night, *pair) for pair in matches.matches(night) if shows_matches)),
        ]
    elif night.round:
        state = [
            Text(*_sides(night)),
            Text(*_lines(night, _LEADERS_SHOWN if image else LINES_AS_TEXT)),
            image,
        ]
    else:
        state = [Text(*_line_up(night)), Small(words.POINTS_RULE)]
    predicts = msg("Whoever is not duelling predicts the winners there.") if night.game is Game.DUEL else None
    return [
        Heading(words.round_title(night)),
        Small(words.round_rules(night)),
        *state,
        Small(guessers(night)),
        Text(join(" · ", [words.clock(night), progress]), _PRESS_PLAY),
        Small(predicts),
        Row(
            button(msg("Play"), "night-play", view.saved.id, main=True),
            button(msg("Join"), "night-join", view.saved.id) if rules.takes_latecomers(night) else None,
            _host_button(view),
        ),
    ]


def _result(view: NightView, image: Image | None) -> list[Part | None]:
    night = view.night
    winner = (
        words.TEAMS[scoring.sides(night)[0].team]
        if night.teams
        else words.name(night, scoring.winners(night)[0])
    )
    is_long = len(scoring.standings(night)) > LINES_AS_TEXT
    final = [_match(night, *pair) for pair in matches.matches(night) if night.game is Game.DUEL]
    return [
        Heading(msg("Night won by {winner}", winner=winner)),
        image,
        Text(*_sides(night)),
        Text(*_lines(night, _LEADERS_SHOWN if is_long else LINES_AS_TEXT)),
        Small(*(msg("Final: {match}", match=match) for match in final), guessers(night)),
        Small(msg("Places earn season points, and a win earns a cup on /profile.")),
        Row(
            _another(night),
            button(msg("My place"), "night-play", view.saved.id),
        ),
    ]


def _lines(night: Night, count: int) -> list[Message]:
    def line(place: int, entry: scoring.Line) -> Message:
        has_medal = night.is_over and not night.teams and place <= len(MEDALS)
        name = text.bold(words.name(night, entry.seat))
        figure = str(entry.points) + (f" (+{entry.gained})" if entry.gained and not night.is_over else "")
        wins = plural("{count:,} win", "{count:,} wins", entry.points)
        facts = [
            name,
            (wins if entry.points else None) if night.format is Format.DUELS else figure,
            None if night.entrants[entry.seat].is_in else msg("left"),
        ]
        return join(" ", [MEDALS[place - 1] if has_medal else f"{place}\\.", join(" · ", facts)])

    return [line(place, entry) for place, entry in enumerate(scoring.standings(night)[:count], 1)]


def _sides(night: Night) -> list[Message]:
    if not night.teams:
        return []
    scores = (
        join(" ", [words.TEAMS[side.team], text.bold(msg("{score:g}", score=side.score))])
        for side in scoring.sides(night)
    )
    return [*scores, text.small(msg("A team scores its players' average."))]


def _line_up(night: Night) -> list[Message]:
    if not night.teams:
        return [_names(night, night.present)]
    return [
        join(
            ": ",
            [
                text.bold(title),
                _names(night, [seat for seat in night.present if night.entrants[seat].team == team]),
            ],
        )
        for team, title in enumerate(words.TEAMS[: night.teams])
    ]


def _names(night: Night, seats: Sequence[int]) -> Message:
    names = (text.name(words.label(night, seat)) for seat in seats[:_NAMES_SHOWN])
    hidden = len(seats) - _NAMES_SHOWN
    return join(", ", [*names, msg("and {count} more", count=hidden) if hidden > 0 else None])


def _match(night: Night, seat: int, rival: int) -> Message:
    """Return a match with each side's HP, or its result."""
    plays = night.plays_in(night.round)
    if plays[seat].is_done:
        winner, loser = (seat, rival) if plays[seat].score else (rival, seat)
        return msg(
            "**{winner}** beat {loser}", winner=words.name(night, winner), loser=words.name(night, loser)
        )
    left, right = (f"{fighter.hp:g}" for fighter in matches.duel_of(plays[seat], plays[rival]).fighters)
    score = f"{left} ⚔️ {right}" if night.stage is Stage.PLAY else "⚔️"
    return join(" ", [text.bold(words.name(night, seat)), score, text.bold(words.name(night, rival))])


def _host_button(view: NightView) -> Control:
    return button(msg("Host"), "night-host", view.saved.id, emoji="⚙️")


def _another(night: Night) -> Control:
    return button(msg("Another night"), "night-open", night.format, night.teams, main=True)
