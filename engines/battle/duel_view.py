"""A duel in words. Nothing here gives away a choice that is still secret."""

from collections.abc import Sequence

from engines.battle.duel import BASE_POWER, FULL_POWER, TURN_LIMIT, Clash, Duel, Stage
from engines.battle.view import WHEEL

RULES = (
    f"Each turn you both choose an element in secret. {WHEEL} The winning element strikes first, for "
    "double its power. The losing one strikes for half, and equal ones cancel.\n\n"
    f"An element gains 1 power for each turn it rests, up to {FULL_POWER}, and drops to {BASE_POWER} when "
    f"played. A knockout wins, or the most HP after {TURN_LIMIT} turns."
)
_HEADLINES = {
    Stage.INVITED: "A challenge!",
    Stage.DECLINED: "Challenge declined",
    Stage.EXPIRED: "Challenge expired",
    Stage.ABANDONED: "Duel abandoned",
    Stage.KNOCKOUT: "Knockout!",
    Stage.TURN_LIMIT: "Out of turns",
    Stage.SILENCE: "Won by forfeit",
    Stage.FORFEITED: "Won by forfeit",
}
_SUMMARIES = {
    Stage.INVITED: "{0} challenges {1} to a duel.",
    Stage.FIGHTING: "{0} duels {1}.",
    Stage.DECLINED: "{1} declined a duel with {0}.",
    Stage.EXPIRED: "{1} did not answer {0} in time.",
    Stage.ABANDONED: "Neither {0} nor {1} chose in time, so no rating changes.",
    Stage.KNOCKOUT: "{winner} wins, knocking out {loser}.",
    Stage.TURN_LIMIT: "{winner} wins, with more HP left than {loser}.",
    Stage.SILENCE: "{winner} wins: {loser} did not choose in time.",
    Stage.FORFEITED: "{winner} wins: {loser} gave up.",
}
_FEATS = {
    "fire": ("Fire devours air", "Fire roars through air"),
    "water": ("Water quenches fire", "Water drowns fire"),
    "air": ("Air scatters water", "Air whips water away"),
}


def headline(duel: Duel) -> str:
    return _HEADLINES.get(duel.stage, f"Turn {duel.turn} of {TURN_LIMIT}")


def summary(duel: Duel, names: Sequence[str]) -> str:
    if duel.winner is not None:
        return _SUMMARIES[duel.stage].format(winner=names[duel.winner], loser=names[1 - duel.winner])
    return ("{0} and {1} draw." if duel.is_rated else _SUMMARIES[duel.stage]).format(*names)


def narrate(last: Clash, turn: int, names: Sequence[str]) -> str:
    if not any(last.dealt):
        return f"Both chose {last.played[0]}, and the blows cancel."
    seat = last.dealt.index(max(last.dealt))
    feats, reply = _FEATS[last.played[seat]], last.dealt[1 - seat]
    text = f"{feats[turn % len(feats)]}: {names[seat]} deals {last.dealt[seat]:g}"
    if not last.fighters[seat].hp:
        return f"{text}, but falls to a reply of {reply:g}."
    return f"{text} and takes {reply:g}." if reply else f"{text}."
