"""Steps that the race's tests share."""

from sqlalchemy import select

from storage.schema.race import race_results
from tests.cogs.discord_server import ships_of


def boards(server):
    """The bot's public cards, oldest first."""
    history = server.channel.history()
    return [message for message in history if message.components and not message.flags.ephemeral]


def board(server):
    return boards(server)[-1]


async def start(server, **options):
    """Start a race, wait for ships, and give the lowest one's word."""
    await server.slash("race start", **options)
    await server.wait(6)
    return ships_of(board(server))[0]


async def start_daily(server, by=None):
    question = await server.click(await server.slash("daily", by=by), "Race · 1 try", by=by)
    return await server.click(question, "Use my try", by=by)


async def shoot(server, words, by=None):
    await (by or server.player).send(server.channel, words)
    await server.wait(1.5)


async def saved_scores(server):
    async with server.arcade._database.reading() as connection:
        return dict((await connection.execute(select(race_results.c.player_id, race_results.c.score))).all())
