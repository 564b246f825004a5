"""Starting, playing and showing a player's battle."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from engines.battle import advice
from engines.battle.character import read_name
from engines.battle.dealer import deal_puzzle
from engines.battle.puzzle import POINTS_AT_PAR, AnyBattle, Puzzle, play
from engines.battle.rules import OVER, Event, Mode, Move, Outcome, deal
from engines.common.errors import Refusal
from engines.common.messages import NOTHING, Message, join, msg
from engines.season.points import FOR_A_LOSS, FOR_A_WIN, Earning, Pursuit
from services import daily
from services.common.achievements import Achievement, Earned, award, battle_feats
from services.common.caller import Caller, Ticket, new_game_id
from services.common.dealer import MAX_SEED, Dealer, check_seed
from services.common.zones import read_today
from services.daily import check_hints_allowed, is_open_daily
from services.leaderboard.boards import CLASSIC, DAILY_PUZZLE, PUZZLES
from services.leaderboard.entries import introduce, rank, remember
from services.workers.threads import MAX_THREAD_JOBS, Threads
from storage.db.database import Database
from storage.db.transaction import Transaction
from storage.records.battle import CHAMPIONS, SavedBattle, SavedChampion, Slot
from storage.records.leaderboard import Standing

NO_BATTLE = msg("You have no battle running. Begin one with /battle start.")
_IN_A_BATTLE = msg("You are already in a battle. /battle forfeit gives it up.")
_IN_THE_DAILY = msg("Finish this daily puzzle first. Giving it up would spend its only try, for 0 points.")
_VERDICT_WITHHELD = msg("The best line stays secret until the day is over in every time zone.")
_SEASON_POINTS = {Outcome.WON: FOR_A_WIN, Outcome.LOST: FOR_A_LOSS, Outcome.FORFEITED: 0}
_RANDOM_SEEDS = range(1, MAX_SEED)
"""Too many to search for the one that deals a given card."""
_SHORT_BATTLE = 60
"""Up to this many moves, a verdict costs the event loop less than a millisecond or two."""


@dataclass(frozen=True, slots=True)
class BattleView:
    """A battle as it stands after a command, with all that its card shows."""

    battle: AnyBattle
    ticket: Ticket
    champion_name: str | None = None
    ranked: bool = True
    day: int | None = None
    events: tuple[Event, ...] = ()
    note: Message = NOTHING
    earned: Earned = ()
    verdict: advice.BattleVerdict | None = None

    @property
    def has_stakes(self) -> bool:
        """Whether giving up would throw away a move or the day's try."""
        return not self.battle.outcome and (bool(self.battle.moves) or self.day is not None)


@dataclass(frozen=True, slots=True)
class _Step:
    saved: SavedBattle
    events: tuple[Event, ...] = ()
    note: Message = NOTHING


_Change = Callable[[SavedChampion], _Step]


class Battles:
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
        mode: Mode | None = None,
        seed: int | None = None,
    ) -> BattleView:
        """Deal a battle: classic unless `mode` or `seed` asks for a puzzle.

        One of that mode that is still running is shown instead. With no mode, so is the one touched last.
        """
        if seed is not None:
            if mode is Mode.CLASSIC:
                raise Refusal(
                    msg("Only a puzzle or an expedition has a seed. Leave the seed out, or change the mode.")
                )
            check_seed(seed)
            mode = Mode.PUZZLE
        puzzle = None
        if mode is Mode.PUZZLE:
            puzzle = await self._deal_puzzle(
                caller, self._rng.choice(_RANDOM_SEEDS) if seed is None else seed
            )

        def begin(champion: SavedChampion) -> _Step:
            saved = _running(champion.latest) if mode is None else None
            saved = saved or _running(champion.in_slot(Slot.PUZZLE if puzzle else Slot.CLASSIC))
            if saved and not (puzzle and _gives_way(saved, seed)):
                return _Step(saved, note=_IN_A_BATTLE if saved.day is None else _IN_THE_DAILY)
            return _Step(SavedBattle(new_game_id(), puzzle or deal(self._rng), ranked=seed is None))

        return await self._change(caller, ticket, begin)

    async def start_daily(self, caller: Caller) -> BattleView:
        """Use today's try at the daily puzzle, or go back to it."""
        day = await read_today(self._database, caller)
        puzzle = await self._deal_puzzle(caller, self._dealer.daily_seed(day))

        def begin(champion: SavedChampion) -> _Step:
            if saved := _running(champion.in_slot(Slot.DAILY)):
                return _Step(saved, note=NOTHING if saved.day == day else _IN_THE_DAILY)
            return _Step(SavedBattle(new_game_id(), puzzle, day=day))

        return await self._change(caller, None, begin)

    async def play(self, caller: Caller, move: Move, ticket: Ticket | None = None) -> BattleView:
        return await self._change(caller, ticket, partial(self._play, move))

    async def play_in(self, transaction: Transaction, caller: Caller, move: Move) -> BattleView:
        """Like `play`, inside the caller's own transaction. The turn has yet to be `judged`."""
        return await _apply(transaction, caller, None, partial(self._play, move))

    async def hint(self, caller: Caller, ticket: Ticket | None = None) -> advice.BattleHint:
        """Unrank the battle, and only then work out its hint."""

        def unrank(champion: SavedChampion) -> _Step:
            saved = _running(champion.latest)
            if saved is None:
                raise Refusal(NO_BATTLE)
            check_hints_allowed(saved.day)
            return _Step(replace(saved, ranked=False))

        self._threads.check_room(MAX_THREAD_JOBS, caller.origin)
        shown = await self._change(caller, ticket, unrank)
        hint = await self._threads.run(advice.hint, shown.battle, caller.origin)
        return replace(hint, why=join("\n", [hint.why, msg("A hinted battle is left off the rankings.")]))

    async def status(self, caller: Caller, ticket: Ticket | None = None) -> BattleView:
        """Return the ticket's battle or, with no ticket, the one touched last."""
        if ticket:
            ticket.check_owner(caller.id)
        async with self._database.reading() as connection:
            champion = (await CHAMPIONS.load(connection, [caller.id])).get(caller.id, SavedChampion())
        saved = _ticketed(caller, ticket, champion) if ticket else champion.latest
        if saved is None:
            raise Refusal(NO_BATTLE)
        return await self.judged(caller, _turn(caller, champion, _Step(saved)))

    async def name_champion(self, caller: Caller, text: str) -> Message:
        """Name every champion of this player, or with no text stop doing so. Returns the reply."""
        name = read_name(text)

        async def work(transaction: Transaction) -> Earned:
            champion = await transaction.get(CHAMPIONS, caller.id) or SavedChampion()
            transaction.put(CHAMPIONS, caller.id, replace(champion, champion_name=name))
            return await award(transaction, caller.id, {Achievement.NAMESAKE: bool(name)})

        earned = await self._database.change(work, players=[caller.id], event_id=caller.event_id)
        reply = (
            msg("Your champion is now called {name}.", name=name)
            if name
            else msg("Your champion no longer has a name.")
        )
        return join("\n\n", [reply, *(won.announcement for won in earned)])

    def _play(self, move: Move, champion: SavedChampion) -> _Step:
        saved = _running(champion.latest)
        if saved is None:
            if move is not Move.ATTACK:
                raise Refusal(NO_BATTLE)
            saved = _running(champion.in_slot(Slot.CLASSIC)) or SavedBattle(new_game_id(), deal(self._rng))
        battle, events = play(saved.battle, move)
        return _Step(SavedBattle(saved.id, battle, saved.ranked, saved.day), events)

    async def _change(self, caller: Caller, ticket: Ticket | None, change: _Change) -> BattleView:
        if ticket:
            ticket.check_owner(caller.id)
        work = partial(_apply, caller=caller, ticket=ticket, change=change)
        shown = await self._database.change(
            work, players=[caller.id], event_id=caller.event_id, reads=[(CHAMPIONS, caller.id)]
        )
        return await self.judged(caller, shown)

    async def judged(self, caller: Caller, shown: BattleView) -> BattleView:
        """Add the verdict to a battle that is over. It is worked out after the commit."""
        if not shown.battle.outcome:
            return shown
        if is_open_daily(shown.day):
            return replace(shown, note=join(" ", [shown.note, _VERDICT_WITHHELD]))
        if len(shown.battle.moves) <= _SHORT_BATTLE:
            return replace(shown, verdict=advice.verdict(shown.battle))
        return replace(shown, verdict=await self._threads.run(advice.verdict, shown.battle, caller.origin))

    async def _deal_puzzle(self, caller: Caller, seed: int) -> Puzzle:
        self._threads.check_room(MAX_THREAD_JOBS, caller.origin)
        return await self._threads.run(deal_puzzle, seed, caller.origin)


async def _apply(
    transaction: Transaction, caller: Caller, ticket: Ticket | None, change: _Change
) -> BattleView:
    champion = await transaction.get(CHAMPIONS, caller.id) or SavedChampion()
    if ticket:
        champion = champion.turning_to(_ticketed(caller, ticket, champion))
    step = change(champion)
    transaction.put(CHAMPIONS, caller.id, champion.turning_to(step.saved))
    if step.saved.battle.outcome:
        step = replace(step, note=await daily.late_note_in(transaction, caller, step.saved.day))
    return _turn(caller, champion, step, await _keep_score(transaction, caller, champion, step.saved))


def _ticketed(caller: Caller, ticket: Ticket, champion: SavedChampion) -> SavedBattle:
    """Return the battle that a button was made for, or refuse if it has moved on."""
    by_id = {saved.id: saved for saved in champion.battles}
    saved = by_id.get(ticket.game, champion.latest)
    current = _ticket(caller, saved) if saved else None
    if saved and saved.battle.outcome and ticket != current:
        raise Refusal(OVER)  # /battle start would not show it, but deal another
    ticket.check_current(current, "/battle start")
    return by_id[ticket.game]


def _running(saved: SavedBattle | None) -> SavedBattle | None:
    return saved if saved and not saved.battle.outcome else None


async def _keep_score(
    transaction: Transaction, caller: Caller, before: SavedChampion, saved: SavedBattle
) -> Earned:
    """Claim a daily try as it begins, and rank a battle as it ends. Each ending passes here once."""
    battle = saved.battle
    if saved.day is not None and all(earlier.id != saved.id for earlier in before.battles):
        await daily.claim_try(transaction, caller, saved.day, DAILY_PUZZLE)
    if not (battle.outcome and saved.ranked):
        return ()
    if isinstance(battle, Puzzle):
        board, result = PUZZLES, Standing(caller.id, battle.points, 1)
    else:
        board, result = CLASSIC, Standing(caller.id, int(battle.outcome is Outcome.WON), 1)
    introduce(transaction, caller)
    remember(transaction, board, result)
    earned = await award(transaction, caller.id, battle_feats(battle))
    if saved.day is None:
        earning = Earning(Pursuit.BATTLE, _SEASON_POINTS[battle.outcome])
        return earned + await rank(transaction, caller.guild_id, board, result, earning)
    merit = result.points / POINTS_AT_PAR
    return earned + await daily.finish_try(
        transaction, caller.guild_id, result, saved.day, DAILY_PUZZLE, merit
    )


def _gives_way(saved: SavedBattle, seed: int | None) -> bool:
    """Return whether another puzzle may replace this one: it must be untouched and unranked."""
    battle = saved.battle
    return isinstance(battle, Puzzle) and not (saved.ranked or battle.moves) and seed != battle.seed


def _ticket(caller: Caller, saved: SavedBattle) -> Ticket:
    return Ticket(caller.id, saved.id, len(saved.battle.moves))


def _turn(caller: Caller, champion: SavedChampion, step: _Step, earned: Earned = ()) -> BattleView:
    saved, name = step.saved, champion.champion_name
    ticket = _ticket(caller, saved)
    return BattleView(saved.battle, ticket, name, saved.ranked, saved.day, step.events, step.note, earned)
