"""Fourteen days on three servers, with the bot killed on most of them.

The test keeps its own account of who played and what each strike should deal, and holds the bot to it.
"""

import asyncio
from collections import Counter, defaultdict
from dataclasses import replace
from unittest.mock import patch

import pytest

from engines.battle.rules import Move
from engines.raid.rules import Strike
from services.arcade import open_arcade
from services.expedition import read_career
from services.leaderboard.boards import DAILY_PUZZLE, RAID
from services.raid import spoils
from storage.db.errors import Unavailable
from tests.services.playing import PLAYER, play_best
from tests.services.raid.raiding import MONDAY, Channels, calendar, solve_riddle, win_fight

BUSY, LONE, FADING = 1, 2, 3
MEMBERS = {
    guild_id: [
        replace(PLAYER, id=10 * guild_id + n, name=f"member {guild_id}.{n}", guild_id=guild_id)
        for n in range(size)
    ]
    for guild_id, size in ((BUSY, 3), (LONE, 1), (FADING, 2))
}
PLAYS_ON = {BUSY: range(14), LONE: [0, 1, 2, 4, 5, 7, 8, 9, 10, 11, 12], FADING: [0, 1, 11]}
KILLS = {
    1: (BUSY, True),
    2: (LONE, False),
    4: (FADING, True),
    7: (BUSY, False),
    9: (LONE, True),
    12: (FADING, False),
}
"""By day: in the middle of whose post, and whether it had reached Discord."""
DOWN_ALL_DAY = 6


def hour_of_play(day):
    return 20 - day / 2


class Account:
    def __init__(self):
        self.players, self.winner = defaultdict(list), {}
        self.dealt, self.bosses, self.taken = defaultdict(Counter), {}, Counter()
        self.strikers = defaultdict(set)
        self.falls = []
        self.last_try, self.own_streak = {}, Counter()

    def streak(self, guild_id, day):
        """As of that morning's post."""
        last = self.last_try.get(MEMBERS[guild_id][0], -9)
        return self.own_streak[MEMBERS[guild_id][0]] if self.is_in_grace(last, day) else 0

    @staticmethod
    def is_in_grace(last, day):
        return 24 * (day - last) + 9.2 - hour_of_play(last) < 48

    def note_try(self, who, day):
        """Each day's play is a little earlier than the last, so one missed day is under 48 hours."""
        holds = who in self.last_try and day - self.last_try[who] <= 2
        self.last_try[who], self.own_streak[who] = day, self.own_streak[who] * holds + 1

    async def strike(self, arcade, who, day, kind):
        """Every strike is made at full power."""
        week, weak_to = (who.guild_id, day // 7), (await arcade.raids.look(who)).weak_to
        blow = await (win_fight if kind is Strike.FIGHT else solve_riddle)(arcade, who)
        damage, boss = 200 if kind is weak_to else 100, (*week, blow.raid.tier)
        self.dealt[week][who.name] += damage
        self.taken[boss] += damage
        self.strikers[boss].add(who)
        self.bosses[boss] = blow.raid
        assert blow.raid.hp == max(blow.raid.max_hp - self.taken[boss], 0)

    async def play(self, arcade, guild_id, day):
        """One member, in turn, solves the daily puzzle, and the rest give it up. All of them strike."""
        members = MEMBERS[guild_id]
        self.players[guild_id, day], self.winner[guild_id, day] = members, members[day % len(members)]
        for who in members:
            turn = await arcade.battles.start_daily(who)
            if who is self.winner[guild_id, day]:
                await play_best(arcade, who, turn)
            else:
                await arcade.battles.play(who, Move.FORFEIT)
            self.note_try(who, day)
            assert (await arcade.daily.today(who)).streak.length == self.own_streak[who]
            for kind in (Strike.TALE, Strike.FIGHT) if who is members[0] and day % 2 else (Strike.TALE,):
                await self.strike(arcade, who, day, kind)

    def check(self, post):
        guild_id, day = post.guild_id, post.day - MONDAY
        yesterday = self.players[guild_id, day - 1]
        assert (post.played, post.streak) == (len(yesterday), self.streak(guild_id, day))
        winners = [(DAILY_PUZZLE, (self.winner[guild_id, day - 1].name,))] if yesterday else []
        assert [(won.board, won.names) for won in post.winners] == winners
        assert post.raid.hp == post.raid.max_hp - self.taken[guild_id, day // 7, post.raid.tier]
        if day == 7:
            assert post.last_bosses == [raid for key, raid in self.bosses.items() if key[:2] == (guild_id, 0)]
            assert post.raid.boss is not post.last_bosses[0].boss
            assert [won.board for won in post.champions] == [DAILY_PUZZLE, RAID]
            assert post.champions[1].names == (self.dealt[guild_id, 0].most_common(1)[0][0],)
        else:
            assert (post.champions, post.last_bosses) == ((), ())


async def kill_in_mid_post(database_url, channels, victim, arrives):
    """Nothing of the round runs after that moment, though other servers' posts are on their way too."""
    send = channels.send

    async def send_and_die(bulletin):
        if arrives or bulletin.guild_id != victim:
            await send(bulletin)
        if bulletin.guild_id == victim:
            sending.cancel()
            await asyncio.Event().wait()

    async with open_arcade(database_url) as arcade:
        with pytest.MonkeyPatch.context() as dying:
            dying.setattr(channels, "send", send_and_die)
            sending = asyncio.create_task(arcade.posts.send_due(channels))
            await asyncio.wait([sending])
    assert sending.cancelled()


async def die_before_paying(*_, **__):
    """The last blow is saved, and the spoils are left to the next start."""
    raise Unavailable


async def test_fourteen_days(database_url):
    channels, account = Channels(), Account()
    with calendar() as move_to:
        for day in (day for day in range(14) if day != DOWN_ALL_DAY):
            seen = len(channels.posts)
            move_to(day, 9)
            if day in KILLS:
                await kill_in_mid_post(database_url, channels, *KILLS[day])
            async with open_arcade(database_url) as arcade:
                arcade.raids.on_fall = account.falls.append
                await arcade.tidy()
                await arcade.raids.pay_what_is_owed()
                for hour in (9.001, 9.1, 9.2):
                    move_to(day, hour)
                    await arcade.posts.send_due(channels)
                for post in channels.posts[seen:]:
                    account.check(post)
                move_to(day, hour_of_play(day))
                with patch.object(spoils, "pay", die_before_paying if day < 7 else spoils.pay):
                    for guild_id, members in MEMBERS.items():
                        if day == 0:
                            await arcade.posts.turn_on(members[0], 50 + guild_id, 9 * 60, None)
                        if day in PLAYS_ON[guild_id]:
                            await account.play(arcade, guild_id, day)

    every_day = [day for day in range(1, 14) if day != DOWN_ALL_DAY]
    assert channels.days_of(BUSY) == channels.days_of(LONE) == every_day
    assert channels.days_of(FADING) == [1, 2, 3, 4, 5, 7, 8, 12, 13]
    won = [boss for boss, raid in account.bosses.items() if not raid.hp]
    assert Counter(fall.guild_id for fall in account.falls) == Counter(guild_id for guild_id, *_ in won)
    assert [account.own_streak[members[0]] for members in MEMBERS.values()] == [13, 11, 1]
    assert (LONE, 0, 1) in won
    assert (FADING, 0, 1) not in won
    async with open_arcade(database_url) as arcade, arcade._database.reading() as connection:
        for who in (who for members in MEMBERS.values() for who in members):
            trophies = (await read_career(connection, who.id)).trophies
            assert sum(trophy.times for trophy in trophies) == sum(
                who in account.strikers[boss] for boss in won
            )
