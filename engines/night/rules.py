"""Who may join a night, and how it moves on. Every `now` is in seconds."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from engines.battle.monster import Element
from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.night import bracket, matches, pace, scoring, solo
from engines.night.solo import Deal
from engines.night.state import (
    MAX_PLAYERS,
    MAX_SEATS,
    MIN_PLAYERS,
    Entrant,
    Format,
    Game,
    Night,
    Play,
    Presence,
    Stage,
)
from engines.night.teams import deal_teams

OVER = msg("That night is over. /night start opens another.")
REMOVED = msg("You were removed from this night. You can join the next one.")
WHAT_CAN_BE_SKIPPED = msg("You can skip a break, or the rest of a puzzle or riddles that most have finished.")


def seat_watcher(night: Night, player_id: int, name: str) -> tuple[Night, int]:
    """Return the night with a seat for someone, who need not play, and that seat."""
    if night.is_over:
        raise Refusal(OVER)
    if night.has_removed(player_id):
        raise Refusal(REMOVED)
    if (seat := night.seat_of(player_id)) is not None:
        return night, seat
    if len(night.entrants) >= MAX_SEATS:
        raise Refusal(msg("This night has no room for more than {count} people.", count=MAX_SEATS))
    return replace(night, entrants=(*night.entrants, Entrant(player_id, name, Presence.OUT))), len(
        night.entrants
    )


def takes_latecomers(night: Night) -> bool:
    """Return whether a round that is open to all has yet to begin."""
    to_come = night.games[night.round + (night.stage is Stage.PLAY) :]
    return night.is_running and any(game is not Game.DUEL for game in to_come)


def join(night: Night, player_id: int, name: str, strength: int) -> Night:
    night, seat = seat_watcher(night, player_id, name)
    entrant = night.entrants[seat]
    if entrant.is_in:
        return night
    if night.is_running and not takes_latecomers(night):
        raise Refusal(msg("It is too late to join this night. Press Play to predict its matches."))
    if entrant.seed is None and len(night.seeded or night.present) >= MAX_PLAYERS:
        raise Refusal(msg("This night has no room for more than {count} people.", count=MAX_PLAYERS))
    night = night.with_entrant(seat, presence=Presence.IN, strength=strength)
    if night.is_running and entrant.seed is None:
        sizes = Counter(night.entrants[each].team for each in night.present)
        team = min(range(night.teams), key=sizes.__getitem__, default=None)
        night = night.with_entrant(seat, seed=len(night.seeded), team=team)
    return night


def leave(night: Night, player_id: int, presence: Presence = Presence.OUT) -> Night:
    if night.is_over:
        raise Refusal(OVER)
    seat = night.seat_of(player_id)
    if seat is None or night.entrants[seat].presence is Presence.REMOVED:
        return night
    return night.with_entrant(seat, presence=presence)


def stands_in_the_way(night: Night, seat: int, of: int) -> bool:
    """Return whether a player who has taken part is another's rival, or is ahead of them on points."""
    plays = night.entrants[seat].plays
    if not (night.is_running and night.entrants[of].is_in and any(play.took_part for play in plays.values())):
        return False
    ranked = [] if night.format is Format.DUELS else [line.seat for line in scoring.standings(night)]
    is_ahead = seat in ranked and of in ranked[ranked.index(seat) + 1 :]
    return is_ahead or plays.get(night.round, Play()).rival == of


def start(night: Night, now: int) -> Night:
    if night.stage is not Stage.LOBBY:
        return night
    if len(night.present) < MIN_PLAYERS:
        raise Refusal(msg("A night needs at least two players. Ask someone to press Join."))
    strengths = {seat: night.entrants[seat].strength for seat in night.present}
    count = min(night.teams, len(strengths))
    teams = deal_teams(strengths, count) if count else {}
    for seed, seat in enumerate(sorted(strengths, key=lambda seat: -strengths[seat])):
        night = night.with_entrant(seat, seed=seed, team=teams.get(seat))
    return _take_a_break(replace(night, teams=count, seen_at=now), now)


def can_skip(night: Night) -> bool:
    """Return whether people are only waiting: in a break, or for the slower half of a puzzle or riddles."""
    if night.stage is not Stage.PLAY or night.game in (Game.RACE, Game.DUEL):
        return night.stage is Stage.BREAK
    plays = night.plays_in(night.round).values()
    return 2 * sum(play.is_done for play in plays) > len(plays)


def skip(night: Night, now: int) -> Night:
    if not can_skip(night):
        raise Refusal(WHAT_CAN_BE_SKIPPED)
    return _begin_play(night, now) if night.stage is Stage.BREAK else _end_round(night, now)


def turn_of(night: Night, seat: int) -> int | None:
    """Return a number that is new for each of a player's moves, or None if they have none to make."""
    entrant = night.entrants[seat]
    play = entrant.plays.get(night.round)
    if (
        night.stage is not Stage.PLAY
        or night.game is Game.RACE
        or play is None
        or play.is_done
        or not entrant.is_in
    ):
        return None
    return 1000 * night.round + len(play.moves)


def move(night: Night, seat: int, made: str, dealt: Deal | None, now: int) -> Night:
    """Play for a seat that has a turn. Only a mixed night has a deal."""
    play = night.entrants[seat].plays[night.round]
    if play.rival is not None and made in set(Element):
        return matches.choose(night, seat, play.rival, Element(made), now)
    if play.rival is not None or dealt is None:
        raise Refusal(solo.NO_SUCH_MOVE)
    apply = solo.move_in_puzzle if night.game is Game.PUZZLE else solo.move_in_riddles
    return night.with_plays({seat: apply(dealt, play, made)._replace(moved_at=now - night.began_at)})


def is_racing(night: Night) -> bool:
    return night.stage is Stage.PLAY and night.game is Game.RACE


def begin_race(night: Night, now: int) -> Night:
    """Start the round's clock anew, as the race may be one that was interrupted."""
    return replace(night, deadline=now + night.round_seconds)


def end_race(night: Night, speeds: Mapping[int, int], now: int) -> Night:
    """End the round. `speeds` holds the WPM of each player, by id, who hit a ship."""
    seats = night.plays_in(night.round)
    plays = {seat: Play(score=speeds.get(night.entrants[seat].player_id or 0, 0)) for seat in seats}
    return _end_round(night.with_plays(plays), now)


def give_back_lost_time(night: Night, now: int) -> Night:
    """Move the clock on by any time for which the bot was away, and note that it is here."""
    if night.stage is Stage.LOBBY and pace.OUTAGE < now - night.deadline <= pace.TOO_LATE:
        return replace(night, deadline=now + pace.LOBBY)
    if not night.is_running:
        return night
    gap = now - night.seen_at
    if 0 <= gap <= pace.OUTAGE:
        return replace(night, seen_at=now)
    night = replace(night, seen_at=now, deadline=night.deadline + gap)
    plays = night.plays_in(night.round).items() if night.stage is Stage.PLAY else ()
    # Nobody's silence runs on from before, since they must first find their game again.
    return night.with_plays(
        {seat: play._replace(moved_at=now - night.began_at) for seat, play in plays if not play.is_done}
    )


def advance(night: Night, now: int) -> Night:
    """Do all that is due."""
    if night.is_over:
        return night
    for seat in night.present:
        if night.entrants[seat].player_id is None:
            night = night.with_entrant(seat, presence=Presence.OUT)
    if night.stage is Stage.LOBBY and now >= night.deadline:
        can_start = len(night.present) >= MIN_PLAYERS and now - night.deadline <= pace.TOO_LATE
        return start(night, now) if can_start else replace(night, stage=Stage.DESERTED)
    if night.is_running and not night.present:
        return replace(night, stage=Stage.DESERTED)
    if night.stage is Stage.BREAK and now >= night.deadline:
        night = _begin_play(night, now)
    if night.stage is Stage.PLAY:
        night = matches.settle(night, now) if night.game is Game.DUEL else night
        if now >= night.deadline or not _is_waiting(night, now):
            return _end_round(night, now)
    return night


def players_of_round(night: Night) -> list[int]:
    """Return the seats that play the present round, or will when the break is over."""
    if night.stage is Stage.BREAK and night.game is not Game.DUEL:
        return night.present
    return [seat for seat in night.plays_in(night.round) if night.entrants[seat].is_in]


def _take_a_break(night: Night, now: int) -> Night:
    """Begin a round. Its matches are drawn now, so that they can be predicted."""
    night = replace(night, stage=Stage.BREAK, deadline=now + pace.BREAK)
    if night.game is not Game.DUEL:
        return night
    if night.format is Format.DUELS:
        pairs = bracket.pairs_of(bracket.levels(night)[night.round])
    elif len(finalists := scoring.finalists(night)) == MIN_PLAYERS:
        pairs = [(finalists[0], finalists[1])]
    else:
        return _finish(night)
    for one, other in pairs:
        if one is not None and other is not None:
            night = night.with_plays({one: Play(rival=other), other: Play(rival=one)})
    return night


def _begin_play(night: Night, now: int) -> Night:
    plays = {} if night.game is Game.DUEL else dict.fromkeys(night.present, Play())
    return replace(night.with_plays(plays), stage=Stage.PLAY, deadline=now + night.round_seconds)


def _is_waiting(night: Night, now: int) -> bool:
    keeps_its_own_time = night.game in (Game.RACE, Game.DUEL)
    return any(
        night.entrants[seat].is_in
        and not play.is_done
        and (keeps_its_own_time or now < night.began_at + play.moved_at + pace.IDLE)
        for seat, play in night.plays_in(night.round).items()
    )


def _end_round(night: Night, now: int) -> Night:
    if night.round + 1 == len(night.games):
        return _finish(night)
    return _take_a_break(replace(night, round=night.round + 1), now)


def _finish(night: Night) -> Night:
    has_played = any(play.took_part for entrant in night.entrants for play in entrant.plays.values())
    return replace(night, stage=Stage.WON if has_played else Stage.DESERTED)
