"""What time does to a race: ships launch, fall and land, and the clock runs out."""

from itertools import chain
from operator import attrgetter
from random import Random

from engines.race import fitting
from engines.race._copies import replace
from engines.race.canvas import COLUMNS, ROWS, CanvasPosition, width
from engines.race.copying import mark_copiers
from engines.race.sprites import Ship, ShipKind
from engines.race.state import Race, RaceOutcome, Wreck
from engines.race.waves import Wave

MAX_SHIPS = ROWS
"""With a row for each, every ship can be drawn whatever its width."""
BOSS_HULL = 3
NEW_WORD_SECONDS = 6.0
"""A hit pushes a low boss back, so that its next word can be seen and typed."""
WRECK_SECONDS = 10.0
"""For this long a ship's word is not a typo."""
LONG_LIST = 1500
"""A list of this many words is rationed so that none repeats."""
_SLOT_SECONDS = 0.25
_REUSE_AFTER = 3.0
_APPETITE_SECONDS = 4.0
_RETIRED_KEPT = 60
_LANDS = attrgetter("lands")
_WIDEST_FRAME = 2 + 2 * BOSS_HULL


def advance(race: Race, now: float) -> Race:
    """Return the race as it stands at `now`."""
    rules, gap = race.rules, _slot_seconds(race)
    while race.outcome is None:
        lowest = min(race.ships, key=_LANDS, default=None)
        verdict_due = min(lowest.lands if lowest else rules.seconds, rules.seconds) + rules.grace
        slot, last = race.next_slot, min(now, rules.seconds)
        while (is_open := slot <= last and slot < verdict_due) and not _is_ship_due(race, slot, gap):
            slot += gap
        if is_open:
            race = _launch(replace(race, now=slot, next_slot=slot + gap))
        elif now < verdict_due:
            return _clear_wrecks(replace(race, now=max(now, race.now), next_slot=slot), now)
        elif lowest and lowest.lands < rules.seconds:
            race = _land(replace(race, now=verdict_due, next_slot=slot), lowest)
        else:
            race = replace(race, now=verdict_due, outcome=RaceOutcome.WON)
    return mark_copiers(race)


def mark_shown(race: Race, stamp: float) -> Race:
    """Note that a frame with the present ships is on its way to the players."""
    if all(ship.shown is not None for ship in race.ships):
        return race
    ships = tuple(replace(ship, shown=stamp) if ship.shown is None else ship for ship in race.ships)
    return replace(race, ships=ships)


def destroy(race: Race, ship: Ship, *, by_form: bool = False) -> Race:
    """Turn `ship` into a wreck. A boss with hull left flies on under a new word."""
    race = _wreck(race, Wreck(ship.animate(race.now) or ship, race.now))
    if race.rules.is_fitted:
        race = fitting.after_kill(race, ship, by_form=by_form)
    if ship.hull > 1 and (word := _pick_word(race, len(ship.word))):
        renamed = replace(ship, serial=race.launched, word=word, key=race.key_of(word), shown=None)
        lands = max(ship.lands, race.now + (fitting.fall(race) if race.rules.is_fitted else NEW_WORD_SECONDS))
        race = _add(race, replace(renamed, hull=ship.hull - 1, lands=lands, renamed=race.now))
    return race


def _clear_wrecks(race: Race, now: float) -> Race:
    old = [wreck.ship.key for wreck in race.wrecks if now - wreck.at >= WRECK_SECONDS]
    if not old:
        return race
    wrecks = tuple(wreck for wreck in race.wrecks if now - wreck.at < WRECK_SECONDS)
    retired = (*race.retired, *old)[-_RETIRED_KEPT:]
    return replace(race, wrecks=wrecks, retired=retired)


def _land(race: Race, ship: Ship) -> Race:
    grounded = replace(ship, position=CanvasPosition(ROWS - 1, ship.position.column))
    race = _wreck(replace(race, landed=(*race.landed, ship)), Wreck(grounded, race.now, landed=True))
    if race.rules.is_fitted:
        race = fitting.after_landing(race, ship)
    return (
        replace(race, shields=race.shields - 1) if race.shields else replace(race, outcome=RaceOutcome.LOST)
    )


def _wreck(race: Race, wreck: Wreck) -> Race:
    ships = tuple(ship for ship in race.ships if ship.serial != wreck.ship.serial)
    return replace(race, ships=ships, wrecks=(*race.wrecks, wreck))


def _slot_seconds(race: Race) -> float:
    if len(race.words) < LONG_LIST:
        return _SLOT_SECONDS
    # A tenth of the list is kept back for the bosses' extra words.
    return max(_SLOT_SECONDS, race.rules.seconds / (0.9 * len(race.words)))


def _launch(race: Race) -> Race:
    wave = race.rules.wave_at(race.now)
    ship = _build_ship(race, wave)
    if ship is None:
        return race
    boss_wave = wave.number if ship.kind is ShipKind.BOSS else race.boss_wave
    return replace(_add(race, ship), last_launch=race.now, boss_wave=boss_wave)


def _is_ship_due(race: Race, now: float, slot: float) -> bool:
    wave = race.rules.wave_at(now)
    if wave.resting or len(race.ships) >= MAX_SHIPS:
        return False
    if race.rules.is_fitted:
        return len(race.ships) < fitting.stock(race, now)
    racers = len(race.active(now))
    # Less than in proportion, because racers often go for the same ship.
    gap: float = wave.gap / max(racers, 1) ** 0.3
    # The sky is topped up as fast as it is cleared, so a quick typist never runs dry.
    appetite = sum(not wreck.landed and now - wreck.at < _APPETITE_SECONDS for wreck in race.wrecks)
    return now + slot - race.last_launch > gap or len(race.ships) < max(racers + 1, appetite)


def _build_ship(race: Race, wave: Wave) -> Ship | None:
    dice = Random(race.seed << 16 | race.launched)
    boss = next((ship.animate(race.now) for ship in race.ships if ship.kind is ShipKind.BOSS), None)
    kind, letters, fall, row = ShipKind.FIGHTER, wave.letters + dice.randint(-1, 1), wave.fall, 0
    if wave.has_boss and race.rules.has_bosses and race.boss_wave < wave.number:
        kind, letters, fall = ShipKind.BOSS, wave.letters + 3, wave.fall * 1.75
    elif boss:
        kind, letters, row = ShipKind.DRONE, 3 + dice.randint(0, 1), min(boss.position.row + 1, ROWS // 2)
    if race.rules.is_fitted:
        letters, fall = fitting.letters(race, race.now) + dice.randint(-1, 1), fitting.fall(race)
    word = _pick_word(race, letters)
    if word is None:
        return None
    room = COLUMNS - width(word) - (_WIDEST_FRAME if kind is ShipKind.BOSS else 2)
    position = CanvasPosition(row, dice.randint(0, max(room, 0)))
    hull = BOSS_HULL if kind is ShipKind.BOSS else 1
    key, clue = race.key_of(word), race.clues.get(word)
    return Ship(race.launched, word, key, position, race.now, race.now + fall, kind, hull, row, clue=clue)


def _pick_word(race: Race, letters: int) -> str | None:
    """Return the next unused word of about that length. A short list that has run out starts again."""
    # By key, because two words of a list can be the same without their accents.
    busy = {ship.key for ship in race.ships}
    busy |= {wreck.ship.key for wreck in race.wrecks if race.now - wreck.at < _REUSE_AFTER}
    if race.rules.has_clues or race.rules.is_practice:  # every word is there to be asked, whatever its length
        return next((word for word in chain(race.deck, race.words) if race.key_of(word) not in busy), None)
    distances = sorted({abs(length - letters) for length in race.lengths})
    for words in (race.deck, race.words):
        for distance in distances:
            for word in words:
                if abs(len(word) - letters) == distance and race.key_of(word) not in busy:
                    return word
    return None


def _add(race: Race, ship: Ship) -> Race:
    deck = race.deck if ship.word in race.deck else race.words
    used = deck.index(ship.word)
    ships = (*race.ships, ship)
    return replace(race, ships=ships, deck=deck[:used] + deck[used + 1 :], launched=race.launched + 1)
