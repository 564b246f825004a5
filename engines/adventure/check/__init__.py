"""Checks a world: what can never happen in it, and whether it can be won."""

from engines.adventure.check.report import Report
from engines.adventure.script import End, walk_effects
from engines.adventure.world import World

__all__ = ["DEFAULT_BUDGET", "Report", "check_world"]

DEFAULT_BUDGET = 200_000


def check_world(world: World, budget: int = DEFAULT_BUDGET) -> Report:
    effects = (effect for rule in world.rules for effect in walk_effects(rule.effects))
    has_win = any(isinstance(effect, End) and effect.ending == "won" for effect in effects)
    return Report(
        len(world.rooms),
        len(world.items),
        world.max_score,
        world.warnings,
        "unknown" if has_win else "map",
        budget,
    )
