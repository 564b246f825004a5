"""A run in words. The card and the console lay out the same pieces."""

from collections.abc import Sequence

from engines.battle.character import enemy_character
from engines.common.messages import NOTHING, Message, join, msg, plural
from engines.expedition.callings import Calling
from engines.expedition.enemies import BOSS_TURN_LIMIT, TURN_LIMIT
from engines.expedition.fight import Fight, FightAction
from engines.expedition.fight_view import MoveOption, action_label, actions
from engines.expedition.growth import Unlock
from engines.expedition.relics import Relic
from engines.expedition.route import FIGHTS, HP_PERCENT_A_RANK, Path
from engines.expedition.run import POINTS, Move, Run, RunStage

CORE_RULE = msg("Each attack turns you to the next element before the enemy answers. Guard to hold one.")
SUMMARY_KEY = msg("A calling is your kind of champion: ⚔️ is its damage, and ✨ its own skill.")
RELIC_RULE = msg("A relic works by itself, for the rest of the expedition.")
RULES = (
    msg("Win seven fights. The enemy shows its moves, and each of yours says exactly what it will come to."),
    msg("Fire beats air, air beats water, water beats fire: double damage one way, and half the other."),
    msg(
        "Attack turns you from fire to water to air and round again, before the enemy answers. "
        "So your hardest hit leaves you open: time it for a turn with no blow."
    ),
    msg(
        "A fight that lasts over {turns} turns is lost, or {boss_turns} against the boss.",
        turns=TURN_LIMIT,
        boss_turns=BOSS_TURN_LIMIT,
    ),
    msg("Guard holds your element and stops two thirds of a blow. Heal drinks a potion."),
    msg(
        "Power adds to an attack before it is doubled or halved. Shield is lost before HP. "
        "Burn hurts the enemy every turn. All three end with the fight."
    ),
)
_PATHS = {Path.TRAIL: msg("Trail"), Path.HARD: msg("Hard path"), Path.REST: msg("Rest")}
_PRIZES = {
    Path.TRAIL: msg("a relic, {points} points"),
    Path.HARD: msg("a rare relic, {points} points"),
    Path.REST: msg("{gain}, then the trail: no relic, {points} points"),
}
_LAST_PRIZES = {
    Path.TRAIL: msg("{points} points"),
    Path.HARD: msg("{points} points"),
    Path.REST: msg("{gain}, then the trail: {points} points"),
}
_HEADLINES = {
    RunStage.CALLING: msg("Pick your calling"),
    RunStage.FIGHT: msg("Fight {fight} of {fights}"),
    RunStage.RELIC: msg("Fight {fight} won: pick a relic"),
    RunStage.PATH: msg("Pick a path to fight {next}"),
    RunStage.WON: msg("Expedition won"),
    RunStage.LOST: msg("Expedition lost"),
    RunStage.FORFEITED: msg("Expedition lost"),
}
_STEPS = {Path.TRAIL: "🟩", Path.HARD: "🔶", Path.REST: "⛺"}


def headline(run: Run) -> Message:
    fight = len(run.paths)
    if (run.stage, fight) == (RunStage.FIGHT, FIGHTS):
        return msg("The boss")
    if (run.stage, fight) == (RunStage.PATH, FIGHTS - 1):
        return msg("Pick a path to the boss")
    return _HEADLINES[run.stage].format(fight=fight, next=fight + 1, fights=FIGHTS)


def label(run: Run, move: Move) -> Message:
    """Return what the move's button says."""
    if isinstance(move, FightAction):
        return action_label(run.latest.kit.calling, move)
    return _PATHS[move] if isinstance(move, Path) else move.title


def options(run: Run) -> list[MoveOption]:
    match run.stage:
        case RunStage.CALLING:
            return [MoveOption(calling, calling.title, summary(calling)) for calling in run.callings]
        case RunStage.FIGHT:
            return actions(run.latest)
        case RunStage.RELIC:
            return [MoveOption(relic, relic.title, relic.text) for relic in run.prizes]
        case RunStage.PATH:
            return [_path_option(run, path) for path in Path]
    return []


def potions(fight: Fight) -> Message:
    return plural("{count} potion", "{count} potions", fight.potions)


def _skill_line(calling: Calling) -> Message:
    skill = calling.skill
    return msg(
        "{skill}: {effect}, every {turns} turns",
        skill=skill.name,
        effect=skill.text,
        turns=skill.cooldown + 1,
    )


def pack(fight: Fight | None) -> list[Message]:
    """Return the champion's skill and relics, a line each."""
    return [_skill_line(fight.kit.calling), *map(_relic_line, fight.kit.relics)] if fight else []


def _relic_line(relic: Relic) -> Message:
    return join(" ", [relic.emoji, join(" · ", [relic.title, relic.text])])


def hardship(rank: int) -> Message:
    if rank == 1:
        return NOTHING
    return msg("Rank {rank}: enemies have {more}% more HP", rank=rank, more=HP_PERCENT_A_RANK * (rank - 1))


def trail(cleared: Sequence[Path]) -> str:
    """Return a sign for each fight. It names no enemy or relic, so it spoils nothing."""
    steps = "".join(_STEPS[path] for path in cleared)
    return steps + ("🏆" if len(cleared) == FIGHTS else "💀" + "⬛" * (FIGHTS - len(cleared) - 1))


def score(run: Run) -> Message:
    return plural("Score: {count:,} point", "Score: {count:,} points", run.score)


def ending(run: Run) -> Message:
    """Return how a run that is over ended."""
    if run.stage is RunStage.FORFEITED:
        return msg("You turned back.")
    fight = run.latest
    enemy = enemy_character(fight.enemy.monster).name
    if run.stage is RunStage.WON:
        return msg("You beat the {enemy} with {hp:g} HP to spare.", enemy=enemy, hp=fight.hp)
    return msg("The {enemy} stopped you. It had {hp:g} HP left.", enemy=enemy, hp=fight.enemy_hp)


def time_limit(fight: Fight) -> Message:
    return msg("Win within {turns} turns, or you lose.", turns=len(fight.enemy.script))


def unlock_line(unlock: Unlock) -> Message:
    if unlock.calling:
        return msg("the {calling} calling", calling=unlock.calling.title)
    if unlock.title:
        return msg("the title {title}", title=unlock.title)
    return msg("the relics {relics}", relics=join(", ", (relic.title for relic in unlock.relics)))


def summary(calling: Calling) -> Message:
    """Return a calling's figures, in the signs that `SUMMARY_KEY` explains."""
    skill = msg("{label}: {value}", label=calling.skill.name, value=calling.skill.text)
    return join("", [f"⚔️{calling.strength + 1} ✨", skill])


def _path_option(run: Run, path: Path) -> MoveOption:
    fight = run.ahead(path)
    healed = fight.hp - run.latest.hp
    gain = msg("+{healed:g} HP", healed=healed) if healed else msg("+1 potion")
    prize = (_LAST_PRIZES if len(run.paths) == FIGHTS - 1 else _PRIZES)[path]
    text = prize.format(points=POINTS[path], gain=gain)
    return MoveOption(path, _PATHS[path], text, enemy=None if path is Path.REST else fight.enemy)
