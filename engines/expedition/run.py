"""A whole expedition: a calling, then seven fights with a relic and a path between each two."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from engines.battle.dice import Dice
from engines.battle.monster import CHAMPION_HP, STATS, Element, Monster
from engines.battle.rules import Outcome
from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.expedition.callings import Calling
from engines.expedition.enemies import Enemy, Species, enemy_of
from engines.expedition.fight import Fight, FightAction, TurnReport, act, begin_fight, kit_of
from engines.expedition.growth import FULL_LEVEL, is_open
from engines.expedition.relics import RARE, Relic
from engines.expedition.route import FIGHTS, Path, Route

POTIONS = 2
REST_HP = 15
_RESTED_HP = 30
"""From this much HP a rest would be mostly wasted, so it gives a potion instead."""
POINTS = {Path.TRAIL: 100, Path.HARD: 160, Path.REST: 60}
_WIN_POINTS, _POINTS_A_RANK, _POINTS_AN_HP, _POINTS_A_POTION, _POINTS_A_TURN = 200, 100, 2, 20, 2
_SKIRMISH_HP, _SKIRMISH_TIER = 50.0, 2

Move = FightAction | Calling | Relic | Path
MOVES: dict[str, Move] = {
    **FightAction.__members__,
    **Calling.__members__,
    **Relic.__members__,
    **Path.__members__,
}
"""By the names that stand in buttons."""


class RunStage(StrEnum):
    """What a run is waiting for. The values are stored."""

    CALLING = auto()
    FIGHT = auto()
    RELIC = auto()
    PATH = auto()
    WON = auto()
    LOST = auto()
    FORFEITED = auto()


_OUTCOMES = {RunStage.WON: Outcome.WON, RunStage.LOST: Outcome.LOST, RunStage.FORFEITED: Outcome.FORFEITED}


@dataclass(frozen=True, slots=True)
class Run:
    route: Route
    stage: RunStage = RunStage.CALLING
    fight: Fight | None = None
    """The one under way or last fought, which holds the champion. None until a calling is picked."""
    paths: tuple[Path, ...] = ()
    """The way to each fight so far."""
    turns: int = 0
    presses: int = 0

    @property
    def outcome(self) -> Outcome | None:
        return _OUTCOMES.get(self.stage)

    @property
    def latest(self) -> Fight:
        if self.fight is None:
            raise Refusal(msg("Pick a calling first."))
        return self.fight

    @property
    def champion(self) -> Monster | None:
        """The champion as they set out, or None until a calling is picked."""
        return self.fight.kit.calling.champion(self.route.element) if self.fight else None

    @property
    def cleared(self) -> tuple[Path, ...]:
        """The way to each fight that was won."""
        return self.paths if self.fight and self.fight.outcome is Outcome.WON else self.paths[:-1]

    @property
    def beaten(self) -> list[Species]:
        return [self.route.enemy(number, path).kind for number, path in enumerate(self.cleared)]

    @property
    def callings(self) -> tuple[Calling, ...]:
        return tuple(calling for calling in Calling if is_open(calling, self.route.level))

    @property
    def prizes(self) -> tuple[Relic, ...]:
        """Those of the latest fight."""
        return self.route.relics(len(self.paths) - 1, self.paths[-1], self.latest.kit.relics)

    @property
    def moves(self) -> tuple[Move, ...]:
        """All that can be played now, in the order of the buttons."""
        match self.stage:
            case RunStage.CALLING:
                return self.callings
            case RunStage.FIGHT:
                return tuple(self.latest.actions)
            case RunStage.RELIC:
                return self.prizes
            case RunStage.PATH:
                return tuple(Path)
        return ()

    @property
    def score(self) -> int:
        points = sum(POINTS[path] for path in self.cleared)
        if self.stage is not RunStage.WON:
            return points
        left = _POINTS_AN_HP * int(self.latest.hp) + _POINTS_A_POTION * self.latest.potions
        return points + _WIN_POINTS + _POINTS_A_RANK * self.route.rank + left - _POINTS_A_TURN * self.turns

    @property
    def experience(self) -> int:
        """What it earns when it ends."""
        ending = {RunStage.WON: 30 + 5 * (self.route.rank - 1), RunStage.LOST: 10}.get(self.stage, 0)
        return 10 * len(self.cleared) + 5 * self.cleared.count(Path.HARD) + ending

    def ahead(self, path: Path) -> Fight:
        """Return the fight to which a path leads."""
        last = self.latest
        if path is Path.REST and last.hp >= _RESTED_HP:
            last = last._replace(potions=last.potions + 1)
        elif path is Path.REST:
            last = last._replace(hp=min(last.hp + REST_HP, CHAMPION_HP))
        return begin_fight(
            last.kit, self.route.enemy(len(self.paths), path), last.hp, last.element, last.potions
        )


def play(run: Run, move: Move) -> tuple[Run, TurnReport | None]:
    """Play a move. Only a turn of a fight has a report."""
    check_running(run)
    presses = run.presses + 1
    if run.stage is RunStage.FIGHT and isinstance(move, FightAction):
        fight, report = act(run.latest, move)
        return Run(run.route, _stage_after(run, fight), fight, run.paths, run.turns + 1, presses), report
    if move not in run.moves or isinstance(move, FightAction):
        raise Refusal(_WAITING[run.stage])
    if isinstance(move, Calling):
        return replace(_set_out(run.route, move), presses=presses), None
    if isinstance(move, Relic):
        kit = run.latest.kit
        fight = run.latest._replace(kit=kit_of(kit.calling, (*kit.relics, move)))
        return replace(run, stage=RunStage.PATH, fight=fight, presses=presses), None
    return Run(run.route, RunStage.FIGHT, run.ahead(move), (*run.paths, move), run.turns, presses), None


def forfeit(run: Run) -> Run:
    check_running(run)
    return replace(run, stage=RunStage.FORFEITED, presses=run.presses + 1)


def daily_run(seed: int) -> Run:
    """Deal a run that is the same at every level: the seed picks the calling and a relic."""
    dice = Dice(f"{seed} loadout")
    relic = dice.roll([relic for relic in Relic if relic not in RARE])
    return _set_out(Route(seed, 1, FULL_LEVEL), dice.roll(list(Calling)), (relic,))


def skirmish(seed: int, element: Element | None = None) -> Fight:
    """Return one short fight on its own, to be played with `act`. `element` is the enemy's.

    The seed picks the calling, two relics and the enemy, so a level gives no edge.
    """
    dice = Dice(f"{seed} skirmish")
    kit = kit_of(dice.roll(list(Calling)), tuple(dice.shuffled(_FIGHTING_RELICS)[:2]))
    strength = 2 * _SKIRMISH_TIER + dice.roll(range(4))
    monster = Monster(
        element or dice.roll(list(Element)), strength, dice.roll(STATS), _SKIRMISH_HP, _SKIRMISH_HP
    )
    return begin_fight(kit, enemy_of(monster), CHAMPION_HP / 2, dice.roll(list(Element)), 1)


def fresh_fight(route: Route, calling: Calling, enemy: Enemy, relics: tuple[Relic, ...] = ()) -> Fight:
    return begin_fight(kit_of(calling, relics), enemy, CHAMPION_HP, route.element, POTIONS)


def _set_out(route: Route, calling: Calling, relics: tuple[Relic, ...] = ()) -> Run:
    return Run(
        route, RunStage.FIGHT, fresh_fight(route, calling, route.enemy(0, Path.TRAIL), relics), (Path.TRAIL,)
    )


def _stage_after(run: Run, fight: Fight) -> RunStage:
    if fight.outcome is not Outcome.WON:
        return RunStage.LOST if fight.outcome else RunStage.FIGHT
    if len(run.paths) == FIGHTS:
        return RunStage.WON
    return RunStage.PATH if run.paths[-1] is Path.REST else RunStage.RELIC


def check_running(run: Run) -> None:
    if run.outcome:
        raise Refusal(msg("That expedition is over."))


_FIGHTING_RELICS = [relic for relic in Relic if relic not in RARE and relic is not Relic.LAUREL]
_WAITING = {
    RunStage.CALLING: msg("Pick one of the callings on offer first."),
    RunStage.FIGHT: msg("There is nothing to pick in the middle of a fight."),
    RunStage.RELIC: msg("Pick one of the relics on offer first."),
    RunStage.PATH: msg("Pick a path first."),
}
