"""Starting, playing and showing a player's expeditions: their own, and the day's."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from random import Random

from engines.common.errors import Refusal
from engines.common.messages import NOTHING, Message, join, msg
from engines.expedition import (
    DEALS,
    FIGHTS,
    Move,
    Route,
    Run,
    TurnReport,
    advice,
    daily_run,
    forfeit,
    fresh_route,
    play,
)
from engines.expedition.run import check_running
from engines.season.points import FOR_AN_EXPEDITION_FIGHT, Earning, Pursuit
from services import daily
from services.common.achievements import Earned, award, expedition_feats
from services.common.caller import Caller, Ticket, new_game_id
from services.common.dealer import Dealer, check_seed
from services.common.zones import read_today
from services.daily import check_hints_allowed
from services.expedition.growth import News, career_in, grow, read_career
from services.leaderboard.boards import DAILY_EXPEDITION, EXPEDITIONS, FIRST_EXPEDITIONS, Leaderboard
from services.leaderboard.entries import introduce, rank, remember
from services.workers.threads import MAX_THREAD_JOBS, Threads
from storage.db.database import Database
from storage.db.transaction import Transaction
from storage.records.battle import CHAMPIONS, SavedChampion
from storage.records.expedition.runs import RUNS, Outing, SavedRun
from storage.records.leaderboard import Standing

_BEGINS = {Outing.OWN: "/battle start mode:expedition", Outing.DAILY: "/daily"}


@dataclass(frozen=True, slots=True)
class ExpeditionView:
    """An expedition as it stands after a command, with all that its card shows."""

    run: Run
    ticket: Ticket
    outing: Outing
    ranked: bool
    champion_name: str | None = None
    report: TurnReport | None = None
    note: Message = NOTHING
    news: News | None = None
    """Only from the move that ended the run, like `earned`."""
    earned: Earned = ()
    day: int | None = None

    @property
    def has_stakes(self) -> bool:
        """Whether giving up would throw away a move or the day's try."""
        return not self.run.outcome and self.run.fight is not None

    @property
    def small_print(self) -> Message:
        route = self.run.route
        if self.outing is Outing.DAILY:
            facts = [msg("Daily expedition")]
        else:
            facts = [msg("Rank {rank}", rank=route.rank)]
            # With the seed, a second account could scout a ranked run. An ending explains it apart.
            if not (self.ranked or self.run.outcome) and route.is_current:
                facts.append(msg("Seed {seed}", seed=route.seed))
        return join(" · ", [*facts, None if self.ranked else msg("Unranked")])


@dataclass(frozen=True, slots=True)
class Step:
    """What a command makes of a saved run."""

    saved: SavedRun
    report: TurnReport | None = None
    note: Message = NOTHING


Change = Callable[[Transaction, SavedRun | None], Awaitable[Step]]


class Expeditions:
    def __init__(self, database: Database, rng: Random, dealer: Dealer, threads: Threads) -> None:
        self._database = database
        self._rng = rng
        self._dealer = dealer
        self._threads = threads

    async def start(
        self,
        caller: Caller,
        ticket: Ticket | None = None,
        *,
        seed: int | None = None,
        rank: int | None = None,
    ) -> ExpeditionView:
        """Set out at the hardest rank that is open, unless `rank` or a friend's `seed` says otherwise.

        A run that is under way is shown instead, unless it is untouched and another was asked for.
        """
        if seed is not None:
            check_seed(seed)
            if rank is not None:
                raise Refusal(msg("A seed has its own rank, so give one or the other."))
        deal = self._rng.choice(DEALS)

        async def begin(transaction: Transaction, saved: SavedRun | None) -> Step:
            if saved and not saved.run.outcome:
                if seed in (None, saved.run.route.seed) and rank in (None, saved.run.route.rank):
                    return Step(saved)
                if saved.run.presses:
                    return Step(saved, note=msg("Finish this expedition first, or give it up."))
            if seed is not None:
                return Step(SavedRun(new_game_id(), Run(Route.of(seed)), ranked=False))
            career = await career_in(transaction, caller.id)
            top = career.growth.open_rank
            if rank is not None and not 1 <= rank <= top:
                raise Refusal(
                    msg("The hardest rank open to you is {rank}. Win it to open the next.", rank=top)
                )
            route = fresh_route(deal, rank or top, career.level, saved.run.route if saved else None)
            return Step(SavedRun(new_game_id(), Run(route)))

        return await self._change(caller, Outing.OWN, ticket, begin)

    async def start_near(self, caller: Caller, rank: int) -> ExpeditionView:
        """Start a run at that rank, or at the hardest that is open to the caller."""
        async with self._database.reading() as connection:
            career = await read_career(connection, caller.id)
        return await self.start(caller, rank=min(rank, career.growth.open_rank))

    async def start_daily(self, caller: Caller) -> ExpeditionView:
        """Use today's try at the daily expedition, or go back to it."""
        day = await read_today(self._database, caller)

        async def begin(transaction: Transaction, saved: SavedRun | None) -> Step:
            if saved and saved.day == day:
                return Step(saved)
            if saved and not saved.run.outcome and daily.is_open_daily(saved.day):
                return Step(
                    saved, note=msg("Finish this one first. It counts for the date on which it began.")
                )
            await daily.claim_try(transaction, caller, day, DAILY_EXPEDITION)
            note = NOTHING
            if saved and not saved.run.outcome:
                await _finish(transaction, caller, replace(saved, run=forfeit(saved.run)))
                note = msg("Your last daily expedition was scored as it stood.")
            return Step(SavedRun(new_game_id(), daily_run(self._dealer.daily_seed(day)), day=day), note=note)

        return await self._change(caller, Outing.DAILY, None, begin)

    async def play(
        self, caller: Caller, outing: Outing, move: Move, ticket: Ticket | None = None
    ) -> ExpeditionView:
        return await self._change(caller, outing, ticket, playing(lambda _: move))

    async def forfeit(self, caller: Caller, outing: Outing, ticket: Ticket | None = None) -> ExpeditionView:
        return await self._change(caller, outing, ticket, giving_up)

    async def hint(
        self, caller: Caller, outing: Outing, ticket: Ticket | None = None
    ) -> tuple[ExpeditionView, advice.ExpeditionHint]:
        """Unrank the run, and only then work out its hint."""

        async def unrank(_: Transaction, saved: SavedRun | None) -> Step:
            saved = _running(saved)
            check_hints_allowed(saved.day)
            return Step(replace(saved, ranked=False))

        self._threads.check_room(MAX_THREAD_JOBS, caller.origin)
        view = await self._change(caller, outing, ticket, unrank)
        hint = await self._threads.run(advice.hint, view.run, caller.origin)
        why = join("\n", [hint.why, msg("A hinted expedition is left off the rankings.")])
        return view, hint._replace(why=why)

    async def status(self, caller: Caller, outing: Outing, ticket: Ticket | None = None) -> ExpeditionView:
        async with self._database.reading() as connection:
            saved = (await RUNS.load(connection, [caller.id])).get(caller.id, {}).get(outing)
            owner = (await CHAMPIONS.load(connection, [caller.id])).get(caller.id, SavedChampion())
        _check(caller, ticket, outing, saved)
        return _scene(caller, owner, Step(_found(saved)))

    async def is_under_way(self, caller: Caller, outing: Outing) -> bool:
        async with self._database.reading() as connection:
            saved = (await RUNS.load(connection, [caller.id])).get(caller.id, {}).get(outing)
        return saved is not None and not saved.run.outcome

    async def _change(
        self, caller: Caller, outing: Outing, ticket: Ticket | None, change: Change
    ) -> ExpeditionView:
        return await self._database.change(
            lambda transaction: apply(transaction, caller, outing, change, ticket),
            players=[caller.id],
            event_id=caller.event_id,
            reads=[(CHAMPIONS, caller.id), (RUNS, caller.id)],
        )


def board_of(run: Run) -> Leaderboard:
    """Return the board for a run of the player's own. One from an earlier deal is ranked among its like."""
    return EXPEDITIONS if run.route.is_current else FIRST_EXPEDITIONS


def playing(choose: Callable[[Run], Move]) -> Change:
    async def change(_: Transaction, saved: SavedRun | None) -> Step:
        saved = _running(saved)
        run, report = play(saved.run, choose(saved.run))
        return Step(replace(saved, run=run), report)

    return change


async def giving_up(_: Transaction, saved: SavedRun | None) -> Step:
    saved = _running(saved)
    return Step(replace(saved, run=forfeit(saved.run)))


async def apply(
    transaction: Transaction, caller: Caller, outing: Outing, change: Change, ticket: Ticket | None = None
) -> ExpeditionView:
    """Save a change, and make this the battle that the caller's next /battle command acts on."""
    runs = await transaction.get(RUNS, caller.id) or {}
    before = runs.get(outing)
    _check(caller, ticket, outing, before)
    step = await change(transaction, before)
    owner = await transaction.get(CHAMPIONS, caller.id) or SavedChampion()
    transaction.put(RUNS, caller.id, {**runs, outing: step.saved})
    champion = step.saved.run.champion if outing is Outing.OWN else None
    transaction.put(CHAMPIONS, caller.id, replace(owner, in_hand=outing).leading(champion))
    view = _scene(caller, owner, step)
    if step.saved is before or not step.saved.run.outcome:
        return view
    news, earned = await _finish(transaction, caller, step.saved)
    note = await daily.late_note_in(transaction, caller, step.saved.day)
    return replace(view, news=news, earned=earned, note=note)


async def _finish(transaction: Transaction, caller: Caller, saved: SavedRun) -> tuple[News, Earned]:
    """Reward an ended run. All earn experience, and ranked ones reach the boards and achievements."""
    run = saved.run
    news = await grow(transaction, caller.id, run)
    if not saved.ranked:
        return news, ()
    earned = await award(transaction, caller.id, expedition_feats(run, news.after.bestiary))
    if saved.day is not None:
        introduce(transaction, caller)
        result = Standing(caller.id, run.score, 1)
        earned += await daily.finish_try(
            transaction,
            caller.guild_id,
            result,
            saved.day,
            DAILY_EXPEDITION,
            len(run.cleared) / FIGHTS,
            expedition_paths="".join(path.value for path in run.cleared),
        )
    elif run.score:
        introduce(transaction, caller)
        result = Standing(caller.id, run.score, run.turns)
        remember(transaction, board_of(run), result)
        earning = Earning(Pursuit.BATTLE, FOR_AN_EXPEDITION_FIGHT * len(run.cleared))
        earned += await rank(transaction, caller.guild_id, board_of(run), result, earning)
    return news, earned


def _check(caller: Caller, ticket: Ticket | None, outing: Outing, saved: SavedRun | None) -> None:
    if ticket is None:
        return
    ticket.check_owner(caller.id)
    current = _ticket(caller, saved) if saved else None
    if saved and ticket != current:
        check_running(saved.run)  # so that a second tap on the last blow is not sent to start a new run
    ticket.check_current(current, _BEGINS[outing])


def _found(saved: SavedRun | None) -> SavedRun:
    if saved is None:
        raise Refusal(msg("You have no expedition running. Begin one with /battle start mode:expedition."))
    return saved


def _running(saved: SavedRun | None) -> SavedRun:
    saved = _found(saved)
    check_running(saved.run)
    return saved


def _ticket(caller: Caller, saved: SavedRun) -> Ticket:
    return Ticket(caller.id, saved.id, saved.run.presses)


def _scene(caller: Caller, owner: SavedChampion, step: Step) -> ExpeditionView:
    saved = step.saved
    ticket, name = _ticket(caller, saved), owner.champion_name
    return ExpeditionView(
        saved.run, ticket, saved.outing, saved.ranked, name, step.report, step.note, day=saved.day
    )
