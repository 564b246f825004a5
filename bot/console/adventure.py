"""The adventure in the console."""

import re
from functools import partial

from bot.console.session import PLAYER, Command, Session, read_options
from engines.adventure.mapping import sketch_map
from engines.errors import Refusal
from services.adventures import Scene
from services.worlds import DEFAULT_WORLD

_OPTION_NAME = re.compile(r"^(direction|item|command):\s*")


def describe(scene: Scene) -> str:
    return "\n\n".join([scene.text, *scene.notes, *map(str, scene.earned)])


def adventure_commands(session: Session) -> dict[str, Command]:
    verbs = ("go", "look", "take", "drop", "inventory", "score")
    others = {
        "/do": _do,
        "/map": _map,
        "/adventure start": _start,
        "/adventure restart": _restart,
        "/world list": _list_worlds,
    }
    return {
        **{f"/{verb}": partial(_act, session, verb) for verb in verbs},
        **{name: partial(command, session) for name, command in others.items()},
    }


async def _act(session: Session, verb: str, noun: str) -> str:
    return describe(await session.arcade.adventures.act(PLAYER, verb, _OPTION_NAME.sub("", noun)))


async def _do(session: Session, text: str) -> str:
    text = _OPTION_NAME.sub("", text)
    if word := await session.arcade.adventures.asks_front_end(PLAYER, text):
        return await {"map": _map, "restart": _restart}[word](session, "")
    return describe(await session.arcade.adventures.command(PLAYER, text))


async def _map(session: Session, _: str) -> str:
    scene = await session.arcade.adventures.survey(PLAYER)
    return "\n\n".join([sketch_map(scene.game.seen_rooms()), *map(str, scene.earned)])


async def _start(session: Session, text: str) -> str:
    options = read_options(text, "world", "party")
    if options.get("party", "false").lower() != "false":
        raise Refusal("A party needs a Discord channel.")
    return describe(await session.arcade.adventures.start(PLAYER, options.get("world", DEFAULT_WORLD)))


async def _restart(session: Session, _: str) -> str:
    scene = await session.arcade.adventures.current(PLAYER)
    question = f"Start {scene.game.world.title} over? Your progress in it will be lost. (yes/no) "
    if not session.is_terminal:
        print(question, flush=True)
    answer = await session.keyboard.read(question) or ""
    if answer.strip().lower() not in ("y", "yes"):
        return "Your game is kept."
    return describe(await session.arcade.adventures.restart(PLAYER, scene.ticket))


async def _list_worlds(session: Session, _: str) -> str:
    listed = await session.arcade.worlds.listed(None)
    return "\n".join(f"{world.name}: {world.size} rooms" for world in listed)
