"""/battle in the console."""

from functools import partial

from bot.console import expedition
from bot.console.session import PLAYER, Command, Session, in_own_language, read_number, read_options
from engines.battle import view
from engines.battle.character import label
from engines.battle.puzzle import Puzzle
from engines.battle.rules import PICKS, Move
from engines.common.errors import Refusal
from engines.common.messages import NOTHING, Message, join, msg
from engines.expedition import FightAction
from services.battle.in_hand import InHand
from services.battle.service import BattleView
from services.expedition import ExpeditionView, Outing


def battle_commands(session: Session) -> dict[str, Command]:
    battles, expeditions, in_hand = session.arcade.battles, session.arcade.expeditions, session.arcade.in_hand

    async def start(text: str) -> Message:
        options = read_options(text.lower(), "mode", "seed", "rank")
        seed, rank = (
            read_number(name, options[name]) if name in options else None for name in ("seed", "rank")
        )
        return _shown(await in_hand.start(PLAYER, options.get("mode"), seed, rank))

    async def play(move: Move, _: str) -> Message:
        return _shown(await in_hand.play(PLAYER, move))

    async def act(action: FightAction, _: str) -> Message:
        return _shown(await expeditions.play(PLAYER, await in_hand.outing(PLAYER) or Outing.OWN, action))

    async def pick(text: str) -> Message:
        wanted, now = text.lower().removeprefix("number:").strip(), await in_hand.status(PLAYER)
        if isinstance(now, ExpeditionView):
            return _shown(await expeditions.play(PLAYER, now.outing, expedition.read_pick(now.run, wanted)))
        return await play(_read_pick(now, wanted), "")

    async def status(_: str) -> Message:
        return _shown(await in_hand.status(PLAYER))

    async def name(text: str) -> Message:
        return await battles.name_champion(PLAYER, text.removeprefix("name:"))

    return {
        "/battle start": start,
        "/battle attack": partial(play, Move.ATTACK),
        "/battle heal": partial(play, Move.HEAL),
        "/battle guard": partial(act, FightAction.GUARD),
        "/battle skill": partial(act, FightAction.SKILL),
        "/battle pick": pick,
        "/battle hint": partial(_hint, in_hand),
        "/battle status": status,
        "/battle forfeit": partial(_forfeit, in_hand),
        "/battle name": name,
    }


def describe(shown: BattleView) -> Message:
    battle = shown.battle
    lines = [shown.note, view.describe(battle, shown.events, shown.champion_name)]
    lines.append(view.small_print(battle, ranked=shown.ranked, daily=shown.day is not None))
    if battle.outcome:
        if isinstance(battle, Puzzle) and shown.day is None:
            lines.append(view.seed_rule(battle.seed, "/battle start"))
        command = "/battle start mode:puzzle" if isinstance(battle, Puzzle) else "/battle start"
        again = msg("Play again: {command}", command=command)
        step = again if shown.day is None else msg("/daily shows how you stand.")
        lines += [
            shown.verdict.text if shown.verdict else NOTHING,
            *(won.announcement for won in shown.earned),
            step,
        ]
    elif isinstance(battle, Puzzle) and battle.choices:
        lines.append(msg("Choose with /battle pick {numbers}", numbers=" | ".join(battle.choices)))
    return join("\n", lines)


async def _hint(in_hand: InHand, answer: str) -> Message:
    if not _is_yes(answer) and await in_hand.hint_unranks(PLAYER):
        return _question(msg("A hint takes this battle off the rankings."), "/battle hint")
    return await in_hand.hint(PLAYER)


async def _forfeit(in_hand: InHand, answer: str) -> Message:
    if not _is_yes(answer) and (await in_hand.status(PLAYER)).has_stakes:
        return _question(msg("Give up?"), "/battle forfeit")
    return _shown(await in_hand.play(PLAYER, Move.FORFEIT))


def _is_yes(answer: str) -> bool:
    return answer.strip().lower() == "yes"


def _question(cost: Message, command: str) -> Message:
    """Ask to confirm by a command, so that a piped script's next line is never taken for an answer."""
    return join(" ", [cost, msg("To go ahead, type: {command}", command=f"{command} yes")])


def _shown(played: BattleView | ExpeditionView) -> Message:
    return describe(played) if isinstance(played, BattleView) else expedition.describe(played)


def _read_pick(shown: BattleView, wanted: str) -> Move:
    """Find a pick by its number, or by the name that a hint gives."""
    for move in PICKS:
        if wanted in (move, in_own_language(label(shown.battle, move)).lower()):
            return move
    raise Refusal(msg("Pick by number, from 1 to 3, as in /battle pick 2."))
