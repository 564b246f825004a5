"""Monsters to order, and a brute force that shares nothing with the solver but the rules of a move."""

from dataclasses import replace
from itertools import count
from math import inf

from engines.battle.advice import hint
from engines.battle.monster import Element, Monster
from engines.battle.puzzle import play
from engines.battle.rules import Move, Outcome

FIRE, WATER, AIR = Element


def monster(element=FIRE, strength=0, intelligence=0, hp=40.0, max_hp=40.0):
    return Monster(element, strength, intelligence, hp, max_hp)


def enemy(element=FIRE, strength=0, hp=10.0):
    return monster(element, strength, hp=hp, max_hp=hp)


def after(battle, moves):
    for move in moves:
        battle, _ = play(battle, Move(move))
    return battle


def follow_hints(battle):
    while not battle.outcome:
        battle, _ = play(battle, hint(battle).move)
    return battle


def brute_force(battle, moves=(Move.ATTACK, Move.HEAL)):
    """The fewest turns that win, by trying every move in every position, breadth first."""
    seen, positions = set(), [battle]
    for turns in count():
        later = []
        while positions:
            now = positions.pop()
            if now.outcome is Outcome.WON:
                return turns
            if now.outcome or (position := (replace(now, moves=""), now.enemy)) in seen:
                continue
            seen.add(position)
            if picks := getattr(now, "choices", None):
                positions += [play(now, pick)[0] for pick in picks]
            else:
                later += [play(now, move)[0] for move in moves]
        if not later:
            break
        positions = later
    return inf
