"""A night's duels: their moves, their clocks, and what others predict of them."""

from engines.battle.monster import Element
from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.duel import rules
from engines.duel.rules import Duel, DuelStage
from engines.night import pace
from engines.night.state import Night, Play

PREDICTION_TURNS = 3
"""A match can be predicted until this many turns are played."""
_ELEMENTS = {element[0]: element for element in Element}


def matches(night: Night) -> list[tuple[int, int]]:
    """Return the round's pairs of seats, each with its better seed first."""
    plays = night.plays_in(night.round)
    order = {seat: seed for seed, seat in enumerate(night.seeded)}
    pairs = ((seat, plays[seat].rival) for seat in order if seat in plays)
    return [(seat, rival) for seat, rival in pairs if rival is not None and order[seat] < order[rival]]


def duel_of(own: Play, rivals: Play) -> Duel:
    """Return a match as far as it has got, with `own` in the first seat."""
    return Duel(
        DuelStage.FIGHTING, tuple(tuple(map(_ELEMENTS.__getitem__, play.moves)) for play in (own, rivals))
    )


def choose(night: Night, seat: int, rival: int, element: Element, now: int) -> Night:
    plays = night.plays_in(night.round)
    own, rivals = plays[seat], plays[rival]
    duel = rules.choose(duel_of(own, rivals), 0, element)
    own = own._replace(moves=own.moves + element[0])
    if len(own.moves) == len(rivals.moves):
        own, rivals = (play._replace(moved_at=now - night.began_at) for play in (own, rivals))
    night = night.with_plays({seat: own, rival: rivals})
    return _decided(night, seat, rival) if duel.is_over else night


def settle(night: Night, now: int) -> Night:
    """End each match that has lost a player, or whose turn or round has run out."""
    plays = night.plays_in(night.round)
    for seat, rival in matches(night):
        if plays[seat].is_done:
            continue
        turns = min(len(plays[seat].moves), len(plays[rival].moves))
        at_fault = [each for each in (seat, rival) if not night.entrants[each].is_in]
        if not at_fault and now >= turn_ends_at(night, plays[seat]) < night.deadline:
            at_fault = [each for each in (seat, rival) if len(plays[each].moves) == turns]
        if at_fault or now >= night.deadline:
            night = _decided(night, seat, rival, at_fault[0] if len(at_fault) == 1 else None)
    return night


def turn_ends_at(night: Night, play: Play) -> int:
    return min(night.began_at + play.moved_at + pace.SILENCE, night.deadline)


def can_be_predicted(night: Night, seat: int, rival: int) -> bool:
    plays = [night.entrants[each].plays[night.round] for each in (seat, rival)]
    return not plays[0].is_done and min(len(play.moves) for play in plays) < PREDICTION_TURNS


def predict(night: Night, seat: int, favourite: int) -> Night:
    """Back one side of a match, in place of the other."""
    plays, entrant = night.plays_in(night.round), night.entrants[seat]
    rival = plays[favourite].rival if favourite in plays else None
    if rival is None or not night.is_running or not can_be_predicted(night, favourite, rival):
        raise Refusal(msg("It is too late to predict that match."))
    if seat in (favourite, rival):
        raise Refusal(msg("You cannot predict your own match."))
    kept = (pick for pick in entrant.picks.get(night.round, ()) if pick not in (favourite, rival))
    return night.with_entrant(seat, picks={**entrant.picks, night.round: (*kept, favourite)})


def _decided(night: Night, seat: int, rival: int, loser: int | None = None) -> Night:
    """End a match. With no `loser` named, more HP wins, and then the better seed."""
    plays = night.plays_in(night.round)
    if loser is None:
        hp = dict(
            zip((seat, rival), (each.hp for each in duel_of(plays[seat], plays[rival]).fighters), strict=True)
        )
        loser = min(hp, key=lambda each: (hp[each], -night.seeded.index(each)))
    return night.with_plays(
        {each: plays[each]._replace(is_done=True, score=int(each != loser)) for each in (seat, rival)}
    )
