"""The knock-out bracket. The best seeds meet last, and get the first round's byes."""

from engines.night.state import Night

Level = list[int | None]
"""The seats in one round's slots. Neighbours meet, and None is a bye or a winner yet to be found."""


def first_level(seeded: list[int]) -> Level:
    order = [0]
    while len(order) < len(seeded):
        order = [seed for better in order for seed in (better, 2 * len(order) - 1 - better)]
    return [seeded[seed] if seed < len(seeded) else None for seed in order]


def levels(night: Night) -> list[Level]:
    """Return each round's slots, and last the winner's."""
    found = [first_level(night.seeded)]
    while len(found[-1]) > 1:
        number = len(found) - 1
        winners = {seat for seat, play in night.plays_in(number).items() if play.score}
        found.append(
            [
                one
                if number == 0 and other is None
                else one
                if one in winners
                else other
                if other in winners
                else None
                for one, other in pairs_of(found[-1])
            ]
        )
    return found


def pairs_of(level: Level) -> list[tuple[int | None, int | None]]:
    return list(zip(level[::2], level[1::2], strict=True))
