"""What Play opens: a player's own game or, between games, their place and their predictions."""

from cogs.battle import cards as battle_cards
from cogs.duel.cards import BRIEF_RULES, duellist, element_row
from cogs.kit import text
from cogs.kit.card import Card, Tone, note
from cogs.kit.controls import button
from cogs.kit.layout import Divider, Heading, Part, Row, Small, Text
from cogs.night import words
from cogs.race.cards import FIRE
from cogs.raid import riddle_card
from engines.battle import view as battle_view
from engines.common.messages import Message, join, msg, plural
from engines.duel import view as duel_view
from engines.duel.rules import SEATS
from engines.night import matches, rules, scoring, solo
from engines.night.solo import Deal
from engines.night.state import Format, Game, Night, Play, Stage
from engines.raid.riddle import Door
from services.battle.service import BattleView
from services.common.caller import Ticket
from services.night import NightView

_MOVE = "night-move"
_MATCHES_A_PAGE = 4


def own_card(view: NightView, player_id: int, page: int = 0) -> Card:
    night, seat = view.night, view.night.seat_of(player_id)
    turn = None if seat is None else rules.turn_of(night, seat)
    if night.has_removed(player_id):
        return note(rules.REMOVED)
    if seat is None or turn is None:
        parts = _between_games(view, seat, page)
    else:
        play, ticket = night.entrants[seat].plays[night.round], Ticket(player_id, view.saved.id, turn)
        if play.rival is not None:
            parts = _duel(night, seat, play.rival, ticket)
        elif view.dealt and night.game is Game.PUZZLE:
            parts = _puzzle(night, seat, view.dealt, ticket)
        else:
            parts = _riddles(night, play, view.dealt, ticket) if view.dealt else []
    return Card.of(*parts, tone=Tone.NEUTRAL if turn is None else Tone.PLAYING, private=True)


def gist(night: Night, player_id: int) -> tuple[object, ...]:
    """Return what a player's card must be drawn again for, which takes far less time than drawing it."""
    seat = night.seat_of(player_id)
    entrant = None if seat is None else night.entrants[seat]
    play = entrant.plays.get(night.round) if entrant else None
    rivals = night.entrants[play.rival].plays[night.round] if play and play.rival is not None else None
    # Not a rival's secret choice, which would cost a request a turn and tell the player nothing.
    turns = min(len(play.moves), len(rivals.moves)) if play and rivals else 0
    return night.stage, night.round, night.deadline, entrant and entrant.presence, play, turns


def _puzzle(night: Night, seat: int, dealt: Deal, ticket: Ticket) -> list[Part | None]:
    puzzle, events = solo.puzzle_of(dealt, night.entrants[seat].plays[night.round])
    clock = Small(words.clock(night))
    if puzzle.outcome:
        story = Text(
            battle_view.narrate(puzzle, events, None), msg("Try another champion, or another order.")
        )
        again = button(msg("Try again"), _MOVE, *ticket, solo.ONWARD, main=True)
        return [Heading(battle_view.headline(puzzle)), story, Row(again), clock]
    state = BattleView(puzzle, ticket, events=events)
    scene = battle_cards.scene(state, night.entrants[seat].name or "", _MOVE)
    return [clock, *scene, Row(*battle_cards.moves(state, _MOVE, _MOVE))]


def _riddles(night: Night, play: Play, dealt: Deal, ticket: Ticket) -> list[Part | None]:
    number, riddle, tried = state = solo.riddling_of(dealt, play)
    title = msg("Riddle {number} of {count}", number=number + 1, count=solo.RIDDLES)
    head = Text(join(" · ", [text.bold(title), _points(play.score)]), text.small(words.clock(night)))
    if (
        state.is_solved
    ):  # the doors stay under the thumb, so that a second tap opens none of the next riddle's
        right = Text(text.bold(msg("Right! +{points}", points=state.worth)), riddle_card.solution(riddle))
        onward = button(msg("Next riddle"), _MOVE, *ticket, solo.ONWARD, main=True)
        return [head, right, Row(onward), riddle_card.door_row(set(Door), _MOVE, ticket)]
    return [
        head,
        Text(msg("A prize is behind one of four doors, and some of them lie.")),
        *riddle_card.riddle_parts(riddle, tried),
        Small(msg("Which door? The right one now scores {points}.", points=state.worth)),
        riddle_card.door_row(tried, _MOVE, ticket),
    ]


def _duel(night: Night, seat: int, rival: int, ticket: Ticket) -> list[Part | None]:
    plays = night.plays_in(night.round)
    duel, names = (
        matches.duel_of(plays[seat], plays[rival]),
        [words.name(night, each) for each in (seat, rival)],
    )
    when, has_chosen = f"<t:{matches.turn_ends_at(night, plays[seat])}:R>", duel.has_chosen(0)
    clock = msg("Choose in secret. Time is up {when}, and silence forfeits.", when=when)
    return [
        Heading(duel_view.headline(duel)),
        *(duellist(duel, each, names[each], shows_state=False) for each in SEATS),
        Text(duel_view.narrate(duel.clashes[-1], duel.turn, names)) if duel.clashes else None,
        Small(
            BRIEF_RULES,
            msg("✓ Chosen. {name}'s time is up {when}.", name=names[1], when=when) if has_chosen else clock,
        ),
        element_row(_MOVE, ticket, disabled=has_chosen),
        Row(button(msg("Refresh"), "night-refresh", ticket.game, 0)),
    ]


def _between_games(view: NightView, seat: int | None, page: int) -> list[Part | None]:
    night, night_id = view.night, view.saved.id
    if not night.is_running:
        return [
            Text(msg("This night is over.") if night.is_over else words.clock(night), *_standing(night, seat))
        ]
    is_in = seat is not None and night.entrants[seat].is_in
    is_due = seat in rules.players_of_round(night) and (night.stage is Stage.BREAK or rules.is_racing(night))
    can_join = not is_in and rules.takes_latecomers(night)
    fire, leave = (
        button(FIRE, "night-play", night_id, main=True, emoji="🎯"),
        button(msg("Leave"), "night-quit", night_id),
    )
    return [
        Heading(words.round_title(night)),
        Text(*_standing(night, seat)),
        Text(_outlook(night, seat), words.clock(night)),
        Small(words.round_rules(night)) if is_due else None,
        *(() if is_due else _predictions(view, seat, page)),
        Row(button(msg("Join"), "night-join", night_id, main=True)) if can_join else None,
        Row(fire) if is_due and rules.is_racing(night) else None,
        Row(button(msg("Refresh"), "night-refresh", night_id, page), leave if is_in else None),
    ]


def _outlook(night: Night, seat: int | None) -> Message:
    """Say what a player who has no move to make is waiting for."""
    if seat is None or not night.entrants[seat].is_in:
        return msg("You are watching.")
    play = night.entrants[seat].plays.get(night.round)
    if play and play.rival is not None:
        wording = msg("You duel **{name}**. It will open here.")
        if play.is_done:
            wording = msg("🏆 You beat **{name}**!") if play.score else msg("**{name}** beat you.")
        return wording.format(name=words.name(night, play.rival))
    if night.game is Game.DUEL:
        if night.format is not Format.DUELS:
            return msg("The two leaders duel.")
        return msg("You go through without a duel.") if night.round == 0 else msg("You are out of the duels.")
    if night.stage is Stage.BREAK:
        return msg("Get ready. Your game will open here.")
    if play is None:
        return msg("You are in from the next round.")
    if night.game is Game.RACE:
        return msg("The race is on, in the channel.")
    return msg("✅ Done, with a score of **{score}**. The others are still playing.", score=play.score)


def _standing(night: Night, seat: int | None) -> list[Message | None]:
    if seat is None or night.stage in (Stage.LOBBY, Stage.STOPPED, Stage.DESERTED):
        return []
    entrant, lines, right = night.entrants[seat], scoring.standings(night), scoring.right_predictions(night)
    told: list[Message | None] = [
        msg("Your team: {team}", team=words.TEAMS[entrant.team]) if entrant.team is not None else None,
        msg("🔮 Your right predictions: {count}", count=right[seat]) if seat in right else None,
    ]
    is_knock_out = night.format is Format.DUELS
    for place, line in enumerate(lines, 1):
        if line.seat == seat and (night.is_over or (night.round and not is_knock_out)):
            own = text.bold(msg("Place {place} of {racers}", place=place, racers=len(lines)))
            told.insert(0, join(" · ", [own, None if is_knock_out else _points(line.points)]))
    return told


def _predictions(view: NightView, seat: int | None, page: int) -> list[Part | None]:
    """Offer each open match as a pair of buttons, with the reader's pick marked."""
    night = view.night
    if night.game is not Game.DUEL:
        return []
    picks = () if seat is None else night.entrants[seat].picks.get(night.round, ())
    others = [pair for pair in matches.matches(night) if seat not in pair]
    if not any(matches.can_be_predicted(night, *pair) for pair in others):
        return []
    first = page * _MATCHES_A_PAGE if page * _MATCHES_A_PAGE < len(others) else 0
    page = first // _MATCHES_A_PAGE

    def row(pair: tuple[int, int]) -> Row:
        is_shut = not matches.can_be_predicted(night, *pair)
        ids = (view.saved.id, night.round, page)
        return Row(
            *(
                button(
                    words.label(night, each),
                    "night-predict",
                    *ids,
                    each,
                    main=each in picks,
                    emoji="🔮" if each in picks else None,
                    disabled=is_shut,
                )
                for each in pair
            )
        )

    more = button(msg("More matches"), "night-refresh", view.saved.id, page + 1)
    return [
        Divider(),
        Text(text.bold(msg("🔮 Who will win?"))),
        *map(row, others[first : first + _MATCHES_A_PAGE]),
        Row(more) if len(others) > _MATCHES_A_PAGE else None,
        Small(
            msg(
                "A point for each right pick. A match closes after {turns} turns.",
                turns=matches.PREDICTION_TURNS,
            )
        ),
    ]


def _points(count: int) -> Message:
    return plural("{count:,} point", "{count:,} points", count)
