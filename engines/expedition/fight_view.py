"""A fight in words: what the enemy will do, what each action would come to, and what happened."""

from collections.abc import Iterable
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from engines.battle.monster import Element, Monster, advantage
from engines.battle.rules import Outcome
from engines.battle.view import BEATS_LINE, ELEMENTS
from engines.common.messages import NOTHING, Message, Phrase, Wording, join, msg, plural
from engines.expedition.beats import MEND_HP, NEXT_ELEMENT, ROAR_FORCE, Beat, Intent
from engines.expedition.champion.relics import Relic
from engines.expedition.effects import Modifier
from engines.expedition.exchange import Exchange, act
from engines.expedition.fight import Fight, FightAction, TurnReport
from engines.expedition.monsters.bosses import BOSSES
from engines.expedition.monsters.enemies import Enemy, enemy_of
from engines.expedition.monsters.species import Species
from engines.expedition.rules import RANK_RULES, STEAM_GAIN, Rule, lightning_cost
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
    Intent.TOSS: _Words(
        "🌪️", msg("toss {force}"), msg("Next: toss {force}, turns you"), msg("It tosses you for {taken:g}.")
    ),
    Intent.SNATCH: _Words(
        "🧤",
        msg("snatch {force}"),
        msg("Next: snatch {force}, takes shield"),
        msg("It snatches for {taken:g}."),
    ),
    Intent.MEND: _Words(
        "💚", msg("mend"), msg("Next: mend {mend}, unless attacked"), msg("It gets no chance to mend.")
    ),
    Intent.ROUSE: _Words(
        "‼️",
        msg("shift to {element}"),
        msg("Next: phase 2, shift to {element}"),
        msg("It shifts to {element}."),
    ),
}
_NAMES = {
    Intent.STRIKE: msg("strike"),
    Intent.SMASH: msg("smash"),
    Intent.PIERCE: msg("pierce"),
    Intent.DRAIN: msg("drain"),
    Intent.COUNTER: msg("counter"),
    Intent.SHIFT: msg("shift"),
    Intent.TOSS: msg("toss"),
    Intent.SNATCH: msg("snatch"),
}
"""Of the moves whose brief wording has a figure in it."""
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
    details: tuple[Message, ...] = ()
    """Further lines: the relics and marks of a trade."""


def enemy_figure(fight: Fight) -> Figure:
    monster = fight.enemy.monster
    burn = msg("burns for {burn} a turn", burn=fight.burn) if fight.burn else NOTHING
    fury = msg("its blows {fury:+}", fury=fight.fury) if fight.fury else NOTHING
    effects = join(" · ", [burn, fury])
    return Figure(monster.with_hp(fight.enemy_hp), fight.enemy.name, fight.beat.element, effects)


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
    return join(" ", (words.sign, words.warning.format(**_figures(Exchange(fight).beat))))


def pattern(fight: Fight) -> Message:
    """Describe the rest of the enemy's pattern, after which it repeats."""
    repeats_after = len(fight.enemy.pattern) + (fight.beat.intent is Intent.ROUSE)
    turns = range(fight.turn + 1, min(fight.turn + repeats_after, len(fight.enemy.script)))
    # As they will be if nothing changes but the turn.
    later = (
        fight._replace(turn=turn, fury=fight.fury + _steam(fight) * (turn - fight.turn)) for turn in turns
    )
    return (
        msg("Then: {moves}", moves=_list_moves(Exchange(each).beat for each in later)) if turns else NOTHING
    )


def preview(enemy: Enemy) -> tuple[Message, Message]:
    """Describe an enemy that is still to come, with its pattern."""
    who = msg("{enemy}, {hp:g} HP", enemy=enemy.name, hp=enemy.monster.hp)
    return who, msg("It repeats: {moves}", moves=_opening(enemy))


def modifier_line(modifier: Modifier) -> Message:
    return join(" ", [modifier.emoji, msg("{label}: {value}", label=modifier.title, value=modifier.text)])


def own_rules(enemy: Enemy) -> list[Message]:
    """Return the rules that this enemy has and the rest of its run does not."""
    return [modifier_line(rule) for rule in enemy.rules if rule not in RANK_RULES]


def second_phase(enemy: Enemy) -> Message:
    """Announce a boss's second phase, if it is still to come."""
    if not (enemy.traits and enemy.rouses_at):
        return NOTHING
    # The turn on which it begins is not known, and so neither are the roars and shifts before it.
    moves = _name_moves(enemy.traits.second_pattern)
    return msg("Phase 2 at {hp:g} HP: {moves}", hp=enemy.rouses_at, moves=moves)


def habits(kind: Species) -> list[Message]:
    """Return a kind's pattern, without figures, and a boss's rule and second pattern."""
    repeats = msg("It repeats: {moves}", moves=_name_moves(kind.pattern))
    if kind not in BOSSES:
        return [repeats]
    traits = BOSSES[kind]
    monster = replace(kind.specimen, hp=traits.hp, max_hp=traits.hp)
    boss = enemy_of(kind, monster, rules=(traits.rule,))
    return [repeats, *own_rules(boss), second_phase(boss)]


def warnings(fight: Fight) -> list[Message]:
    """Return what the champion must know before this turn: the lightning, and too slow a pace."""
    lines: list[Message] = []
    if cost := lightning_cost(fight.idle + 1):
        lines.append(msg("⚡ Attack, or lightning costs {hp} HP", hp=cost))
    left, dealt = len(fight.enemy.script) - fight.turn, fight.enemy.monster.max_hp - fight.enemy_hp
    so_far = dealt / max(fight.turn, 1)
    pace = max(so_far, so_far / 2 + fight.burn)  # burn grows, so the past understates it
    if 1 < left <= fight.turn and pace * left < fight.enemy_hp:  # not before half time: builds start slowly
        need = ceil(fight.enemy_hp / left)
        lines.append(msg("⏰ Too slow: you need {need} damage a turn", need=need))
    return lines


def coaching(fight: Fight) -> Message:
    """Teach the wheel, in the fight that has a bounty."""
    if Rule.BOUNTY not in fight.enemy.rules:
        return NOTHING
    if fight.beat.intent is Intent.SMASH:
        return msg("A smash is coming. Guard softens it, and keeps your element.")
    edge = advantage(fight.element, fight.beat.element)
    if edge > 1:
        return msg("Guard keeps this advantage. Attack spends it, and its answer hits you for ×2.")
    if edge == 1:
        return msg("One attack turns you to the element that beats it.")
    return msg("Each attack turns you. Two bring you to the element that beats it.")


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


def action_label(fight: Fight, action: FightAction) -> Message:
    skill = fight.skill(action)
    return skill.name if skill else _LABELS[action]


def known_actions(fight: Fight) -> list[FightAction]:
    """Return the actions that the champion has, open or not."""
    return [action for action in FightAction if fight.kit.trick or action is not FightAction.TRICK]


def actions(fight: Fight) -> list[MoveOption]:
    """Describe all the actions: exactly what each would come to, or why it is closed."""
    options = []
    for action in known_actions(fight):
        label = action_label(fight, action)
        if action not in fight.actions:
            options.append(MoveOption(action, label, _why_closed(fight, action), is_open=False))
            continue
        after, report = act(fight, action)
        becomes = None if after.outcome or after.element is fight.element else after.element
        options.append(MoveOption(action, label, _forecast(fight, after, report), becomes=becomes))
    return options


def narrate(after: Fight, report: TurnReport) -> Message:
    """Tell one turn, ending with the signs of all that took a hand in it."""
    healed = msg("You heal {healed:g}.", healed=report.healed) if report.healed else None
    blows = (msg("You deal {dealt:g}.", dealt=report.dealt) if report.dealt else None, _answer(after, report))
    # A potion is drunk first, while a relic heals because of the blows.
    sentences = (healed, *blows) if report.action is FightAction.HEAL else (*blows, healed)
    suffered = msg("You lose {hp:g} HP besides.", hp=report.suffered) if report.suffered else None
    return join(" ", (*sentences, suffered, "".join(modifier.emoji for modifier in report.fired)))


def _name_moves(intents: tuple[Intent, ...]) -> Message:
    return join(", ", (_NAMES.get(intent, _INTENTS[intent].brief) for intent in intents))


def _opening(enemy: Enemy) -> Message:
    return _list_moves(enemy.script[: len(enemy.pattern)])


def _list_moves(beats: Iterable[Beat]) -> Message:
    return join(", ", (_INTENTS[beat.intent].brief.format(**_figures(beat)) for beat in beats))


def _steam(fight: Fight) -> int:
    """Return what the enemy's blows gain each turn by its own rule."""
    return STEAM_GAIN if Rule.STEAM in fight.enemy.rules else 0


def _figures(beat: Beat) -> dict[str, object]:
    """Return the values that the wording of an enemy's move may use."""
    return {
        "force": beat.force,
        "roar": ROAR_FORCE,
        "mend": MEND_HP,
        "element": ELEMENTS[NEXT_ELEMENT[beat.element]],
    }


def _answer(after: Fight, report: TurnReport) -> Message:
    if after.outcome is Outcome.WON:
        return msg("It falls!")
    if after.outcome and after.hp:
        return msg("Your time runs out, and it drives you off.")
    if report.beat.force and not report.taken:
        return msg("Its blow does you no harm.") if report.suffered else msg("You come through unhurt.")
    if report.beat.intent is Intent.MEND and not report.attacked:
        return msg("It mends {hp:g} HP.", hp=report.regained)
    if report.beat.intent is Intent.ROUSE and after.enemy.traits:
        return after.enemy.traits.rousing
    return _INTENTS[report.beat.intent].done.format(taken=report.taken, **_figures(report.beat))


def _forecast(before: Fight, after: Fight, report: TurnReport) -> Message:
    if after.outcome is Outcome.LOST:
        return msg("you would lose")
    healed = msg("+{healed:g} HP", healed=report.healed) if report.healed else None
    taken = msg("take {taken:g}", taken=report.taken + report.suffered)
    revived = _revival(report) if Relic.PHOENIX in report.fired else None
    if after.outcome:
        is_hurt = report.taken or report.suffered
        bounty = msg("+1 potion") if Rule.BOUNTY in report.fired else None
        return join(", ", (msg("wins the fight"), taken if is_hurt else None, revived or healed, bounty))
    power = after.might - before.might + max(after.charge - before.charge, 0)
    shield, burn = after.shield - before.shield, after.burn - before.burn
    fury = after.fury - before.fury - _steam(before)  # its steam is in its rule, and in its moves to come
    parts = (
        None if revived else healed,
        msg("deal {dealt:g}", dealt=report.dealt) if report.dealt else None,
        taken,
        revived,
        msg("it heals {drained:g}", drained=report.regained) if report.regained else None,
        msg("{shield:+g} shield", shield=shield) if shield else None,
        msg("+{power} power", power=power) if power else None,
        msg("+{burn} burn", burn=burn) if burn else None,
        msg("its blows {fury:+}", fury=fury) if fury else None,
        msg("starts phase 2") if after.enemy is not before.enemy else None,
    )
    return join(", ", parts)


def _revival(report: TurnReport) -> Message:
    return msg(
        "fall, and {relic} spends a potion: +{healed:g} HP", relic=Relic.PHOENIX.title, healed=report.healed
    )


def _why_closed(fight: Fight, action: FightAction) -> Message:
    wait = {FightAction.SKILL: fight.cooldown, FightAction.TRICK: fight.trick_cooldown}.get(action)
    if wait:
        return plural("ready in {count} turn", "ready in {count} turns", wait)
    if action is fight.last_action and Rule.GRIP in fight.enemy.rules:
        return msg("not twice running")
    return msg("at full HP") if fight.potions else msg("no potions left")
