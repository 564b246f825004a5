"""A race in plain text. The only lower-case words on the board are live ships."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from math import ceil

from engines.race.canvas import COLUMNS, ROWS, Canvas, Position, width
from engines.race.scoring import Racer, Verdict
from engines.race.shots import Judgement
from engines.race.sprites import Explosion, Kind, Sprite
from engines.race.state import Race
from engines.wording import compose, join, msg, plural

_VERDICTS = {
    Verdict.KILL: msg("{word}: destroyed"),
    Verdict.ASSIST: msg("{word}: a close second, for half the points"),
    Verdict.LATE: msg("{word}: too late, but your streak stands"),
    Verdict.TYPO: msg("{word}: no such ship"),
    Verdict.REPEAT: msg("{word}: you already sent it"),
    Verdict.PASTED: msg("{word}: pasted from the board, so it scores nothing"),
}


def board(race: Race, banner: str = "") -> str:
    banner = banner or _wave_banner(race)
    return compose(partial(_draw, race), banner) if banner else _draw(race, "")


def _draw(race: Race, banner: str) -> str:
    canvas = Canvas()
    for ship in sorted(race.ships, key=lambda ship: ship.lands):
        # A ship that has arrived waits on the last row for its verdict.
        waiting = replace(ship, position=Position(ROWS - 1, ship.position.column))
        (ship.animate(race.now) or waiting).draw(canvas)
    if banner:
        canvas.put(Position(0 if race.now else ROWS // 2, (COLUMNS - width(banner)) // 2), banner.upper())
    scenery: list[Sprite] = [
        *(Explosion(wreck.ship.position, wreck.at) for wreck in race.wrecks),
        *race.stars,
    ]
    for sprite in scenery:
        if current := sprite.animate(race.now):
            current.draw(canvas)
    base = "(" * race.shields + "/^BASE^\\" + ")" * race.shields
    return "\n".join([*canvas.lines(), base.center(COLUMNS, "_")])


def status(race: Race) -> str:
    minutes, seconds = divmod(ceil(race.rules.seconds - race.elapsed), 60)
    return join(
        " · ",
        [
            msg("{clock} left", clock=f"{minutes}:{seconds:02}"),
            msg("Wave {number}", number=race.rules.wave_at(race.elapsed).number),
            msg("Boss!") if any(ship.kind is Kind.BOSS for ship in race.ships) else None,
            msg("Shields {count}", count=race.shields) if race.rules.shields else None,
        ],
    )


def figures(racer: Racer, race: Race) -> str:
    return join(
        " · ",
        [
            plural("{count} kill", "{count} kills", racer.kills),
            msg("best streak {count}", count=racer.best_streak),
            msg("{share:.0%} accuracy", share=racer.accuracy),
            msg("{speed:.0f} WPM", speed=racer.wpm(race.elapsed)),
        ],
    )


def judged(judgements: Iterable[Judgement], between: str = "\n") -> str:
    """The answer to a shot."""
    verdicts = (_VERDICTS[judgement.verdict].format(word=judgement.word[:30]) for judgement in judgements)
    return join(between, verdicts) or msg("No ship has that word.")


def _wave_banner(race: Race) -> str:
    wave = race.rules.wave_at(race.elapsed)
    if not wave.resting or race.rules.wave_at(race.rules.seconds).number == wave.number:
        return ""
    if replace(wave, number=wave.number + 1).has_boss:
        return msg("BOSS AHEAD")
    return msg("WAVE {number} AHEAD", number=wave.number + 1)
