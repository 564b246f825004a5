import pytest

from engines.adventure import DIRECTIONS
from tests.cogs.adventure.tapping import tap
from tests.cogs.discord_server import answer_to, controls_of, labels_of, text_of
from tests.cogs.night.evening import follow_the_simulated_clock
from tests.cogs.night.test_commands import public_posts
from tests.services.adventure.worlds import item, room, world_xml


@pytest.fixture
def five(server, monkeypatch):
    follow_the_simulated_clock(monkeypatch)
    return [server.player, *(server.member(f"friend {n}") for n in range(1, 5))]


async def start(server, world="cloak", **options):
    return answer_to(await server.slash("adventure start", world=world, party=True, **options))


async def wait(server, seconds):
    for _ in range(seconds):
        await server.wait(1)


def votes_on(card):
    return [label for label in labels_of(card) if label[0].isdigit()]


async def test_five_players_win_cloak_by_votes_across_a_restart(server, five):
    leader, second, third, fourth, fifth = five
    card = await start(server, voting=True)
    await server.click(card, "South", by=second)
    await server.slash("do", by=third, command="w")
    await server.slash("do", by=fourth, command="walk to the cloakroom")
    assert votes_on(card) == ["1 · go south", "2 · go west"]
    await server.click(card, "2 · go west", by=fifth)
    assert text_of(card).startswith("**Cloakroom**"), "three of five agree"

    await server.slash("do", by=second, command="hang cloak on hook")
    await server.click(card, "East", by=third)
    await server.restart()
    await wait(server, 13)
    assert len(votes_on(card)) == 2
    await wait(server, 3)
    assert "drips quietly" in text_of(card), "the earlier of two equals is played"

    for line in ("east", "south", "read message"):
        for voter in (leader, second, third):
            await server.slash("do", by=voter, command=line)
    assert "You have won" in text_of(card)
    assert all(move in text_of(card) for move in ("› go east", "› go south", "**player**: read message"))
    assert len(public_posts(server)) == 1
    profile = text_of(await server.slash("profile", by=fifth))
    assert "2 of 2 points" in profile
    assert "Curtain Call" in profile


async def test_someone_who_votes_alone_does_not_wait(server, five):
    card = await start(server, voting=True)
    await server.click(card, "West")
    await server.wait(121)
    await server.click(card, "East", by=five[1])
    assert text_of(card).startswith("**Foyer**")


@pytest.mark.parametrize("voting", [False, True])
@pytest.mark.parametrize("line", ["undo", "hint", "e. undo. undo"])
async def test_one_player_alone_cannot_undo_or_take_a_hint_but_most_can(server, five, voting, line):
    card = await start(server, voting=voting)
    await server.click(card, "West")
    await server.wait(121)
    before = text_of(card)
    await server.slash("do", by=five[1], command=line)
    await wait(server, 16)
    assert text_of(card) == before
    for voter in five[1:3]:
        await server.slash("do", by=voter, command=line)
    assert "**friend 1**" in text_of(card)


async def test_restarting_and_stopping_need_the_leader_or_a_vote(server, five):
    card = await start(server)
    await server.click(card, "West", by=five[1])
    for voter in five[1:3]:
        assert text_of(card).startswith("**Cloakroom**")
        await server.click(await server.slash("adventure restart", by=voter), "Yes, restart", by=voter)
    assert text_of(card).startswith("**Foyer**")
    await server.slash("adventure stop", by=five[1])
    assert "party is over" in text_of(await server.click(card, "1 · Stop the party"))


async def test_looking_is_private_and_spoils_no_open_menu(server, five):
    card = await start(server, "mansion")
    await server.click(card, "East")
    menu = answer_to(await tap(server, card, "Golden Chalice", by=five[1]))
    before = text_of(card)
    looks = [await server.click(card, "Look"), await server.click(card, "Journal")]
    looks += [await server.slash(name, by=five[2]) for name in ("look", "inventory", "map", "score")]
    looks.append(await server.slash("do", by=five[2], command="frobnicate"))
    assert all(answer_to(shown).ephemeral for shown in looks)
    assert text_of(card) == before
    await tap(server, menu, "Take", by=five[1])
    assert "**friend 1**: take Golden Chalice" in text_of(card)


async def test_a_late_command_says_who_moved_first_and_can_be_tried_here(server, five):
    card = await start(server, "mansion")
    form = await server.click(card, "Type…", by=five[1])
    await server.click(card, "North")
    late = await server.submit(form, "go east, please", by=five[1])
    assert all(part in text_of(late) for part in ("player moved first: go north", "go east, please"))
    await server.click(late, "Try it here", by=five[1])
    assert text_of(card).startswith("**Kitchen**")


async def test_the_card_is_posted_again_only_when_chat_has_pushed_it_away(server):
    await start(server)
    for messages, posts in ((4, 1), (1, 2), (0, 2)):
        for _ in range(messages):
            await server.rival.send(server.channel, "hello")
        await server.slash("do", command="wait")
        assert len(public_posts(server)) == posts
    assert sum("Foyer" in text_of(message) for message in server.channel.history()) == 1


async def test_a_party_starts_changes_world_and_stops_by_taps(server):
    modes = answer_to(await server.click(await server.slash("help"), "Modes"))
    card = answer_to(
        await server.player.click(
            answer_to(await server.click(modes, "Party")), custom_id="story-party:cloak"
        )
    )
    assert "put to a vote" in text_of(card)
    await server.slash("do", command="w. hang cloak on hook")
    stories = answer_to(await server.click(await server.click(card, "More…"), "Stories"))
    assert "1/2 points" in text_of(stories)
    card = answer_to(await server.player.click(stories, custom_id="story-party:thunder"))
    assert "put to a vote" in text_of(card)
    await server.click(await server.click(stories, "Stop the party"), "Stop the party")
    assert "Tarry House" in text_of(await server.slash("look"))


async def test_a_unanimous_party_moves_once(server, five):
    card = await start(server, "thunder", voting=True)
    for voter in five:
        await server.slash("adventure start", by=voter, party=True)
    answers = [await server.slash("do", by=voter, command="n") for voter in five]
    await wait(server, 16)
    assert text_of(card).startswith("**Front Street**")
    assert "moved first: go north" in text_of(answers[-1])
    assert len(public_posts(server)) == 1, "starting the running story again posts nothing"


async def test_losing_the_story_does_not_take_the_party_from_its_leader(server, five):
    card = await start(server)
    for line in ("s. e", "e", "e", "n. w. hang cloak on hook. e. s", "read message"):
        await server.slash("do", by=five[1], command=line)
    assert "You have lost" in text_of(card)
    await server.slash("adventure start", by=five[1], party=True)
    assert "will vote" in text_of(await server.slash("adventure restart", by=five[1]))
    await server.slash("do", command="undo")
    assert "You have lost" not in text_of(card)


async def test_the_parsers_question_is_answered_by_the_one_who_was_asked(server, five):
    card = await start(server, "thunder")
    assert "What do you want to drop" in text_of(await server.slash("do", command="drop"))
    await server.slash("do", command="canteen")
    assert "player**: drop canteen" in text_of(card)


async def test_a_leaders_hint_carries_no_moves_past_the_vote(server, five):
    card = await start(server, voting=True)
    await server.slash("do", by=five[1], command="w")
    await server.slash("do", command="s. hint")
    assert text_of(card).startswith("**Foyer**")


async def test_a_vote_outlasts_the_moves_of_a_free_party(server, five):
    card = await start(server)
    await server.slash("do", by=five[1], command="hint")
    await server.click(card, "West", by=five[2])
    await server.click(card, "1 · hint", by=five[2])
    assert "friend 1**: hint" in text_of(card)


async def test_voters_can_read_all_of_a_chain(server, five):
    card = await start(server, voting=True)
    await server.slash("do", by=five[1], command="x carpet. x arch. w. drop cloak")
    assert "go west, drop velvet cloak" in text_of(card)
    assert "too much for one vote" in text_of(await server.slash("do", by=five[2], command="x carpet. " * 9))


async def test_a_double_tap_is_not_offered_as_a_second_move(server):
    card = await start(server, "thunder", voting=True)
    north = next(control.custom_id for control in controls_of(card) if control.label == "North")
    await server.click(card, "North")
    assert (
        text_of(await server.replay_click(card, north)) == "Your first tap was played, so this one was not."
    )


@pytest.mark.parametrize("exits", [3, 8, 12])
async def test_the_fullest_card_still_takes_five_proposals(server, five, exits):
    things = [item(f"box{n}") for n in range(9)]
    hall = room("hall", *things, description="Dust. " * 200, **dict.fromkeys(DIRECTIONS[:exits], "attic"))
    await server.slash("world upload", by=server.manager, file=("maze.xml", world_xml(hall, room("attic"))))
    card = await start(server, "maze", voting=True)
    for voter in (*five, server.rival):
        await server.slash("adventure start", by=voter, party=True)
    for number, voter in enumerate(five):
        await server.slash("do", by=voter, command=f"take box{number}")
    assert len(votes_on(card)) == 5
