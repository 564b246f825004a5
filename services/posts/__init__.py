"""The daily post: when it is due, what it says, and sending it exactly once."""

from services.posts.bulletin import Bulletin, Winners
from services.posts.rounds import Courier, Lost, Refused, Undelivered
from services.posts.schedule import read_time
from services.posts.service import Posts
from storage.posts import DailyPost, Stop

__all__ = [
    "Bulletin",
    "Courier",
    "DailyPost",
    "Lost",
    "Posts",
    "Refused",
    "Stop",
    "Undelivered",
    "Winners",
    "read_time",
]
