"""The battle's public card."""

import discord

from cogs.card import Card, Tone, button
from cogs.text import shorten
from engines.battle import view
from engines.battle.monster import Element, Monster
from engines.battle.rules import Move, Outcome
from services.battles import Turn

_SIGNS = {Element.FIRE: "🔥", Element.WATER: "💧", Element.AIR: "🌪️"}
_TONES = {None: Tone.PLAYING, Outcome.WON: Tone.WON, Outcome.LOST: Tone.LOST, Outcome.FORFEITED: Tone.NEUTRAL}


def battle_card(turn: Turn, player: str) -> Card:
    battle = turn.battle
    embed = discord.Embed(
        title=view.headline(battle),
        description=turn.note or view.narrate(turn.events) or None,
        colour=_TONES[battle.outcome],
    )
    embed.set_author(name=f"Battle · {shorten(player, 32)}")
    _add_monster(embed, "Champion", battle.champion)
    _add_monster(embed, "Enemy", battle.enemy)
    if battle.outcome:
        return Card([embed], [[button("Play again", "battle-again", *turn.ticket, main=True)]])
    embed.set_footer(text=view.match_up(battle.champion, battle.enemy))
    attack = button("Attack", "battle", *turn.ticket, Move.ATTACK, main=True)
    return Card([embed], [[attack, button("Heal", "battle", *turn.ticket, Move.HEAL)]])


def _add_monster(embed: discord.Embed, role: str, monster: Monster) -> None:
    value = f"{view.hp_bar(monster)}\n{view.stats(monster)}"
    embed.add_field(name=f"{_SIGNS[monster.element]} {role}", value=value, inline=False)
