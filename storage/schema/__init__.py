"""Every table. Times are Unix seconds unless a column says otherwise.

A change here needs a new revision in `migrations/versions`; a test compares the two.
"""

from storage.schema import adventures, battles, players, races, servers
from storage.schema.columns import metadata

__all__ = ["adventures", "battles", "metadata", "players", "races", "servers"]
