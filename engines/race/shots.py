"""What a typed message does to a race."""

import dataclasses
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from math import inf

from engines.race._copies import replace
from engines.race.clues import read_answers
from engines.race.fleet import destroy
from engines.race.scoring import Attempt, Racer, Verdict
from engines.race.sprites import WATERMARK, Ship
from engines.race.state import Race, Wreck
from engines.race.typing_notes import confusions_in, meant_word

ASSIST_SECONDS = 1.5
FORM_ASSIST_SECONDS = 8.0
"""Longer, because a form cannot show that a ship has gone."""
_COPY_SECONDS = 0.6
"""Nobody can read a message and send its word in less."""
_MAX_ECHOES = 2
"""The stale words of one shot that score in a fitted race. More could be rivals' chat, copied in bulk."""
MAX_WORDS = 30
"""Words of one message that are read: twice what the sky can hold."""
_BETWEEN_WORDS = re.compile(r"[\s,;…，；、。]+|\.{2,}")
"""Not a lone full stop or a slash, which would turn a link into a volley."""


@dataclass(frozen=True, slots=True)
class Shot:
    """One message, command or form, with the words that it holds."""

    racer: int
    text: str
    at: float
    """The race time at which it was sent."""
    stamp: float
    """When it was sent, on one clock for all racers. This alone decides who was first."""
    aimed: bool = True
    """False for chat, which may be only talk."""
    sighted: tuple[Ship, ...] = ()
    """The ships that the racer's form showed. It could not tell them which had gone since."""


@dataclass(frozen=True, slots=True)
class Judgement:
    """What became of one word of a shot."""

    word: str
    """As it was typed."""
    verdict: Verdict
    was_ship: bool = False
    """For a typo: it is the word of a ship that went long ago."""


def fire(race: Race, shot: Shot) -> tuple[Race, tuple[Judgement, ...]]:
    """Judge each word of a shot. No judgements means that it changed nothing."""
    words = list(islice(_words_of(race, shot), MAX_WORDS))
    if race.outcome or shot.at > race.rules.seconds:
        return race, tuple(Judgement(typed, Verdict.LATE) for typed, _ in words if shot.aimed)
    known = {ship.key for ship in (*race.ships, *shot.sighted)} | {wreck.ship.key for wreck in race.wrecks}
    if any(WATERMARK in typed and key in known for typed, key in words):
        return race, tuple(Judgement(typed.replace(WATERMARK, ""), Verdict.PASTED) for typed, _ in words)
    is_spectator = shot.racer not in race.racers
    if is_spectator and not shot.aimed and 2 * sum(key in known for _, key in words) < len(words):
        return race, ()

    after, judgements, echoes = race, [], 0
    for typed, key in words:
        echoed = _echoed(after, shot, key) if race.rules.is_fitted else None
        echoes += echoed is not None
        if echoed and echoes > _MAX_ECHOES:
            after, verdict = _forfeit(after, shot, echoed), Verdict.LATE
        else:
            after, verdict = _judge(after, shot, key)
        judgements.append(Judgement(typed, verdict, verdict is Verdict.TYPO and key in race.retired))
    if is_spectator and not any(j.verdict in (Verdict.KILL, Verdict.ASSIST) for j in judgements):
        return race, tuple(judgements) if shot.aimed else ()
    return after, tuple(judgements)


def _words_of(race: Race, shot: Shot) -> Iterator[tuple[str, str]]:
    """Yield each word of a shot with its key or, in a race with clues, each answer with its ship's."""
    if race.clues:
        ships = (*race.most_urgent(), *(wreck.ship for wreck in reversed(race.wrecks)), *shot.sighted)
        keys = (*(ship.key for ship in ships), *race.retired)
        return read_answers(shot.text, ((key, race.clues[key]) for key in keys), race.rules.key_of)
    keyed = ((typed, race.rules.key_of(typed)) for typed in _BETWEEN_WORDS.split(shot.text))
    return ((typed, key) for typed, key in keyed if key)


def _echoed(race: Race, shot: Shot, key: str) -> Wreck | None:
    """Return the wreck of a word that only a rival sent, a while ago, and that no form showed."""
    wreck = _wreck_of(race, key)
    if not wreck or not wreck.claims or shot.racer in wreck.claims:
        return None
    is_stale = shot.stamp - min(wreck.claims.values()) > ASSIST_SECONDS
    return wreck if is_stale and all(ship.key != key for ship in (*race.ships, *shot.sighted)) else None


def _forfeit(race: Race, shot: Shot, wreck: Wreck) -> Race:
    """Claim it for nothing, so that sending it again earns nothing either."""
    return _with_wreck(race, wreck, replace(wreck, claims={**wreck.claims, shot.racer: shot.stamp}))


def _wreck_of(race: Race, key: str) -> Wreck | None:
    return next((wreck for wreck in reversed(race.wrecks) if wreck.ship.key == key), None)


def _judge(race: Race, shot: Shot, key: str) -> tuple[Race, Verdict]:
    if ship := next((ship for ship in race.ships if ship.key == key), None):
        if shot.at > ship.lands:
            return race, Verdict.LATE
        race = destroy(race, ship, by_form=bool(shot.sighted))
    if wreck := _wreck_of(race, key):
        return (race, Verdict.REPEAT) if shot.racer in wreck.claims else _claim(race, shot, wreck)
    if ship := next((ship for ship in shot.sighted if ship.key == key), None):
        racer = race.racers.get(shot.racer)
        if racer and any(attempt.ship == ship.serial for attempt in racer.attempts):
            return race, Verdict.REPEAT
        verdict = Verdict.ASSIST if race.rules.is_fitted else Verdict.LATE
        return _record_word(race, shot, ship, verdict), verdict
    return _record(race, shot, _typo(race, shot, key), shot.at), Verdict.TYPO


def _typo(race: Race, shot: Shot, key: str) -> Attempt:
    """Return a typo's attempt, with the word that it was meant for if that is plain."""
    ships = () if race.clues or key in race.retired else (*race.ships, *shot.sighted)
    meant = meant_word(key, [ship.key for ship in ships])
    if meant is None:
        return Attempt(Verdict.TYPO, shot.stamp)
    ship = ships[meant]
    return Attempt(Verdict.TYPO, shot.stamp, word=ship.word, confusions=confusions_in(key, ship.key))


def _claim(race: Race, shot: Shot, wreck: Wreck) -> tuple[Race, Verdict]:
    said = wreck.said if shot.sighted else min(wreck.said, shot.stamp)
    claimed = replace(wreck, claims={**wreck.claims, shot.racer: shot.stamp}, said=said)
    if race.rules.is_fitted or any(ship.serial == wreck.ship.serial for ship in shot.sighted):
        allowed = inf if race.rules.is_fitted else FORM_ASSIST_SECONDS
        claimed = replace(claimed, allowances={**wreck.allowances, shot.racer: allowed})
    race = _with_wreck(race, wreck, claimed)
    verdict = _verdict(claimed, shot.racer)
    race = _record_word(race, shot, wreck.ship, verdict, wreck.said)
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
    return Verdict.ASSIST if behind <= wreck.allowances.get(racer, ASSIST_SECONDS) else Verdict.LATE


def _record_word(race: Race, shot: Shot, ship: Ship, verdict: Verdict, said: float = inf) -> Race:
    shown = shot.stamp - (shot.at - ship.launched) if ship.shown is None else ship.shown
    by_form = any(sighted.serial == ship.serial for sighted in shot.sighted)
    is_own = by_form or shot.stamp - said < _COPY_SECONDS
    attempt = Attempt(
        verdict, shot.stamp, ship.serial, ship.letters, shown, by_form=by_form, is_own=is_own, word=ship.word
    )
    return _record(race, shot, attempt, ship.launched)


def _record(race: Race, shot: Shot, attempt: Attempt, since: float) -> Race:
    racer = race.racers.get(shot.racer) or Racer.tally(since, race.now, ())
    return _with_racer(race, shot.racer, racer.after(attempt, race.now))


def _rejudge(race: Race, racer_id: int, wreck: Wreck) -> Race:
    racer, verdict = race.racers[racer_id], _verdict(wreck, racer_id)
    attempts = (
        dataclasses.replace(attempt, verdict=verdict) if attempt.ship == wreck.ship.serial else attempt
        for attempt in racer.attempts
    )
    return _with_racer(race, racer_id, Racer.tally(racer.joined, racer.last_shot, attempts))


def _with_racer(race: Race, racer_id: int, racer: Racer) -> Race:
    return replace(race, racers={**race.racers, racer_id: racer})


def _with_wreck(race: Race, old: Wreck, new: Wreck) -> Race:
    return replace(race, wrecks=tuple(new if wreck is old else wreck for wreck in race.wrecks))
