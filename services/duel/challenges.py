"""Open challenges, and who is notified of a challenge. Every `now` is Discord's time, in seconds."""

import time
from math import ceil, inf

from engines.common.errors import Refusal
from engines.common.messages import msg
from services.common.caller import Caller, new_game_id
from services.leaderboard.entries import introduce
from storage.db.database import Database
from storage.db.pruning import prune
from storage.db.transaction import Transaction
from storage.records.duel.challenges import (
    OPEN_CHALLENGES,
    PINGS,
    OpenChallenge,
    Pingable,
    ended_by,
    last_deadline,
)

__all__ = ["ANSWER_SECONDS", "Challenges", "OpenChallenge", "claim_ping", "close"]

ANSWER_SECONDS = 600
_QUIET_SECONDS = 600
"""After a player has been notified, whoever challenges them."""
_SAME_PAIR_QUIET_SECONDS = 6 * 3600


class Challenges:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._last_deadline, self._looked_at = 0, -inf

    async def open(self, caller: Caller, now: float) -> OpenChallenge:
        """Offer a duel to anyone. An offer that still stands is renewed, so its card stays good."""
        key = (caller.server, caller.id)

        async def work(transaction: Transaction) -> OpenChallenge:
            last = await transaction.get(OPEN_CHALLENGES, key)
            challenge_id = last.id if last and now < last.deadline else new_game_id()
            challenge = OpenChallenge(*key, challenge_id, ceil(now) + ANSWER_SECONDS)
            transaction.put(OPEN_CHALLENGES, key, challenge)
            introduce(transaction, caller)
            return challenge

        return await self._database.change(work, players=[caller.id], event_id=caller.event_id)

    async def withdraw(self, caller: Caller, challenger_id: int, challenge_id: int, now: float) -> None:
        if caller.id != challenger_id:
            raise Refusal(msg("Only the challenger can withdraw a challenge."))
        await self._database.change(
            lambda transaction: close(transaction, caller.server, caller.id, challenge_id, now),
            players=[caller.id],
            event_id=caller.event_id,
        )

    async def is_muted(self, caller: Caller) -> bool:
        async with self._database.reading() as connection:
            return (await PINGS.load(connection, [caller.id])).get(caller.id, Pingable()).muted

    async def mute(self, caller: Caller, *, muted: bool) -> None:
        """Mute or unmute a player's challenges, on every server."""

        async def work(transaction: Transaction) -> None:
            wish = await transaction.get(PINGS, caller.id) or Pingable()
            transaction.put(PINGS, caller.id, wish._replace(muted=muted))

        await self._database.change(work, players=[caller.id], event_id=caller.event_id)

    async def tidy(self) -> None:
        """Delete old challenges. The host's clock may be off, but a deadline seen 10 minutes ago is past."""
        has_passed = time.monotonic() > self._looked_at + ANSWER_SECONDS
        await prune(self._database, ended_by(self._last_deadline if has_passed else 0))
        if has_passed:
            async with self._database.reading() as connection:
                self._last_deadline, self._looked_at = await last_deadline(connection), time.monotonic()


async def close(
    transaction: Transaction, guild_id: int, challenger_id: int, challenge_id: int, now: float
) -> None:
    """Close an open challenge, or refuse if it no longer stands, so that only one press has it."""
    challenge = await transaction.get(OPEN_CHALLENGES, (guild_id, challenger_id))
    if challenge is None or challenge.id != challenge_id or now >= challenge.deadline:
        raise Refusal(msg("That challenge is no longer open. /battle duel makes a new one."))
    transaction.put(OPEN_CHALLENGES, (guild_id, challenger_id), challenge._replace(deadline=0))


async def claim_ping(
    transaction: Transaction, player_id: int, now: float, pair_pinged_at: int | None
) -> bool:
    """Return whether the player may be notified now. If so, it is noted that they were."""
    wish = await transaction.get(PINGS, player_id) or Pingable()
    limits = ((wish.pinged_at, _QUIET_SECONDS), (pair_pinged_at, _SAME_PAIR_QUIET_SECONDS))
    if wish.muted or any(last is not None and now < last + quiet for last, quiet in limits):
        return False
    transaction.put(PINGS, player_id, wish._replace(pinged_at=int(now)))
    return True
