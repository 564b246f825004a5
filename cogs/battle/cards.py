"""The battle's public card."""

import discord

from cogs import text
from cogs.card import Card, Control, Tone, button
from engines.battle import view
from engines.battle.character import label
from engines.battle.monster import Element
from engines.battle.puzzle import Puzzle
from engines.battle.rules import Mode, Move, Outcome
from services.battles import Turn

SIGNS = {Element.FIRE: "🔥", Element.WATER: "💧", Element.AIR: "🌪️"}
_TONES = {None: Tone.PLAYING, Outcome.WON: Tone.WON, Outcome.LOST: Tone.LOST, Outcome.FORFEITED: Tone.NEUTRAL}
_TITLES = {Mode.CLASSIC: "Battle", Mode.PUZZLE: "Battle puzzle"}


def battle_card(turn: Turn, player: str) -> Card:
    battle, name = turn.battle, turn.champion_name and text.name(turn.champion_name)
    story = [turn.note, view.narrate(battle, turn.events, name)]
    footer = [view.small_print(battle, ranked=turn.ranked, daily=turn.day is not None)]
    if turn.verdict:
        story += [view.outlook(battle), turn.verdict.text]
    elif battle.champion:
        footer.insert(0, view.outlook(battle))
    else:
        story.append(view.outlook(battle))
    embed = discord.Embed(
        title=view.headline(battle),
        description="\n\n".join(filter(None, story)) or None,
        colour=_TONES[battle.outcome],
    )
    embed.set_author(name=f"{_TITLES[battle.mode]} · {text.shorten(player, 32)}")
    for panel in view.panels(battle, name):
        embed.add_field(name=f"{panel.emoji} {panel.heading}", value="\n".join(panel.lines), inline=False)
    if small_print := "\n".join(filter(None, footer)):
        embed.set_footer(text=small_print)
    return Card([embed], [_next_steps(turn) if battle.outcome else _moves(turn)])


def _moves(turn: Turn) -> list[Control]:
    battle, ticket = turn.battle, turn.ticket
    if isinstance(battle, Puzzle) and battle.choices:
        moves = [
            button(label(battle, pick), "battle", *ticket, pick, main=True, emoji=SIGNS[monster.element])
            for pick, monster in battle.choices.items()
        ]
    else:
        moves = [
            button(label(battle, move), "battle", *ticket, move, main=move is Move.ATTACK)
            for move in (Move.ATTACK, Move.HEAL)
        ]
    return [*moves, button("Hint", "battle-hint", *ticket)]


def _next_steps(turn: Turn) -> list[Control]:
    battle = turn.battle
    steps = [button("Play again", "battle-again", *turn.ticket, battle.mode, main=True)]
    if isinstance(battle, Puzzle) and turn.day is None and not battle.made_par:
        steps.append(button("Retry this deal", "battle-retry", *turn.ticket, battle.seed))
    return steps
