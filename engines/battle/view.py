"""A battle in plain text. Discord's card is built from the same pieces."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from engines.battle.character import champion_character, enemy_character
from engines.battle.monster import Element, Monster, advantage, damage
from engines.battle.puzzle import AnyBattle, Puzzle
from engines.battle.rules import ROUNDS, Event, Happening, Outcome

BAR_CELLS = 10
WHEEL = "Fire beats air, air beats water, water beats fire."
_ENDINGS = {Outcome.WON: "You won!", Outcome.LOST: "You lost.", Outcome.FORFEITED: "You forfeited."}
_BLOWS = {
    Element.FIRE: ("scorches", "singes", "sears", "burns", "roasts"),
    Element.WATER: ("drenches", "swamps", "soaks", "batters", "douses"),
    Element.AIR: ("buffets", "lashes", "blasts", "whips", "rattles"),
}
_NARRATION = {
    Happening.ATTACKED: ("{champion} {blow} the {enemy} for {amount:g}.",),
    Happening.HEALED: (
        "{champion} heals {amount:g} HP.",
        "{champion} takes a breath and heals {amount:g} HP.",
        "{champion} steps back and heals {amount:g} HP.",
    ),
    Happening.WAS_HIT: (
        "{it} {blow} you for {amount:g}.",
        "{it} hits back for {amount:g}.",
        "{it} rears up and {blow} you for {amount:g}.",
    ),
    Happening.ENEMY_FELL: ("It falls!", "Down it goes!", "It topples!", "It has had enough!"),
    Happening.ENEMY_ARRIVED: (
        "The {enemy} steps up.",
        "Here comes the {enemy}.",
        "The {enemy} bars the way.",
    ),
    Happening.CHAMPION_FELL: ("{champion} falls.", "{champion} can fight no more.", "{champion} goes down."),
    Happening.FORFEITED: ("You leave the field to the {enemy}.",),
}

_NOTHING_TO_HEAL = ("{champion} has nothing to heal.",)


class Panel(NamedTuple):
    """One monster, or a list of them, under a heading."""

    emoji: str
    heading: str
    lines: Sequence[str]


def headline(battle: AnyBattle) -> str:
    if battle.outcome:
        return f"{_ENDINGS[battle.outcome]} Victories: {battle.victories}"
    if battle.champion is None:
        return "Pick your champion"
    return f"Round {battle.round} of {ROUNDS}{'' if battle.enemy else ': pick an enemy'}"


def bar(hp: float, max_hp: float) -> str:
    filled = ceil(BAR_CELLS * hp / max_hp)
    return f"{'█' * filled}{'░' * (BAR_CELLS - filled)} {hp:g}/{max_hp:g} HP"


def match_up(champion: Monster, enemy: Monster) -> str:
    edge = advantage(champion.element, enemy.element)
    winner, loser = (champion, enemy) if edge > 1 else (enemy, champion)
    verdict = "An even match" if edge == 1 else f"{winner.element.title()} beats {loser.element}"
    return f"{verdict}: {_exchange(champion, enemy)}."


def narrate(battle: AnyBattle, events: Sequence[Event], name: str | None = None) -> str:
    """The wording turns with the moves, so it varies without dice."""
    champion = battle.champion
    sentences: list[str] = []
    who = name or (f"Your {champion_character(champion).name}" if champion else "")
    for event in events:
        turn = len(battle.moves) + event.enemy.strength
        striker = champion if champion and event.what is Happening.ATTACKED else event.enemy
        wordings, blows = _NARRATION[event.what], _BLOWS[striker.element]
        if event.what is Happening.HEALED and not event.amount:
            wordings = _NOTHING_TO_HEAL
        enemy = enemy_character(event.enemy).name
        sentences.append(
            wordings[turn % len(wordings)].format(
                champion=who,
                enemy=enemy,
                it="It" if events[0].what is Happening.ATTACKED else f"The {enemy}",
                blow=blows[(turn + 2 * len(sentences)) % len(blows)],
                amount=event.amount,
            )
        )
    return " ".join(sentences)


def panels(battle: AnyBattle, name: str | None = None) -> list[Panel]:
    """Every monster that the player may see."""
    shown = []
    if battle.champion:
        title, emoji, looks = champion_character(battle.champion)
        heading = f"{name}, your {title}" if name else f"Your {title}"
        shown.append(Panel(emoji, heading, [*_vitals(battle.champion), looks]))
    if battle.enemy:
        title, emoji, looks = enemy_character(battle.enemy)
        shown.append(Panel(emoji, f"Enemy: {title}", [*_vitals(battle.enemy), looks]))
    if isinstance(battle, Puzzle) and not battle.outcome:
        shown += _puzzle_panels(battle)
    return shown


def outlook(battle: AnyBattle) -> str:
    """What the next decision turns on."""
    if battle.outcome:
        return score(battle) if isinstance(battle, Puzzle) else ""
    if battle.champion is None:
        return f"Beat all three enemies, in any order, in as few turns as you can. {WHEEL}"
    heal = f"A heal restores {battle.champion.intelligence + 1}."
    return f"{match_up(battle.champion, battle.enemy)}\n{heal}" if battle.enemy else heal


def score(puzzle: Puzzle) -> str:
    if puzzle.outcome is not Outcome.WON:
        return "Score: 0 points."
    over = puzzle.turns - puzzle.par
    return f"Won in {puzzle.turns} turns, {f'{over} over par' if over else 'on par'}: {puzzle.points} points."


def small_print(battle: AnyBattle, *, ranked: bool, daily: bool) -> str:
    parts = [] if battle.outcome else [f"Turn {battle.turns + 1}"]
    if isinstance(battle, Puzzle):
        parts += [f"Par {battle.par}", "Daily puzzle" if daily else f"Seed {battle.seed}"]
    return " · ".join(parts if ranked else [*parts, "Unranked"])


def describe(battle: AnyBattle, events: Sequence[Event], name: str | None = None) -> str:
    lines = [narrate(battle, events, name), headline(battle)]
    for panel in panels(battle, name):
        lines += [panel.heading, *(f"  {line}" for line in panel.lines)]
    return "\n".join(filter(None, [*lines, outlook(battle)]))


def _puzzle_panels(puzzle: Puzzle) -> list[Panel]:
    champion, shown = puzzle.champion, []
    for pick, choice in puzzle.choices.items():
        if champion:
            title, emoji, _ = enemy_character(choice)
            lines = [_threat(choice), match_up(champion, choice)]
        else:
            title, emoji, _ = champion_character(choice)
            lines = [
                stats(choice),
                f"{choice.hp:g} HP · hits {choice.strength + 1} · heals {choice.intelligence + 1}",
            ]
        shown.append(Panel(emoji, f"{pick} · {title}", lines))
    if puzzle.waiting and not (champion and puzzle.choices):
        lines = []
        for enemy in puzzle.waiting.values():
            threat = f"strength {enemy.strength} · hits {enemy.strength + 1}"
            if champion:
                threat = _exchange(champion, enemy)
            heading = f"{enemy_character(enemy).name} · {enemy.hp:g} HP"
            lines += [heading, f"└ {enemy.element.title()} · {threat}"]
        shown.append(Panel("⚔️", "Still to come" if champion else "The enemies", lines))
    return shown


def _exchange(champion: Monster, enemy: Monster) -> str:
    return f"you deal {damage(champion, enemy):g} and take {damage(enemy, champion):g}"


def _vitals(monster: Monster) -> tuple[str, str]:
    return bar(monster.hp, monster.max_hp), stats(monster)


def stats(monster: Monster) -> str:
    return f"{monster.element.title()} · strength {monster.strength} · intelligence {monster.intelligence}"


def _threat(enemy: Monster) -> str:
    return f"{enemy.element.title()} · strength {enemy.strength} · {enemy.hp:g} HP"
