"""A party's vote on its next move. Every `now` is in seconds."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engines.adventure.proposals import Proposal
from engines.common.errors import Refusal
from engines.common.messages import msg

VOTE_SECONDS = 15
RECENT_SECONDS = 120
"""Someone who has taken part within this time is waited for."""
MAX_PROPOSALS = 5
_SECONDED = 2


class Voter(NamedTuple):
    vote: int | None = None
    """The key of the proposal that they back."""
    active_at: int = 0


@dataclass(frozen=True, slots=True)
class Ballot:
    voters: Mapping[int, Voter] = field(default_factory=dict)
    """Everyone who has joined the party."""
    proposals: tuple[Proposal, ...] = ()
    """The earliest first."""
    closes_at: int | None = None

    @property
    def tally(self) -> dict[Proposal, int]:
        """The votes for each proposal that has any."""
        votes = Counter(voter.vote for voter in self.voters.values())
        return {proposal: votes[proposal.key] for proposal in self.proposals if votes[proposal.key]}

    def with_activity(self, player_id: int, now: int) -> "Ballot":
        voter = self.voters.get(player_id, Voter())._replace(active_at=now)
        return replace(self, voters={**self.voters, player_id: voter})

    def cleared(self) -> "Ballot":
        return Ballot({player_id: voter._replace(vote=None) for player_id, voter in self.voters.items()})

    def cast(self, player_id: int, proposal: Proposal, now: int) -> "Ballot":
        """Count a vote, in place of the player's last. The ballot closes at once if that decides it."""
        voters = {**self.voters, player_id: Voter(proposal.key, now)}
        is_new = all(earlier.key != proposal.key for earlier in self.proposals)
        ballot = Ballot(voters, self.proposals + (proposal,) * is_new, self.closes_at or now + VOTE_SECONDS)
        ballot = replace(ballot, proposals=tuple(ballot.tally))
        if len(ballot.proposals) > MAX_PROPOSALS:
            raise Refusal(msg("There are {count} proposals already. Back one of them.", count=MAX_PROPOSALS))
        winner = ballot.winner(now)
        is_decided = winner is not None and 2 * ballot.tally[winner] > ballot._recent_voters(now)
        return replace(ballot, closes_at=now) if is_decided else ballot

    def winner(self, now: int) -> Proposal | None:
        """Return the proposal with the most votes, and of equals the earliest.

        One that could spoil the game needs two votes, and those of most recent voters.
        """
        needed = max(_SECONDED, self._recent_voters(now) // 2 + 1)
        standing = {one: votes for one, votes in self.tally.items() if votes >= needed or not one.is_guarded}
        return max(standing, key=standing.__getitem__, default=None)

    def first_backer(self, proposal: Proposal) -> int:
        backers = {player_id: voter for player_id, voter in self.voters.items() if voter.vote == proposal.key}
        return min(backers, key=lambda player_id: backers[player_id].active_at)

    def _recent_voters(self, now: int) -> int:
        return sum(
            voter.vote is not None or now - voter.active_at < RECENT_SECONDS for voter in self.voters.values()
        )
