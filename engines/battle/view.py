"""A battle in plain text. Discord's card is built from the same pieces."""

from collections.abc import Sequence
from math import ceil

from engines.battle.monster import Monster, advantage, damage
from engines.battle.rules import ROUNDS, Battle, Event, Happening, Outcome

BAR_CELLS = 10
_ENDINGS = {Outcome.WON: "You won!", Outcome.LOST: "You lost.", Outcome.FORFEITED: "You forfeited."}
_NARRATION = {
    Happening.ATTACKED: "You hit the {enemy} for {amount:g}.",
    Happening.HEALED: "You heal {amount:g} HP.",
    Happening.WAS_HIT: "The {enemy} hits you for {amount:g}.",
    Happening.ENEMY_FELL: "The {enemy} falls.",
    Happening.ENEMY_ARRIVED: "The next {enemy} steps up.",
    Happening.CHAMPION_FELL: "Your champion falls.",
    Happening.FORFEITED: "You leave the field to the {enemy}.",
}


def headline(battle: Battle) -> str:
    if battle.outcome:
        return f"{_ENDINGS[battle.outcome]} Victories: {battle.victories}"
    return f"Round {battle.round} of {ROUNDS}"


def hp_bar(monster: Monster) -> str:
    filled = ceil(BAR_CELLS * monster.hp / monster.max_hp)
    return f"{'█' * filled}{'░' * (BAR_CELLS - filled)} {monster.hp:g}/{monster.max_hp:g} HP"


def stats(monster: Monster) -> str:
    return f"{monster.element.title()} · strength {monster.strength} · intelligence {monster.intelligence}"


def match_up(champion: Monster, enemy: Monster) -> str:
    edge = advantage(champion.element, enemy.element)
    winner, loser = (champion, enemy) if edge > 1 else (enemy, champion)
    verdict = "An even match" if edge == 1 else f"{winner.element.title()} beats {loser.element}"
    return f"{verdict}: you deal {damage(champion, enemy):g} and take {damage(enemy, champion):g}."


def narrate(events: Sequence[Event]) -> str:
    return " ".join(
        _NARRATION[event.what].format(enemy=f"{event.enemy.element} enemy", amount=event.amount)
        for event in events
    )


def describe(battle: Battle, events: Sequence[Event]) -> str:
    lines = [
        narrate(events),
        headline(battle),
        f"Champion  {hp_bar(battle.champion)}  {stats(battle.champion)}",
        f"Enemy     {hp_bar(battle.enemy)}  {stats(battle.enemy)}",
        "" if battle.outcome else match_up(battle.champion, battle.enemy),
    ]
    return "\n".join(filter(None, lines))
