"""The rules that a rank or an enemy adds to a fight. A raid's fight has none."""

from engines.battle.monster import CHAMPION_HP, Element
from engines.common.messages import msg
from engines.expedition.effects import Effects, Hook, Modifier, When

STEAM_GAIN = 2
_LIGHTNING_HP, _SAFE_WAITS = 5, 3


def lightning_cost(waits: int) -> int:
    """Return what the last of so many turns without an attack costs. It rises, so no build outlasts it."""
    return _LIGHTNING_HP * max(waits - _SAFE_WAITS, 0)


def _count_waiting(turn: Effects) -> None:
    turn.idle = 0 if turn.attacked else turn.idle + 1


def _strike_waiter(turn: Effects) -> None:
    turn.suffer(lightning_cost(turn.idle))


def _start_cold(turn: Effects) -> None:
    turn.cooldown = turn.trick_cooldown = 1


def _seal_guard(turn: Effects) -> None:
    turn.enemy_guard_share = 0


def _rust(turn: Effects) -> None:
    turn.shield = 0.0


def _blows_off_steam(turn: Effects) -> bool:
    return turn.element is Element.AIR and turn.fury > 0


def _slip(turn: Effects) -> None:
    turn.most_dealt = 20


class Rule(Modifier):
    """A rule. The names are stored. One with no hook is read where it applies."""

    LIGHTNING = (
        "⚡", msg("Lightning"),
        msg("A fourth turn in a row with no attack costs 5 HP, then 10, then 15"),
        Hook(When.CLOSE, _count_waiting),
        Hook(When.CLOSE, _strike_waiter, lambda turn: turn.idle > _SAFE_WAITS),
    )  # fmt: skip
    COLD_START = (
        "🥶", msg("Cold Start"), msg("No skills on a fight's first turn"), Hook(When.START, _start_cold),
    )  # fmt: skip
    HARD_GROUND = "⛺", msg("Hard Ground"), msg("A rest heals 12 HP, not 15")
    STONEWALL = (
        "🧱", msg("Stonewall"), msg("An enemy's guard stops all of an attack"), Hook(When.OPEN, _seal_guard),
    )  # fmt: skip
    SLIM_PICKINGS = "🌾", msg("Slim Pickings"), msg("Two relics are offered, not three")
    CORNERED = (
        "💢", msg("Cornered"), msg("Enemies at half HP hit 1 harder"),
        Hook(When.OPEN, lambda turn: turn.harden(1), lambda turn: turn.is_enemy_hurt),
    )  # fmt: skip
    SHORT_DAYS = "🌇", msg("Short Days"), msg("Fights have 2 fewer turns")
    WATERED = (
        "🚰", msg("Watered Down"), msg("Potions heal 3 less"), Hook(When.OPEN, lambda turn: turn.dilute(3)),
    )  # fmt: skip
    RUST = (
        "🔩", msg("Rust"), msg("Any blow breaks all your shield"),
        Hook(When.CLOSE, _rust, lambda turn: turn.shield > 0 and turn.blow > 0 and not turn.dodging),
    )  # fmt: skip
    LAST_WORD = (
        "🪦", msg("Last Word"), msg("A win costs 3 HP, but never your last"),
        Hook(When.WIN, lambda turn: turn.suffer(min(3, turn.hp - 1)), lambda turn: turn.hp > 1),
    )  # fmt: skip

    BOUNTY = (
        "🎯", msg("Bounty"), msg("Finish it with a ×2 attack to win a potion"),
        Hook(When.WIN, lambda turn: turn.brew(), lambda turn: turn.best_edge > 1),
    )  # fmt: skip

    HOT_SCALES = (
        "♨️", msg("Hot Scales"), msg("Each turn with a ×2 attack costs you 2 HP"),
        Hook(When.CLOSE, lambda turn: turn.suffer(2), lambda turn: turn.best_edge > 1),
    )  # fmt: skip
    STEAM = (
        "🚂", msg("Head of Steam"), msg("Its blows gain 2 a turn. An attack as air undoes all gains"),
        Hook(When.ATTACK, lambda turn: turn.enrage(-turn.fury), _blows_off_steam),
        Hook(When.CLOSE, lambda turn: turn.enrage(STEAM_GAIN)),
    )  # fmt: skip
    GRIP = "🐙", msg("Grip"), msg("You cannot make the same move twice running")
    SLIPPERY = "🫧", msg("Slippery"), msg("It loses at most 20 HP a turn"), Hook(When.OPEN, _slip)
    GALE = (
        "🌬️", msg("Gale"), msg("It turns your element whenever you do not attack"),
        Hook(When.CLOSE, lambda turn: turn.spin(), lambda turn: not turn.attacked),
    )  # fmt: skip
    CIRCLING = (
        "⚰️", msg("Circling"), msg("It hits 4 harder while you have 20 HP or less"),
        Hook(When.OPEN, lambda turn: turn.harden(4), lambda turn: 2 * turn.hp <= CHAMPION_HP),
    )  # fmt: skip


RANK_RULES = tuple(Rule)[: tuple(Rule).index(Rule.BOUNTY)]
"""What each rank adds, from the first."""
