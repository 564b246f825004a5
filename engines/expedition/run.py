"""A whole expedition: a calling, then seven fights with a relic, a path and often a stop between each two."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from engines.battle.dice import Dice
from engines.battle.monster import CHAMPION_HP, Monster
from engines.battle.rules import Outcome
from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.expedition.champion.callings import Calling, first_potions
from engines.expedition.champion.kit import kit_of
from engines.expedition.champion.lessons import Knack, Lesson, Trick
from engines.expedition.champion.relics import RARE, Relic
from engines.expedition.events import Event
from engines.expedition.exchange import act, begin, begin_fight
from engines.expedition.fight import Fight, FightAction, TurnReport
from engines.expedition.growth import FULL_LEVEL, is_open
from engines.expedition.monsters.enemies import Enemy
from engines.expedition.monsters.species import Species
from engines.expedition.route import FIGHTS, Path, Route, deal_route
from engines.expedition.rules import Rule
from engines.expedition.trades import NO_TRADE, Bargain, Reply, bargain_of

_REST_HP, _HARD_REST_HP = 15, 12
_RESTED_HP = 30
"""From this much HP a rest would be mostly wasted, so it gives a potion instead."""
POINTS = {Path.TRAIL: 100, Path.HARD: 160, Path.REST: 60}
_WIN_POINTS, _POINTS_A_RANK, _POINTS_AN_HP, _POINTS_A_POTION, _POINTS_A_TURN = 200, 100, 2, 20, 2

Move = FightAction | Calling | Relic | Path | Lesson | Reply
MOVES: dict[str, Move] = {
    **FightAction.__members__,
    **Calling.__members__,
    **Relic.__members__,
    **Path.__members__,
    **Trick.__members__,
    **Knack.__members__,
    **Reply.__members__,
}
"""By the names that stand in buttons."""


class RunStage(StrEnum):
    """What a run is waiting for. The values are stored."""

    CALLING = auto()
    FIGHT = auto()
    RELIC = auto()
    PATH = auto()
    LESSON = auto()
    EVENT = auto()
    WON = auto()
    LOST = auto()
    FORFEITED = auto()


_OUTCOMES = {RunStage.WON: Outcome.WON, RunStage.LOST: Outcome.LOST, RunStage.FORFEITED: Outcome.FORFEITED}


@dataclass(frozen=True, slots=True)
class Run:
    route: Route
    stage: RunStage = RunStage.CALLING
    fight: Fight | None = None
    """The one under way or last fought, or at a stop the one ahead. None until a calling is picked."""
    paths: tuple[Path, ...] = ()
    """The way to each fight so far."""
    turns: int = 0
    presses: int = 0
    traded_points: int = 0
    """Won or spent at events."""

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
    def met(self) -> list[Species]:
        return [self.route.enemy(number, path).kind for number, path in enumerate(self.paths)]

    @property
    def event(self) -> Event | None:
        """The one that is waiting for a reply."""
        stop = self.route.stops[len(self.paths) - 1]
        return stop if self.stage is RunStage.EVENT and isinstance(stop, Event) else None

    @property
    def lessons(self) -> tuple[Lesson, ...]:
        """Those on offer on the way to the latest fight."""
        stop = self.route.stops[len(self.paths) - 1]
        return stop if isinstance(stop, tuple) else ()

    @property
    def bargains(self) -> dict[Reply, Bargain]:
        """What each reply to the event would come to."""
        trades = (*self.event.trades, NO_TRADE) if self.event else ()
        return {
            Reply(place): bargain_of(trade, self.latest, self.score, self.route.wares)
            for place, trade in enumerate(trades)
        }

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
                return (Path.TRAIL, Path.HARD) if self.paths[-1] is Path.REST else tuple(Path)
            case RunStage.LESSON:
                return self.lessons
            case RunStage.EVENT:
                return tuple(reply for reply, bargain in self.bargains.items() if not bargain.obstacle)
        return ()

    @property
    def score(self) -> int:
        points = sum(POINTS[path] for path in self.cleared) + self.traded_points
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
        """Return the fight to which a path leads, not yet begun."""
        last, enemy = self.latest, self.route.enemy(len(self.paths), path)
        hp, potions = last.hp, last.potions
        if path is Path.REST and hp >= _RESTED_HP:
            potions += 1
        elif path is Path.REST:
            hp = min(hp + (_HARD_REST_HP if Rule.HARD_GROUND in self.route.rules else _REST_HP), CHAMPION_HP)
        return Fight(last.kit, enemy, enemy.monster.max_hp, hp, last.element, potions)


def play(run: Run, move: Move) -> tuple[Run, TurnReport | None]:
    """Play a move. Only a turn of a fight has a report."""
    check_running(run)
    presses = run.presses + 1
    if run.stage is RunStage.FIGHT and isinstance(move, FightAction):
        fight, report = act(run.latest, move)
        stage = _stage_after(run, fight)
        return Run(run.route, stage, fight, run.paths, run.turns + 1, presses, run.traded_points), report
    if isinstance(move, Reply) and run.event:
        return replace(_reply(run, run.bargains[move]), presses=presses), None
    if move is Path.REST and run.stage is RunStage.PATH and move not in run.moves:
        raise Refusal(msg("You cannot rest twice running."))
    if move not in run.moves or isinstance(move, FightAction | Reply):
        raise Refusal(_WAITING[run.stage])
    return replace(_pick(run, move), presses=presses), None


def _pick(run: Run, move: Calling | Relic | Path | Lesson) -> Run:
    if isinstance(move, Calling):
        return _set_out(run.route, move)
    if isinstance(move, Path):
        fight, paths, stop = run.ahead(move), (*run.paths, move), run.route.stops[len(run.paths)]
        stage = RunStage.EVENT if isinstance(stop, Event) else RunStage.LESSON
        stopped = replace(run, stage=stage, fight=fight, paths=paths)
        # An event at which the champion can only ride on is passed by.
        return (
            stopped if len(stopped.moves) > 1 else replace(stopped, stage=RunStage.FIGHT, fight=begin(fight))
        )
    fight = run.latest._replace(kit=run.latest.kit.gaining(move))
    if isinstance(move, Relic):
        return replace(run, stage=RunStage.PATH, fight=fight)
    return replace(run, stage=RunStage.FIGHT, fight=begin(fight))


def _reply(run: Run, bargain: Bargain) -> Run:
    if bargain.obstacle:
        raise Refusal(msg("You cannot make that trade: {reason}.", reason=bargain.obstacle))
    fight = begin(bargain.applied_to(run.latest))
    return replace(run, stage=RunStage.FIGHT, fight=fight, traded_points=run.traded_points + bargain.points)


def forfeit(run: Run) -> Run:
    check_running(run)
    return replace(run, stage=RunStage.FORFEITED, presses=run.presses + 1)


def daily_run(seed: int) -> Run:
    """Deal a run that is the same at every level: the seed picks the calling and a relic."""
    dice = Dice(f"{seed} loadout")
    relic = dice.roll([relic for relic in Relic if relic not in RARE])
    return _set_out(deal_route(seed, 1, FULL_LEVEL), dice.roll(list(Calling)), (relic,))


def fresh_fight(route: Route, calling: Calling, enemy: Enemy, relics: tuple[Relic, ...] = ()) -> Fight:
    return begin_fight(kit_of(calling, relics), enemy, CHAMPION_HP, route.element, first_potions(calling))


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


_WAITING = {
    RunStage.CALLING: msg("Pick one of the callings on offer first."),
    RunStage.FIGHT: msg("There is nothing to pick in the middle of a fight."),
    RunStage.RELIC: msg("Pick one of the relics on offer first."),
    RunStage.PATH: msg("Pick a path first."),
    RunStage.LESSON: msg("Pick one of the lessons on offer first."),
    RunStage.EVENT: msg("Make a trade first, or ride on."),
}
