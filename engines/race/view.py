"""A race in plain text. The only lower-case words on the board are live ships."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from math import ceil

from engines.common.messages import NOTHING, Message, Wording, compose, join, msg, plural, verbatim
from engines.race.canvas import COLUMNS, ROWS, Canvas, CanvasPosition, width
from engines.race.scoring import Racer, Verdict
from engines.race.shots import Judgement
from engines.race.sprites import Explosion, ShipKind, Sprite
from engines.race.state import Race
from engines.race.waves import Difficulty, Rules

_VERDICTS = {
    Verdict.KILL: msg("{word}: destroyed"),
    Verdict.ASSIST: msg("{word}: a close second, for half the points"),
    Verdict.LATE: msg("{word}: too late, but your streak stands"),
    Verdict.TYPO: msg("{word}: no such ship"),
    Verdict.REPEAT: msg("{word}: you already sent it"),
    Verdict.PASTED: msg("{word}: pasted from the board, so it scores nothing"),
}
_LONG_GONE = msg("{word}: far too late, so it counts as a typo")
_EXPLOSION_SECONDS = len(Explosion.STAGES) * Explosion.STAGE_SECONDS
_DIFFICULTIES = {
    Difficulty.EASY: msg("easy"),
    Difficulty.NORMAL: msg("normal"),
    Difficulty.HARD: msg("hard"),
    Difficulty.FITTED: msg("fitted"),
}


def board(race: Race, banner: Message = NOTHING, rows: int = ROWS, columns: int = COLUMNS) -> Message:
    """Draw the sky. If it has too few `rows` for every ship, the least urgent are left out."""
    banner = banner or _wave_banner(race)
    draw = partial(_draw, race, rows, columns)
    return compose(draw, banner) if banner else verbatim(draw(""))


def _draw(race: Race, rows: int, columns: int, banner: str) -> str:
    canvas, is_short = Canvas(rows, columns), rows < ROWS
    for ship in race.most_urgent():
        ship.draw(canvas, race.now)
    if banner:
        put = canvas.put_near if is_short else canvas.put  # a short board's top row is seldom free
        put(CanvasPosition(0 if race.now else ROWS // 2, (columns - width(banner)) // 2), banner.upper())
    burning = (wreck for wreck in race.wrecks if race.now - wreck.at <= _EXPLOSION_SECONDS)
    scenery: list[Sprite] = [
        *(Explosion(wreck.ship.position, wreck.at) for wreck in burning),
        *race.stars[: ceil(len(race.stars) * rows / ROWS)],
    ]
    for sprite in scenery:
        if current := sprite.animate(race.now):
            current.draw(canvas)
    base = "(" * race.shields + "/^BASE^\\" + ")" * race.shields
    top, *others = canvas.lines()
    if is_short and not top:
        top = "."  # Discord drops blank rows at the top of a code block, which would make the height jump
    return "\n".join([top, *others, base.center(columns, "_")])


def clock(race: Race) -> str:
    minutes, seconds = divmod(ceil(race.rules.seconds - race.elapsed), 60)
    return f"{minutes}:{seconds:02}"


def status(race: Race) -> Message:
    return join(
        " · ",
        [
            msg("{clock} left", clock=clock(race)),
            msg("Wave {number}", number=race.rules.wave_at(race.elapsed).number),
            msg("Boss!") if any(ship.kind is ShipKind.BOSS for ship in race.ships) else None,
            msg("Shields {count}", count=race.shields) if race.rules.shields else None,
        ],
    )


def settings(rules: Rules, words: Wording) -> Message:
    accents = msg("accents optional") if rules.forgiving else None
    length, clues = msg("{count} s", count=rules.seconds), msg("clues") if rules.has_clues else None
    return join(" · ", [_DIFFICULTIES[rules.difficulty], length, words, clues, accents])


def points(racer: Racer, race: Race) -> Message:
    """Return what the racer is ranked by."""
    return worded_points(race.points(racer), race.rules.difficulty)


def worded_points(points: int, difficulty: Difficulty) -> Message:
    return (
        msg("{speed} WPM", speed=points)
        if difficulty is Difficulty.FITTED
        else plural("{count:,} point", "{count:,} points", points)
    )


def tally(racer: Racer, race: Race) -> Wording:
    """Return what a racer has so far, in few letters. A multiplier changes no place in a fitted race."""
    return points(racer, race) if race.rules.is_fitted else f"{racer.score} ×{racer.multiplier}"


def figures(racer: Racer, race: Race) -> Message:
    return join(
        " · ",
        [
            plural("{count} hit", "{count} hits", racer.hits) if racer.hits > racer.kills else None,
            plural("{count} kill", "{count} kills", racer.kills),
            msg("best streak {count}", count=racer.best_streak),
            msg("{share:.0%} accuracy", share=racer.accuracy),
            None if race.rules.is_fitted else msg("{speed} WPM", speed=round(race.wpm(racer))),
        ],
    )


def judged(judgements: Iterable[Judgement], between: str = "\n") -> Message:
    """Return the answer to a shot."""
    verdicts = (
        (_LONG_GONE if judgement.was_ship else _VERDICTS[judgement.verdict]).format(word=judgement.word[:30])
        for judgement in judgements
    )
    return join(between, verdicts) or msg("No ship has that word.")


def _wave_banner(race: Race) -> Message:
    wave = race.rules.wave_at(race.elapsed)
    if not wave.resting or race.rules.wave_at(race.rules.seconds).number == wave.number:
        return NOTHING
    if race.rules.has_bosses and replace(wave, number=wave.number + 1).has_boss:
        return msg("BOSS AHEAD")
    return msg("WAVE {number} AHEAD", number=wave.number + 1)
