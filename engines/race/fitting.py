"""The fitted pace. `benchmarks/typists.py` shows what these numbers do to players.

The sky is kept stocked for the racers' speed, so nobody runs dry or is swamped. A ship falls in about the
longest time that they have lately needed for one. So a shield is lost by faltering, at any speed.
"""

from random import Random

from engines.race._copies import replace
from engines.race.sprites import Ship
from engines.race.state import Race

UNKNOWN_WPM = 30.0
"""For a racer with no recent results."""
_TRUST_SECONDS = 8.0
"""Recent results weigh as much as this long in the present race."""
_STOCK_SECONDS = 6.0
_FEWEST_SHIPS, _MOST_SHIPS = 3, 12
_LONG_WAIT = 12.0
"""If ships wait longer than this, the racers are going for the same ones, and get fewer."""
_FALL_SECONDS = (4.0, 30.0)
_FIRST_FALL, _WARM_UP_SECONDS = 18.0, 20.0
_MEMORY = 0.25
"""The share of a race's length for which the time that a ship needed is remembered."""
_MARGIN, _SLACK_SECONDS = 0.928, 0.35
_SQUEEZE = 0.15
"""Off the margin for each shield that the base has beyond its share for the time left."""
_FEROCITY = 0.12
"""The most by which one fleet's last ships are quicker or slower than another's."""
_FORM_ALLOWANCE = 1.07
"""Words from a form come in bursts, so their times vary more."""
_BLAST, _LANDING_ALLOWANCE = 0.5, 1.1


def letters(race: Race, now: float) -> int:
    return _letters_for(_speeds(race, now))


def _letters_for(speeds: list[float]) -> int:
    """Return the length of word for these speeds. Quicker racers get longer ones."""
    return min(round(3.6 + sum(speeds) / len(speeds) / 35), 8)


def stock(race: Race, now: float) -> int:
    """Return how many ships to keep in the sky."""
    speeds = _speeds(race, now)
    words_a_second = sum(speeds) / 12 / (_letters_for(speeds) + 1)
    ships = min(words_a_second * _STOCK_SECONDS, _MOST_SHIPS)
    if race.needed:
        ships *= min(_LONG_WAIT / max(race.needed[0][1], 1), 1)
    return max(round(ships), _FEWEST_SHIPS)


def fall(race: Race) -> float:
    """Return seconds for a ship that sets out now."""
    needed = race.needed[0][1] * _margin(race) + _SLACK_SECONDS if race.needed else _FIRST_FALL
    warming_up = _FIRST_FALL * min(2 - 2 * race.now / _WARM_UP_SECONDS, 1)
    # A ship that overtook the others would make them wait, and so seem to need longer.
    behind_the_rest = max((ship.lands for ship in race.ships), default=0) - race.now
    return min(max(needed, warming_up, behind_the_rest, _FALL_SECONDS[0]), _FALL_SECONDS[1])


def after_kill(race: Race, ship: Ship, *, by_form: bool) -> Race:
    return _remember(race, (race.now - ship.named_at) * (_FORM_ALLOWANCE if by_form else 1))


def after_landing(race: Race, ship: Ship) -> Race:
    """Throw the other ships back with a shield's blast, so that one stumble costs one shield."""
    flown = ship.lands - ship.named_at
    ships = tuple(other.delayed(_BLAST * flown) for other in race.ships)
    return _remember(replace(race, ships=ships), flown * _LANDING_ALLOWANCE)


def _margin(race: Race) -> float:
    """Return a ship's fall, as a multiple of the longest time lately needed."""
    progress = race.now / race.rules.seconds
    spare_shields = race.shields - race.rules.shields * (1 - progress)
    ferocity = Random(race.seed).uniform(-_FEROCITY, _FEROCITY) * progress
    return _MARGIN - _SQUEEZE * spare_shields - ferocity


def _remember(race: Race, seconds: float) -> Race:
    """Note a time, keeping only those that may yet be the longest, the longest first."""
    since = race.now - _MEMORY * race.rules.seconds
    kept = [(at, needed) for at, needed in race.needed if at >= since and needed > seconds]
    return replace(race, needed=(*kept, (race.now, seconds)))


def _speeds(race: Race, now: float) -> list[float]:
    """Return the WPM of each who is playing, or of those who are expected to."""
    speeds = []
    for racer_id in race.active(now):
        speed = race.speeds.get(racer_id, UNKNOWN_WPM)
        racer = race.racers[racer_id]
        seconds = max(now - racer.joined, 0)
        speeds.append((speed * _TRUST_SECONDS + racer.letters * 12) / (_TRUST_SECONDS + seconds))
    return speeds or list(race.speeds.values()) or [UNKNOWN_WPM]
