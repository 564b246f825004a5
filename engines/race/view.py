"""A race in plain text. The only lower-case words on the board are live ships."""

from collections.abc import Iterable
from dataclasses import replace
from math import ceil

from engines.race.canvas import COLUMNS, ROWS, Canvas, Position
from engines.race.scoring import Racer, Verdict
from engines.race.shots import Judgement
from engines.race.sprites import Explosion, Kind, Sprite
from engines.race.state import Race

_VERDICTS = {
    Verdict.KILL: "destroyed",
    Verdict.ASSIST: "a close second, for half the points",
    Verdict.LATE: "too late, but your streak stands",
    Verdict.TYPO: "no such ship",
    Verdict.REPEAT: "you already sent it",
    Verdict.PASTED: "pasted from the board, so it scores nothing",
}


def board(race: Race, banner: str = "") -> str:
    canvas = Canvas()
    for ship in sorted(race.ships, key=lambda ship: ship.lands):
        # A ship that has arrived waits on the last row for its verdict.
        waiting = replace(ship, position=Position(ROWS - 1, ship.position.column))
        (ship.animate(race.now) or waiting).draw(canvas)
    if banner := banner or _wave_banner(race):
        canvas.put(Position(0 if race.now else ROWS // 2, (COLUMNS - len(banner)) // 2), banner.upper())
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
    parts = [f"{minutes}:{seconds:02} left", f"Wave {race.rules.wave_at(race.elapsed).number}"]
    if any(ship.kind is Kind.BOSS for ship in race.ships):
        parts.append("Boss!")
    if race.rules.shields:
        parts.append(f"Shields {race.shields}")
    return " · ".join(parts)


def figures(racer: Racer, race: Race) -> str:
    kills = f"{racer.kills} kill{'' if racer.kills == 1 else 's'}"
    return (
        f"{kills} · best streak {racer.best_streak} · "
        f"{racer.accuracy:.0%} accuracy · {racer.wpm(race.elapsed):.0f} WPM"
    )


def judged(judgements: Iterable[Judgement], between: str = "\n") -> str:
    """The answer to a shot."""
    verdicts = (f"{judgement.word[:30]}: {_VERDICTS[judgement.verdict]}" for judgement in judgements)
    return between.join(verdicts) or "No ship has that word."


def _wave_banner(race: Race) -> str:
    wave = race.rules.wave_at(race.elapsed)
    if not wave.resting or race.rules.wave_at(race.rules.seconds).number == wave.number:
        return ""
    return "BOSS AHEAD" if replace(wave, number=wave.number + 1).has_boss else f"WAVE {wave.number + 1} AHEAD"
