"""The planner's move, with a line on why."""

from typing import NamedTuple

from engines.battle.rules import Outcome
from engines.common.messages import Message, join, msg, plural
from engines.expedition.champion.callings import Calling
from engines.expedition.champion.relics import Relic
from engines.expedition.exchange import begin
from engines.expedition.fight import Fight
from engines.expedition.fight_view import action_label
from engines.expedition.planner import FightPlan, best_move, plan
from engines.expedition.route import FIGHTS, Path
from engines.expedition.run import Move, Run, RunStage, check_running
from engines.expedition.view import label

_STEPS_TOLD = 3
_WHY_PATH = {
    Path.TRAIL: msg("Played well, it leaves you {hp:g} HP, and the hard path is not worth its cost."),
    Path.HARD: msg("Played well, it leaves you {hp:g} HP, and its prize is worth that."),
    Path.REST: msg("You need the HP more than the prize. Played well, the fight leaves you {hp:g}."),
}


class ExpeditionHint(NamedTuple):
    move: Move
    label: Message
    why: Message

    @property
    def text(self) -> Message:
        return join("\n", (msg("Best move: {move}", move=self.label), self.why))


def hint(run: Run) -> ExpeditionHint:
    check_running(run)
    if run.stage is RunStage.FIGHT:  # one search gives both the move and the reason
        way = plan(run.latest)
        return ExpeditionHint(way.actions[0], label(run, way.actions[0]), _why_action(run.latest, way))
    move = best_move(run)
    return ExpeditionHint(move, label(run, move), _why_pick(run, move))


def _why_pick(run: Run, move: Move) -> Message:
    if isinstance(move, Calling):
        return msg("Of these callings, it does best against this boss.")
    if isinstance(move, Relic):
        if len(run.paths) == FIGHTS - 1:
            return msg("With what you carry, it does most against the boss.")
        return msg("With what you carry, it saves the most HP against your last enemy and the boss.")
    if isinstance(move, Path):
        end = plan(begin(run.ahead(move))).end
        if end.outcome is Outcome.WON:
            return _WHY_PATH[move].format(hp=end.hp)
        return msg("I see no win on any path, and this one comes closest.")
    return msg("It leaves you best placed against the enemy ahead and the boss.")


def _why_action(fight: Fight, way: FightPlan) -> Message:
    _, actions, end = way
    if end.outcome is not Outcome.WON:
        return msg("I see no way to win this fight, and this comes closest.")
    if len(actions) == 1:
        return msg("It wins the fight.")
    steps = [action_label(fight, action) for action in actions[1:]]
    if len(steps) > _STEPS_TOLD:
        steps[_STEPS_TOLD - 1 :] = [join("", (steps[_STEPS_TOLD - 1], "…"))]
    return plural(
        "Follow it with {steps}, to win in {count} turn with {hp:g} HP.",
        "Follow it with {steps}, to win in {count} turns with {hp:g} HP.",
        len(actions),
        steps=join(", ", steps),
        hp=end.hp,
    )
