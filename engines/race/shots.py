"""What a typed message does to a race."""

import re
from dataclasses import dataclass, replace

from engines.race.fleet import destroy
from engines.race.scoring import Attempt, Racer, Verdict
from engines.race.sprites import WATERMARK
from engines.race.state import Race, Wreck
from engines.race.words import fold

ASSIST_SECONDS = 1.5
MAX_WORDS = 30
"""Words of one message that are read: twice what the sky can hold."""
_BETWEEN_WORDS = re.compile(r"[\s,;…，；、。]+|\.{2,}")
"""Not a lone full stop or a slash, which would turn a link into a volley."""


@dataclass(frozen=True, slots=True)
class Shot:
    racer: int
    text: str
    at: float
    """The race time at which it was sent."""
    stamp: float
    """When it was sent, on one clock for all racers. This alone decides who was first."""
    aimed: bool = True
    """False for chat, which may be only talk."""


@dataclass(frozen=True, slots=True)
class Judgement:
    word: str
    verdict: Verdict


def fire(race: Race, shot: Shot) -> tuple[Race, tuple[Judgement, ...]]:
    """Judge each word of a shot. No judgements means that it changed nothing."""
    if race.outcome or shot.at > race.rules.seconds:
        return race, ()
    typed = _BETWEEN_WORDS.split(shot.text)
    tokens = [(key, WATERMARK in token) for token in typed if (key := fold(token))][:MAX_WORDS]
    known = {ship.key for ship in race.ships} | {wreck.ship.key for wreck in race.wrecks}
    if any(pasted and key in known for key, pasted in tokens):
        return race, tuple(Judgement(key, Verdict.PASTED) for key, _ in tokens)
    keys = [key for key, _ in tokens]
    is_spectator = shot.racer not in race.racers
    if is_spectator and not shot.aimed and 2 * sum(key in known for key in keys) < len(keys):
        return race, ()

    after, judgements = race, []
    for key in keys:
        after, verdict = _judge(after, shot, key)
        judgements.append(Judgement(key, verdict))
    if is_spectator and not any(j.verdict in (Verdict.KILL, Verdict.ASSIST) for j in judgements):
        return race, ()
    return after, tuple(judgements)


def _judge(race: Race, shot: Shot, key: str) -> tuple[Race, Verdict]:
    if ship := next((ship for ship in race.ships if ship.key == key), None):
        if shot.at > ship.lands:
            return race, Verdict.LATE
        race = destroy(race, ship)
    wreck = next((wreck for wreck in reversed(race.wrecks) if wreck.ship.key == key), None)
    if wreck is None:
        return _record(race, shot, Attempt(Verdict.TYPO, shot.stamp), shot.at), Verdict.TYPO
    if shot.racer in wreck.claims:
        return race, Verdict.REPEAT
    return _claim(race, shot, wreck)


def _claim(race: Race, shot: Shot, wreck: Wreck) -> tuple[Race, Verdict]:
    ship = wreck.ship
    claimed = replace(wreck, claims={**wreck.claims, shot.racer: shot.stamp})
    race = replace(race, wrecks=tuple(claimed if other is wreck else other for other in race.wrecks))
    verdict = _verdict(claimed, shot.racer)
    shown = shot.stamp - (shot.at - ship.launched) if ship.shown is None else ship.shown
    race = _record(
        race, shot, Attempt(verdict, shot.stamp, ship.serial, len(ship.word), shown), ship.launched
    )
    if verdict is Verdict.KILL:
        # Messages can arrive out of order, so this one may have overtaken those already judged.
        for rival in wreck.claims:
            race = _rejudge(race, rival, claimed)
    return race, verdict


def _verdict(wreck: Wreck, racer: int) -> Verdict:
    if wreck.landed:
        return Verdict.LATE
    first = min(wreck.claims, key=wreck.claims.__getitem__)
    if racer == first:
        return Verdict.KILL
    behind = round(wreck.claims[racer] - wreck.claims[first], 3)
    return Verdict.ASSIST if behind <= ASSIST_SECONDS else Verdict.LATE


def _record(race: Race, shot: Shot, attempt: Attempt, since: float) -> Race:
    racer = race.racers.get(shot.racer) or Racer.tally(since, race.now, ())
    return _with_racer(race, shot.racer, racer.after(attempt, race.now))


def _rejudge(race: Race, racer_id: int, wreck: Wreck) -> Race:
    racer, verdict = race.racers[racer_id], _verdict(wreck, racer_id)
    attempts = (replace(a, verdict=verdict) if a.ship == wreck.ship.serial else a for a in racer.attempts)
    return _with_racer(race, racer_id, Racer.tally(racer.joined, racer.last_shot, attempts))


def _with_racer(race: Race, racer_id: int, racer: Racer) -> Race:
    return replace(race, racers={**race.racers, racer_id: racer})
