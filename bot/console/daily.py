"""/daily and /profile in the console."""

from bot.console import battle, expedition
from bot.console.race import run_race
from bot.console.session import PLAYER, Command, Session
from engines.common.errors import Refusal
from engines.common.messages import Message, join, msg


def arcade_commands(session: Session) -> dict[str, Command]:
    arcade = session.arcade

    async def daily(text: str) -> Message:
        if text:
            raise Refusal(msg("/daily takes puzzle, race, expedition or nothing."))
        day = await arcade.daily.today(PLAYER)
        how = msg("One try at each: /daily puzzle | race | expedition")
        return join("\n", [day.title, *day.progress(), day.share_line, how])

    async def puzzle(_: str) -> Message:
        return battle.describe(await arcade.battles.start_daily(PLAYER))

    async def race(_: str) -> str:
        return await run_race(session, lambda display: arcade.races.start_daily(PLAYER, display))

    async def set_out(_: str) -> Message:
        return expedition.describe(await arcade.expeditions.start_daily(PLAYER))

    async def profile(_: str) -> Message:
        sections = (await arcade.profiles.of(PLAYER.id, None)).sections()
        sections |= (await arcade.profiles.typing(PLAYER.id)).sections()
        return join("\n", (join("\n  ", [heading, *lines]) for heading, lines in sections.items()))

    return {
        "/daily puzzle": puzzle,
        "/daily race": race,
        "/daily expedition": set_out,
        "/daily": daily,
        "/profile": profile,
    }
