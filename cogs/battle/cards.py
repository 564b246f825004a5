"""The battle's public card."""

import discord

from cogs import text
from cogs.card import Card, Tone
from cogs.controls import Control, button
from cogs.rewards import announce, next_steps
from engines.battle import view
from engines.battle.character import label
from engines.battle.monster import Element
from engines.battle.puzzle import Puzzle
from engines.battle.rules import Mode, Move, Outcome
from services.battles import Turn
from services.rankings.boards import CLASSIC, PUZZLES, Game

SIGNS = {Element.FIRE: "🔥", Element.WATER: "💧", Element.AIR: "🌪️"}
_TONES = {None: Tone.PLAYING, Outcome.WON: Tone.WON, Outcome.LOST: Tone.LOST, Outcome.FORFEITED: Tone.NEUTRAL}
_TITLES = {Mode.CLASSIC: "Battle", Mode.PUZZLE: "Battle puzzle"}


def battle_card(turn: Turn, player: str) -> Card:
    battle, name = turn.battle, turn.champion_name and text.name(turn.champion_name)
    story = [turn.note, view.narrate(battle, turn.events, name), view.outlook(battle)]
    if turn.verdict:
        story.append(turn.verdict.text)
    embed = discord.Embed(
        title=view.headline(battle),
        description="\n\n".join(filter(None, story)) or None,
        colour=_TONES[battle.outcome],
    )
    embed.set_author(name=f"{_TITLES[battle.mode]} · {text.shorten(player, 32)}")
    for panel in view.panels(battle, name):
        embed.add_field(name=f"{panel.emoji} {panel.heading}", value="\n".join(panel.lines), inline=False)
    if small_print := view.small_print(battle, ranked=turn.ranked, daily=turn.day is not None):
        embed.set_footer(text=small_print)
    announce(embed, turn.earned)
    # Everyone gets the same daily puzzle, so nobody may watch.
    return Card([embed], _ending(turn) if battle.outcome else [_moves(turn)], private=turn.day is not None)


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
    # One stray press must not cost the day's only ranked try.
    return moves if turn.day is not None else [*moves, button("Hint", "battle-hint", *ticket)]


def _ending(turn: Turn) -> list[list[Control]]:
    battle = turn.battle
    if turn.day is not None:
        return [next_steps(Game.DAILY)]
    again = [button("Play again", "battle-again", *turn.ticket, battle.mode, main=True)]
    if isinstance(battle, Puzzle) and not battle.made_par:
        again.append(button("Retry this deal", "battle-retry", *turn.ticket, battle.seed))
    return [again, next_steps(Game.BATTLE, PUZZLES if isinstance(battle, Puzzle) else CLASSIC)]
