"""Points, places and predictions, all worked out from the rounds that are over."""

from bisect import bisect_left
from collections import Counter
from statistics import fmean
from typing import NamedTuple

from engines.night import bracket
from engines.night.matches import duel_of
from engines.night.state import Format, Game, Night, Play, Presence, Stage

FOR_THE_FINAL = 3
"""What a team gains when its player wins the final."""


class Line(NamedTuple):
    """One player's line in the standings."""

    seat: int
    points: int
    gained: int
    """In the latest round that gave any."""


class Side(NamedTuple):
    team: int
    score: float


def round_points(plays: dict[int, Play]) -> dict[int, int]:
    """Give a point for playing, and one for each player beaten: by score, and then by finishing sooner."""
    merits = {
        seat: (play.took_part, play.score, play.is_done, -play.moved_at * play.is_done)
        for seat, play in plays.items()
    }
    ranked = sorted(merits.values())
    return {seat: 1 + bisect_left(ranked, merit) if merit[0] else 0 for seat, merit in merits.items()}


def standings(night: Night) -> list[Line]:
    """Return everyone who has not been removed, the best first. No two share a place.

    The final decides between its two players. Equal points go by the latest round that parts them, and
    then by the seed.
    """
    if night.format is Format.DUELS:
        return _knock_out_standings(night)
    rounds, final = _points_by_round(night), {} if night.teams else _final(night)

    def merit(seat: int) -> tuple[object, ...]:
        gains = [points.get(seat, 0) for points in reversed(rounds)]
        return final.get(seat, -1), sum(gains), gains

    return [
        Line(seat, sum(points.get(seat, 0) for points in rounds), rounds[-1].get(seat, 0) if rounds else 0)
        for seat in sorted(_contestants(night), key=merit, reverse=True)
    ]


def sides(night: Night) -> list[Side]:
    """Return the teams, the best first. Each round gives a side its players' mean points.

    Someone who has left counts, with none, or leaving would help a side. Of equal sides,
    the one with the best-placed player is ahead.
    """
    scores = {night.entrants[line.seat].team: 0.0 for line in standings(night)}
    so_far: dict[int, int] = {}
    for points in _points_by_round(night):
        so_far = {seat: 0 for seat in so_far if seat in _contestants(night)} | points
        for team in scores:
            scores[team] += fmean(
                [got for seat, got in so_far.items() if night.entrants[seat].team == team] or [0]
            )
    for seat, won in _final(night).items():
        if (team := night.entrants[seat].team) in scores:
            scores[team] += FOR_THE_FINAL * won
    found = (Side(team, round(score, 1)) for team, score in scores.items() if team is not None)
    return sorted(found, key=lambda side: -side.score)


def finalists(night: Night) -> list[int]:
    """Return the two leaders who are still there or, with teams, each leading side's best player."""
    leaders = [line.seat for line in standings(night) if night.entrants[line.seat].is_in]
    if night.teams:
        best = {night.entrants[seat].team: seat for seat in reversed(leaders)}
        leaders = [best[side.team] for side in sides(night) if side.team in best]
    return leaders[:2]


def winners(night: Night) -> list[int]:
    """Return the seat that has won, or those of the winning team."""
    seats = [line.seat for line in standings(night)]
    if not night.teams:
        return seats[:1]
    team = sides(night)[0].team
    return [seat for seat in seats if night.entrants[seat].team == team]


def right_predictions(night: Night) -> Counter[int]:
    """Return how many matches each seat has called, for those who have predicted any."""
    return Counter(
        {
            seat: sum(
                night.entrants[pick].plays[number].score
                for number, picks in entrant.picks.items()
                for pick in picks
            )
            for seat, entrant in enumerate(night.entrants)
            if entrant.picks and entrant.presence is not Presence.REMOVED
        }
    )


def _contestants(night: Night) -> list[int]:
    return [seat for seat in night.seeded if night.entrants[seat].presence is not Presence.REMOVED]


def _points_by_round(night: Night) -> list[dict[int, int]]:
    played = night.games[: night.round + (night.stage is Stage.WON)]
    return [
        round_points(night.plays_in(number)) for number, game in enumerate(played) if game is not Game.DUEL
    ]


def _final(night: Night) -> dict[int, int]:
    """Return 1 for the winner of a mixed night's final and 0 for its loser, once it is over."""
    plays = night.plays_in(night.round) if night.game is Game.DUEL else {}
    return {seat: play.score for seat, play in plays.items() if play.is_done}


def _knock_out_standings(night: Night) -> list[Line]:
    """Rank by the round reached, then by the damage dealt in the last match, and then by the seed."""
    reached = Counter(seat for level in bracket.levels(night) for seat in level)

    def merit(seat: int) -> tuple[int, float]:
        number = reached[seat] - 1
        play = night.entrants[seat].plays.get(number)
        if play is None or play.rival is None:
            return number, 0
        clashes = duel_of(play, night.entrants[play.rival].plays[number]).clashes
        return number, sum(clash.dealt[0] for clash in clashes)

    ranked = sorted(_contestants(night), key=merit, reverse=True)
    return [Line(seat, sum(play.score for play in night.entrants[seat].plays.values()), 0) for seat in ranked]
