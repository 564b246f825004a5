"""Steps of a battle that ask first."""

from tests.cogs.discord_server import answer_to


async def begin_daily_puzzle(server, by=None):
    menu = answer_to(await server.slash("daily", by=by))
    question = await (by or server.player).click(menu, custom_id="daily-puzzle")
    return answer_to(await server.click(question, "Start", by=by))


async def give_up(server, by=None):
    return answer_to(await server.click(await server.slash("battle forfeit", by=by), "Give up", by=by))


async def lose_daily_puzzle(server, by=None):
    await begin_daily_puzzle(server, by)
    return await give_up(server, by)
