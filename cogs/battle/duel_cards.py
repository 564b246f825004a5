"""The duel's public card, and the questions that go with it."""

from cogs import art, text
from cogs.battle.cards import hp_line
from cogs.card import Card, Tone
from cogs.controls import button, custom_id, user_menu
from cogs.layout import Form, Heading, Row, Small, Text
from cogs.rewards import next_steps, trophies
from engines.battle import duel_view
from engines.battle.duel import SEATS, Stage
from engines.battle.monster import CHAMPION_HP, Element
from engines.battle.view import ELEMENTS, WHEEL
from engines.wording import join, msg
from services.duels import Bout, DuelTicket
from services.rankings.boards import DUELS, Game

_UNFOUGHT = (Stage.INVITED, Stage.DECLINED, Stage.EXPIRED)


def duel_card(bout: Bout) -> Card:
    duel, names = bout.duel, [text.name(name) for name in bout.names]
    is_fighting = duel.stage is Stage.FIGHTING
    return Card.of(
        Heading(duel_view.headline(duel)),
        None if is_fighting else Text(duel_view.summary(duel, [f"<@{player}>" for player in bout.players])),
        *(_duellist(bout, seat, names[seat]) for seat in SEATS if duel.stage not in _UNFOUGHT),
        *_story(bout, names),
        None if duel.winner is None else trophies(bout.earned, names[duel.winner]),
        *_buttons(bout),
        tone=Tone.PLAYING if not duel.is_over else Tone.NEUTRAL if duel.winner is None else Tone.WON,
        shared=True,
    )


def opponent_question() -> Card:
    return Card.of(
        Heading(msg("Duel")),
        Text(msg("Whom do you challenge?")),
        Row(user_menu("duel-with", msg("Choose an opponent…"))),
        private=True,
    )


def give_up_form(ticket: DuelTicket) -> Form:
    """A form, because a question on the card would stand in the other player's way."""
    cost = Text(msg("Submit this to give up. You lose the duel, and some of your rating."))
    return Form(msg("Give up?"), custom_id("duel-forfeit", *ticket), [cost])


def _story(bout: Bout, names: list[str]) -> list[Text]:
    duel, when = bout.duel, f"<t:{bout.deadline}:R>"
    if duel.stage is Stage.INVITED:
        return [Small(duel_view.RULES), Text(msg("The challenge expires {when}.", when=when))]
    story = []
    if duel.clashes and duel.stage in (Stage.FIGHTING, Stage.KNOCKOUT, Stage.TURN_LIMIT):
        story.append(Text(duel_view.narrate(duel.clashes[-1], duel.turn, names)))
    if duel.stage is Stage.FIGHTING:
        clock = msg("Choose in secret. Time is up {when}, and silence forfeits.", when=when)
        story.append(Small(join(" ", [WHEEL, msg("A rested element gains power.")]), clock))
    return story


def _duellist(bout: Bout, seat: int, name: str) -> Text:
    duel = bout.duel
    fighter = duel.fighters[seat]
    state = powers = played = rating = None
    if duel.stage is Stage.FIGHTING:
        state = msg("✓ has chosen") if duel.has_chosen(seat) else msg("… is thinking")
        each = " ".join(f"{art.emoji(element)}{power}" for element, power in fighter.powers.items())
        powers = msg("Power: {powers}", powers=each)
    if duel.clashes:
        marks = "".join(art.emoji(clash.played[seat]) for clash in duel.clashes)
        played = text.small(msg("Played: {elements}", elements=marks))
    if bout.ratings:
        after = bout.ratings[seat]
        rating = msg("Rating: {rating} ({change:+})", rating=after.rating, change=after.change)
    return Text(join(" ", [text.bold(name), state]), hp_line(fighter.hp, CHAMPION_HP), powers, played, rating)


def _buttons(bout: Bout) -> list[Row]:
    duel, ticket = bout.duel, bout.ticket
    if duel.stage is Stage.INVITED:
        accept = button(msg("Accept"), "duel-accept", *ticket, main=True)
        return [Row(accept, button(msg("Decline"), "duel-decline", *ticket))]
    if duel.is_over:
        again = msg("Challenge again") if duel.stage in _UNFOUGHT else msg("Rematch")
        return [Row(button(again, "duel-again", *ticket, main=True)), Row(*next_steps(Game.BATTLE, DUELS))]
    elements = (button(ELEMENTS[e], "duel", *ticket, e, main=True, emoji=art.emoji(e)) for e in Element)
    claim = button(msg("Claim win"), "duel-claim", *ticket, disabled=not any(map(duel.has_chosen, SEATS)))
    return [Row(*elements), Row(claim, button(msg("Give up"), "duel-ask", *ticket))]
