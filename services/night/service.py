"""Opening a night, playing it, and moving it on. Every change holds its server, and does all that is due."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from cachetools import LRUCache

from engines.battle.monster import Element
from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.duel.rules import FIRST_RATING
from engines.night import matches, pace, rules, solo
from engines.night.solo import Deal
from engines.night.state import Format, Night, Presence, Stage
from engines.race.copying import mark_copiers
from engines.race.fitting import UNKNOWN_WPM
from engines.race.state import Race
from services.common import days
from services.common.caller import Caller, Ticket, new_game_id
from services.common.dealer import Dealer
from services.common.zones import zone_in
from services.leaderboard.entries import introduce
from services.night import booking, prizes
from services.night.booking import Plan
from services.race import usual_speed
from services.workers.threads import Threads
from storage.db.database import Database
from storage.db.transaction import Transaction
from storage.records import night as nights
from storage.records.duel.duels import RATINGS, Rating
from storage.records.night import NIGHTS, SavedNight

_RATING_FOR_A_WPM = 10
_HELD_UP_SECONDS = 60
_DEALS_KEPT = 1000


@dataclass(frozen=True, slots=True)
class NightView:
    """A night as it stands after a change."""

    saved: SavedNight
    dealt: Deal | None = None
    """Only while a mixed night is running."""

    @property
    def night(self) -> Night:
        return self.saved.night

    @property
    def announcement(self) -> int:
        """The latest that is due: 1 shortly before the start, then one for each round and for the end."""
        night = self.night
        if night.stage is Stage.LOBBY:
            return int(days.now() >= night.deadline - booking.REMINDER_SECONDS)
        return 2 + night.round + night.is_over

    def is_host(self, caller: Caller) -> bool:
        return caller.moderator or (caller.id == self.saved.host_id and not self.night.has_removed(caller.id))

    def check_host(self, caller: Caller) -> None:
        if self.night.is_over:
            raise Refusal(rules.OVER)
        if not self.is_host(caller):
            raise Refusal(msg("Only the host of this night, or a moderator, can do that."))


_Edit = Callable[[Night, int], Night]
"""Takes the night and the time."""


class Nights:
    def __init__(self, database: Database, dealer: Dealer, threads: Threads) -> None:
        self._database = database
        self._dealer = dealer
        self._threads = threads
        self._deals: LRUCache[int, Deal] = LRUCache(_DEALS_KEPT)
        self.on_change: Callable[[NightView], object] = lambda _: None
        """Called with each night that has been saved, other than by `open`."""

    async def open(self, caller: Caller, plan: Plan) -> NightView:
        """Open a lobby, with its host in it."""
        guild_id, start = caller.server, plan.start
        if plan.teams and plan.format is Format.DUELS:
            raise Refusal(msg("Teams are for the mixed and races formats. A duel is one against one."))
        if plan.is_weekly and start is None:
            raise Refusal(msg("A weekly night needs a time. Give one with at, such as friday 20:00."))
        strength = await self._strength(caller, plan.format)

        async def work(transaction: Transaction) -> SavedNight:
            booked = await nights.bookings(transaction.connection, guild_id)
            booking.check_room(booked, caller.channel_id, is_scheduled=start is not None)
            zone = await zone_in(transaction, guild_id)
            starts_at = days.time_on(start.day, zone, start.minute) if start else days.now() + pace.LOBBY
            night = rules.join(Night(plan.format, plan.teams, starts_at), caller.id, caller.name, strength)
            saved = SavedNight(night, new_game_id(), guild_id, caller.channel_id, caller.id, plan.role_id)
            if start:
                saved = replace(
                    saved, day=start.day, minute=start.minute, weeks_left=booking.EMPTY_WEEKS * plan.is_weekly
                )
            introduce(transaction, caller)
            transaction.put(NIGHTS, saved.id, saved)
            return saved

        return NightView(
            await self._database.change(
                work, players=[caller.id], servers=[guild_id], event_id=caller.event_id, alone=True
            )
        )

    async def look(self, caller: Caller, night_id: int) -> NightView:
        async with self._database.reading() as connection:
            saved = (await NIGHTS.load(connection, [night_id])).get(night_id)
        return await self._view(_found(saved, caller.server))

    async def in_channel(self, caller: Caller) -> NightView:
        """Return the night that is on in the caller's channel, or else the one that is scheduled."""
        async with self._database.reading() as connection:
            booked = await nights.bookings(connection, caller.server)
        here = [each for each in booked if each.channel_id == caller.channel_id]
        if not here:
            raise Refusal(msg("This channel has no game night. /night start opens one."))
        return await self.look(caller, min(here, key=lambda each: each.starts_at or 0).id)

    async def unclosed(self) -> list[NightView]:
        async with self._database.reading() as connection:
            return [NightView(saved) for saved in (await nights.unclosed(connection)).values()]

    async def join(self, caller: Caller, night_id: int) -> NightView:
        strength = await self._strength(caller, (await self.look(caller, night_id)).night.format)
        return await self._press(
            caller,
            night_id,
            lambda night, _: rules.join(night, caller.id, caller.name, strength),
            introduces=True,
        )

    async def leave(self, caller: Caller, night_id: int) -> NightView:
        return await self._press(caller, night_id, lambda night, _: rules.leave(night, caller.id))

    async def move(self, caller: Caller, ticket: Ticket, move: str) -> NightView:
        """Play a move. One from an old card changes nothing and is not refused, so the card is redrawn."""
        ticket.check_owner(caller.id)

        def edit(night: Night, now: int) -> Night:
            seat = night.seat_of(caller.id)
            if seat is None or rules.turn_of(night, seat) != ticket.turn:
                return night
            return rules.move(night, seat, move, dealt, now)

        dealt = self._deals.get(ticket.game)
        if dealt is None and move not in set(Element):  # the bot has been restarted
            dealt = (await self.look(caller, ticket.game)).dealt
        return await self._press(caller, ticket.game, edit)

    async def predict(self, caller: Caller, night_id: int, number: int, favourite: int) -> NightView:
        """Back a seat in the round with that number."""

        def edit(night: Night, _: int) -> Night:
            if night.round != number or night.is_over:
                return night
            return matches.predict(*rules.seat_watcher(night, caller.id, caller.name), favourite)

        return await self._press(caller, night_id, edit, introduces=True)

    async def start(self, caller: Caller, night_id: int) -> NightView:
        return await self._as_host(caller, night_id, rules.start)

    async def skip(self, caller: Caller, night_id: int, number: int, stage: Stage) -> NightView:
        """End the wait in that round and stage, if it is still going on."""
        return await self._as_host(
            caller,
            night_id,
            lambda night, now: (
                rules.skip(night, now) if (night.round, night.stage) == (number, stage) else night
            ),
        )

    async def remove(self, caller: Caller, night_id: int, player_id: int) -> NightView:
        def edit(night: Night, _: int) -> Night:
            seat, own = night.seat_of(player_id), night.seat_of(caller.id)
            if seat is None:
                raise Refusal(msg("They are not in this night."))
            if own is not None and not caller.moderator and rules.stands_in_the_way(night, seat, own):
                raise Refusal(
                    msg("Only a moderator can remove your own rival, or someone who is ahead of you.")
                )
            return rules.leave(night, player_id, Presence.REMOVED)

        return await self._as_host(caller, night_id, edit)

    async def stop(self, caller: Caller, night_id: int) -> NightView:
        return await self._as_host(caller, night_id, _stop)

    async def tick(self, saved: SavedNight) -> NightView:
        """Note that the bot is there, and do what is due."""
        return await self._change(saved.guild_id, saved.id, lambda night, _: night)

    async def begin_race(self, saved: SavedNight) -> NightView:
        return await self._in_race(saved, rules.begin_race)

    async def end_race(self, saved: SavedNight, race: Race) -> NightView:
        """Score the race of `saved`'s round. Those whom a leaderboard would not rank get nothing."""
        speeds = {
            player_id: max(race.points(racer), 1)
            for player_id, racer in mark_copiers(race).racers.items()
            if racer.hits and not (racer.is_inhuman or racer.is_copier)
        }
        return await self._in_race(saved, lambda night, now: rules.end_race(night, speeds, now))

    async def note_announced(self, saved: SavedNight, announcement: int) -> NightView:
        return await self._amend(saved, lambda latest: replace(latest, announced=announcement))

    async def note_card(self, saved: SavedNight, message_id: int) -> NightView:
        return await self._amend(saved, lambda latest: replace(latest, message_id=message_id))

    async def pay(self, saved: SavedNight) -> None:
        await self._database.change(partial(prizes.pay, seen=saved), alone=True)

    async def close(self, saved: SavedNight) -> NightView:
        """Note that nothing more is to be shown of a night. One that is not over is stopped."""
        return await self._amend(
            saved, lambda latest: replace(latest, night=_stop(latest.night, 0), is_closed=True)
        )

    async def _as_host(self, caller: Caller, night_id: int, edit: _Edit) -> NightView:
        (await self.look(caller, night_id)).check_host(caller)
        return await self._press(caller, night_id, edit)

    async def _in_race(self, saved: SavedNight, edit: _Edit) -> NightView:
        def if_racing(night: Night, now: int) -> Night:
            return edit(night, now) if rules.is_racing(night) and night.round == saved.night.round else night

        return await self._change(saved.guild_id, saved.id, if_racing)

    async def _press(
        self, caller: Caller, night_id: int, edit: _Edit, *, introduces: bool = False
    ) -> NightView:
        return await self._change(
            caller.server, night_id, edit, caller.event_id, caller if introduces else None
        )

    async def _change(
        self,
        guild_id: int,
        night_id: int,
        edit: _Edit,
        event_id: int | None = None,
        newcomer: Caller | None = None,
    ) -> NightView:
        async def work(transaction: Transaction) -> list[SavedNight]:
            before, now = _found(await transaction.get(NIGHTS, night_id), guild_id), days.now()
            night = rules.advance(edit(rules.give_back_lost_time(before.night, now), now), now)
            after, follows = replace(before, night=night, version=before.version + 1), None
            if before.day and before.night.stage is Stage.LOBBY and night.stage is not Stage.LOBBY:
                if night.is_running and booking.is_held_up(
                    before, await nights.bookings(transaction.connection, guild_id)
                ):
                    if event_id:
                        raise Refusal(booking.BUSY)
                    after = replace(after, night=replace(before.night, deadline=now + _HELD_UP_SECONDS))
                else:
                    follows = booking.next_week(before, night.stage, await zone_in(transaction, guild_id))
            if newcomer:
                introduce(transaction, newcomer)
            changed = [after, follows] if follows else [after]
            for saved in changed:
                transaction.put(NIGHTS, saved.id, saved)
            return changed

        players, reads = [newcomer.id] if newcomer else [], [(NIGHTS, night_id)]
        changed = await self._database.change(
            work, players=players, servers=[guild_id], event_id=event_id, reads=reads
        )
        view, *_ = [await self._publish(saved) for saved in changed]
        return view

    async def _amend(self, seen: SavedNight, amend: Callable[[SavedNight], SavedNight]) -> NightView:
        async def work(transaction: Transaction) -> SavedNight:
            before = _found(await transaction.get(NIGHTS, seen.id), seen.guild_id)
            after = replace(amend(before), version=before.version + 1)
            transaction.put(NIGHTS, seen.id, after)
            return after

        return await self._publish(
            await self._database.change(work, servers=[seen.guild_id], reads=[(NIGHTS, seen.id)])
        )

    async def _publish(self, saved: SavedNight) -> NightView:
        view = await self._view(saved)
        self.on_change(view)
        return view

    async def _view(self, saved: SavedNight) -> NightView:
        if saved.night.format is not Format.MIXED or not saved.night.is_running:
            return NightView(saved)
        if saved.id not in self._deals:
            seed = self._dealer.seed("night", saved.id)
            self._deals[saved.id] = await self._threads.run(solo.deal, seed, saved.guild_id)
        return NightView(saved, self._deals[saved.id])

    async def _strength(self, caller: Caller, kind: Format) -> int:
        """Return a figure for the player's past results in the games of that format."""
        key = (caller.server, caller.id)
        async with self._database.reading() as connection:
            rating = (await RATINGS.load(connection, [key])).get(key, Rating()).rating
            wpm = await usual_speed(connection, caller.id) or UNKNOWN_WPM
        by_duels, by_races = rating - FIRST_RATING, round(_RATING_FOR_A_WPM * wpm)
        return {Format.DUELS: by_duels, Format.RACES: by_races, Format.MIXED: by_duels + by_races}[kind]


def _found(saved: SavedNight | None, guild_id: int) -> SavedNight:
    if saved is None or saved.guild_id != guild_id:
        raise Refusal(rules.OVER)
    return saved


def _stop(night: Night, _now: int) -> Night:
    return night if night.is_over else replace(night, stage=Stage.STOPPED)
