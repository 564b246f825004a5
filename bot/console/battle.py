"""/battle in the console."""

from functools import partial

from bot.console.session import PLAYER, Command, Session
from engines.battle import view
from engines.battle.rules import Move
from services.battles import Turn


def battle_commands(session: Session) -> dict[str, Command]:
    battles = session.arcade.battles

    async def start(_: str) -> str:
        return _describe(await battles.start(PLAYER))

    async def play(move: Move, _: str) -> str:
        return _describe(await battles.play(PLAYER, move))

    async def status(_: str) -> str:
        return _describe(await battles.status(PLAYER))

    return {
        "/battle start": start,
        "/battle attack": partial(play, Move.ATTACK),
        "/battle heal": partial(play, Move.HEAL),
        "/battle status": status,
        "/battle forfeit": partial(play, Move.FORFEIT),
    }


def _describe(turn: Turn) -> str:
    again = "Play again: /battle start" if turn.battle.outcome else ""
    return "\n".join(filter(None, [turn.note, view.describe(turn.battle, turn.events), again]))
