"""Reads each card as a player does, plays every move, and holds the result to what the card said."""

import re
from random import Random
from types import SimpleNamespace

import pytest

from cogs.battle.cards import battle_card
from cogs.expedition.cards import expedition_card
from cogs.raid.fight_card import fight_card, last_turn
from engines.battle import puzzle
from engines.battle.dealer import deal_puzzle
from engines.battle.monster import Element
from engines.battle.rules import Move, Outcome, deal
from engines.expedition import (
    FULL_LEVEL,
    Calling,
    FightAction,
    Intent,
    Relic,
    Route,
    Run,
    RunStage,
    act,
    best_move,
    glossary,
    kit_of,
    play,
)
from engines.expedition.fight_view import action_label, known_actions
from engines.raid import fight as sortie
from engines.raid.rules import open_raid
from services.battle.service import BattleView
from services.common.caller import Ticket
from services.expedition import ExpeditionView, Outing
from tests.cogs.phone import height, walk

TICKET = Ticket(1, 2, 3)
NUMBER = r"([+-]?[\d.]*\d)"


def read(card):
    """A card's text, and the labels of the buttons that can be pressed."""
    parts = list(walk(card.rendered()[0]["components"]))
    text = "\n".join(part["content"] for part in parts if "content" in part).replace("**", "")
    return text, [part["label"] for part in parts if "label" in part and not part.get("disabled")]


def figure(pattern, text):
    found = re.search(pattern.replace("#", NUMBER), text)
    return float(found[1]) if found else 0


def check_battle(battle):
    text, labels = read(battle_card(BattleView(battle, TICKET), "player"))
    champion, enemy = battle.champion, battle.enemy
    line = re.search(r": you deal.*", text)[0]
    assert f"{champion.hp:g}/40 HP" in text
    assert f"{enemy.hp:g}/{enemy.max_hp:g} HP" in text
    after, _ = puzzle.play(battle, Move.ATTACK)
    harm = sum(each.hp for each in battle.enemies) - sum(each.hp for each in after.enemies)
    assert harm == min(figure("deal #", line), enemy.hp)
    assert after.champion.hp == max(champion.hp - figure("take #", line), 0)
    assert ("it falls" in line) == (after.victories > battle.victories)
    _, (healed, *_) = puzzle.play(battle, Move.HEAL)
    assert healed.amount == figure("restores #", line)
    assert ("Heal" in labels) == (healed.amount > 0)


def check_fight(fight, card):
    text, labels = read(card)
    assert f"{fight.hp:g}/40 HP" in text
    assert figure("# potion", text.split("🧪")[1]) == fight.potions
    for action in known_actions(fight):
        label = action_label(fight, action)
        assert (label in labels) == (action in fight.actions)
        if label in labels:
            check_forecast(fight, action, re.findall(rf"^{label}: (.*)", text, re.MULTILINE)[-1])
    if shift := re.search(r"Next: shift to (\w+)", text):
        assert fight.enemy.script[fight.turn + 1].element == shift[1].lower()
    if fight.beat.intent is not Intent.GUARD:
        bare = fight._replace(kit=kit_of(fight.kit.calling), charge=0, might=0, burn=0, last_action=None)
        factor = {"2": 2, "1": 1, "½": 0.5}[re.search("you hit for ×(.)", text)[1]]
        assert act(bare, FightAction.ATTACK)[1].dealt == (fight.kit.calling.strength + 1) * factor
    assert "take ×" not in text


def check_forecast(fight, action, line):
    after, _ = act(fight, action)
    assert ("would lose" in line) == (after.outcome is Outcome.LOST)
    assert ("wins the fight" in line) == (after.outcome is Outcome.WON)
    if after.outcome is Outcome.LOST:
        return
    assert after.hp == fight.hp + figure("# HP", line) - figure("take #", line), line
    if not after.outcome:
        assert after.enemy_hp == fight.enemy_hp - figure("deal #", line) + figure("it heals #", line), line
        assert after.shield == fight.shield + figure("# shield", line)
        assert after.burn == fight.burn + figure("# burn", line)
        assert after.potions == fight.potions - (action is FightAction.HEAL) - ("spends a potion" in line)
        assert ("→" in line) == (after.element is not fight.element)


def run_card(run):
    return expedition_card(ExpeditionView(run, TICKET, Outing.OWN, ranked=True), "player")


def raid_sortie(fight, report=None):
    return SimpleNamespace(fight=fight, report=report, ticket=TICKET, raid=open_raid(0, 0, [], 1))


def test_classic_battles_and_puzzles():
    for seed in range(60):
        dice = Random(seed)
        battle = deal(dice) if seed % 6 else deal_puzzle(seed)
        while not battle.outcome:
            if battle.enemy:
                check_battle(battle)
            moves = [Move.ATTACK, Move.ATTACK, Move.HEAL] if battle.enemy else list(battle.choices)
            battle, _ = puzzle.play(battle, dice.choice(moves))


def test_expeditions():
    for seed in range(12):
        dice, run = Random(seed), Run(Route.dealt(seed, 1, FULL_LEVEL))
        while not run.outcome:
            if run.stage is RunStage.FIGHT:
                check_fight(run.latest, run_card(run))
            is_careful = run.stage is RunStage.FIGHT and dice.random() < 0.7
            run, _ = play(run, best_move(run) if is_careful else dice.choice(run.moves))


@pytest.mark.parametrize("relic", list(Relic))
def test_each_relic_against_a_boss_until_the_champion_falls(relic):
    dice = Random(relic.name)
    for seed in range(3):
        run, _ = play(Run(Route.dealt(seed, 1, FULL_LEVEL)), dice.choice(list(Calling)))
        kit, boss = kit_of(run.latest.kit.calling, (relic, Relic.PHOENIX)), run.route.boss
        fight = run.latest._replace(kit=kit, enemy=boss, enemy_hp=boss.monster.max_hp)
        while not fight.outcome:
            check_fight(fight, run_card(Run(run.route, RunStage.FIGHT, fight, run.paths, presses=1)))
            fight, _ = act(fight, dice.choice(fight.actions))


def test_raid_fights_and_how_they_ended():
    outcomes = set()
    for seed in range(15):
        dice = Random(seed)
        fight = sortie.deal(seed, dice.choice(list(Element)))
        while not fight.outcome:
            card = fight_card(raid_sortie(fight))
            check_fight(fight, card)
            assert height(card) <= 36
            fight, report = act(fight, dice.choice(fight.actions))
        assert f"You {fight.outcome} the fight" in last_turn(raid_sortie(fight, report))
        outcomes.add(fight.outcome)
    assert outcomes == {Outcome.WON, Outcome.LOST}


@pytest.mark.parametrize("term", ["burn", "shield", "power", "advantage"])
def test_a_skill_or_relic_that_names_a_term_has_it_explained(term):
    for thing in (*Calling, *Relic):
        text = thing.skill.text if isinstance(thing, Calling) else thing.text
        assert (term in text) == (term.title() in glossary.explain_effects([thing])), thing
