"""The relics. Each is a moment, perhaps a condition, and an effect on the turn."""

from engines.battle.monster import CHAMPION_HP, Element
from engines.common.messages import msg
from engines.expedition.beats import Intent
from engines.expedition.effects import Effects, Hook, Modifier, When

_TOP_UP_TO = 9
"""Without a ceiling, the best play is to guard to the last turn and win with one blow."""


def _take_bearings(turn: Effects) -> None:
    turn.attune()
    turn.sharpen(4)


def _hone(turn: Effects) -> None:
    turn.sharpen(min(3, _TOP_UP_TO - turn.charge))


def _fortify(turn: Effects) -> None:
    turn.ward(min(2, _TOP_UP_TO - turn.shield))


def _is_recharging(turn: Effects) -> bool:
    return turn.cooldown > 0 or turn.trick_cooldown > 0


def _brace(turn: Effects) -> None:
    turn.guarding = True


def _rise(turn: Effects) -> None:
    turn.drink()
    turn.mend(2 * turn.potion)


class Relic(Modifier):
    """A relic. The names are stored. The order decides which acts first, and what a seed deals.

    The raid deals its fights from the common ones, and replays them: see `engines.raid.skirmish`.
    """

    WHETSTONE = (
        "🪨", msg("Whetstone"), msg("Guard: next attack +3 power, up to 9"),
        Hook(When.GUARD, _hone, lambda turn: turn.charge < _TOP_UP_TO),
    )  # fmt: skip
    THORNS = (
        "🌵", msg("Thorns"), msg("Guard against a blow: deal 4"),
        Hook(When.GUARD, lambda turn: turn.wound(4), lambda turn: turn.blow > 0),
    )  # fmt: skip
    HOURGLASS = (
        "⏳", msg("Hourglass"), msg("Guard: skill ready 3 turns sooner"),
        Hook(When.GUARD, lambda turn: turn.hasten(3), _is_recharging),
    )  # fmt: skip
    TINDER = (
        "🕯️", msg("Tinder"), msg("Attack as fire: add 1 burn"),
        Hook(When.ATTACK, lambda turn: turn.kindle(1), lambda turn: turn.element is Element.FIRE),
    )  # fmt: skip
    SEASHELL = (
        "🐚", msg("Seashell"), msg("Attack as water: gain 3 shield"),
        Hook(When.ATTACK, lambda turn: turn.ward(3), lambda turn: turn.element is Element.WATER),
    )  # fmt: skip
    KITE = (
        "🪁", msg("Kite"), msg("Attack as air: skill is ready again"),
        Hook(
            When.ATTACK,
            lambda turn: turn.hasten(max(turn.cooldown, turn.trick_cooldown)),
            lambda turn: turn.element is Element.AIR and _is_recharging(turn),
        ),
    )  # fmt: skip
    CLOVER = (
        "🍀", msg("Clover"), msg("Attack at half damage: gain 3 shield"),
        Hook(When.ATTACK, lambda turn: turn.ward(3), lambda turn: turn.edge < 1),
    )  # fmt: skip
    DAGGER = (
        "🗡️", msg("Dagger"), msg("+3 power when no blow is coming"),
        Hook(When.ATTACK, lambda turn: turn.sharpen(3), lambda turn: not turn.beat.force),
    )  # fmt: skip
    RED_FLAG = (
        "🚩", msg("Red Flag"), msg("+5 power at half HP or less"),
        Hook(When.ATTACK, lambda turn: turn.sharpen(5), lambda turn: 2 * turn.hp <= CHAMPION_HP),
    )  # fmt: skip
    HORN = (
        "📯", msg("Horn"), msg("+8 power on a fight's first attack"),
        Hook(When.START, lambda turn: turn.sharpen(8)),
    )  # fmt: skip
    BARREL = (
        "🛢️", msg("Barrel"), msg("Start each fight with 4 shield"),
        Hook(When.START, lambda turn: turn.ward(4)),
    )  # fmt: skip
    ACID = (
        "⚗️", msg("Acid"), msg("Heal: also deal 18"),
        Hook(When.HEAL, lambda turn: turn.wound(18)),
    )  # fmt: skip
    DRUM = (
        "🥁", msg("Drum"), msg("Skill: your next attack has +3 power"),
        Hook(When.SKILL, lambda turn: turn.sharpen(3)),
    )  # fmt: skip
    LAUREL = (
        "🌿", msg("Laurel"), msg("Win within 8 turns: heal 7"),
        Hook(When.WIN, lambda turn: turn.mend(7), lambda turn: turn.turn < 8),
    )  # fmt: skip
    HAMMER = (
        "🔨", msg("Hammer"), msg("+7 power against a smash or counter"),
        Hook(
            When.ATTACK,
            lambda turn: turn.sharpen(7),
            lambda turn: turn.beat.intent in (Intent.SMASH, Intent.COUNTER),
        ),
    )  # fmt: skip
    LODESTONE = (
        "🧲", msg("Lodestone"), msg("Start with the advantage and +4 power"),
        Hook(When.START, _take_bearings),
    )  # fmt: skip
    BELL = (
        "🔔", msg("Bell"), msg("Skill: gain 2 shield"),
        Hook(When.SKILL, lambda turn: turn.ward(2)),
    )  # fmt: skip
    PEPPER = (
        "🌶️", msg("Pepper"), msg("Heal: also add 3 burn"),
        Hook(When.HEAL, lambda turn: turn.kindle(3)),
    )  # fmt: skip
    PRISM = (
        "💎", msg("Prism"), msg("Guard: take the advantage first"),
        Hook(When.GUARD, lambda turn: turn.attune(), lambda turn: turn.edge <= 1),
    )  # fmt: skip
    FANG = (
        "🦷", msg("Fang"), msg("Attack at double damage: heal 2"),
        Hook(When.ATTACK, lambda turn: turn.mend(2), lambda turn: turn.edge > 1),
    )  # fmt: skip
    MIRROR = (
        "🪞", msg("Mirror"), msg("Guard: deal back what you stop"),
        Hook(When.GUARD, lambda turn: turn.wound(turn.stopped), lambda turn: turn.stopped > 0),
    )  # fmt: skip
    COMET = (
        "☄️", msg("Comet"), msg("Every attack adds 1 burn, up to 6"),
        Hook(When.ATTACK, lambda turn: turn.kindle(1), lambda turn: turn.burn < 6),
    )  # fmt: skip
    KETTLE = (
        "🫖", msg("Kettle"), msg("Win with no potions left: gain one"),
        Hook(When.WIN, lambda turn: turn.brew(), lambda turn: not turn.potions),
    )  # fmt: skip
    SCALES = (
        "⚖️", msg("Scales"), msg("Attack as its element: +7 power"),
        Hook(When.ATTACK, lambda turn: turn.sharpen(7), lambda turn: turn.edge == 1),
    )  # fmt: skip
    RAMPART = (
        "🏰", msg("Rampart"), msg("Guard: gain 2 shield, up to 9"),
        Hook(When.GUARD, _fortify, lambda turn: turn.shield < _TOP_UP_TO),
    )  # fmt: skip
    RAM = (
        "🐏", msg("Ram"), msg("+2 power, and 1 more for each shield"),
        Hook(When.ATTACK, lambda turn: turn.sharpen(2 + int(turn.shield))),
    )  # fmt: skip
    VOLCANO = (
        "🌋", msg("Volcano"), msg("Skill: add 1 burn"),
        Hook(When.SKILL, lambda turn: turn.kindle(1)),
    )  # fmt: skip
    PHOENIX = (
        "🥚", msg("Phoenix Egg"), msg("If you fall, a potion heals you thrice"),
        Hook(When.FALL, _rise, lambda turn: turn.potions > 0),
    )  # fmt: skip
    SPURS = (
        "👢", msg("Spurs"), msg("Every attack: lasting +1 power"),
        Hook(When.ATTACK, lambda turn: turn.strengthen(1)),
    )  # fmt: skip
    LASSO = (
        "🪢", msg("Lasso"), msg("Attack at double damage: its blows −2"),
        Hook(When.ATTACK, lambda turn: turn.enrage(-2), lambda turn: turn.edge > 1),
    )  # fmt: skip
    ANVIL = (
        "⚒️", msg("Anvil"), msg("Hurt by a blow: next attack +4 power"),
        Hook(When.CLOSE, lambda turn: turn.sharpen(4), lambda turn: turn.taken > 0),
    )  # fmt: skip
    WEATHERCOCK = (
        "🐓", msg("Weathercock"), msg("Attack at half damage: block ⅔"),
        Hook(When.ATTACK, _brace, lambda turn: turn.edge < 1 and turn.beat.force > 0),
    )  # fmt: skip
    DYNAMITE = (
        "🧨", msg("Dynamite"), msg("Skill: also deal 6"),
        Hook(When.SKILL, lambda turn: turn.wound(6)),
    )  # fmt: skip


RARE = frozenset(list(Relic)[list(Relic).index(Relic.PRISM) :])
"""The prizes of the hard path."""
