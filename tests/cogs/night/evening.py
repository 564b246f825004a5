"""Playing a game night by taps, in SimCord."""

import time
from types import SimpleNamespace

from services.common import days
from tests.cogs.discord_server import answer_to, components_of, labels_of, ships_of, text_of

NOON = 20_451 * days.DAY_SECONDS + 12 * 3600
"""On a Monday."""


def follow_the_simulated_clock(monkeypatch):
    offset = NOON - time.monotonic()
    monkeypatch.setattr(days, "time", SimpleNamespace(time=lambda: time.monotonic() + offset))


def buttons_of(card, route):
    found = (part for part in components_of(card) if part.get("custom_id", "").startswith(f"{route}:"))
    return [part["custom_id"] for part in found if not part.get("disabled")]


class Evening:
    def __init__(self, server, people):
        self.server, self.people, self.screens = server, people, {}
        self.host = people[0]

    @classmethod
    async def open(cls, server, size, **options):
        evening = cls(server, [server.player, *(server.member(f"guest {n}") for n in range(1, size))])
        await server.slash("night start", **options)
        for guest in evening.people[1:]:
            await server.click(evening.card, "Join", by=guest)
        return evening

    @property
    def card(self):
        """The public one."""
        return next(
            message
            for message in reversed(self.server.channel.history())
            if any(part.get("custom_id", "").startswith("night-") for part in components_of(message))
        )

    @property
    def text(self):
        return text_of(self.card)

    async def begin(self):
        await self.server.click(self.card, "Start")
        await self.wait(1)
        for person in self.people:
            await self.look(person)

    async def look(self, person):
        self.screens[person] = answer_to(await self.server.click(self.card, "Play", by=person))
        return self.screens[person]

    async def wait(self, seconds):
        for _ in range(seconds):
            await self.server.wait(1)

    async def until(self, words, patience=130):
        for _ in range(patience):
            if words in self.text:
                return
            await self.wait(1)
        raise AssertionError(f"{words!r} never came: {self.text}")

    async def tap(self, person, rng, route="night-move"):
        """Press one of the buttons of that route on a person's own card. Return whether there was one."""
        if open_to_them := buttons_of(self.screens[person], route):
            await person.click(self.screens[person], custom_id=rng.choice(open_to_them))
        return bool(open_to_them)

    async def shoot(self, person):
        boards = [message for message in self.server.channel.history() if labels_of(message) == ["Fire"]]
        if boards and (ships := ships_of(boards[-1])):
            pressed = await self.server.click(self.card, "Play", by=person)
            if pressed.modal:
                await self.server.submit(pressed, ships[0], by=person)
            else:
                self.screens[person] = answer_to(pressed)

    async def play_out(self, rng, players=None, each_second=None):
        """Tap at random until the night is won, and return the seconds that it took."""
        for second in range(1500):
            if "Night won by" in self.text:
                return second
            for number, person in enumerate(players or self.people):
                if not await self.tap(person, rng) and second % (number + 2) == 0:
                    await self.tap(person, rng, "night-predict")
                    await self.shoot(person)
            await self.wait(1)
            if each_second:
                await each_second()
        raise AssertionError(f"The night never ended: {self.text}")
