"""The duel's public card, and the questions that go with it."""

from collections.abc import Sequence

from cogs.common.endings import next_steps, trophies
from cogs.common.monsters import hp_line
from cogs.kit import art, text
from cogs.kit.card import Card, Pings, Tone
from cogs.kit.controls import Control, button, custom_id, user_menu
from cogs.kit.layout import Form, Heading, Row, Small, Text
from engines.battle.monster import CHAMPION_HP, Element
from engines.battle.view import ELEMENTS, WHEEL
from engines.common.messages import Message, join, msg
from engines.duel import view as duel_view
from engines.duel.rules import OPPONENT, SEATS, Duel, DuelStage
from services.duel.challenges import OpenChallenge
from services.duel.service import DuelTicket, DuelView
from services.leaderboard.boards import DUELS, GameKind

BRIEF_RULES = join(" ", [WHEEL, msg("A rested element gains power.")])
_UNFOUGHT = (DuelStage.INVITED, DuelStage.DECLINED, DuelStage.WITHDRAWN, DuelStage.EXPIRED)


def duel_card(view: DuelView) -> Card:
    duel, names = view.duel, [text.name(name) for name in view.names]
    if view.notifies and duel.stage is DuelStage.INVITED:
        summary = duel_view.summary(duel, [f"<@{player}>" for player in view.players])
        return _ping(
            view.notifies, [summary, text.small(duel_view.RULES), _expiry(view.deadline)], _buttons(view)
        )
    is_fighting = duel.stage is DuelStage.FIGHTING
    return Card.of(
        Heading(duel_view.headline(duel)),
        None if is_fighting else Text(duel_view.summary(duel, [f"<@{player}>" for player in view.players])),
        *(
            duellist(duel, seat, names[seat], _rating(view, seat))
            for seat in SEATS
            if duel.stage not in _UNFOUGHT
        ),
        *_story(view, names),
        None if duel.winner is None else trophies(view.earned, names[duel.winner]),
        *_buttons(view),
        tone=Tone.PLAYING if not duel.is_over else Tone.NEUTRAL if duel.winner is None else Tone.WON,
        shared=True,
    )


def open_challenge_card(challenge: OpenChallenge) -> Card:
    ids = (challenge.player_id, challenge.id)
    return Card.of(
        Heading(msg("An open challenge!")),
        Text(msg("{challenger} will duel anyone.", challenger=f"<@{challenge.player_id}>")),
        *_terms(challenge.deadline),
        Row(
            button(msg("Accept"), "duel-take", *ids, main=True),
            button(msg("Withdraw"), "duel-close", *ids),
            _pings_button(),
        ),
        tone=Tone.PLAYING,
        shared=True,
    )


def withdrawn_card(challenger_id: int) -> Card:
    return Card.of(
        Text(msg("{challenger} withdrew an open challenge.", challenger=f"<@{challenger_id}>")),
        Row(button(msg("Challenge anyone"), "duel-open", main=True)),
        shared=True,
    )


def taken_notice(view: DuelView) -> Card:
    notice = msg(
        "{challenger}, {name} has accepted your challenge.",
        challenger=f"<@{view.notifies}>",
        name=text.name(view.names[OPPONENT]),
    )
    return _ping(view.players[0], [notice], [Row(_pings_button())])


def pings_card(*, muted: bool) -> Card:
    state = (
        msg("Challenges never ping you.")
        if muted
        else msg("A challenge pings you, at most every 10 minutes.")
    )
    switch = button(msg("Ping me") if muted else msg("Stop pinging me"), "duel-mute", int(not muted))
    return Card.of(Text(state), Small(msg("This holds on every server.")), Row(switch), private=True)


def opponent_question() -> Card:
    return Card.of(
        Heading(msg("Duel")),
        Text(msg("Whom do you challenge?")),
        Row(user_menu("duel-with", msg("Choose an opponent…"))),
        Row(button(msg("Challenge anyone"), "duel-open")),
        private=True,
    )


def give_up_form(ticket: DuelTicket) -> Form:
    """Ask in a form, because a question on the card would stand in the other player's way."""
    cost = Text(msg("Submit this to give up. You lose the duel, and some of your rating."))
    return Form(msg("Give up?"), custom_id("duel-forfeit", *ticket), [cost])


def _ping(player_id: int, lines: list[Message], rows: list[Row]) -> Card:
    """Make a plain message, since a phone's notification shows nothing of a card of parts."""
    controls = [row.controls for row in rows]
    return Card(content=join("\n", lines), rows=controls, shared=True, pings=Pings([player_id]))


def _terms(deadline: int) -> list[Text]:
    return [Small(duel_view.RULES), Text(_expiry(deadline))]


def _expiry(deadline: int) -> Message:
    return msg("The challenge expires {when}.", when=f"<t:{deadline}:R>")


def _pings_button() -> Control:
    return button(msg("Pings"), "duel-pings")


def _story(view: DuelView, names: list[Message]) -> list[Text]:
    duel, when = view.duel, f"<t:{view.deadline}:R>"
    if duel.stage is DuelStage.INVITED:
        return _terms(view.deadline)
    story = []
    if duel.clashes and duel.stage in (DuelStage.FIGHTING, DuelStage.KNOCKOUT, DuelStage.TURN_LIMIT):
        story.append(Text(duel_view.narrate(duel.clashes[-1], duel.turn, names)))
    if duel.stage is DuelStage.FIGHTING:
        clock = msg("Choose in secret. Time is up {when}, and silence forfeits.", when=when)
        for seat in filter(duel.has_chosen, SEATS):
            clock = msg("{name} can claim the win {when}.", name=names[seat], when=when)
        story.append(Small(BRIEF_RULES, clock))
    if view.repeats:
        story.append(Small(msg("Repeated wins over one player count for less.")))
    return story


def duellist(
    duel: Duel, seat: int, name: Message, rating: Message | None = None, *, shows_state: bool = True
) -> Text:
    fighter = duel.fighters[seat]
    state = powers = played = None
    if duel.stage is DuelStage.FIGHTING:
        state = msg("✓ has chosen") if duel.has_chosen(seat) else msg("… is thinking")
        each = " ".join(f"{art.emoji(element)}{power}" for element, power in fighter.powers.items())
        powers = msg("Power: {powers}", powers=each)
    if duel.clashes:
        marks = "".join(art.emoji(clash.played[seat]) for clash in duel.clashes)
        played = text.small(msg("Played: {elements}", elements=marks))
    return Text(
        join(" ", [text.bold(name), state if shows_state else None]),
        hp_line(fighter.hp, CHAMPION_HP),
        powers,
        played,
        rating,
    )


def element_row(route: str, ticket: Sequence[int], *, disabled: bool = False) -> Row:
    return Row(
        *(
            button(ELEMENTS[e], route, *ticket, e, main=True, emoji=art.unicode_for(e), disabled=disabled)
            for e in Element
        )
    )


def _rating(view: DuelView, seat: int) -> Message | None:
    if not view.ratings:
        return None
    after = view.ratings[seat]
    return msg("Rating: {rating} ({change:+})", rating=after.rating, change=after.change)


def _buttons(view: DuelView) -> list[Row]:
    duel, ticket = view.duel, view.ticket
    if duel.stage is DuelStage.INVITED:
        accept = button(msg("Accept"), "duel-accept", *ticket, main=True)
        withdraw = button(msg("Withdraw"), "duel-withdraw", *ticket)
        return [Row(accept, button(msg("Decline"), "duel-decline", *ticket)), Row(withdraw, _pings_button())]
    if duel.is_over:
        again = msg("Challenge again") if duel.stage in _UNFOUGHT else msg("Rematch")
        return [
            Row(button(again, "duel-again", *ticket, main=True)),
            Row(*next_steps(GameKind.BATTLE, DUELS)),
        ]
    claim = button(msg("Claim win"), "duel-claim", *ticket, disabled=not any(map(duel.has_chosen, SEATS)))
    return [element_row("duel", ticket), Row(claim, button(msg("Give up"), "duel-ask", *ticket))]
