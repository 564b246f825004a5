"""/battle attack and its fellows act on the battle that the player touched last, of whichever kind."""

from functools import partial

from engines.battle.puzzle import Puzzle, is_blunder
from engines.battle.rules import PICKS, Mode, Move
from engines.common.errors import Refusal
from engines.common.messages import Message, msg
from engines.expedition import FightAction, Run, RunStage, exchange, view
from engines.expedition import Move as ExpeditionMove
from services.battle.service import Battles, BattleView
from services.common.caller import Caller
from services.daily import check_hints_allowed
from services.expedition import Expeditions, ExpeditionView, Outing, service
from storage.db.database import Database
from storage.db.transaction import Transaction
from storage.records.battle import CHAMPIONS, SavedChampion
from storage.records.expedition.runs import RUNS

_EXPEDITION = "expedition"
MODE_NAMES = (*Mode, _EXPEDITION)
_ACTIONS = {Move.ATTACK: FightAction.ATTACK, Move.HEAL: FightAction.HEAL}


class Blunder(Exception):
    """A move was not played, because it loses a puzzle or an expedition at once and another does not."""


class InHand:
    """The /battle commands that every mode shares."""

    def __init__(self, database: Database, battles: Battles, expeditions: Expeditions) -> None:
        self._database = database
        self._battles = battles
        self._expeditions = expeditions

    async def start(
        self, caller: Caller, mode: str | None, seed: int | None, rank: int | None
    ) -> BattleView | ExpeditionView:
        """Start a game of one of `MODE_NAMES`. Only an expedition has a rank, so a rank asks for one."""
        if mode not in (None, *MODE_NAMES):
            raise Refusal(msg('mode must be expedition, classic or puzzle, not "{mode}".', mode=mode))
        if mode == _EXPEDITION or (mode is None and rank is not None):
            return await self._expeditions.start(caller, seed=seed, rank=rank)
        if rank is not None:
            raise Refusal(msg("Only an expedition has a rank. Leave it out, or use mode:expedition."))
        return await self._battles.start(caller, mode=Mode(mode) if mode else None, seed=seed)

    async def play(self, caller: Caller, move: Move, *, careful: bool = False) -> BattleView | ExpeditionView:
        """Play a move. The game is chosen inside the transaction, where the choice cannot go stale.

        If `careful`, it raises `Blunder`. A classic battle is luck, and its typed moves always play.
        """

        async def work(transaction: Transaction) -> BattleView | ExpeditionView:
            champion = await transaction.get(CHAMPIONS, caller.id) or SavedChampion()
            outing = champion.in_hand
            if outing and not (move is Move.ATTACK and await _is_over(transaction, caller, outing)):
                change = (
                    service.giving_up
                    if move is Move.FORFEIT
                    else service.playing(partial(_translate, move, careful=careful))
                )
                return await service.apply(transaction, caller, outing, change)
            battle = champion.latest and champion.latest.battle
            if (
                careful
                and isinstance(battle, Puzzle)
                and not (outing or battle.outcome)
                and is_blunder(battle, move)
            ):
                raise Blunder
            return await self._battles.play_in(transaction, caller, move)

        played = await self._database.change(
            work, players=[caller.id], event_id=caller.event_id, reads=[(CHAMPIONS, caller.id)]
        )
        return await self._battles.judged(caller, played) if isinstance(played, BattleView) else played

    async def hint_unranks(self, caller: Caller) -> BattleView | ExpeditionView | None:
        """Return the game in hand if a hint would take it off the rankings, so that the player is asked."""
        game = await self.status(caller)
        check_hints_allowed(game.day)
        is_over = (game.battle if isinstance(game, BattleView) else game.run).outcome
        return game if game.ranked and not is_over else None

    async def hint(self, caller: Caller) -> Message:
        if outing := await self.outing(caller):
            return (await self._expeditions.hint(caller, outing))[1].text
        return (await self._battles.hint(caller)).text

    async def status(self, caller: Caller) -> BattleView | ExpeditionView:
        if outing := await self.outing(caller):
            return await self._expeditions.status(caller, outing)
        return await self._battles.status(caller)

    async def outing(self, caller: Caller) -> Outing | None:
        """Return which expedition is in hand, if one is."""
        async with self._database.reading() as connection:
            return (await CHAMPIONS.load(connection, [caller.id])).get(caller.id, SavedChampion()).in_hand


async def _is_over(transaction: Transaction, caller: Caller, outing: Outing) -> bool:
    saved = await transaction.get(RUNS, caller.id) or {}
    return saved[outing].run.outcome is not None


def _translate(move: Move, run: Run, *, careful: bool) -> ExpeditionMove:
    if move in _ACTIONS:
        if careful and run.stage is RunStage.FIGHT and exchange.is_blunder(run.latest, _ACTIONS[move]):
            raise Blunder
        return _ACTIONS[move]
    if run.stage is RunStage.FIGHT:
        raise Refusal(msg("There is nothing to pick in the middle of a fight."))
    options = view.options(run)
    if PICKS.index(move) >= len(options):
        raise Refusal(msg("There are only {choices} to pick from.", choices=len(options)))
    return options[PICKS.index(move)].move
