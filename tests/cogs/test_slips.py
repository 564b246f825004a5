"""A thumb taps twice. On every kind of card, neither one tap nor two on one spot may cost a game."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import pytest
from sqlalchemy import text

from cogs.kit.base import ArcadeCog
from engines.common.errors import Refusal
from engines.night.state import Stage
from services.common.caller import Caller
from tests.cogs.battle.battling import give_up
from tests.cogs.discord_server import answer_to, components_of, controls_of, labels_of, text_of
from tests.cogs.night.evening import Evening
from tests.cogs.race.racing import board, shoot, start
from tests.cogs.tour import Tourist, can_use, kind_of
from tests.engines.study.files.packing import xlsx
from tests.services.playing import CLOAK_WIN

CONFIRMS = 4
"""The style of a button that confirms."""
MUST_STAY = (
    "SELECT 'player', id FROM players",
    "SELECT 'adventure', id FROM adventures WHERE moves > 0",
    "SELECT 'standing', player_id, guild_id, board FROM standings",
)
MUST_NOT_COME = (
    "SELECT 'battle given up', id FROM battles WHERE moves LIKE '%_f' OR moves = 'f' AND day IS NOT NULL",
    "SELECT 'run given up', id FROM expeditions WHERE stage = 'forfeited'",
    "SELECT 'duel given up', id, number FROM duels WHERE stage = 'forfeited'",
    "SELECT 'try spent', player_id, puzzle_tried, race_tried, expedition_tried FROM dailies",
)
RANKED = ("SELECT id FROM battles WHERE ranked", "SELECT id FROM expeditions WHERE ranked")
UNRANKED = tuple(query.replace("WHERE", "WHERE NOT") for query in RANKED)
FORMS = {"story-typed", "race-shot", "duel-forfeit", "settings-post-city", "study-typed"}
ON_RELEASED_CARDS = {"adventure-item", "adventure-keep", "battle-hint"}
IN_RARE_STATES = {
    "battle-risk",
    "bestiary-kind",
    "expedition-risk",
    "raid-risk",
    "raid-resume",
    "expedition-ease",
    "race-place",
    "post-today",
    "story-page",
    "story-vote",
    "night-predict",
    "night-remove",
    "night-skip",
    "race-practise",
    "study-missed",
}
"""Their own tests tap these."""


def commands(*steps):
    """Make a scene of slash commands. A step is one line or a list of them, with no tap in between."""

    async def scene(server, player):
        for step in steps:
            for line in step if isinstance(step, list) else [step]:
                name, options = (line, {}) if isinstance(line, str) else line
                shown = await server.slash(name, by=player, **options)
            yield shown

    return scene


async def duels(server, player):
    yield await server.slash("help", by=player)
    yield await server.slash("battle duel", by=player)
    yield await server.slash("battle duel", by=server.player)
    for number in range(2):
        rival = server.member(f"rival {number}")
        yield await server.slash("battle duel", by=rival, user=player)
    yield await server.slash("battle duel", by=player, user=server.member("silent"))
    challenge = (await server.slash("battle duel", by=server.member("eager"), user=player)).response
    await server.click(challenge, "Accept", by=player)
    yield challenge


async def races(server, player):
    yield await server.slash("help", by=player)
    await server.slash("race stop", by=player)
    await server.wait(1)
    for _ in range(3):
        yield await server.slash("race start", by=player, lobby=True)
        await server.slash("race stop", by=player)
        await server.wait(1)
        yield board(server)
        await server.slash("race stop", by=player)
        await server.wait(1)
    for racers in ([player], [player, server.rival]):
        word = await start(server, by=player)
        yield board(server)
        for racer in racers:
            await racer.send(server.channel, word)
        await shoot(server, "done")
        await server.slash("race stop", by=player)
        await server.wait(1)
        yield board(server)
        await server.slash("race stop", by=player)
        await server.wait(1)


async def nights(server, player):
    yield await server.slash("help", by=player)
    for _ in range(3):
        await server.slash("night start", by=player, format="duels")
        night = await server.arcade.nights.in_channel(
            who := Caller(player.id, "", server.channel.id, server.guild.id)
        )
        for number in range(3):
            await server.arcade.nights.join(
                replace(who, id=number + 1, name=f"guest {number}"), night.saved.id
            )
        evening = Evening(server, [player])
        for step in (
            server.arcade.nights.start,
            partial(server.arcade.nights.skip, number=0, stage=Stage.BREAK),
        ):
            with suppress(Refusal):  # a tap has stopped it
                await step(who, night.saved.id)
            await evening.wait(4)
            yield evening.card
        with suppress(Refusal):
            await server.arcade.nights.stop(who, (await server.arcade.nights.in_channel(who)).saved.id)
        await evening.wait(2)


async def adventures(server, player):
    await server.slash("adventure start", by=player, world="cloak")
    await server.slash("do", by=player, command=CLOAK_WIN)
    for _ in range(2):
        await server.slash("do", by=player, command="undo")
        yield await server.slash("do", by=player, command="read message")
    yield await server.slash("adventure restart", by=player)
    yield await server.slash("adventure start", by=player, world="thunder")
    yield await server.click(await server.slash("look", by=player), "More…", by=player)
    yield await server.slash("help", by=player)
    await server.slash("adventure start", world="mansion", party=True)
    yield await server.slash("go", by=player, direction="north")


async def settings(server, player):
    await server.slash("battle start")
    await server.slash("battle forfeit")
    yield await server.slash("help", by=player)
    yield await server.slash("settings announce", by=player, channel=server.channel)
    yield await server.slash("settings channels", by=player)
    yield await server.slash("settings remove-results", by=player, user=server.player)


async def lessons(server, player):
    file = (
        "week.xlsx",
        xlsx(Sky=[("luna", "moon"), ("sol", "sun")], Pets=[("gato", "cat"), ("pez", "fish")]),
    )
    yield await server.slash("help", by=player)
    yield await server.slash("study upload", by=player, file=file)
    await server.slash("study upload", by=player, file=("one.csv", b"Word,Meaning\nuno,one"))
    picked = await server.click(await server.slash("study start", by=player, words="one"), "uno", by=player)
    yield await server.click(picked, "Next", by=player)
    yield await server.slash("study start", by=player, words="spanish")
    yield await server.slash("study remove", by=player, name="week")


async def dailies(server, player):
    yield await server.slash("help", by=player)
    await give_up(server, player)
    yield await server.slash("daily", by=player)


PUZZLE, EXPEDITION = ("battle start", {"mode": "puzzle"}), ("battle start", {"mode": "expedition"})
PICK = ("battle pick", {"number": 1})
SCENES = {
    ("battle",): commands(
        "help", "help", "battle attack", "battle forfeit", [PUZZLE, PICK, "battle hint"], "battle forfeit"
    ),
    ("expedition",): commands(
        [EXPEDITION, PICK, "battle hint"], "battle status", "battle forfeit", "help", [EXPEDITION, PICK]
    ),
    ("duel",): duels,
    ("race",): races,
    ("study", "words"): lessons,
    ("night",): nights,
    ("raid",): commands("raid", "help", "raid"),
    ("adventure", "story"): adventures,
    ("settings",): settings,
    ("daily", "post"): dailies,
    ("season",): commands("season", "help", "season"),
    ("help", "hub", "cancel", "leaderboard", "profile", "achievements", "bestiary", "privacy"): commands(
        ["battle start", "battle forfeit", "adventure restart"],
        ["battle start", "battle forfeit"],
        "help",
        "raid",
        "leaderboard",
        "profile",
        "privacy delete",
        "privacy delete",
    ),
}
"""By the first words of the routes that each must reach."""


def routes_of(server):
    cogs = [cog for cog in server.env.bot.cogs.values() if isinstance(cog, ArcadeCog)]
    return {route for cog in cogs for route in cog.presses()}


def route_of(kind):
    return kind.partition(":")[0]


def feature_of(kind):
    return route_of(kind).partition("-")[0]


def spots(card):
    """Each control by its row, counted up from the keyboard, and by its place in that row."""
    lines = [part for part in components_of(card) if part["type"] in (1, 9)]
    rows = [part["components"] if part["type"] == 1 else [part["accessory"]] for part in reversed(lines)]
    return {
        (row, place): control for row, controls in enumerate(rows) for place, control in enumerate(controls)
    }


async def facts(server, queries):
    async with server.arcade._database.reading() as connection:
        return {tuple(row) for query in queries for row in await connection.execute(text(query))}


async def tap_harmlessly(tourist, card, control):
    server = tourist.server
    stakes, losses, ranked = [await facts(server, queries) for queries in (MUST_STAY, MUST_NOT_COME, RANKED)]
    shown = await tourist.use(card, control)
    assert stakes <= await facts(server, MUST_STAY), control
    assert losses >= await facts(server, MUST_NOT_COME), control
    assert not ranked & await facts(server, UNRANKED), control
    return shown


async def tap_once(tourist, card, control):
    if control.get("style") != CONFIRMS:
        return await tap_harmlessly(tourist, card, control)
    assert len(controls_of(card)) == 2, f"{control} is not the answer to a question"
    return await tourist.use(card, control)


async def tap_twice(tourist, card, control):
    spot = next(spot for spot, there in spots(card).items() if there == control)
    shown = await tap_once(tourist, card, control)
    under_thumb = shown[-1] if shown else card
    second = spots(under_thumb).get(spot) if tourist.sees(under_thumb) else None
    if second and can_use(second):
        assert second.get("style") != CONFIRMS, f"two taps on {control} reach {second}"
        await tap_harmlessly(tourist, under_thumb, second)


async def test_every_route_belongs_to_a_scene(server):
    assert set(map(feature_of, routes_of(server))) == {feature for features in SCENES for feature in features}


@pytest.mark.parametrize("features", SCENES, ids=lambda features: features[0])
async def test_no_tap_or_double_tap_costs_a_game(server, features):
    tourist, tapped = Tourist(server, submits_forms=False), set()

    def is_new(control):
        kind = kind_of(control)
        return feature_of(kind) in (*features, "hub") and kind not in tapped and tourist.used[kind] < 6

    async for shown in SCENES[features](server, tourist.player):
        tourist.see(shown)
        for tap in (tap_twice, tap_once):  # so that a question which a second tap closed is answered too
            tapped.clear()
            while found := tourist.least_used(is_new):
                tapped.add(kind_of(found[1]))
                await tap(tourist, *found)
                await server.wait(0.25)

    wanted = {route for route in routes_of(server) if feature_of(route) in features}
    assert wanted - set(map(route_of, tourist.used)) - FORMS - ON_RELEASED_CARDS - IN_RARE_STATES == set()


def part_above_the_last_row(card):
    parts = [part for part in components_of(card) if part["type"] in (1, 9, 10)]
    return "row" if parts[-2]["type"] == 1 else "text"


async def test_lasting_picks_that_follow_each_other_are_not_in_one_place(server):
    puzzle = answer_to(await server.slash("battle start", mode="puzzle"))
    assert part_above_the_last_row(puzzle) == "text"
    assert part_above_the_last_row(answer_to(await server.slash("battle pick", number=1))) == "row"

    await server.slash("battle start", mode="expedition", seed=1)
    card = answer_to(await server.slash("battle pick", number=1))
    while "Attack" in labels_of(card):
        assert part_above_the_last_row(card) == "row"
        card = answer_to(await server.slash("battle attack"))
    assert part_above_the_last_row(card) == "text"
    assert part_above_the_last_row(answer_to(await server.slash("battle pick", number=1))) == "row"


@pytest.mark.parametrize("mode", ["puzzle", "expedition"])
async def test_a_typed_move_that_needlessly_loses_asks_first(server, monkeypatch, mode):
    await server.slash("battle start", mode=mode, seed=1)
    for _ in range(2 if mode == "puzzle" else 1):
        await server.slash("battle pick", number=1)
    before = text_of(await server.slash("battle status"))
    monkeypatch.setattr("services.battle.in_hand.is_blunder", lambda *_: True)
    monkeypatch.setattr("engines.expedition.exchange.is_blunder", lambda *_: True)
    question = await server.slash("battle attack")
    assert "That move loses the fight" in text_of(question)
    assert text_of(await server.slash("battle status")) == before
    await server.click(question, "Play it anyway")
    assert "Turn 2" in text_of(await server.slash("battle status"))
