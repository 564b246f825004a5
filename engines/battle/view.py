"""A battle in plain text. Discord's card is built from the same pieces."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

from engines.battle.character import champion_character, enemy_character
from engines.battle.monster import Element, Monster, advantage, damage, healing
from engines.battle.puzzle import AnyBattle, Puzzle
from engines.battle.rules import ROUNDS, Event, Happening, Outcome
from engines.common.messages import NOTHING, Message, Wording, compose, join, msg, msg_in, plural

BAR_CELLS = 10
WHEEL = msg("Fire beats air, air beats water, water beats fire.")
_ENDINGS = {
    Outcome.WON: msg("You won!"),
    Outcome.LOST: msg("You lost."),
    Outcome.FORFEITED: msg("You forfeited."),
}
_BLOWS = {
    Element.FIRE: (
        msg_in("blow", "scorches"),
        msg_in("blow", "singes"),
        msg_in("blow", "sears"),
        msg_in("blow", "burns"),
        msg_in("blow", "roasts"),
    ),
    Element.WATER: (
        msg_in("blow", "drenches"),
        msg_in("blow", "swamps"),
        msg_in("blow", "soaks"),
        msg_in("blow", "batters"),
        msg_in("blow", "douses"),
    ),
    Element.AIR: (
        msg_in("blow", "buffets"),
        msg_in("blow", "lashes"),
        msg_in("blow", "blasts"),
        msg_in("blow", "whips"),
        msg_in("blow", "rattles"),
    ),
}
_NARRATION = {
    Happening.ATTACKED: (msg("{champion} {blow} the {enemy} for {amount:g}."),),
    Happening.HEALED: (
        msg("{champion} heals {amount:g} HP."),
        msg("{champion} takes a breath and heals {amount:g} HP."),
        msg("{champion} steps back and heals {amount:g} HP."),
    ),
    Happening.WAS_HIT: (
        msg("{it} {blow} you for {amount:g}."),
        msg("{it} hits back for {amount:g}."),
        msg("{it} rears up and {blow} you for {amount:g}."),
    ),
    Happening.ENEMY_FELL: (
        msg("It falls!"),
        msg("Down it goes!"),
        msg("It topples!"),
        msg("It has had enough!"),
    ),
    Happening.ENEMY_ARRIVED: (
        msg("The {enemy} steps up."),
        msg("Here comes the {enemy}."),
        msg("The {enemy} bars the way."),
    ),
    Happening.CHAMPION_FELL: (
        msg("{champion} falls."),
        msg("{champion} can fight no more."),
        msg("{champion} goes down."),
    ),
    Happening.FORFEITED: (msg("You leave the field to the {enemy}."),),
}

_NOTHING_TO_HEAL = (msg("{champion} has nothing to heal."),)
ELEMENTS = {
    Element.FIRE: msg_in("element", "Fire"),
    Element.WATER: msg_in("element", "Water"),
    Element.AIR: msg_in("element", "Air"),
}
BEATS_LINE = {
    Element.FIRE: msg("Fire beats air"),
    Element.WATER: msg("Water beats fire"),
    Element.AIR: msg("Air beats water"),
}


class Panel(NamedTuple):
    """One monster, or a list of them, under a heading."""

    emoji: str
    heading: Message
    lines: Sequence[Message]


def headline(battle: AnyBattle) -> Message:
    if battle.outcome:
        return join(
            " ", [_ENDINGS[battle.outcome], msg("Victories: {victories}", victories=battle.victories)]
        )
    if battle.champion is None:
        return msg("Pick your champion")
    if battle.enemy is None:
        return msg("Round {round} of {rounds}: pick an enemy", round=battle.round, rounds=ROUNDS)
    return msg("Round {round} of {rounds}", round=battle.round, rounds=ROUNDS)


def bar(hp: float, max_hp: float) -> Message:
    filled = ceil(BAR_CELLS * hp / max_hp)
    return join(" ", ["█" * filled + "░" * (BAR_CELLS - filled), health(hp, max_hp)])


def health(hp: float, max_hp: float) -> Message:
    return msg("{hp:g}/{max_hp:g} HP", hp=hp, max_hp=max_hp)


def match_up(champion: Monster, enemy: Monster) -> Message:
    return _match_up(champion.element, enemy.element, *_blows(champion, enemy))


@lru_cache(maxsize=4096)
def _match_up(own: Element, other: Element, dealt: float, taken: float | None) -> Message:
    edge = advantage(own, other)
    verdict = msg("An even match") if edge == 1 else BEATS_LINE[own if edge > 1 else other]
    return msg("{verdict}: {exchange}.", verdict=verdict, exchange=_exchange(dealt, taken))


def narrate(battle: AnyBattle, events: Sequence[Event], name: Wording | None = None) -> Message:
    """Tell a turn's events. The wording follows the moves, so it varies without dice."""
    champion = battle.champion
    sentences: list[Message] = []
    who = name or (champion_heading(champion) if champion else "")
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
                it=msg("It") if events[0].what is Happening.ATTACKED else msg("The {enemy}", enemy=enemy),
                blow=blows[(turn + 2 * len(sentences)) % len(blows)],
                amount=event.amount,
            )
        )
    return join(" ", sentences)


def champion_heading(champion: Monster, name: str | None = None) -> Message:
    title = champion_character(champion).name
    return msg("{name}, your {title}", name=name, title=title) if name else msg("Your {title}", title=title)


def enemy_heading(enemy: Monster) -> Message:
    return msg("Enemy: {title}", title=enemy_character(enemy).name)


def panels(battle: AnyBattle, name: str | None = None) -> list[Panel]:
    """Return every monster that the player may see."""
    shown = []
    if battle.champion:
        _, emoji, looks = champion_character(battle.champion)
        heading = champion_heading(battle.champion, name)
        shown.append(Panel(emoji, heading, [*_vitals(battle.champion), looks]))
    if battle.enemy:
        _, emoji, looks = enemy_character(battle.enemy)
        shown.append(Panel(emoji, enemy_heading(battle.enemy), [*_vitals(battle.enemy), looks]))
    if isinstance(battle, Puzzle) and not battle.outcome:
        shown += _puzzle_panels(battle)
    return shown


def outlook(battle: AnyBattle, separator: str = "\n") -> Message:
    """Return what the next decision turns on."""
    if battle.outcome:
        return score(battle) if isinstance(battle, Puzzle) else NOTHING
    if battle.champion is None:
        return join(" ", [msg("Beat all three enemies, in any order, in as few turns as you can."), WHEEL])
    if battle.enemy is None:
        return _heal(healing(battle.champion))
    return join(separator, [match_up(battle.champion, battle.enemy), _heal(healing(battle.champion))])


@cache
def _heal(amount: float) -> Message:
    return msg("A heal restores {amount:g}.", amount=amount) if amount else msg("Nothing to heal yet.")


def par_rule(puzzle: Puzzle) -> Message:
    return msg("Par, the fewest turns that win, is {par}.", par=puzzle.par)


def seed_rule(seed: int, command: str) -> Message:
    return msg("The seed deals a friend the same game: {command}", command=f"{command} seed:{seed}")


def score(puzzle: Puzzle) -> Message:
    if puzzle.outcome is not Outcome.WON:
        return msg("Score: 0 points.")
    over = puzzle.turns - puzzle.par
    return plural(
        "Won in {count} turn, {par}: {points} points.",
        "Won in {count} turns, {par}: {points} points.",
        puzzle.turns,
        par=msg("{turns} over par", turns=over) if over else msg("on par"),
        points=puzzle.points,
    )


def small_print(battle: AnyBattle, *, ranked: bool, daily: bool) -> Message:
    parts = [] if battle.outcome else [msg("Turn {turn}", turn=battle.turns + 1)]
    if isinstance(battle, Puzzle):
        parts.append(msg("Par {par}", par=battle.par))
        if daily:
            parts.append(msg("Daily puzzle"))
        elif not (ranked or battle.outcome):  # a second account could take hints on a ranked puzzle's seed
            parts.append(msg("Seed {seed}", seed=battle.seed))
    return join(" · ", parts if ranked else [*parts, msg("Unranked")])


def describe(battle: AnyBattle, events: Sequence[Event], name: str | None = None) -> Message:
    lines = [narrate(battle, events, name), headline(battle)]
    if isinstance(battle, Puzzle) and not battle.moves:
        lines.append(par_rule(battle))
    for panel in panels(battle, name):
        lines += [panel.heading, *(compose("  {}".format, line) for line in panel.lines)]
    return join("\n", [*lines, outlook(battle)])


def _puzzle_panels(puzzle: Puzzle) -> list[Panel]:
    champion, shown = puzzle.champion, []
    for pick, choice in puzzle.choices.items():
        if champion:
            title, emoji, _ = enemy_character(choice)
            lines = [_threat(choice), match_up(champion, choice)]
        else:
            title, emoji, _ = champion_character(choice)
            lines = [stats(choice), join(" · ", [hp_left(choice), talents(choice)])]
        shown.append(Panel(emoji, join(" · ", [pick, title]), lines))
    if puzzle.waiting and not (champion and puzzle.choices):
        lines = []
        for enemy in puzzle.waiting.values():
            threat = exchange(champion, enemy) if champion else join(" · ", [_strength(enemy), hits(enemy)])
            heading = join(" · ", [enemy_character(enemy).name, hp_left(enemy)])
            lines += [heading, compose("└ {} · {}".format, ELEMENTS[enemy.element], threat)]
        shown.append(Panel("⚔️", msg("Still to come") if champion else msg("The enemies"), lines))
    return shown


def exchange(champion: Monster, enemy: Monster) -> Message:
    """Say what the next attack on this enemy comes to."""
    return _exchange(*_blows(champion, enemy))


def _blows(champion: Monster, enemy: Monster) -> tuple[float, float | None]:
    dealt = damage(champion, enemy)
    return dealt, None if dealt >= enemy.hp else damage(enemy, champion)


@cache
def _exchange(dealt: float, taken: float | None) -> Message:
    if taken is None:
        return msg("you deal {dealt:g} and it falls", dealt=dealt)
    return msg("you deal {dealt:g} and take {taken:g}", dealt=dealt, taken=taken)


def hits(monster: Monster) -> Message:
    return msg("hits {amount}", amount=monster.strength + 1)


def talents(champion: Monster) -> Message:
    return join(" · ", [hits(champion), msg("heals {amount}", amount=champion.intelligence + 1)])


def sized_up(monster: Monster) -> Message:
    return join(" · ", [ELEMENTS[monster.element], hp_left(monster)])


def _vitals(monster: Monster) -> tuple[Message, Message]:
    return bar(monster.hp, monster.max_hp), stats(monster)


def stats(monster: Monster) -> Message:
    return msg(
        "{element} · strength {strength} · intelligence {intelligence}",
        element=ELEMENTS[monster.element],
        strength=monster.strength,
        intelligence=monster.intelligence,
    )


def _threat(enemy: Monster) -> Message:
    return join(" · ", [ELEMENTS[enemy.element], _strength(enemy), hp_left(enemy)])


def _strength(monster: Monster) -> Message:
    return msg("strength {strength}", strength=monster.strength)


def hp_left(monster: Monster) -> Message:
    return msg("{hp:g} HP", hp=monster.hp)
