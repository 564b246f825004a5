"""The riddle of the day."""

from collections.abc import Collection, Sequence

from cogs.kit import text
from cogs.kit.card import Card, Tone
from cogs.kit.controls import button
from cogs.kit.layout import Beside, Divider, Part, Portrait, Row, Small, Text
from engines.common.messages import Message, join, msg, plural, verbatim
from engines.raid.riddle import Claim, Door, Riddle
from services.common.caller import Ticket
from services.raid import RiddleView

GOAL = msg("Find the one that hides a weapon.")
_SIGNS = {Door.SUN: "☀️", Door.MOON: "🌙", Door.WAVE: "🌊", Door.LEAF: "🍀"}


def riddle_card(shown: RiddleView) -> Card:
    boss = shown.raid.boss
    return Card.of(
        Beside(Portrait(boss.picture, boss.title), text.bold(msg("The four doors")), GOAL),
        *riddle_parts(shown.riddle, shown.tried),
        Small(msg("Which door? The right one now deals {power} damage.", power=shown.damage)),
        door_row(shown.tried, "raid-door", shown.ticket),
        tone=Tone.PLAYING,
        private=True,
    )


def riddle_parts(riddle: Riddle, tried: Sequence[Door]) -> list[Part]:
    truths = plural(
        "Exactly **{count}** door tells the truth.",
        "Exactly **{count}** doors tell the truth.",
        riddle.truths,
    )
    return [
        Divider(),
        Text(
            *(join(": ", [_SIGNS[door], _inscription(door, claim)]) for door, claim in riddle.claims.items())
        ),
        Divider(),
        Text(truths, _why_not(riddle, tried[-1]) if tried else None),
    ]


def door_row(shut: Collection[Door], route: str, ticket: Ticket) -> Row:
    return Row(
        *(
            button(verbatim(sign), route, *ticket, door, disabled=door in shut)
            for door, sign in _SIGNS.items()
        )
    )


def solution(riddle: Riddle) -> Message:
    truthful = " ".join(_SIGNS[door] for door in riddle.truthful(riddle.answer))
    return text.small(msg("Behind {door}! Truthful: {doors}", door=_SIGNS[riddle.answer], doors=truthful))


def _inscription(speaker: Door, claim: Claim) -> Message:
    if claim.doors == (speaker,):
        return msg("“It is not behind me.”") if claim.denied else msg("“It is behind me.”")
    first, *others = (_SIGNS[door] for door in claim.doors)
    if others:
        return msg("“It is behind {door} or {other}.”", door=first, other=others[0])
    return (msg("“It is not behind {door}.”") if claim.denied else msg("“It is behind {door}.”")).format(
        door=first
    )


def _why_not(riddle: Riddle, door: Door) -> Message:
    return plural(
        "Empty! Were it behind {door}, {count} door would be truthful.",
        "Empty! Were it behind {door}, {count} doors would be truthful.",
        len(riddle.truthful(door)),
        door=_SIGNS[door],
    )
