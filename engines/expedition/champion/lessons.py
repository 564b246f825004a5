"""What a champion learns on the way: a second skill, and later a knack that changes an action."""

from enum import Enum

from engines.common.messages import msg
from engines.expedition.champion.callings import Skill
from engines.expedition.effects import Effects, Hook, Modifier, When


def _backhand(turn: Effects) -> None:
    turn.turns_back = not turn.turns_back
    turn.attack()


def _duck(turn: Effects) -> None:
    turn.dodge()


def _leech(turn: Effects) -> None:
    turn.attack()
    turn.mend(5)


def _haymaker(turn: Effects) -> None:
    turn.sharpen(8)
    turn.attack()
    turn.suffer(2)


def _brand(turn: Effects) -> None:
    turn.kindle(2)
    turn.attack()


def _hobble(turn: Effects) -> None:
    turn.enrage(-3)
    turn.guard()


def _pivot(turn: Effects) -> None:
    turn.spin()
    turn.attack()


class Trick(Enum):
    """A second skill, with a cooldown of its own. The names are stored."""

    BACKHAND = "🪃", Skill(msg("Backhand"), msg("attack, and turn the other way"), 2, _backhand)
    DUCK = "🦆", Skill(msg("Duck"), msg("dodge any blow"), 3, _duck)
    LEECH = "🪱", Skill(msg("Leech"), msg("attack, and heal 5"), 4, _leech)
    HAYMAKER = "🥊", Skill(msg("Haymaker"), msg("attack with +8 power, for 2 HP"), 3, _haymaker)
    BRAND = "🏷️", Skill(msg("Brand"), msg("attack, and add 2 burn"), 5, _brand)
    HOBBLE = "⛓️", Skill(msg("Hobble"), msg("guard, and its blows lose 3"), 4, _hobble)
    PIVOT = "🔄", Skill(msg("Pivot"), msg("turn first, then attack"), 2, _pivot)

    def __init__(self, emoji: str, skill: Skill) -> None:
        self.emoji = emoji
        self.title = skill.name
        self.skill = skill


def _turn_late(turn: Effects) -> None:
    turn.turns_late = True


def _turn_back(turn: Effects) -> None:
    turn.turns_back = True


def _drop_guard(turn: Effects) -> None:
    turn.guard_divisor = 2


def _stop_pierces(turn: Effects) -> None:
    turn.stops_pierces = True


def _sidestep(turn: Effects) -> None:
    turn.spin()
    turn.ward(2)


def _draw(turn: Effects) -> None:
    turn.attack()
    turn.dodge()


class Knack(Modifier):
    """A change to one of the champion's actions. The names are stored."""

    SLOW_TURN = (
        "🕰️", msg("Slow Turn"), msg("Attack: you turn only after its answer"), Hook(When.OPEN, _turn_late),
    )  # fmt: skip
    SOUTHPAW = (
        "🤚", msg("Southpaw"), msg("Attack: turn the other way, +2 power"),
        Hook(When.OPEN, _turn_back), Hook(When.START, lambda turn: turn.strengthen(2)),
    )  # fmt: skip
    ALL_IN = (
        "🎲", msg("All In"), msg("Attack: +4 power. Guard stops only half"),
        Hook(When.OPEN, _drop_guard), Hook(When.START, lambda turn: turn.strengthen(4)),
    )  # fmt: skip
    UNDERDOG = (
        "🐕", msg("Underdog"), msg("Attack at half damage: +14 power"),
        Hook(When.ATTACK, lambda turn: turn.sharpen(14), lambda turn: turn.edge < 1),
    )  # fmt: skip
    SIDESTEP = (
        "💃", msg("Sidestep"), msg("Guard: turn too, and gain 2 shield"), Hook(When.GUARD, _sidestep),
    )  # fmt: skip
    STOVE_LID = (
        "🍳", msg("Stove Lid"), msg("Guard: works against a pierce too"), Hook(When.OPEN, _stop_pierces),
    )  # fmt: skip
    QUICK_DRAW = (
        "🤠", msg("Quick Draw"), msg("Heal: also attack and dodge"), Hook(When.HEAL, _draw),
    )  # fmt: skip


Lesson = Trick | Knack
