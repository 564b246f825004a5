from engines.study.starters import starter_deck
from tests.cogs.discord_server import answer_to, components_of, labels_of, markdown_of, text_of
from tests.cogs.phone import lines_of, walk
from tests.cogs.race.racing import board, shoot, start
from tests.engines.study.files.packing import xlsx
from tests.services.study.studying import WEEK

ANSWERS = {"dog": "el perro", "table": "la mesa", "to get up": "levantarse", "how are you?": "¿cómo estás?"}
ANSWERS |= {"car": "el coche / el carro", "tree": "el árbol", "light": "la lus", "water": "el agua"}


async def upload(server, data=WEEK, name="week.csv", command="words upload", by=None):
    file = (name, data.encode() if isinstance(data, str) else data)
    return answer_to(await server.slash(command, by=by or server.manager, file=file))


async def choose(server, card, route, value, by=None):
    [menu] = [part for part in components_of(card) if part.get("custom_id", "").startswith(route)]
    return await (by or server.manager).select(card, [value], custom_id=menu["custom_id"])


async def pick_five(server, card):
    for _ in range(5):
        await server.click(
            card, next(ANSWERS[meaning] for meaning in ANSWERS if f"### {meaning}\n" in text_of(card))
        )
        assert "✅ Right" in text_of(card)
        await server.click(card, "Next")


def fields_of(opened):
    return [part["label"] for part in walk(opened.modal["components"]) if part["type"] == 18]


async def test_a_lesson_is_picked_and_then_typed_and_shows_what_differed(server):
    await upload(server)
    shown = await server.slash("study start", words="week")
    card = answer_to(shown)
    assert shown.ephemeral
    assert "admins can see your progress" in text_of(card)
    await pick_five(server, card)
    await server.restart()
    opened = await server.click(card, "Type answers")
    typed = {
        "dog": "la perro",
        "table": "",
        "to get up": "**@everyone",
        "how are you?": "como estás",
        "car": "el carro",
    }
    await server.submit(opened, *(typed[meaning] for meaning in fields_of(opened)))
    for line in (
        "🟡 dog → `el` perro",
        "mind the article",
        "¿c`ó`mo estás?",
        "❌ table → **la mesa**",
        "✅ car",
    ):
        assert line in text_of(card)
    assert "@everyone" not in markdown_of(card)
    assert len(lines_of(card.components)) <= 20
    await server.click(card, "Stop")
    assert "**0 due** · 3 new" in text_of(card)


async def test_a_lesson_is_taken_in_a_dm(server):
    user = server.player.user
    card = answer_to(await user.slash("study start", words="french"))
    assert "✅ Right" in text_of(await user.click(card, label="bonjour / salut"))


async def test_the_hub_leads_to_a_deck_which_can_be_turned_round(server):
    card = answer_to(await server.click(await server.slash("help"), "Study"))
    await choose(server, card, "study-choose", "german", by=server.player)
    assert all(part in text_of(card) for part in ("hello → **hallo**", "model-written"))
    await server.click(card, "Turn round")
    await server.click(card, "Study")
    assert "### hallo" in text_of(card)
    assert "### hallo" in text_of(await server.slash("study start"))


async def test_a_preview_changes_the_header_the_columns_and_the_sheet(server):
    book = xlsx(
        Sky=[("Neno", "Maana", "Mfano"), ("mwezi", "moon", "usiku")], Pets=[("paka", "cat"), ("mbwa", "dog")]
    )
    card = await upload(server, book, "swahili.xlsx")
    assert "Maana → **Neno**" in text_of(card)
    await server.click(card, "First row: entry", by=server.manager)
    await choose(server, card, "words-meaning", "2")
    assert ("usiku → **mwezi**" in text_of(card), "→ **Neno" in text_of(card)) == (True, False)
    await choose(server, card, "words-answer", "2")
    assert "mwezi → **usiku**" in text_of(card)
    await choose(server, card, "words-sheet", "1")
    assert (await server.arcade.word_lists.load(server.guild.id, "swahili")).words == ("paka", "mbwa")


async def test_a_preview_needs_manage_server_unless_the_deck_is_ones_own(server, monkeypatch):
    theirs, own = await upload(server), await upload(server, command="study upload", by=server.player)
    await server.click(own, "First row: header")
    assert "English → **Spanish**" in text_of(own)
    monkeypatch.setattr("cogs.kit.base.may_manage", lambda _: False)
    assert "Manage Server" in text_of(await server.click(theirs, "First row: header", by=server.manager))
    assert "Removed my/week" in text_of(
        await server.click(await server.slash("study remove", name="week"), "Remove")
    )


async def test_the_report_is_for_admins(server):
    await upload(server)
    assert "**week** · 8 words · 8 cards" in text_of(await server.slash("words list"))
    await pick_five(server, answer_to(await server.slash("study start", words="week")))
    assert "Manage Server" in text_of(await server.slash("study report", words="week"))
    report = await server.slash("study report", by=server.manager, words="week")
    assert "**player** · 0 learnt\n-# 5 seen" in text_of(report)
    assert [file.filename for file in answer_to(report).attachments] == ["learners.csv", "cards.csv"]


async def test_a_race_with_clues_shows_a_landed_answer_and_leads_to_studying_it(server):
    await upload(server)
    await server.slash("race start", words="week", clues=True)
    await server.wait(11)
    first, second = (
        ship.clue for ship in server.arcade.races.running(server.channel.id).race.most_urgent()[:2]
    )
    await shoot(server, first.shots[0])
    for _ in range(20):
        if "💥" not in text_of(board(server)):
            await server.wait(1.5)
    assert f"→ **{second.answer}**" in text_of(board(server))
    await server.slash("race stop")
    await server.wait(1)
    result = board(server)
    assert f"**Missed:**\n{second.meaning} → **{second.answer}**" in text_of(result)
    assert f"### {second.meaning}" in text_of(await server.click(result, "Study these", by=server.rival))
    assert "week (upload" in text_of(await server.click(result, "Leaderboard"))
    await server.click(result, "Restart")
    assert "week · clues" in text_of(board(server))


async def test_a_lobbys_host_chooses_clues(server):
    lobby = answer_to(await server.slash("race start", lobby=True, difficulty="fitted"))
    assert "Only the host" in text_of(await choose(server, lobby, "race-clues", "french", by=server.rival))
    await choose(server, lobby, "race-clues", "/", by=server.player)
    assert "fitted · 90 s · english" in text_of(lobby)
    await choose(server, lobby, "race-clues", "french", by=server.player)
    assert "easy · 90 s · french · clues" in text_of(lobby)
    await server.click(await server.click(lobby, "Start now"), "Start alone")
    await server.wait(6)
    ship = server.arcade.races.running(server.channel.id).race.ships[0]
    assert ship.clue.card in starter_deck("french").places


async def test_the_profile_leads_to_the_weakest_keys_and_a_private_practice(server):
    assert "Practise" not in labels_of(await server.click(await server.slash("profile"), "My typing"))
    await shoot(server, await start(server))
    word = server.arcade.races.running(server.channel.id).race.ships[0].word
    await shoot(server, f"{word[:-1]}q")
    await server.slash("race stop")
    await server.wait(1)
    typing = await server.click(await server.slash("profile"), "My typing")
    assert f"{word[-1]} · wrong 1 time, as q" in text_of(typing)
    practice = await server.click(typing, "Practise")
    await server.wait(6)
    [live] = server.arcade.races._venues.players.values()
    assert (practice.ephemeral, word in live.race.words) == (True, True)
    assert "practice is running" in text_of(await server.click(typing, "Practise"))
    await server.slash("fire", words=live.race.ships[0].word)
    await server.slash("race stop")
    await server.wait(1)
    assert "practice is not ranked" in text_of(practice)
    assert "Practise again" in labels_of(practice)
