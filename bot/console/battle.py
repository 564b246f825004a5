"""/battle in the console."""

from functools import partial

from bot.console import expedition
from bot.console.session import PLAYER, Command, Session, in_own_language, read_number, read_options
from engines.battle import view
from engines.battle.character import label
from engines.battle.expedition import Action
from engines.battle.puzzle import Puzzle
from engines.battle.rules import PICKS, Move
from engines.errors import Refusal
from engines.wording import join, msg
from services.battles import Turn
from services.expeditions import Outing, Scene


def battle_commands(session: Session) -> dict[str, Command]:
    battles, expeditions, in_hand = session.arcade.battles, session.arcade.expeditions, session.arcade.in_hand

    async def start(text: str) -> str:
        options = read_options(text.lower(), "mode", "seed", "rank")
        seed, rank = (
            read_number(name, options[name]) if name in options else None for name in ("seed", "rank")
        )
        return _shown(await in_hand.start(PLAYER, options.get("mode"), seed, rank))

    async def play(move: Move, _: str) -> str:
        return _shown(await in_hand.play(PLAYER, move))

    async def act(action: Action, _: str) -> str:
        return _shown(await expeditions.play(PLAYER, await in_hand.outing(PLAYER) or Outing.OWN, action))

    async def pick(text: str) -> str:
        wanted, now = text.lower().removeprefix("number:").strip(), await in_hand.status(PLAYER)
        if isinstance(now, Scene):
            return _shown(await expeditions.play(PLAYER, now.outing, expedition.read_pick(now.run, wanted)))
        return await play(_read_pick(now, wanted), "")

    async def hint(_: str) -> str:
        return await in_hand.hint(PLAYER)

    async def status(_: str) -> str:
        return _shown(await in_hand.status(PLAYER))

    async def name(text: str) -> str:
        return await battles.name_champion(PLAYER, text.removeprefix("name:"))

    return {
        "/battle start": start,
        "/battle attack": partial(play, Move.ATTACK),
        "/battle heal": partial(play, Move.HEAL),
        "/battle guard": partial(act, Action.GUARD),
        "/battle skill": partial(act, Action.SKILL),
        "/battle pick": pick,
        "/battle hint": hint,
        "/battle status": status,
        "/battle forfeit": partial(play, Move.FORFEIT),
        "/battle name": name,
    }


def describe(turn: Turn) -> str:
    battle = turn.battle
    lines = [turn.note, view.describe(battle, turn.events, turn.champion_name)]
    lines.append(view.small_print(battle, ranked=turn.ranked, daily=turn.day is not None))
    if turn.verdict:
        command = "/battle start mode:puzzle" if isinstance(battle, Puzzle) else "/battle start"
        again = msg("Play again: {command}", command=command)
        step = again if turn.day is None else msg("/daily shows how you stand.")
        lines += [turn.verdict.text, *(won.announcement for won in turn.earned), step]
    elif isinstance(battle, Puzzle) and battle.choices:
        lines.append(msg("Choose with /battle pick {numbers}", numbers=" | ".join(battle.choices)))
    return join("\n", lines)


def _shown(played: Turn | Scene) -> str:
    return describe(played) if isinstance(played, Turn) else expedition.describe(played)


def _read_pick(turn: Turn, wanted: str) -> Move:
    """By number, or by the name that a hint gives."""
    for move in PICKS:
        if wanted in (move, in_own_language(label(turn.battle, move)).lower()):
            return move
    raise Refusal(msg("Pick by number, from 1 to 3, as in /battle pick 2."))
