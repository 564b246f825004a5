"""The race's board and its result."""

from collections.abc import Sequence

import discord

from cogs import text
from cogs.card import Card, Tone
from cogs.controls import button
from cogs.rewards import next_steps
from engines.race import view
from services.races import Ending, Frame, Result
from services.rankings.boards import Game

_STANDINGS_SHOWN = 10
_RESULTS_LENGTH = 3800
_TONES = {Ending.WON: Tone.WON, Ending.LOST: Tone.LOST}


def frame_card(frame: Frame, advice: Sequence[str]) -> Card:
    standings = frame.race.standings()
    lines = [
        f"{place}\\. **{text.name(frame.names[racer_id])}** · {racer.score} · ×{racer.multiplier}"
        for place, (racer_id, racer) in enumerate(standings[:_STANDINGS_SHOWN], 1)
    ]
    if len(standings) > _STANDINGS_SHOWN:
        lines.append(f"and {len(standings) - _STANDINGS_SHOWN} more")
    embed = discord.Embed(
        title=view.status(frame.race),
        description="\n".join([*lines, *(f"*{line}*" for line in advice)]),
        colour=Tone.PLAYING,
    )
    embed.set_footer(text=_settings(frame))
    # In the content, because an embed's code block is narrower and would wrap on a phone.
    return Card([embed], content=f"```\n{frame.board}\n```")


def result_card(result: Result, *, can_attach: bool) -> Card:
    lines: list[str] = []
    for place, placing in enumerate(result.placings, 1):
        heading = [f"{place}\\. **{text.name(placing.name)}**", str(placing.racer.score), *placing.remarks]
        figures = view.figures(placing.racer, result.race)
        line = "\n".join([" · ".join(heading), figures, *(won.trophy for won in placing.earned)])
        if sum(map(len, lines)) + len(lines) + len(line) > _RESULTS_LENGTH:
            break
        lines.append(line)
    hidden = len(result.placings) - len(lines)
    if hidden:
        lines.append(f"and {hidden} more{', in the attached file' if can_attach else ''}")
    tone = _TONES.get(result.ending, Tone.NEUTRAL)
    embed = discord.Embed(
        title=result.headline, description="\n".join([*lines, f"*{result.fate}*"]), colour=tone
    )
    embed.set_footer(text=_settings(result))
    files = [("results.txt", "\n".join(result.lines()).encode())] if hidden and can_attach else []
    if result.is_daily:
        return Card([embed], [next_steps(Game.DAILY)])
    restart = [button("Restart", "race-restart", result.saved_as, main=True)] if result.saved_as else []
    return Card([embed], [restart, next_steps(Game.RACE)], files=files)


def _settings(shown: Frame | Result) -> str:
    rules, kind = shown.race.rules, "Daily race" if shown.is_daily else "Race"
    return f"{kind} · {rules.difficulty} · {rules.seconds} s · {shown.words}"
