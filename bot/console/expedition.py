"""An expedition in the console."""

from collections.abc import Iterator

from bot.console.session import in_own_language
from engines.battle.view import ELEMENTS, WHEEL, bar, seed_rule
from engines.common.errors import Refusal
from engines.common.messages import Message, Wording, join, msg, verbatim
from engines.expedition import Enemy, Fight, FightAction, Move, Run, RunStage, fight_view, glossary, view
from engines.expedition.fight_view import Figure, MoveOption
from engines.expedition.run import check_running
from services.expedition import ExpeditionView, Outing


def describe(shown: ExpeditionView) -> Message:
    run = shown.run
    story = shown.report and fight_view.narrate(run.latest, shown.report)
    body = _ending(shown) if run.outcome else _situation(shown)
    return join("\n", [shown.note, story, view.headline(run), *body, shown.small_print])


def read_pick(run: Run, text: str) -> Move:
    """Find a pick by its number, or by the label that a hint gives."""
    check_running(run)
    options = view.options(run)
    for number, option in enumerate(options, 1):
        if text in (str(number), in_own_language(option.label).lower()):
            return option.move
    raise Refusal(
        msg("Pick by name, or by number from 1 to {last}, as in /battle pick 2.", last=len(options))
    )


def _situation(shown: ExpeditionView) -> Iterator[Message]:
    run = shown.run
    if run.stage is RunStage.CALLING:
        yield from map(fight_view.modifier_line, run.route.rules)
        yield from (WHEEL, view.CORE_RULE, view.SUMMARY_KEY, glossary.explain_effects(run.callings))
    else:
        yield _figure(
            fight_view.champion_figure(
                run.latest, verbatim(shown.champion_name) if shown.champion_name else None
            ),
            view.potions(run.latest),
        )
        yield from map(_indented, view.pack(run.fight))
        if not run.presses:  # a daily run, which has no calling to pick
            yield from view.rank_rules(run.route)
    if run.stage is RunStage.FIGHT:
        yield from _enemy(run.latest)
    elif run.stage in (RunStage.LESSON, RunStage.EVENT):
        yield msg("Ahead: {enemy}", enemy=_preview(run.latest.enemy))
        yield (
            join(" ", [run.event.scene, view.points_to_trade(run)])
            if run.event
            else glossary.explain_effects(run.lessons)
        )
    elif run.stage is not RunStage.PATH:
        yield msg("Boss: {enemy}", enemy=_preview(run.route.boss))
        yield glossary.explain_moves(run.route.boss)
    if run.stage is RunStage.RELIC:
        yield glossary.explain_effects(run.prizes)
    for number, option in enumerate(view.options(run), 1):
        yield _option(number, option)
    if isinstance(run.moves[0], FightAction):
        yield msg("Play with /battle attack | guard | heal | skill")
        if trick := run.latest.kit.trick:
            yield msg("{skill} is /battle pick 5", skill=trick.title)
    else:
        yield msg("Choose with /battle pick {numbers}", numbers=f"1-{len(view.options(run))}")


def _enemy(fight: Fight) -> Iterator[Message]:
    if not fight.turn:
        yield from (view.time_limit(fight), glossary.explain_moves(fight.enemy))
    yield _figure(fight_view.enemy_figure(fight))
    yield from map(_indented, (fight_view.intent(fight), fight_view.pattern(fight)))
    yield from map(_indented, (*fight_view.own_rules(fight.enemy), fight_view.second_phase(fight.enemy)))
    yield join(" · ", [fight_view.turn_count(fight), fight_view.match_up(fight)])
    yield from (fight_view.coaching(fight), *fight_view.warnings(fight))


def _figure(figure: Figure, *more: Message) -> Message:
    health = bar(figure.monster.hp, figure.monster.max_hp)
    return join(" · ", [figure.name, ELEMENTS[figure.element], health, figure.effects, *more])


def _option(number: int, option: MoveOption) -> Message:
    line = join(" ", [str(number), msg("{label}: {value}", label=option.label, value=option.text)])
    line = join(" → ", [line, option.becomes and ELEMENTS[option.becomes]])
    return join("\n  ", [line, _preview(option.enemy) if option.enemy else None, *option.details])


def _preview(enemy: Enemy) -> Message:
    who, pattern = fight_view.preview(enemy)
    line = join(" · ", [who, ELEMENTS[enemy.monster.element], pattern])
    return join("\n  ", [line, *fight_view.own_rules(enemy), fight_view.second_phase(enemy)])


def _ending(shown: ExpeditionView) -> Iterator[Wording]:
    run = shown.run
    yield from (view.ending(run), view.trail(run.cleared), view.score(run))
    if run.fight:
        yield join(" · ", [run.fight.kit.calling.title, view.build(run.fight.kit)])
    yield from shown.news.lines() if shown.news else ()
    yield from (won.announcement for won in shown.earned)
    if shown.outing is Outing.DAILY:
        yield msg("/daily shows how you stand.")
    else:
        if run.route.is_current:
            yield seed_rule(run.route.seed, "/battle start mode:expedition")
        yield msg("Play again: {command}", command="/battle start mode:expedition")


def _indented(line: Message) -> Message:
    return line and join("", ["  ", line])
