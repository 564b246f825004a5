"""The adventure in the console."""

import re
from functools import partial

from bot.console.session import PLAYER, Command, Session, in_own_language, read_options
from engines.adventure import moves
from engines.adventure.interface import FIXED_WIDTH
from engines.adventure.moves import Typed, VerbMove
from engines.adventure.views.mapping import sketch_map
from engines.common.errors import Refusal
from engines.common.messages import Message, compose, join, msg, plural
from services.adventure import AdventureView

_OPTION_NAME = re.compile(r"^(direction|item|command):\s*")


async def describe(session: Session, view: AdventureView) -> Message:
    """Return the reply, and then what can be said next, numbered."""
    choices = await session.arcade.adventures.ask(view, moves.numbered_choices)
    reply = compose(lambda text: text.replace(FIXED_WIDTH, ""), view.text)
    trophies = (won.announcement for won in view.earned)
    return join("\n\n", [reply, choices, *view.notes, view.intro, *trophies])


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


async def _act(session: Session, verb: str, noun: str) -> Message:
    return await describe(
        session, await session.arcade.adventures.play(PLAYER, VerbMove(verb, _OPTION_NAME.sub("", noun)))
    )


async def _do(session: Session, text: str) -> Message:
    text = _OPTION_NAME.sub("", text)
    if word := await session.arcade.adventures.asks_front_end(PLAYER, text):
        return await {"map": _map, "restart": _restart}[word](session, "")
    return await describe(session, await session.arcade.adventures.play(PLAYER, Typed(text)))


async def _map(session: Session, _: str) -> Message:
    adventures = session.arcade.adventures
    view = await adventures.view(PLAYER)
    sketch = sketch_map(await adventures.ask(view, moves.seen_rooms))
    return join("\n\n", [sketch, *(won.announcement for won in await adventures.reward_map(PLAYER, view))])


async def _start(session: Session, text: str) -> Message:
    options = read_options(text, "world", "party")
    if options.get("party", "false").lower() != "false":
        raise Refusal(msg("A party needs a Discord channel."))
    return await describe(session, await session.arcade.adventures.start(PLAYER, options.get("world")))


async def _restart(session: Session, _: str) -> Message:
    view = await session.arcade.adventures.view(PLAYER)
    question = msg(
        "Start {title} over? Your progress in it will be lost. (yes/no) ", title=view.outline.title
    )
    prompt = in_own_language(question)
    if not session.is_terminal:
        print(prompt, flush=True)
    answer = await session.keyboard.read(prompt) or ""
    if answer.strip().lower() not in ("y", "yes"):
        return msg("Your game is kept.")
    return await describe(session, await session.arcade.adventures.restart(PLAYER, view.ticket))


async def _list_worlds(session: Session, _: str) -> Message:
    listed = await session.arcade.worlds.listed(None)
    return join(
        "\n",
        (
            plural("{name}: {count} room", "{name}: {count} rooms", world.size, name=world.name)
            if world.size
            else world.name
            for world in listed
        ),
    )
