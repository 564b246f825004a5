"""A run in words. The card and the console lay out the same pieces."""

from collections.abc import Sequence

from engines.common.messages import NOTHING, Message, join, msg, plural
from engines.expedition.champion.callings import Calling, Skill, first_potions
from engines.expedition.champion.kit import Kit, Perk
from engines.expedition.champion.lessons import Trick
from engines.expedition.champion.marks import CURSES
from engines.expedition.champion.relics import Relic
from engines.expedition.fight import Fight, FightAction
from engines.expedition.fight_view import MoveOption, action_label, actions, modifier_line
from engines.expedition.growth import Unlock
from engines.expedition.monsters.enemies import BOSS_TURN_LIMIT, FIRST_TURN_LIMIT, TURN_LIMIT
from engines.expedition.route import FIGHTS, Path, Route
from engines.expedition.run import POINTS, Move, Run, RunStage
from engines.expedition.trades import Bargain, Reply

CORE_RULE = msg("Each attack turns you to the next element before the enemy answers. Guard to hold one.")
SUMMARY_KEY = msg(
    "A calling is your kind of champion: ⚔️ is its damage, 🧪 its potions, and ✨ its own skill."
)
RELIC_RULE = msg("A relic works by itself, for the rest of the expedition.")
RULES = (
    msg("Win seven fights. The enemy shows its moves, and each of yours says exactly what it will come to."),
    msg("Fire beats air, air beats water, water beats fire: double damage one way, and half the other."),
    msg(
        "Attack turns you from fire to water to air and round again, before the enemy answers. "
        "So your hardest hit leaves you open: time it for a turn with no blow."
    ),
    msg(
        "A fight is lost after {turns} turns: {first_turns} in the first, and {boss_turns} against the boss.",
        first_turns=FIRST_TURN_LIMIT,
        turns=TURN_LIMIT,
        boss_turns=BOSS_TURN_LIMIT,
    ),
    msg("Guard holds your element and stops two thirds of a blow. Heal drinks a potion."),
    msg(
        "Power adds to an attack before it is doubled or halved. Shield is lost before HP. "
        "Burn hurts the enemy every turn. All three end with the fight."
    ),
    msg("You cannot rest twice running."),
    msg("A boss has a rule of its own, and new moves from half HP."),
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
    if run.event:
        return run.event.title
    if run.stage is RunStage.LESSON:
        is_trick = isinstance(run.lessons[0], Trick)
        return msg("Learn a second skill") if is_trick else msg("Change one of your actions")
    return _HEADLINES[run.stage].format(fight=fight, next=fight + 1, fights=FIGHTS)


def label(run: Run, move: Move) -> Message:
    """Return what the move's button says."""
    if isinstance(move, FightAction):
        return action_label(run.latest, move)
    if isinstance(move, Reply):
        return run.bargains[move].label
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
        case RunStage.LESSON:
            return [MoveOption(lesson, lesson.title, _effect(lesson)) for lesson in run.lessons]
        case RunStage.EVENT:
            return [_trade_option(reply, bargain) for reply, bargain in run.bargains.items()]
    return []


def potions(fight: Fight) -> Message:
    return plural("{count} potion", "{count} potions", fight.potions)


def pack(fight: Fight | None) -> list[Message]:
    """Return the champion's skill, lessons, marks and relics, a line each."""
    if fight is None:
        return []
    kit = fight.kit
    skill = msg("{label}: {value}", label=kit.calling.skill.name, value=_skill_effect(kit.calling.skill))
    return [skill, *map(_held_line, _held(kit))]


def build(kit: Kit) -> Message:
    """Name all that a champion gained on the way."""
    # A no-break space keeps each sign on the line of its name.
    return join(" · ", (join("\u00a0", [held.emoji, held.title]) for held in _held(kit)))


def signs(kit: Kit) -> str:
    return "".join(held.emoji for held in _held(kit))


def rank_rules(route: Route) -> list[Message]:
    """Return the run's added rules: the earlier ones by name, and then the newest in full."""
    if not route.rules:
        return []
    *earlier, newest = route.rules
    return [join(", ", (rule.title for rule in earlier)), modifier_line(newest)]


def _held(kit: Kit) -> tuple[Perk | Relic, ...]:
    return (*kit.perks, *kit.relics)


def _held_line(held: Perk | Relic) -> Message:
    return join(" ", [held.emoji, msg("{label}: {value}", label=held.title, value=_effect(held))])


def _effect(held: Perk | Relic) -> Message:
    return _skill_effect(held.skill) if isinstance(held, Trick) else held.text


def _skill_effect(skill: Skill) -> Message:
    return msg("{effect}, every {turns} turns", effect=skill.text, turns=skill.cooldown + 1)


def trail(cleared: Sequence[Path]) -> str:
    """Return a sign for each fight. It names no enemy or relic, so it spoils nothing."""
    steps = "".join(_STEPS[path] for path in cleared)
    return steps + ("🏆" if len(cleared) == FIGHTS else "💀" + "⬛" * (FIGHTS - len(cleared) - 1))


def score(run: Run) -> Message:
    return plural("Score: {count:,} point", "Score: {count:,} points", run.score)


def points_to_trade(run: Run) -> Message:
    """Say how many points the champion has, at an event that deals in them."""
    is_traded = any(bargain.points for bargain in run.bargains.values())
    return msg("Points so far: {points:,}", points=run.score) if is_traded else NOTHING


def ending(run: Run) -> Message:
    """Return how a run that is over ended."""
    if run.stage is RunStage.FORFEITED:
        return msg("You turned back.")
    fight = run.latest
    enemy = fight.enemy.name
    if run.stage is RunStage.WON:
        return msg("You beat the {enemy} with {hp:g} HP to spare.", enemy=enemy, hp=fight.hp)
    return msg("The {enemy} stopped you. It had {hp:g} HP left.", enemy=enemy, hp=fight.enemy_hp)


def share_text(run: Run) -> Message:
    """Return an ended run in a few lines that can be pasted anywhere."""
    route, kit = run.route, run.latest.kit
    title = join(" · ", ["Tricade", msg("Expedition"), msg("Rank {rank}", rank=route.rank)])
    result = join(" ", [trail(run.cleared), plural("{count:,} point", "{count:,} points", run.score)])
    seed = f"/battle start mode:expedition seed:{route.seed}" if route.is_current else None
    return join("\n", [title, result, join(" ", [kit.calling.title, signs(kit)]), seed])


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
    return join("", [f"⚔️{calling.strength + 1} 🧪{first_potions(calling)} ✨", skill])


def _path_option(run: Run, path: Path) -> MoveOption:
    if path not in run.moves:
        return MoveOption(path, _PATHS[path], msg("not twice running"), is_open=False)
    fight = run.ahead(path)
    healed = fight.hp - run.latest.hp
    gain = msg("+{healed:g} HP", healed=healed) if healed else msg("+1 potion")
    prize = (_LAST_PRIZES if len(run.paths) == FIGHTS - 1 else _PRIZES)[path]
    text = prize.format(points=POINTS[path], gain=gain)
    return MoveOption(path, _PATHS[path], text, enemy=None if path is Path.REST else fight.enemy)


def _trade_option(reply: Reply, bargain: Bargain) -> MoveOption:
    if bargain.obstacle:
        return MoveOption(reply, bargain.label, bargain.obstacle, is_open=False)
    potions = plural("{change:+} potion", "{change:+} potions", abs(bargain.potions), change=bargain.potions)
    terms = (
        msg("{hp:+g} HP", hp=bargain.hp) if bargain.hp else None,
        potions if bargain.potions else None,
        msg("{points:+} points", points=bargain.points) if bargain.points else None,
        *(msg("lose {thing}", thing=join(" ", [loss.emoji, loss.title])) for loss in bargain.lost),
        *(
            (msg("the curse {thing}") if gain in CURSES else msg("gain {thing}")).format(thing=gain.title)
            for gain in bargain.gained
        ),
    )
    details = tuple(map(modifier_line, bargain.gained))
    return MoveOption(reply, bargain.label, join(", ", terms) or msg("no change"), details=details)
