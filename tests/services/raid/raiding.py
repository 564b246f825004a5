"""Raid strikes played through the services, a calendar, and a Discord for daily posts."""

from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from engines.expedition import plan
from services.common import days
from services.post import Lost

MONDAY = 20_451
HOUR = 3600


@contextmanager
def calendar():
    """Gives a function that sets the day, counted from a Monday, and the hour."""
    clock = SimpleNamespace(time=lambda: clock.now)

    def move_to(day, hour=12):
        clock.now = (MONDAY + day) * days.DAY_SECONDS + round(hour * HOUR)

    move_to(0)
    with patch.object(days, "time", clock):
        yield move_to


async def solve_riddle(arcade, who):
    turn = await arcade.raids.riddle(who)
    return (await arcade.raids.open_door(who, turn.ticket, turn.riddle.answer)).blow


async def win_fight(arcade, who):
    sortie = await arcade.raids.fight(who)
    for action in plan(sortie.fight).actions:
        sortie = await arcade.raids.act(who, sortie.ticket, action)
    return sortie.blow


class Channels:
    """A courier whose channels outlive the bot. `faults` holds what befalls each server's next posts."""

    def __init__(self):
        self.posts, self.faults, self.lost = [], {}, {}

    def serves(self, _guild_id):
        return True

    def newest_message(self, _channel_id):
        return len(self.posts)

    async def has_arrived(self, bulletin):
        since = self.posts[bulletin.post.after_message_id :]
        return any((post.guild_id, post.day) == (bulletin.guild_id, bulletin.day) for post in since)

    async def send(self, bulletin):
        if why := self.lost.get(bulletin.post.channel_id):
            raise Lost(why)
        fault, arrives = self.faults.pop(bulletin.guild_id, (None, True))
        if arrives:
            self.posts.append(bulletin)
        if fault:
            raise fault

    def days_of(self, guild_id):
        return [post.day - MONDAY for post in self.posts if post.guild_id == guild_id]
