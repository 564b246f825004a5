"""Counts what is said below a card, so that one which has scrolled away can be posted again."""

from collections import deque

from cachetools import LRUCache

BURYING_MESSAGES = 5
_CHANNELS = 10_000


class Chatter:
    def __init__(self) -> None:
        self._latest: LRUCache[int, deque[int]] = LRUCache(_CHANNELS)

    def watch(self, channel_id: int) -> None:
        self._latest.setdefault(channel_id, deque(maxlen=BURYING_MESSAGES))

    def hear(self, channel_id: int, message_id: int) -> None:
        if channel_id in self._latest:
            self._latest[channel_id].append(message_id)

    def has_buried(self, channel_id: int, message_id: int) -> bool:
        return sum(said > message_id for said in self._latest.get(channel_id, ())) == BURYING_MESSAGES
