"""Starting, playing and showing a player's battle."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from engines.battle import advice
from engines.battle.character import read_name
from engines.battle.dealer import deal_puzzle
from engines.battle.puzzle import AnyBattle, Puzzle, play
from engines.battle.rules import OVER, Event, Mode, Move, Outcome, deal
from engines.errors import Refusal
from engines.wording import join, msg
from services import daily, days
from services.achievements import Achievement, Earned, award, battle_feats
from services.caller import Caller, Ticket, new_game_id
from services.dealer import Dealer
from services.rankings.boards import CLASSIC, DAILY_PUZZLE, PUZZLES
from services.rankings.entries import introduce, rank, remember
from services.solver import Solver
from storage.battles import BATTLERS, Battler, SavedBattle, Slot
from storage.database import Database
from storage.rankings import Standing
from storage.transaction import Transaction

NO_BATTLE = msg("You have no battle running. Begin one with /battle start.")
MAX_SEED = 2**53 - 1
"""The largest whole number that Discord lets a player type."""
MAX_THINKING = 200
_NO_DAILY_HINT = msg("A daily game gives no hint until its day is over.")
_IN_A_BATTLE = msg("You are already in a battle. /battle forfeit gives it up.")
_IN_THE_DAILY = msg("Finish this daily puzzle first. Giving it up would spend its only try, for 0 points.")
_VERDICT_WITHHELD = msg("The best line stays secret until the day is over.")
_RANDOM_SEEDS = range(1, MAX_SEED)
"""Too many to search for the one that deals a given card."""
_SHORT_BATTLE = 60
"""Up to this many moves, a verdict costs the event loop less than a millisecond or two."""


@dataclass(frozen=True, slots=True)
class Turn:
    """A battle as it stands after a command, with all that its card shows."""

    battle: AnyBattle
    ticket: Ticket
    champion_name: str | None = None
    ranked: bool = True
    day: int | None = None
    events: tuple[Event, ...] = ()
    note: str = ""
    earned: Earned = ()
    verdict: advice.Verdict | None = None

    @property
    def has_stakes(self) -> bool:
        """Whether giving up would throw away a move or the day's try."""
        return not self.battle.outcome and (bool(self.battle.moves) or self.day is not None)


@dataclass(frozen=True, slots=True)
class _Step:
    saved: SavedBattle
    events: tuple[Event, ...] = ()
    note: str = ""


_Change = Callable[[Battler], _Step]


class Battles:
    def __init__(self, database: Database, rng: Random, dealer: Dealer, solver: Solver) -> None:
        self._database = database
        self._rng = rng
        self._dealer = dealer
        self._solver = solver

    async def start(
        self,
        caller: Caller,
        ticket: Ticket | None = None,
        *,
        mode: Mode | None = None,
        seed: int | None = None,
    ) -> Turn:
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

        def begin(battler: Battler) -> _Step:
            saved = _running(battler.latest) if mode is None else None
            saved = saved or _running(battler.in_slot(Slot.PUZZLE if puzzle else Slot.CLASSIC))
            if saved and not (puzzle and _gives_way(saved, seed)):
                return _Step(saved, note=_IN_A_BATTLE if saved.day is None else _IN_THE_DAILY)
            return _Step(SavedBattle(new_game_id(), puzzle or deal(self._rng), ranked=seed is None))

        return await self._change(caller, ticket, begin)

    async def start_daily(self, caller: Caller) -> Turn:
        """Use today's try at the daily puzzle, or go back to it."""
        day = days.today()
        puzzle = await self._deal_puzzle(caller, self._dealer.daily_seed(day))

        def begin(battler: Battler) -> _Step:
            if saved := _running(battler.in_slot(Slot.DAILY)):
                return _Step(saved, note="" if saved.day == day else _IN_THE_DAILY)
            return _Step(SavedBattle(new_game_id(), puzzle, day=day))

        return await self._change(caller, None, begin)

    async def play(self, caller: Caller, move: Move, ticket: Ticket | None = None) -> Turn:
        return await self._change(caller, ticket, partial(self._play, move))

    async def play_in(self, transaction: Transaction, caller: Caller, move: Move) -> Turn:
        """Like `play`, inside the caller's own transaction. The turn has yet to be `judged`."""
        return await _apply(transaction, caller, None, partial(self._play, move))

    async def hint(self, caller: Caller, ticket: Ticket | None = None) -> advice.Hint:
        """The battle is saved as unranked before the hint exists."""

        def unrank(battler: Battler) -> _Step:
            saved = _running(battler.latest)
            if saved is None:
                raise Refusal(NO_BATTLE)
            check_hints_allowed(saved.day)
            return _Step(replace(saved, ranked=False))

        self._solver.check_room(MAX_THINKING, caller.origin)
        turn = await self._change(caller, ticket, unrank)
        hint = await self._solver.think(advice.hint, turn.battle, caller.origin)
        return replace(hint, why=join("\n", [hint.why, msg("A hinted battle is left off the rankings.")]))

    async def status(self, caller: Caller, ticket: Ticket | None = None) -> Turn:
        """Return the ticket's battle or, with no ticket, the one touched last."""
        if ticket:
            ticket.check_owner(caller.id)
        async with self._database.reading() as connection:
            battler = (await BATTLERS.load(connection, [caller.id])).get(caller.id, Battler())
        saved = _ticketed(caller, ticket, battler) if ticket else battler.latest
        if saved is None:
            raise Refusal(NO_BATTLE)
        return await self.judged(caller, _turn(caller, battler, _Step(saved)))

    async def name_champion(self, caller: Caller, text: str) -> str:
        """Name every champion of this player, or with no text stop doing so. Returns the reply."""
        name = read_name(text)

        async def work(transaction: Transaction) -> Earned:
            battler = await transaction.get(BATTLERS, caller.id) or Battler()
            transaction.put(BATTLERS, caller.id, replace(battler, champion_name=name))
            return await award(transaction, caller.id, {Achievement.NAMESAKE: bool(name)})

        earned = await self._database.change(work, players=[caller.id], event_id=caller.event_id)
        reply = (
            msg("Your champion is now called {name}.", name=name)
            if name
            else msg("Your champion no longer has a name.")
        )
        return join("\n\n", [reply, *(won.announcement for won in earned)])

    def _play(self, move: Move, battler: Battler) -> _Step:
        saved = _running(battler.latest)
        if saved is None:
            if move is not Move.ATTACK:
                raise Refusal(NO_BATTLE)
            saved = _running(battler.in_slot(Slot.CLASSIC)) or SavedBattle(new_game_id(), deal(self._rng))
        battle, events = play(saved.battle, move)
        return _Step(SavedBattle(saved.id, battle, saved.ranked, saved.day), events)

    async def _change(self, caller: Caller, ticket: Ticket | None, change: _Change) -> Turn:
        if ticket:
            ticket.check_owner(caller.id)
        work = partial(_apply, caller=caller, ticket=ticket, change=change)
        turn = await self._database.change(
            work, players=[caller.id], event_id=caller.event_id, reads=[(BATTLERS, caller.id)]
        )
        return await self.judged(caller, turn)

    async def judged(self, caller: Caller, turn: Turn) -> Turn:
        """With the verdict on a battle that is over, which is worked out after the commit."""
        if not turn.battle.outcome:
            return turn
        if _is_open(turn.day):
            return replace(turn, note=_VERDICT_WITHHELD)
        turn = replace(turn, note=daily.late_note(turn.day) or turn.note)
        if len(turn.battle.moves) <= _SHORT_BATTLE:
            return replace(turn, verdict=advice.verdict(turn.battle))
        return replace(turn, verdict=await self._solver.think(advice.verdict, turn.battle, caller.origin))

    async def _deal_puzzle(self, caller: Caller, seed: int) -> Puzzle:
        self._solver.check_room(MAX_THINKING, caller.origin)
        return await self._solver.think(deal_puzzle, seed, caller.origin)


def check_seed(seed: int) -> None:
    if not 0 <= seed <= MAX_SEED:
        raise Refusal(msg("A seed is a whole number from 0 to {largest}.", largest=MAX_SEED))


def check_hints_allowed(day: int | None) -> None:
    """Refuse a hint in a daily game that others can still play. `day` is None for any other game."""
    if _is_open(day):
        raise Refusal(_NO_DAILY_HINT)


def _is_open(day: int | None) -> bool:
    return day is not None and days.is_open(day)


async def _apply(transaction: Transaction, caller: Caller, ticket: Ticket | None, change: _Change) -> Turn:
    battler = await transaction.get(BATTLERS, caller.id) or Battler()
    if ticket:
        battler = battler.turning_to(_ticketed(caller, ticket, battler))
    step = change(battler)
    transaction.put(BATTLERS, caller.id, battler.turning_to(step.saved))
    return _turn(caller, battler, step, await _keep_score(transaction, caller, battler, step.saved))


def _ticketed(caller: Caller, ticket: Ticket, battler: Battler) -> SavedBattle:
    """Return the battle that a button was made for, or refuse if it has moved on."""
    by_id = {saved.id: saved for saved in battler.battles}
    saved = by_id.get(ticket.game, battler.latest)
    current = _ticket(caller, saved) if saved else None
    if saved and saved.battle.outcome and ticket != current:
        raise Refusal(OVER)  # /battle start would not show it, but deal another
    ticket.check_current(current, "/battle start")
    return by_id[ticket.game]


def _running(saved: SavedBattle | None) -> SavedBattle | None:
    return saved if saved and not saved.battle.outcome else None


async def _keep_score(
    transaction: Transaction, caller: Caller, before: Battler, saved: SavedBattle
) -> Earned:
    """Every ending passes here once: no step returns a battle that was already over."""
    battle = saved.battle
    if saved.day is not None and all(earlier.id != saved.id for earlier in before.battles):
        await daily.claim_try(transaction, caller.id, saved.day, DAILY_PUZZLE)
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
        rank(transaction, caller.guild_id, board, result)
        return earned
    return earned + await daily.finish_try(transaction, caller.guild_id, result, saved.day, DAILY_PUZZLE)


def _gives_way(saved: SavedBattle, seed: int | None) -> bool:
    """Whether another puzzle may replace this one, which takes an untouched one that no board counts."""
    battle = saved.battle
    return isinstance(battle, Puzzle) and not (saved.ranked or battle.moves) and seed != battle.seed


def _ticket(caller: Caller, saved: SavedBattle) -> Ticket:
    return Ticket(caller.id, saved.id, len(saved.battle.moves))


def _turn(caller: Caller, battler: Battler, step: _Step, earned: Earned = ()) -> Turn:
    saved, name = step.saved, battler.champion_name
    ticket = _ticket(caller, saved)
    return Turn(saved.battle, ticket, name, saved.ranked, saved.day, step.events, step.note, earned)
