"""Finds the racers of a fitted race who copy their rivals' messages.

A word that comes second may be honest, since a slow racer is seldom first. But an honest racer who is
always behind is slower than the leader, and so misses words. A copier keeps up, and is still never first.
"""

import dataclasses

from engines.race._copies import replace
from engines.race.scoring import Racer, Verdict
from engines.race.state import Race

_OWN_SHARE = 0.07
"""A racer is no copier if this share of their letters cannot have been copied."""
_REPEATED_SHARE = 0.95
"""Of the kills that could be read in the chat."""
_WORDS_TO_JUDGE = 8


def mark_copiers(race: Race) -> Race:
    """Return the race with each racer's `is_copier` set by all that they have sent so far."""
    if not race.rules.is_fitted or not race.racers:
        return race
    chat_kills = sum(map(_chat_kills, race.racers.values()))
    leader = max(race.racers.values(), key=lambda racer: racer.kills)

    def copies(racer: Racer) -> bool:
        repeated = sum(not attempt.is_own for attempt in racer.attempts)
        if repeated < _WORDS_TO_JUDGE or racer.own_letters >= _OWN_SHARE * racer.letters:
            return False
        keeps_up = repeated >= _REPEATED_SHARE * (chat_kills - _chat_kills(racer))
        return keeps_up or _pace(race, racer) > _pace(race, leader)

    changed = {
        racer_id: dataclasses.replace(racer, is_copier=not racer.is_copier)
        for racer_id, racer in race.racers.items()
        if copies(racer) != racer.is_copier
    }
    return replace(race, racers={**race.racers, **changed}) if changed else race


def _chat_kills(racer: Racer) -> int:
    return sum(attempt.verdict is Verdict.KILL and not attempt.by_form for attempt in racer.attempts)


def _pace(race: Race, racer: Racer) -> float:
    """Return the letters sent in a second, copied or not."""
    return racer.letters / race.seconds_raced(racer)
