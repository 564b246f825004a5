"""The parts of a card that show one fight, for any mode that has such fights."""

from cogs import art, text
from cogs.battle.cards import hp_line
from cogs.controls import Control, button, danger_button
from cogs.layout import Beside, Divider, Part, Portrait, Text
from engines.battle.character import enemy_character
from engines.battle.expedition import Action, Fight, Report, act, fight_view
from engines.battle.expedition.fight_view import Option
from engines.battle.rules import Outcome
from engines.wording import join, msg


def fight_parts(fight: Fight, report: Report | None = None, name: str | None = None) -> list[Part]:
    """From the last turn down to what each action would do. `name` is the champion's, as it was typed."""
    enemy, later = fight_view.enemy_figure(fight), fight_view.pattern(fight)
    return [
        Text(report and fight_view.narrate(fight, report)),
        Beside(
            Portrait(art.of_enemy(enemy.monster), enemy_character(enemy.monster).looks),
            join(" ", [text.bold(enemy.name), art.emoji(enemy.element)]),
            join(" · ", [hp_line(enemy.monster.hp, enemy.monster.max_hp), enemy.effects]),
            text.bold(fight_view.intent(fight)),
            later and text.small(later),
        ),
        Text(*champion_lines(fight, name), text.small(fight_view.match_up(fight))),
        Divider(),
        Text(*map(option_line, fight_view.actions(fight))),
    ]


def action_button(fight: Fight, action: Action, route: str, *values: object) -> Control:
    """An action that would lose the fight is red, to stop a thumb that has found a rhythm."""
    label, is_open = fight_view.action_label(fight.kit.calling, action), action in fight.actions
    if is_open and act(fight, action)[0].outcome is Outcome.LOST:
        return danger_button(label, route, *values)
    return button(label, route, *values, main=action is not Action.HEAL, disabled=not is_open)


def champion_lines(fight: Fight, name: str | None) -> list[str]:
    champion = fight_view.champion_figure(fight, name and text.name(name))
    portrait, element = art.emoji(art.of_champion(champion.monster)), art.emoji(champion.element)
    relics = "".join(relic.emoji for relic in fight.kit.relics)
    return [
        join(" ", [portrait, text.bold(champion.name), element, relics]),
        join(" ", [hp_line(fight.hp, champion.monster.max_hp), f"🧪{fight.potions}"]),
        "" if fight.outcome else champion.effects,
    ]


def option_line(option: Option) -> str:
    if not option.is_open:
        return text.small(msg("{label}: {value}", label=option.label, value=option.text))
    line = msg("{label}: {value}", label=text.bold(option.label), value=option.text)
    return join(" → ", [line, option.becomes and art.emoji(option.becomes)])
