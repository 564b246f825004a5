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
from services.duels import Duels
from services.rankings.boards import CLASSIC, DAILY_PUZZLE, PUZZLES
from services.rankings.entries import introduce, rank, remember
from services.solver import Solver
from storage.battles import BATTLERS, Battler, SavedBattle
from storage.database import Database
from storage.rankings import Standing
from storage.transaction import Transaction

NO_BATTLE = msg("You have no battle running. Begin one with /battle start.")
MAX_SEED = 2**53 - 1
"""The largest whole number that Discord lets a player type."""
MAX_THINKING = 200
_IN_A_BATTLE = msg("You are already in a battle. /battle forfeit gives it up.")
_IN_THE_DAILY = msg("Finish this daily puzzle first. Giving it up would spend its only try, for 0 points.")
_SET_ASIDE = msg("The ranked battle that you left counts as given up.")
_RANDOM_SEEDS = range(1, 1_000_000)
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


@dataclass(frozen=True, slots=True)
class _Step:
    saved: SavedBattle
    events: tuple[Event, ...] = ()
    note: str = ""


_Change = Callable[[SavedBattle | None], _Step]


class Battles:
    def __init__(self, database: Database, rng: Random, dealer: Dealer, solver: Solver) -> None:
        self._database = database
        self._rng = rng
        self._dealer = dealer
        self._solver = solver
        self.duels = Duels(database)

    async def start(
        self,
        caller: Caller,
        ticket: Ticket | None = None,
        *,
        mode: Mode | None = None,
        seed: int | None = None,
    ) -> Turn:
        """Deal a battle: classic unless `mode` or `seed` asks for a puzzle.

        One that is still running is shown instead, unless it is untouched and something else was asked for.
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

        def begin(saved: SavedBattle | None) -> _Step:
            if saved and not saved.battle.outcome and not _gives_way(saved, mode, seed):
                return _Step(saved, note=_IN_A_BATTLE if saved.day is None else _IN_THE_DAILY)
            return _Step(SavedBattle(new_game_id(), puzzle or deal(self._rng), ranked=seed is None))

        return await self._change(caller, ticket, begin)

    async def start_daily(self, caller: Caller) -> Turn:
        """Use today's try at the daily puzzle, or go back to it."""
        day = days.today()
        puzzle = await self._deal_puzzle(caller, self._dealer.daily_seed(day))

        def begin(saved: SavedBattle | None) -> _Step:
            if saved and not saved.battle.outcome and not _gives_way(saved, Mode.PUZZLE, puzzle.seed):
                busy = msg(
                    "Finish this battle first, or give it up with /battle forfeit. Your daily try is safe."
                )
                busy = busy if saved.day is None else _IN_THE_DAILY
                return _Step(saved, note="" if saved.day == day else busy)
            return _Step(SavedBattle(new_game_id(), puzzle, day=day))

        return await self._change(caller, None, begin)

    async def play(self, caller: Caller, move: Move, ticket: Ticket | None = None) -> Turn:
        return await self._change(caller, ticket, partial(self._play, move))

    async def play_in(self, transaction: Transaction, caller: Caller, move: Move) -> Turn:
        """Like `play`, inside the caller's own transaction. The turn has yet to be `judged`."""
        return await _apply(transaction, caller, None, partial(self._play, move))

    async def hint(self, caller: Caller, ticket: Ticket | None = None) -> advice.Hint:
        """The battle is saved as unranked before the hint exists."""

        def unrank(saved: SavedBattle | None) -> _Step:
            if saved is None or saved.battle.outcome:
                raise Refusal(NO_BATTLE)
            return _Step(replace(saved, ranked=False))

        self._solver.check_room(MAX_THINKING, caller.origin)
        turn = await self._change(caller, ticket, unrank)
        hint = await self._solver.think(advice.hint, turn.battle, caller.origin)
        return replace(hint, why=join("\n", [hint.why, msg("A hinted battle is left off the rankings.")]))

    async def status(self, caller: Caller) -> Turn:
        async with self._database.reading() as connection:
            battler = (await BATTLERS.load(connection, [caller.id])).get(caller.id)
        if battler is None or battler.latest is None:
            raise Refusal(NO_BATTLE)
        return await self.judged(caller, _turn(caller, battler, _Step(battler.latest)))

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

    def _play(self, move: Move, saved: SavedBattle | None) -> _Step:
        if saved is None or saved.battle.outcome:
            if move is not Move.ATTACK:
                raise Refusal(NO_BATTLE)
            saved = SavedBattle(new_game_id(), deal(self._rng))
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


async def _apply(transaction: Transaction, caller: Caller, ticket: Ticket | None, change: _Change) -> Turn:
    battler = await transaction.get(BATTLERS, caller.id) or Battler()
    before = battler.latest
    if ticket:
        _check_ticket(caller, ticket, before)
    step = change(before)
    if before and before.id != step.saved.id and before.ranked and not before.battle.outcome:
        # Otherwise a change of mode and back would deal again for free.
        given_up = replace(before, battle=play(before.battle, Move.FORFEIT)[0])
        await _keep_score(transaction, caller, battler, given_up)
        step = replace(step, note=_SET_ASIDE)
    transaction.put(BATTLERS, caller.id, Battler(battler.champion_name, step.saved))
    return _turn(caller, battler, step, await _keep_score(transaction, caller, battler, step.saved))


def _check_ticket(caller: Caller, ticket: Ticket, saved: SavedBattle | None) -> None:
    """Once a battle is over, /battle start would not show it but deal another."""
    current = _ticket(caller, saved) if saved else None
    if saved and saved.battle.outcome and ticket != current:
        raise Refusal(OVER)
    ticket.check_current(current, "/battle start")


async def _keep_score(
    transaction: Transaction, caller: Caller, before: Battler, saved: SavedBattle
) -> Earned:
    """Every ending passes here once: no step returns a battle that was already over."""
    battle = saved.battle
    if saved.day is not None and (before.latest is None or before.latest.id != saved.id):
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


def _gives_way(saved: SavedBattle, mode: Mode | None, seed: int | None) -> bool:
    battle = saved.battle
    if battle.moves or saved.day is not None or mode is None:
        return False
    return mode is not battle.mode or (isinstance(battle, Puzzle) and seed not in (None, battle.seed))


def _ticket(caller: Caller, saved: SavedBattle) -> Ticket:
    return Ticket(caller.id, saved.id, len(saved.battle.moves))


def _turn(caller: Caller, battler: Battler, step: _Step, earned: Earned = ()) -> Turn:
    saved, name = step.saved, battler.champion_name
    ticket = _ticket(caller, saved)
    return Turn(saved.battle, ticket, name, saved.ranked, saved.day, step.events, step.note, earned)
