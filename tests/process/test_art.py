from cogs.kit import art
from loopback import until
from tests.process.playing import ANN, is_played, move, stop


async def test_the_art_is_uploaded_once(discord, start):
    bot = await start()
    await until(lambda: len(discord.rest.emojis) == len(art.PICTURES))
    await stop(bot)
    bot = await start()
    await until(lambda: discord.rest.responses["emojis", 200] == 2)
    assert await is_played(move(discord, ANN))
    await stop(bot)
    assert discord.rest.responses["add_emoji", 200] == len(art.PICTURES)
    assert not discord.rest.responses["add_emoji", 400]
