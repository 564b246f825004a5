"""Many game nights at once under rate limits like Discord's: how quickly each tap is answered."""

import asyncio
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import median, quantiles

from benchmarks.rig import open_rig
from engines.night.state import Format
from loopback import Discord, Exchange, Message, Player, snowflake

_STARTS_A_SECOND = 2
_ANSWER_SECONDS = 3
"""After this long, Discord tells a player that the interaction failed."""
SHORT_ROUNDS = {"RACE": 45, "PUZZLE": 60, "RIDDLES": 60}


def bot_with(**seconds: int) -> tuple[str, ...]:
    """Return the command of a bot whose nights have another pace."""
    patch = f"from engines.night import pace; vars(pace).update({seconds})"
    short_races = "from engines.race import waves; waves.MIN_SECONDS = 1"
    return sys.executable, "-c", f"{patch}; {short_races}; from bot.cli import main; main()", "run"


@dataclass
class Evening:
    """People in one channel, who read its cards and tap at random."""

    discord: Discord
    people: Sequence[Player]
    pause: tuple[float, float]
    """The least and the most seconds between a person's taps."""
    waits: list[float] = field(default_factory=list)
    unanswered: int = 0

    @property
    def posted(self) -> Sequence[Message]:
        return self.discord.rest.posted[self.people[0].channel_id]

    @property
    def card(self) -> Message:
        return next(each for each in reversed(self.posted) if {"Host", "Another night"} & each.buttons.keys())

    @property
    def is_over(self) -> bool:
        return "Another night" in self.card.buttons

    async def open(self, kind: Format) -> None:
        host, *guests = self.people
        lobby = await self._answer(self.discord.command(host, "night start", format=kind.value))
        for guest in guests:
            await self._answer(self.discord.click(guest, lobby, "Join"))
        await self._answer(self.discord.click(host, lobby, "Start"))

    async def play(self, person: Player) -> None:
        """Play to the end. A person whose tap goes unanswered presses Play again, as at each new round."""
        rng, screen, seen = Random(person.id), None, None
        while True:
            await asyncio.sleep(rng.uniform(*self.pause))
            if self.is_over:
                return
            card = self.card
            ships = [ship for each in list(self.posted)[-2:] for ship in each.ships]
            try:
                if ships and card.id != self.posted[-1].id:
                    await self._answer(self.discord.command(person, "fire", words=rng.choice(ships)))
                elif screen is None or (card is not seen and rng.random() < 1 / 2):
                    if "Play" in card.buttons and "Race" not in card.text.partition("\n")[0]:
                        screen, seen = await self._answer(self.discord.click(person, card, "Play")), card
                elif labels := screen.open_buttons("night-move") or screen.open_buttons("night-predict"):
                    await self._answer(self.discord.click(person, screen, rng.choice(labels)))
            except TimeoutError:
                self.unanswered, screen = self.unanswered + 1, None

    async def _answer(self, exchange: Exchange) -> Message:
        began = time.monotonic()
        async with asyncio.timeout(_ANSWER_SECONDS):
            message = await exchange.answer()
        self.waits.append(exchange.shown[0][0] - began)
        return message


async def measure(nights: int, size: int) -> str:
    async with open_rig(bot_with(**SHORT_ROUNDS), rate_limits=True) as rig:
        discord, guilds = rig.discord, [snowflake() for _ in range(nights)]
        for guild_id in guilds:
            discord.gateway.join(guild_id)
        await rig.until_idle()
        evenings = [
            Evening(discord, [Player(snowflake(), guild + 1, guild) for _ in range(size)], (2, 6))
            for guild in guilds
        ]

        async def run(number: int, evening: Evening) -> None:
            await asyncio.sleep(number / _STARTS_A_SECOND)
            await evening.open(list(Format)[number % len(Format)])
            await asyncio.gather(*map(evening.play, evening.people))

        await asyncio.gather(*(run(number, evening) for number, evening in enumerate(evenings)))
    waits, responses = [wait for evening in evenings for wait in evening.waits], discord.rest.responses
    limited = sum(count for (_, status), count in responses.items() if status == 429)
    won = sum("Night won by" in evening.card.text for evening in evenings)
    figures = [
        f"{won} of {nights}",
        f"{len(waits):,}",
        sum(evening.unanswered for evening in evenings),
        f"{median(waits):.3f}",
        f"{quantiles(waits, n=100)[-1]:.3f}",
        f"{limited} of {responses.total():,}",
        max(len(evening.posted) for evening in evenings),
    ]
    return f"| {' | '.join(map(str, figures))} |"


def main(nights: int = 50, size: int = 16) -> None:
    columns = (
        "Nights won | Taps | Unanswered | Median (s) | p99 (s) | Rate-limited requests | Most public messages"
    )
    print(f"| {columns} |\n{'|--:' * 7}|\n{asyncio.run(measure(nights, size))}")


if __name__ == "__main__":
    main()
