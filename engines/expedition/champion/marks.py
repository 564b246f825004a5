"""The gifts and curses that an event can leave on a champion."""

from engines.common.messages import msg
from engines.expedition.effects import Hook, Modifier, When


class Mark(Modifier):
    """A gift or a curse, for the rest of the run. The names are stored."""

    GRIT = (
        "💪", msg("Grit"), msg("+2 power on every attack"), Hook(When.START, lambda turn: turn.strengthen(2)),
    )  # fmt: skip
    RAWHIDE = (
        "🧥", msg("Rawhide"), msg("Enemies hit 1 softer"), Hook(When.START, lambda turn: turn.enrage(-1)),
    )  # fmt: skip
    TONIC = (
        "🍃", msg("Tonic"), msg("Heal 4 after each win"), Hook(When.WIN, lambda turn: turn.mend(4)),
    )  # fmt: skip
    HOT_TEMPER = (
        "😤", msg("Hot Temper"), msg("Enemies start with 2 burn"),
        Hook(When.START, lambda turn: turn.kindle(2)),
    )  # fmt: skip
    BLISTER = (
        "🩹", msg("Blister"), msg("Guard: lose 1 HP"), Hook(When.GUARD, lambda turn: turn.suffer(1)),
    )  # fmt: skip
    HICCUPS = (
        "🫢", msg("Hiccups"), msg("After every fourth turn, your element turns"),
        Hook(When.CLOSE, lambda turn: turn.spin(), lambda turn: turn.turn % 4 == 3),
    )  # fmt: skip
    WANTED = (
        "🪧", msg("Wanted"), msg("Enemies hit 1 harder"), Hook(When.START, lambda turn: turn.enrage(1)),
    )  # fmt: skip
    LEAK = (
        "🕳️", msg("Leak"), msg("Potions heal 4 less"), Hook(When.OPEN, lambda turn: turn.dilute(4)),
    )  # fmt: skip


CURSES = frozenset(list(Mark)[list(Mark).index(Mark.BLISTER) :])
