"""The duel's public card."""

import discord

from cogs import text
from cogs.battle.cards import SIGNS
from cogs.card import Card, Tone
from cogs.controls import Control, button
from cogs.rewards import announce, next_steps
from engines.battle import duel_view
from engines.battle.duel import SEATS, Stage
from engines.battle.monster import CHAMPION_HP, Element
from engines.battle.view import WHEEL, bar
from services.duels import Bout
from services.rankings.boards import DUELS, Game

_UNFOUGHT = (Stage.INVITED, Stage.DECLINED, Stage.EXPIRED)


def duel_card(bout: Bout) -> Card:
    duel, names = bout.duel, [text.name(name) for name in bout.names]
    story = []
    if duel.stage is Stage.INVITED:
        story = [duel_view.RULES, f"The challenge expires <t:{bout.deadline}:R>."]
    elif duel.clashes and duel.stage in (Stage.FIGHTING, Stage.KNOCKOUT, Stage.TURN_LIMIT):
        story = [duel_view.narrate(duel.clashes[-1], duel.turn, names)]
    if duel.stage is Stage.FIGHTING:
        story.append(f"Choose in secret. Time is up <t:{bout.deadline}:R>, and silence forfeits.")
    embed = discord.Embed(
        title=duel_view.headline(duel),
        description="\n\n".join(story) or None,
        colour=Tone.PLAYING if not duel.is_over else Tone.NEUTRAL if duel.winner is None else Tone.WON,
    )
    embed.set_author(name="Duel")
    if duel.stage not in _UNFOUGHT:
        for seat in SEATS:
            embed.add_field(name=names[seat], value=_duellist(bout, seat), inline=False)
    if duel.stage is Stage.FIGHTING:
        embed.set_footer(text=f"{WHEEL} A rested element gains power.")
    if duel.winner is not None:
        announce(embed, bout.earned, names[duel.winner])
    # In the content a mention always shows as a name. No card pings.
    mentions = [f"<@{player_id}>" for player_id in bout.players]
    return Card([embed], _buttons(bout), content=duel_view.summary(duel, mentions))


def _duellist(bout: Bout, seat: int) -> str:
    duel = bout.duel
    fighter = duel.fighters[seat]
    lines = [bar(fighter.hp, CHAMPION_HP)]
    if duel.stage is Stage.FIGHTING:
        lines.append("✓ has chosen" if duel.has_chosen(seat) else "… is thinking")
        lines.append(
            "Power: " + " · ".join(f"{element} {power}" for element, power in fighter.powers.items())
        )
    if duel.clashes:
        lines.append(f"Played: {''.join(SIGNS[clash.played[seat]] for clash in duel.clashes)}")
    if bout.ratings:
        lines.append(f"Rating: {bout.ratings[seat].rating} ({bout.ratings[seat].change:+})")
    return "\n".join(lines)


def _buttons(bout: Bout) -> list[list[Control]]:
    duel, ticket = bout.duel, bout.ticket
    if duel.stage is Stage.INVITED:
        return [
            [button("Accept", "duel-accept", *ticket, main=True), button("Decline", "duel-decline", *ticket)]
        ]
    if duel.is_over:
        again = "Challenge again" if duel.stage in _UNFOUGHT else "Rematch"
        return [[button(again, "duel-again", *ticket, main=True)], next_steps(Game.BATTLE, DUELS)]
    elements = [button(e.title(), "duel", *ticket, e, main=True, emoji=SIGNS[e]) for e in Element]
    claim = [button("Claim win", "duel-claim", *ticket)] if any(map(duel.has_chosen, SEATS)) else []
    return [elements, [*claim, button("Give up", "duel-forfeit", *ticket)]]
