"""/battle in the console."""

from functools import partial

from bot.console.session import PLAYER, Command, Session, read_number, read_options
from engines.battle import view
from engines.battle.character import label
from engines.battle.puzzle import Puzzle
from engines.battle.rules import PICKS, Mode, Move
from engines.errors import Refusal
from services.battles import Turn


def battle_commands(session: Session) -> dict[str, Command]:
    battles = session.arcade.battles

    async def start(text: str) -> str:
        options = read_options(text, "mode", "seed")
        mode = _read_mode(options["mode"]) if "mode" in options else None
        seed = read_number("seed", options["seed"]) if "seed" in options else None
        return describe(await battles.start(PLAYER, mode=mode, seed=seed))

    async def play(move: Move, _: str) -> str:
        return describe(await battles.play(PLAYER, move))

    async def pick(text: str) -> str:
        """By number, or by the name that a hint gives."""
        wanted = text.lower().removeprefix("number:").strip()
        battle = (await battles.status(PLAYER)).battle
        for move in PICKS:
            if wanted in (move, label(battle, move).lower()):
                return await play(move, "")
        raise Refusal("Pick by number, from 1 to 3, as in /battle pick 2.")

    async def hint(_: str) -> str:
        return str(await battles.hint(PLAYER))

    async def status(_: str) -> str:
        return describe(await battles.status(PLAYER))

    async def name(text: str) -> str:
        return await battles.name_champion(PLAYER, text.removeprefix("name:"))

    return {
        "/battle start": start,
        "/battle attack": partial(play, Move.ATTACK),
        "/battle heal": partial(play, Move.HEAL),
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
        option = " mode:puzzle" if isinstance(battle, Puzzle) else ""
        step = f"Play again: /battle start{option}" if turn.day is None else "/daily shows how you stand."
        lines += [turn.verdict.text, *map(str, turn.earned), step]
    elif isinstance(battle, Puzzle) and battle.choices:
        lines.append(f"Choose with /battle pick {' | '.join(battle.choices)}")
    return "\n".join(filter(None, lines))


def _read_mode(text: str) -> Mode:
    try:
        return Mode(text.lower())
    except ValueError:
        raise Refusal(f'mode must be {" or ".join(Mode)}, not "{text}".') from None
