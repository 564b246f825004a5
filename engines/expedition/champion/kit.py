"""What a champion brings to a fight."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain

from engines.expedition.champion.callings import Calling
from engines.expedition.champion.lessons import Knack, Trick
from engines.expedition.champion.marks import Mark
from engines.expedition.champion.relics import Relic
from engines.expedition.effects import Hooks, hooks_of

Perk = Trick | Knack | Mark
"""What a champion has gained on the way, besides relics."""


@dataclass(frozen=True, slots=True)
class Kit:
    """A champion's build. Get one from `kit_of`."""

    calling: Calling
    relics: tuple[Relic, ...]
    perks: tuple[Perk, ...]
    trick: Trick | None = field(compare=False)
    hooks: Hooks = field(compare=False)

    def gaining(self, gain: Relic | Perk) -> "Kit":
        if isinstance(gain, Relic):
            return kit_of(self.calling, (*self.relics, gain), self.perks)
        return kit_of(self.calling, self.relics, (*self.perks, gain))

    def losing(self, loss: Relic | Perk) -> "Kit":
        relics = tuple(relic for relic in self.relics if relic is not loss)
        return kit_of(self.calling, relics, tuple(perk for perk in self.perks if perk is not loss))


@lru_cache(maxsize=1024)
def kit_of(calling: Calling, relics: tuple[Relic, ...] = (), perks: tuple[Perk, ...] = ()) -> Kit:
    # In the order of their definitions, so that the order of the picks changes nothing.
    held = [modifier for modifier in chain(Knack, Relic, Mark) if modifier in relics or modifier in perks]
    trick = next((perk for perk in perks if isinstance(perk, Trick)), None)
    return Kit(calling, relics, perks, trick, hooks_of(held))
