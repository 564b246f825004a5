"""People gathering for a race."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Protocol

from engines.common.errors import Refusal
from engines.common.messages import msg
from services.common.caller import Caller, new_game_id
from services.race.clocks import SenderClock
from services.race.display import Display, Ending
from services.race.live import Nap
from services.race.options import RaceOptions
from services.race.word_lists import DEFAULT_WORDS, Vocabulary

LOBBY_SECONDS, REMATCH_SECONDS = 45, 15


class Lobby:
    """People gathering for a race. It holds its channel until the host or the timer starts it."""

    def __init__(
        self,
        host: Caller,
        options: RaceOptions,
        vocabulary: Vocabulary,
        members: Mapping[int, str],
        stamp: float,
        seconds: int,
    ) -> None:
        self.id = new_game_id()
        self.host = host
        self.options = options
        self.vocabulary = vocabulary
        self.decks: Sequence[str] = ()
        """The names of those that the host can take clues from."""
        self.plain_words = DEFAULT_WORDS if options.has_clues else options.words
        """The word list that it has without clues."""
        self.members = {host.id: host.name, **members}
        self.on_join: Callable[[int], None] = lambda _: None
        self.clock = SenderClock(stamp)
        self.starts_at = stamp + seconds
        """On the clock that stamps the shots."""
        self.called_off: Ending | None = None
        self._is_over = False
        self._nap = Nap()

    def join(self, caller: Caller) -> None:
        self.members[caller.id] = caller.name
        self.on_join(caller.id)

    def leave(self, player_id: int) -> None:
        self.members.pop(player_id, None)

    def set_quiet(self, caller: Caller, *, quiet: bool) -> None:
        self.check_host(caller)
        self.options = replace(self.options, quiet=quiet)

    def set_words(self, vocabulary: Vocabulary) -> None:
        self.options = replace(self.options, words=vocabulary.name, has_clues=vocabulary.deck is not None)
        self.vocabulary = vocabulary

    def start(self, caller: Caller) -> None:
        self.check_host(caller)
        self._end()

    def cancel(self, caller: Caller) -> None:
        self.check_host(caller)
        self.call_off(Ending.STOPPED)

    def call_off(self, why: Ending) -> None:
        self.called_off = self.called_off or why
        self._end()

    async def wait(self) -> None:
        """Wait until the race is to start, or has been called off."""
        if not self._is_over:
            await self._nap.take(self.starts_at - self.clock.now())
        if not (self._is_over or self.members):
            self.call_off(Ending.STOPPED)

    def _end(self) -> None:
        self._is_over = True
        self._nap.end()

    def check_host(self, caller: Caller) -> None:
        if caller.id != self.host.id and not caller.moderator:
            raise Refusal(msg("Only the host of this race, or a moderator, can do that."))


class LobbyDisplay(Display, Protocol):
    """Shows the lobby, and then its race."""

    async def show_lobby(self, lobby: Lobby) -> None:
        """Show the lobby when it opens, and again if it is called off."""
