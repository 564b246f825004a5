"""Every table. Times are Unix seconds, and a day is a calendar date, counted from 1970.

A change here needs a new revision in `migrations/versions`; a test compares the two. A column that
holds a player needs a foreign key to `players`, and one that holds a server a name that ends in `guild_id`:
export and erasure find rows by those.
"""

from storage.schema import (  # importing a file adds its tables
    admin,
    adventure,
    battle,
    daily,
    duel,
    expedition,
    host,
    leaderboard,
    night,
    players,
    post,
    race,
    raid,
    season,
    servers,
    study,
)
from storage.schema.columns import metadata

__all__ = ["metadata"]
