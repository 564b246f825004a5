"""Seeds that only this host can work out, so that nobody can look up a ranked answer."""

import hmac
from dataclasses import dataclass, field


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
