"""The parts of a card that show one fight, for any mode that has such fights."""

from cogs.common.monsters import champion_art, hp_line
from cogs.kit import art, text
from cogs.kit.controls import Control, button
from cogs.kit.layout import Beside, Divider, Part, Portrait, Small, Text
from engines.common.messages import Message, join, msg
from engines.expedition import Fight, FightAction, TurnReport, fight_view, glossary, is_blunder, view
from engines.expedition.fight_view import MoveOption


def fight_parts(fight: Fight, report: TurnReport | None = None, name: str | None = None) -> list[Part]:
    """Draw a fight, from the last turn down to what each action would do. `name` is the champion's."""
    enemy, later = fight_view.enemy_figure(fight), fight_view.pattern(fight)
    return [
        Text(report and fight_view.narrate(fight, report)),
        _introduction(fight),
        Beside(
            Portrait(fight.enemy.kind.picture, fight.enemy.kind.looks),
            join(" ", [text.bold(enemy.name), art.emoji(enemy.element)]),
            join(" · ", [hp_line(enemy.monster.hp, enemy.monster.max_hp), enemy.effects]),
            text.bold(fight_view.intent(fight)),
            later and text.small(later),
        ),
        Small(*fight_view.own_rules(fight.enemy), fight_view.second_phase(fight.enemy)),
        Text(*champion_lines(fight, name)),
        Small(fight_view.match_up(fight), fight_view.coaching(fight)),
        Divider(),
        Text(*map(text.bold, fight_view.warnings(fight)), *map(option_line, fight_view.actions(fight))),
    ]


def _introduction(fight: Fight) -> Small:
    """Explain an enemy's moves as they first appear. A boss's first ones were explained on the way."""
    if fight.turn == fight.enemy.roused_on:
        return Small(glossary.explain_second_phase(fight.enemy))
    if fight.turn:
        return Small()
    return Small(view.time_limit(fight), None if fight.enemy.traits else glossary.explain_moves(fight.enemy))


def primer(fight: Fight) -> Small:
    """Explain a first fight to someone who has seen no card before it."""
    kit = fight.kit
    core_rule = None if fight_view.coaching(fight) else view.CORE_RULE
    return Small(core_rule, *view.pack(fight), glossary.explain_effects((kit.calling, *kit.relics)))


def action_button(fight: Fight, action: FightAction, *values: object, play: str, ask: str) -> Control:
    """Make an action's button. One that needlessly loses the fight takes the route `ask`."""
    label = fight_view.action_label(fight, action)
    if is_blunder(fight, action):
        return button(label, ask, *values, emoji="💀")
    return button(
        label, play, *values, main=action is not FightAction.HEAL, disabled=action not in fight.actions
    )


def champion_lines(fight: Fight, name: str | None) -> list[Message]:
    champion = fight_view.champion_figure(fight, text.name(name) if name else None)
    portrait, element = art.emoji(champion_art(champion.monster)), art.emoji(champion.element)
    return [
        join(" ", [portrait, text.bold(champion.name), element, view.signs(fight.kit)]),
        hp_line(fight.hp, champion.monster.max_hp),
        join(" · ", [join(" ", ["🧪", view.potions(fight)]), champion.effects]),
    ]


def option_line(option: MoveOption) -> Message:
    if not option.is_open:
        return text.small(msg("{label}: {value}", label=option.label, value=option.text))
    line = msg("{label}: {value}", label=text.bold(option.label), value=option.text)
    turned = join(" → ", [line, option.becomes and art.emoji(option.becomes)])
    return join("\n", [turned, *map(text.small, option.details)])
