"""A fight in words: what the enemy will do, what each action would come to, and what happened."""

from typing import NamedTuple

from engines.battle.character import enemy_character
from engines.battle.monster import Element, Monster, advantage
from engines.battle.rules import Outcome
from engines.battle.view import BEATS_LINE, ELEMENTS
from engines.common.messages import NOTHING, Message, Phrase, Wording, join, msg, plural
from engines.expedition.callings import Calling
from engines.expedition.enemies import NEXT_ELEMENT, ROAR_FORCE, Beat, Enemy, Intent, Species, enemy_of
from engines.expedition.fight import Fight, FightAction, TurnReport, act
from engines.expedition.relics import Relic
from engines.expedition.run import Move


class _Words(NamedTuple):
    sign: str
    brief: Phrase
    """In a list of moves."""
    warning: Phrase
    done: Phrase


_INTENTS = {
    Intent.STRIKE: _Words(
        "👊", msg("strike {force}"), msg("Next: strike {force}"), msg("It strikes for {taken:g}.")
    ),
    Intent.WIND_UP: _Words("💤", msg("wind up"), msg("Next: wind up, no blow"), msg("It winds up.")),
    Intent.SMASH: _Words(
        "💥", msg("smash {force}"), msg("Next: smash {force}"), msg("It smashes you for {taken:g}.")
    ),
    Intent.PIERCE: _Words(
        "📌",
        msg("pierce {force}"),
        msg("Next: pierce {force}, ignores guard"),
        msg("It pierces for {taken:g}."),
    ),
    Intent.DRAIN: _Words(
        "🩸", msg("drain {force}"), msg("Next: drain {force}, heals itself"), msg("It drains {taken:g} HP.")
    ),
    Intent.COUNTER: _Words(
        "↩️",
        msg("counter {force}"),
        msg("Next: counter {force}, if attacked"),
        msg("It counters for {taken:g}."),
    ),
    Intent.GUARD: _Words("🧱", msg("guard"), msg("Next: guard, halves your attack"), msg("It guards.")),
    Intent.SHIFT: _Words(
        "🌀", msg("shift to {element}"), msg("Next: shift to {element}"), msg("It shifts to {element}.")
    ),
    Intent.ROAR: _Words(
        "📢", msg("roar"), msg("Next: roar, +{roar} strength"), msg("It roars, and grows stronger.")
    ),
}
_LABELS = {FightAction.ATTACK: msg("Attack"), FightAction.GUARD: msg("Guard"), FightAction.HEAL: msg("Heal")}


class Figure(NamedTuple):
    """One side of a fight."""

    monster: Monster
    """For its portrait and its HP."""
    name: Message
    element: Element
    """The one that it has now, which for an enemy need not be its kind's."""
    effects: Wording


class MoveOption(NamedTuple):
    """A move, what its button says, and a line on what it does."""

    move: Move
    label: Message
    text: Message
    is_open: bool = True
    becomes: Element | None = None
    """The champion's element afterwards, if it changes."""
    enemy: Enemy | None = None
    """Whom a path leads to."""


def enemy_figure(fight: Fight) -> Figure:
    monster = fight.enemy.monster
    burn = msg("burns for {burn} a turn", burn=fight.burn) if fight.burn else NOTHING
    return Figure(monster.with_hp(fight.enemy_hp), enemy_character(monster).name, fight.beat.element, burn)


def champion_figure(fight: Fight, name: Message | None = None) -> Figure:
    power = fight.charge + fight.might
    effects = (
        msg("shield {shield:g}", shield=fight.shield) if fight.shield else None,
        msg("+{power} power", power=power) if power else None,
    )
    shown = "" if fight.outcome else join(" · ", effects)  # they end with the fight
    return Figure(fight.champion, name or fight.kit.calling.title, fight.element, shown)


def intent(fight: Fight) -> Message:
    if fight.turn == len(fight.enemy.script) - 1:
        return join(" ", ("⏰", msg("Last turn: win now, or lose")))
    words = _INTENTS[fight.beat.intent]
    return join(" ", (words.sign, words.warning.format(**_figures(fight.beat))))


def pattern(fight: Fight) -> Message:
    """Describe the rest of the enemy's pattern, after which it repeats."""
    later = fight.enemy.script[fight.turn + 1 : fight.turn + len(fight.enemy.kind.pattern)]
    return msg("Then: {moves}", moves=_list_moves(later)) if later else NOTHING


def preview(enemy: Enemy) -> tuple[Message, Message]:
    """Describe an enemy that is still to come, with its pattern."""
    who = msg("{enemy}, {hp:g} HP", enemy=enemy_character(enemy.monster).name, hp=enemy.monster.hp)
    return who, msg("It repeats: {moves}", moves=_opening(enemy))


def habits(kind: Species) -> Message:
    """Return a kind's pattern, as the weakest of them plays it."""
    return _opening(enemy_of(kind.specimen))


def match_up(fight: Fight) -> Message:
    """Say what the wheel does to an attack now. What comes back depends on the action, which says so."""
    ours, theirs = fight.element, fight.beat.element
    edge = advantage(ours, theirs)
    if edge == 1:
        return msg("Same element: you hit for ×1")
    if edge > 1:
        return msg("{beats}: you hit for ×2", beats=BEATS_LINE[ours])
    return msg("{beats}: you hit for ×½", beats=BEATS_LINE[theirs])


def turn_count(fight: Fight) -> Message:
    return msg("Turn {turn} of {limit}", turn=fight.turn + 1, limit=len(fight.enemy.script))


def action_label(calling: Calling, action: FightAction) -> Message:
    return _LABELS.get(action, calling.skill.name)


def actions(fight: Fight) -> list[MoveOption]:
    """Describe all four actions: exactly what each would come to, or why it is closed."""
    options = []
    for action in FightAction:
        label = action_label(fight.kit.calling, action)
        if action not in fight.actions:
            options.append(MoveOption(action, label, _why_closed(fight, action), is_open=False))
            continue
        after, report = act(fight, action)
        becomes = None if after.outcome or after.element is fight.element else after.element
        options.append(MoveOption(action, label, _forecast(fight, after, report), becomes=becomes))
    return options


def narrate(after: Fight, report: TurnReport) -> Message:
    """Tell one turn, ending with the relics that took a hand in it."""
    healed = msg("You heal {healed:g}.", healed=report.healed) if report.healed else None
    blows = (msg("You deal {dealt:g}.", dealt=report.dealt) if report.dealt else None, _answer(after, report))
    # A potion is drunk first, while a relic heals because of the blows.
    sentences = (healed, *blows) if report.action is FightAction.HEAL else (*blows, healed)
    return join(" ", (*sentences, "".join(relic.emoji for relic in report.relics)))


def _opening(enemy: Enemy) -> Message:
    return _list_moves(enemy.script[: len(enemy.kind.pattern)])


def _list_moves(beats: tuple[Beat, ...]) -> Message:
    return join(", ", (_INTENTS[beat.intent].brief.format(**_figures(beat)) for beat in beats))


def _figures(beat: Beat) -> dict[str, object]:
    """Return the values that the wording of an enemy's move may use."""
    return {"force": beat.force, "roar": ROAR_FORCE, "element": ELEMENTS[NEXT_ELEMENT[beat.element]]}


def _answer(after: Fight, report: TurnReport) -> Message:
    if after.outcome is Outcome.WON:
        return msg("It falls!")
    if after.outcome and after.hp:
        return msg("Your time runs out, and it drives you off.")
    if report.beat.force and not report.taken:
        return msg("You come through unhurt.")
    return _INTENTS[report.beat.intent].done.format(taken=report.taken, **_figures(report.beat))


def _forecast(before: Fight, after: Fight, report: TurnReport) -> Message:
    if after.outcome is Outcome.LOST:
        return msg("you would lose")
    healed = msg("+{healed:g} HP", healed=report.healed) if report.healed else None
    taken = msg("take {taken:g}", taken=report.taken)
    revived = _revival(report) if Relic.PHOENIX in report.relics else None
    if after.outcome:
        return join(", ", (msg("wins the fight"), taken if report.taken else None, revived or healed))
    power = after.might - before.might + max(after.charge - before.charge, 0)
    shield, burn = after.shield - before.shield, after.burn - before.burn
    parts = (
        None if revived else healed,
        msg("deal {dealt:g}", dealt=report.dealt) if report.dealt else None,
        taken,
        revived,
        msg("it heals {drained:g}", drained=report.drained) if report.drained else None,
        msg("{shield:+g} shield", shield=shield) if shield else None,
        msg("+{power} power", power=power) if power else None,
        msg("+{burn} burn", burn=burn) if burn else None,
    )
    return join(", ", parts)


def _revival(report: TurnReport) -> Message:
    return msg(
        "fall, and {relic} spends a potion: +{healed:g} HP", relic=Relic.PHOENIX.title, healed=report.healed
    )


def _why_closed(fight: Fight, action: FightAction) -> Message:
    if action is FightAction.SKILL:
        return plural("ready in {count} turn", "ready in {count} turns", fight.cooldown)
    return msg("at full HP") if fight.potions else msg("no potions left")
