"""Seeds that only this host can work out, so that nobody can look up a ranked answer."""

import hmac
from dataclasses import dataclass, field

from engines.common.errors import Refusal
from engines.common.messages import msg


@dataclass(frozen=True, slots=True)
class Dealer:
    """Derives seeds from the host's secret."""

    secret: bytes = field(repr=False)

    def seed(self, *names: object) -> int:
        """Return the seed for what `names` identify. It is larger than any that a player can type."""
        return 1 << 62 | int.from_bytes(self._digest(*names)[:7])

    def daily_seed(self, day: int) -> int:
        return self.seed("daily", day)

    def for_console(self) -> "Dealer":
        """Return a dealer of other games, since a console may open the bot's own database."""
        return Dealer(self._digest("console"))

    def _digest(self, *names: object) -> bytes:
        return hmac.digest(self.secret, " ".join(map(str, names)).encode(), "sha256")


MAX_SEED = 2**53 - 1
"""The largest whole number that Discord lets a player type."""


def check_seed(seed: int) -> None:
    if not 0 <= seed <= MAX_SEED:
        raise Refusal(msg("A seed is a whole number from 0 to {largest}.", largest=MAX_SEED))
