"""/daily and /profile in the console."""

from bot.console import battle
from bot.console.race import run_race
from bot.console.session import PLAYER, Command, Session
from engines.errors import Refusal


def arcade_commands(session: Session) -> dict[str, Command]:
    arcade = session.arcade

    async def daily(text: str) -> str:
        if text:
            raise Refusal("/daily takes puzzle, race or nothing.")
        day = await arcade.daily.today(PLAYER)
        lines = [day.title, *day.progress(), day.share_line, "One try at each: /daily puzzle | race"]
        return "\n".join(filter(None, lines))

    async def puzzle(_: str) -> str:
        return battle.describe(await arcade.battles.start_daily(PLAYER))

    async def race(_: str) -> str:
        return await run_race(session, lambda display: arcade.races.start_daily(PLAYER, display))

    async def profile(_: str) -> str:
        sections = (await arcade.profiles.of(PLAYER.id, None)).sections()
        return "\n".join("\n  ".join([heading, *lines]) for heading, lines in sections.items())

    return {"/daily puzzle": puzzle, "/daily race": race, "/daily": daily, "/profile": profile}
