"""The real process runs a night of each format, through a kill."""

import asyncio
import re

from benchmarks.nights import Evening, bot_with
from engines.night.state import Format
from loopback import Player, launch, until
from loopback.model import HOME_GUILD

QUICK = bot_with(BREAK=1, RACE=4, PUZZLE=4, RIDDLES=4, DUEL=9, SILENCE=3, HEARTBEAT=1, OUTAGE=3)


async def test_eleven_people_finish_each_format_through_a_kill_and_a_walk_off(
    discord, tmp_path, database_url
):
    evenings = {
        kind: Evening(discord, [Player(100 * n + seat, HOME_GUILD + n) for seat in range(11)], (0.4, 0.8))
        for n, kind in enumerate(Format, 1)
    }
    async with asyncio.timeout(150), asyncio.TaskGroup() as playing:
        async with launch(discord, tmp_path, *QUICK, DATABASE_URL=database_url) as bot:
            await bot.connected()
            for kind, evening in evenings.items():
                await evening.open(kind)
                for person in evening.people[1:]:  # the host walks off
                    playing.create_task(evening.play(person))
            await until(lambda: any(each.ships for each in evenings[Format.RACES].posted))
            bot.child.kill()
            await bot.exit_code()
        async with launch(discord, tmp_path, *QUICK, DATABASE_URL=database_url) as bot:
            for evening in evenings.values():
                while not evening.is_over:  # noqa: ASYNC110 - another process raises no events
                    await asyncio.sleep(0.2)
            season = (await discord.command(evenings[Format.MIXED].people[1], "season").answer()).text
            assert "Traceback" not in bot.output
    for evening in evenings.values():
        heading, *lines = evening.card.text.splitlines()
        host = f"player{evening.people[0].id}"
        assert heading.startswith("### Night won by")
        assert host not in heading
        assert sum(bool(re.match(r"(🥇|🥈|🥉|\d+\\\.) ", line)) for line in lines) == 11
        assert len(evening.posted) <= 30
    assert sum("Ranked by" in each.text for each in evenings[Format.RACES].posted) == 3
    # Over 20, so all three nights were paid. On a busy machine, someone may miss every short round.
    assert 20 < int(re.search(r"(\d+) players", season)[1]) <= 30
