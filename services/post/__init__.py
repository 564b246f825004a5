"""The daily post: when it is due, what it says, and sending it exactly once."""

from services.post.bulletin import Bulletin, Winners
from services.post.rounds import Courier, Lost, Refused, Undelivered
from services.post.schedule import Schedule, read_time
from services.post.service import Posts, keep_its_moment
from storage.records.post import DailyPost, Stop
