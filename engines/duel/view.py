"""A duel in words. Nothing here gives away a choice that is still secret."""

from collections.abc import Sequence

from engines.battle.view import WHEEL
from engines.common.messages import Message, Wording, msg
from engines.duel.rules import BASE_POWER, FULL_POWER, TURN_LIMIT, Clash, Duel, DuelStage

RULES: Message = msg(
    "Each turn you both choose an element in secret. {wheel} The winning element strikes first, for "
    "double its power. The losing one strikes for half, and equal ones cancel.\n\n"
    "An element gains 1 power for each turn it rests, up to {full}, and drops to {base} when "
    "played. A knockout wins, or the most HP after {turns} turns.",
    wheel=WHEEL,
    full=FULL_POWER,
    base=BASE_POWER,
    turns=TURN_LIMIT,
)
_HEADLINES = {
    DuelStage.INVITED: msg("A challenge!"),
    DuelStage.DECLINED: msg("Challenge declined"),
    DuelStage.WITHDRAWN: msg("Challenge withdrawn"),
    DuelStage.EXPIRED: msg("Challenge expired"),
    DuelStage.ABANDONED: msg("Duel abandoned"),
    DuelStage.KNOCKOUT: msg("Knockout!"),
    DuelStage.TURN_LIMIT: msg("Out of turns"),
    DuelStage.SILENCE: msg("Won by forfeit"),
    DuelStage.FORFEITED: msg("Won by forfeit"),
}
_SUMMARIES = {
    DuelStage.INVITED: msg("{challenger} challenges {challenged} to a duel."),
    DuelStage.FIGHTING: msg("{challenger} duels {challenged}."),
    DuelStage.DECLINED: msg("{challenged} declined a duel with {challenger}."),
    DuelStage.WITHDRAWN: msg("{challenger} withdrew a challenge to {challenged}."),
    DuelStage.EXPIRED: msg("{challenged} did not answer {challenger} in time."),
    DuelStage.ABANDONED: msg("Neither {challenger} nor {challenged} chose in time, so no rating changes."),
    DuelStage.KNOCKOUT: msg("{winner} wins, knocking out {loser}."),
    DuelStage.TURN_LIMIT: msg("{winner} wins, with more HP left than {loser}."),
    DuelStage.SILENCE: msg("{winner} wins: {loser} did not choose in time."),
    DuelStage.FORFEITED: msg("{winner} wins: {loser} gave up."),
}
_FEATS = {
    "fire": (msg("Fire devours air"), msg("Fire roars through air")),
    "water": (msg("Water quenches fire"), msg("Water drowns fire")),
    "air": (msg("Air scatters water"), msg("Air whips water away")),
}
_CANCELLED = {
    "fire": msg("Both chose fire, and the blows cancel."),
    "water": msg("Both chose water, and the blows cancel."),
    "air": msg("Both chose air, and the blows cancel."),
}


def headline(duel: Duel) -> Message:
    return _HEADLINES.get(duel.stage) or msg("Turn {turn} of {turns}", turn=duel.turn, turns=TURN_LIMIT)


def summary(duel: Duel, names: Sequence[Wording]) -> Message:
    if duel.winner is not None:
        return _SUMMARIES[duel.stage].format(winner=names[duel.winner], loser=names[1 - duel.winner])
    wording = msg("{challenger} and {challenged} draw.") if duel.is_rated else _SUMMARIES[duel.stage]
    return wording.format(challenger=names[0], challenged=names[1])


def narrate(last: Clash, turn: int, names: Sequence[Wording]) -> Message:
    if not any(last.dealt):
        return _CANCELLED[last.played[0]]
    seat = last.dealt.index(max(last.dealt))
    feats, reply = _FEATS[last.played[seat]], last.dealt[1 - seat]
    if not last.fighters[seat].hp:
        wording = msg("{feat}: {name} deals {dealt:g}, but falls to a reply of {reply:g}.")
    elif reply:
        wording = msg("{feat}: {name} deals {dealt:g} and takes {reply:g}.")
    else:
        wording = msg("{feat}: {name} deals {dealt:g}.")
    return wording.format(
        feat=feats[turn % len(feats)], name=names[seat], dealt=last.dealt[seat], reply=reply
    )
