"""Every button and menu that the release posted, by its id. These cards are still in people's channels."""

import pytest
from sqlalchemy import text

from cogs.kit import gate
from cogs.kit.base import sent_at
from engines.adventure.moves import Typed
from engines.adventure.taps.tree import DEEDS, PLACES
from engines.battle.rules import Mode, Move
from services.duel.service import TURN_SECONDS
from tests.released.old_cards import caller, choose, post_button, press, words
from tests.services.adventure.worlds import ATTIC, HALL, HOUSE, room, world_xml

CLASSIC_TAG, DUELS_TAG = "d520045e", "3501843b"
ADVENTURE_IDS = {
    "adventure:{}:look": None,
    "adventure-item:{}:take": "lamp",
    "adventure-keep:{}": None,
    "adventure-map:{}": None,
    "adventure-restart:{}": None,
    "adventure-start": None,
    "story-again:{}": None,
    "story-join:1": None,
    "story-journal:{}:goals:tab:0": None,
    "story-page:{}:1:1": None,
    f"story-pick:{{}}:{PLACES}": "~0",
    "story-room:{}": None,
    "story-shelf": None,
    "story-start:house": None,
    f"story-tap:{{}}:{DEEDS}": None,
    "story-type:{}": None,
}
"""An id for each of the adventure's routes, with the option to pick if it is a menu's."""


def id_of(ticket):
    return ":".join(map(str, ticket))


async def lose_a_battle(server, **options):
    await server.arcade.battles.start(caller(server), **options)
    return await server.arcade.battles.play(caller(server), Move.FORFEIT)


async def battle_now(server):
    return await server.arcade.battles.status(caller(server))


@pytest.mark.parametrize(
    ("custom_id", "shown"),
    [
        ("help", "Adventure"),
        ("cancel", "Nothing was changed"),
        ("battle-start", "HP"),
        ("race-start", "GET READY"),
        ("adventure-start", "Foyer"),
        ("daily", "Streak"),
        ("daily-puzzle", "Daily puzzle"),
        ("daily-race", "Start today's race?"),
        ("raid-mine", "three strikes"),
        ("raid-back", "three strikes"),
        ("raid-rules", "How the raid works"),
        ("raid-fight", "Turn 1"),
        ("raid-riddle", "The four doors"),
        ("post-today:20451", "Streak"),
        ("achievements", "Achievements: 0 of"),
    ],
)
async def test_buttons_that_anyone_may_press(server, custom_id, shown):
    assert shown in await press(server, custom_id)


async def test_daily_share(server):
    await server.arcade.battles.start_daily(caller(server))
    await server.arcade.battles.play(caller(server), Move.FORFEIT)
    assert "0/100" in await press(server, "daily-share")


async def test_raid_strikes(server):
    sortie = await server.arcade.raids.fight(caller(server))
    assert "Turn 2" in await press(server, f"raid-act:{id_of(sortie.ticket)}:g")
    turn = await server.arcade.raids.riddle(caller(server))
    assert "damage!" in await press(server, f"raid-door:{id_of(turn.ticket)}:{turn.riddle.answer}")


@pytest.mark.parametrize(("letter", "move"), [("a", Move.ATTACK), ("h", Move.HEAL)])
async def test_battle_moves(server, letter, move):
    before = await server.arcade.battles.start(caller(server))
    assert "HP" in await press(server, f"battle:{id_of(before.ticket)}:{letter}")
    after = await battle_now(server)
    assert after.ticket.turn == before.ticket.turn + 1
    assert (after.battle.enemies != before.battle.enemies) is (move is Move.ATTACK)
    assert "moved on" in await press(server, f"battle:{id_of(before.ticket)}:{letter}")


@pytest.mark.parametrize(("digit", "pick"), [("1", Move.PICK_1), ("2", Move.PICK_2), ("3", Move.PICK_3)])
async def test_puzzle_picks(server, digit, pick):
    before = await server.arcade.battles.start(caller(server), mode=Mode.PUZZLE)
    await press(server, f"battle:{id_of(before.ticket)}:{digit}")
    assert (await battle_now(server)).battle.champion == before.battle.choices[pick]


async def test_battle_hint(server):
    turn = await server.arcade.battles.start(caller(server), seed=7)
    assert "Best move" in await press(server, f"battle-hint:{id_of(turn.ticket)}")


@pytest.mark.parametrize("mode", ["classic", "puzzle"])
async def test_battle_again(server, mode):
    ended = await lose_a_battle(server, mode=Mode(mode))
    await press(server, f"battle-again:{id_of(ended.ticket)}:{mode}")
    battle = (await battle_now(server)).battle
    assert (battle.outcome, battle.mode) == (None, mode)


async def test_battle_retry(server):
    ended = await lose_a_battle(server, seed=7)
    await press(server, f"battle-retry:{id_of(ended.ticket)}:7")
    battle = (await battle_now(server)).battle
    assert (battle.outcome, battle.seed) == (None, 7)


@pytest.fixture
async def challenge(server):
    now = sent_at(server.env.backend.snowflake())
    return (await server.arcade.duels.challenge(caller(server), server.rival.id, now)).ticket


@pytest.fixture
async def duel(server, challenge):
    """The ticket of a duel's first turn."""
    shown = await press(server, f"duel-accept:{id_of(challenge)}", by=server.rival)
    assert "HP" in shown
    return f"{challenge.id}:{challenge.number}:1"


async def give_up(server, duel):
    custom_id = f"duel-forfeit:{duel}"
    question = await server.player.click(post_button(server, custom_id), custom_id=custom_id)
    return words(server, await server.player.submit_modal(question, {}))


async def test_duel_decline(server, challenge):
    assert "declined" in await press(server, f"duel-decline:{id_of(challenge)}", by=server.rival)


@pytest.mark.parametrize(("mine", "theirs"), [("fire", "air"), ("air", "water"), ("water", "fire")])
async def test_duel_elements(server, duel, mine, theirs):
    assert f"chose {mine}" in await press(server, f"duel:{duel}:{mine}")
    assert "deals 12" in await press(server, f"duel:{duel}:{theirs}", by=server.rival)


async def test_duel_claim(server, duel):
    await press(server, f"duel:{duel}:fire")
    await server.wait(TURN_SECONDS + 5)
    assert "did not choose in time" in await press(server, f"duel-claim:{duel}")


async def test_duel_forfeit_and_again(server, duel):
    assert "1016" in await give_up(server, duel)
    assert "Accept" in await press(server, f"duel-again:{duel}")


async def test_race_restart(server):
    await server.slash("race start")
    await server.wait(6)
    live = server.arcade.races.running(server.channel.id)
    await server.slash("fire", words=live.race.ships[0].word)
    await server.slash("race stop")
    async with server.arcade._database.reading() as connection:
        race_id = await connection.scalar(text("SELECT id FROM races"))
    assert "GET READY" in await press(server, f"race-restart:{race_id}")


@pytest.fixture
async def dining_room(server):
    """The ticket of an adventure, one step from its start."""
    await server.arcade.adventures.start(caller(server), "mansion")
    return id_of((await server.arcade.adventures.play(caller(server), Typed("east"))).ticket)


@pytest.mark.parametrize(
    ("custom_id", "shown"),
    [
        ("adventure:{}:go west", "Foyer"),
        ("adventure:{}:look", "Dining Room"),
        ("adventure:{}:inventory", "carrying nothing"),
        ("adventure:{}:hint", "Hint 1 of"),
        ("adventure:{}:undo", "Foyer"),
        ("adventure-map:{}", "Map"),
        ("adventure-keep:{}", "Dining Room"),
        ("adventure-restart:{}", "Foyer"),
    ],
)
async def test_adventure_buttons(server, dining_room, custom_id, shown):
    assert shown in await press(server, custom_id.format(dining_room))


@pytest.mark.parametrize("change", ["replaced", "unfit", "removed"])
async def test_every_adventure_route_answers_the_first_press_after_its_world_has_changed(
    server, caplog, monkeypatch, change
):
    monkeypatch.setattr(gate.Pace, "allows", lambda *_: True)
    arcade, owner = server.arcade, caller(server)
    cog = server.env.bot.get_cog("AdventureCog")
    parties = {"story-vote", "story-party", "story-parties", "story-ask-stop", "story-stop"}
    assert {"story-typed", *parties, *(custom_id.partition(":")[0] for custom_id in ADVENTURE_IDS)} == set(
        cog.presses()
    )
    players = {custom_id: server.member(f"player{n}") for n, custom_id in enumerate(ADVENTURE_IDS)}
    await arcade.worlds.upload(owner, "house.xml", HOUSE)
    tickets = {}
    for custom_id, player in players.items():
        await arcade.adventures.start(caller(server, player), "house")
        tickets[custom_id] = id_of((await arcade.adventures.play(caller(server, player), Typed("up"))).ticket)
    if change == "removed":
        await arcade.worlds.remove(owner, "house")
    else:
        rooms = (HALL, ATTIC, room("shed")) if change == "replaced" else (room("hall"),)
        await arcade.worlds.upload(owner, "house.xml", world_xml(*rooms))

    for custom_id, player in players.items():
        filled, value = custom_id.format(tickets[custom_id]), ADVENTURE_IDS[custom_id]
        if custom_id.startswith("story-type:"):
            opened = await player.click(post_button(server, filled), custom_id=filled)
            shown = words(server, await server.submit(opened, "look", by=player))
        elif value:
            shown = await choose(server, filled, value, by=player)
        else:
            shown = await press(server, filled, by=player)
        assert shown, custom_id
        assert "counted before" not in caplog.text, custom_id
        if custom_id.startswith("adventure-map"):
            assert "You are here" in shown or change != "replaced"


async def test_adventure_menus(server, dining_room):
    for verb, shown in [("take", "Taken"), ("examine", "socket"), ("drop", "Dropped")]:
        ticket = (await server.arcade.adventures.view(caller(server))).ticket
        assert shown in await choose(server, f"adventure-item:{id_of(ticket)}:{verb}", "chalice")


@pytest.mark.parametrize(
    "custom_id",
    [
        f"leaderboard-open:battle:{CLASSIC_TAG}",
        "leaderboard-open:battle:",
        f"leaderboard:{{}}:{CLASSIC_TAG}:week:1:Previous",
        f"leaderboard:{{}}:{CLASSIC_TAG}:week:2:Next",
        f"leaderboard:{{}}:{CLASSIC_TAG}:week:1:My place",
        f"leaderboard:{{}}:{CLASSIC_TAG}:week:1:This week",
        f"leaderboard:{{}}:{CLASSIC_TAG}:all:1:All time",
        f"leaderboard:{{}}:{CLASSIC_TAG}:day:1:Today",
    ],
)
async def test_leaderboard_buttons(server, custom_id):
    await lose_a_battle(server)
    shown = await press(server, custom_id.format(server.player.id))
    assert "Classic battles" in shown
    assert "0 wins in 1 battle" in shown


async def test_leaderboard_menu(server, duel):
    await give_up(server, duel)
    await lose_a_battle(server)
    assert "rating 1016" in await choose(server, f"leaderboard-board:{server.player.id}:all", DUELS_TAG)


async def test_privacy_delete(server):
    await lose_a_battle(server)
    since = await server.arcade.privacy.stored_since(caller(server))
    assert "Deleted" in await press(server, f"privacy-delete:{server.player.id}:{since}")
    assert "Nothing is stored" in words(server, await server.slash("privacy delete"))


async def test_settings_remove(server):
    await lose_a_battle(server)
    assert "Manage Server" in await press(server, f"settings-remove:{server.player.id}", by=server.rival)
    assert "Removed" in await press(server, f"settings-remove:{server.player.id}", by=server.manager)
    assert "0 wins" not in await press(server, f"leaderboard-open:battle:{CLASSIC_TAG}")


@pytest.mark.parametrize("game", ["battle", "race", "adventure"])
async def test_settings_channels(server, game):
    await choose(server, f"settings-channels:{game}", server.channel, by=server.manager)
    limits = (await server.arcade.settings.of(server.guild.id)).channels
    assert {name: list(channels) for name, channels in limits.items() if channels} == {
        game: [server.channel.id]
    }
