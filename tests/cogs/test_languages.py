"""Which language each card is in, and that all of its text can be translated."""

import re
from types import SimpleNamespace

import pytest
from discord import Locale

from cogs.kit import locales, replies
from cogs.kit.card import Card
from engines.adventure import Game
from engines.adventure.taps.menus import follow, root_menu
from engines.adventure.taps.tree import DEEDS, THINGS
from engines.common.messages import ENGLISH, render
from engines.common.streaks import Streak
from engines.race.words import BUNDLED_LISTS, bundled_list
from services.admin.zone_search import COMMON
from services.adventure.worlds import bundled_edition
from services.daily import DailyView
from services.i18n import LANGUAGES, catalogue_for
from storage.records.daily.tries import DailyRecord
from tests.cogs.discord_server import labels_of, text_of
from tests.cogs.phone import walk
from tests.cogs.tour import tour
from tests.languages import BRACKETED, unmarked

CAPTION_LIMITS = {"label": 80, "placeholder": 100, "description": 100}
NO_LANGUAGE = re.compile(r"```.*?```|`[^`]*`|<[^>]*>|/[a-z]+( [a-z]+)?|\w+:\w+", re.DOTALL)
A_STORYS_OWN = re.compile(r"story-start|(story|adventure)[\w-]*:")
"""The controls of cards that show a story's text, which is not translated."""
NAMES = {"Tricade", "UTC", "manager", "player", "rival", *BUNDLED_LISTS}


@pytest.mark.parametrize(
    ("card", "chosen", "reported", "expected"),
    [
        (Card.of(private=True), "de", Locale.spain_spanish, "fr"),
        (Card.of(), "de", Locale.spain_spanish, "de"),
        (Card.of(), "en-US", Locale.spain_spanish, "en-US"),
        (Card.of(), "automatic", Locale.spain_spanish, "es-ES"),
        (Card.of(), "automatic", Locale.american_english, "fr"),
        (Card.of(shared=True), "automatic", Locale.american_english, "en-US"),
        (Card.of(shared=True), "automatic", Locale.japanese, "en-US"),
    ],
)
async def test_a_french_players_card_is_in_the_right_language(server, card, chosen, reported, expected):
    await server.slash("settings language", by=server.manager, language=chosen)
    asked = SimpleNamespace(
        client=server.env.bot, locale=Locale.french, guild_id=server.guild.id, guild_locale=reported
    )
    assert await locales.of_card(asked, card) is catalogue_for(expected)


async def test_a_servers_language_reaches_its_public_cards_and_no_private_one(server):
    assert "Deutsch" in text_of(await server.slash("settings language", by=server.manager, language="de"))
    await server.restart()
    assert "Runde 1 von 3" in text_of(await server.slash("battle start"))
    assert "A hint takes" in text_of(await server.slash("battle hint"))


async def test_a_private_card_keeps_its_readers_language_when_it_is_paged(server):
    await server.slash("settings language", by=server.manager, language="de")
    await server.slash("battle start")
    await server.slash("battle forfeit")
    public = await server.slash("leaderboard")
    private = await server.click(public, "Gesamt", by=server.rival)
    assert "Leaderboard · This week" in text_of(await server.click(private, "This week", by=server.rival))
    assert "Rangliste · Gesamt" in text_of(await server.click(public, "Gesamt"))


@pytest.fixture
def german(monkeypatch):
    """SimCord's players always report American English."""
    monkeypatch.setattr(locales, "of_player", lambda _: catalogue_for("de"))


async def test_a_storys_exits_are_translated_and_still_lead_on(server, german):
    card = await server.slash("look")
    assert "Ausgänge: Nord, Ost" in text_of(card)
    assert "Nord" in labels_of(card)
    assert "Great Hall" in text_of(await server.click(card, "Nord"))


async def test_the_maps_caption_is_translated(server, german):
    assert "Von hier noch unerkundet: Nord, Ost, West und hinauf." in text_of(await server.slash("map"))


def test_a_storys_common_verbs_are_translated():
    game = Game(bundled_edition("cloak").world.world)
    menus = [follow(game, (THINGS, thing.key)) for thing in root_menu(game, THINGS).listed]
    menus.append(follow(game, (DEEDS, root_menu(game, DEEDS).listed[-1].key)))
    labels = [choice.label for menu in menus for choice in (*menu.likely, *menu.listed)]
    assert {"Examine", "Use item…", "Up"} <= set(labels)
    assert not [label for label in labels if unmarked(label)]


async def test_boards_are_suggested_and_found_in_the_players_language(server, german):
    await server.slash("battle start")
    await server.slash("battle forfeit")
    found = await server.player.autocomplete(server.channel, "leaderboard", "board", "kämpfe")
    assert [choice["name"] for choice in found] == ["Klassische Kämpfe"]


async def test_an_achievement_in_a_plain_reply_is_translated(server, german):
    assert "Erfolg: Namenspate" in text_of(await server.slash("battle name", name="Bo"))


def test_the_shared_line_writes_figures_as_its_reader_does():
    day = DailyView(DailyRecord(day=0, race_points=1234), Streak(), 0, standings=(), puzzle_under_way=False)
    assert "🚀 1.234 " in render(day.share_line, catalogue_for("de"))


async def test_a_private_daily_race_follows_its_player(server, german):
    question = await server.click(await server.slash("daily"), "Rennen · 1 Versuch")
    assert "Tagesrennen" in text_of(await server.replay_click(question, "daily-race-go"))


ZONES = set(re.findall(r"[A-Za-z]+", " ".join(COMMON)))


def unmarked_words(text):
    found = 1
    while found:
        text, found = re.subn(r"⟦[^⟦⟧]*⟧", " ", text)
    return (
        set(re.findall(r"[^\W\d_]{2,}", NO_LANGUAGE.sub(" ", re.sub("[\u200b\u2060]", "", text))))
        - NAMES
        - ZONES
    )


def captions(control):
    yield from ((control[key], limit) for key, limit in CAPTION_LIMITS.items() if key in control)
    for option in control.get("options", ()):
        yield from captions(option)


async def visit_what_the_tour_passes_by(server):
    duel = await server.slash("battle duel")
    await server.click(duel, "Accept", by=server.rival)
    for player, element in ((server.player, "Fire"), (server.rival, "Air")):
        await server.click(duel, element, by=player)
    await server.submit(await server.click(duel, "Give up"))
    await server.slash("race start", where=server.guild.create_text_channel("races"), lobby=True)
    await server.slash("battle start", mode="puzzle")
    await server.click(await server.slash("battle hint"), "Show hint")
    for command in ("battle forfeit", "privacy export"):
        await server.slash(command)
    await server.click(await server.slash("privacy delete"), "Delete")


async def test_every_card_on_a_tour_is_marked_for_translation_and_its_labels_fit(server, monkeypatch):
    cards, forms = [], []
    draw_card, draw_form = Card.rendered, replies.render_form
    monkeypatch.setattr(Card, "rendered", lambda card, *to: cards.append(card) or draw_card(card, *to))
    monkeypatch.setattr(replies, "render_form", lambda form, to: forms.append(form) or draw_form(form, to))
    assert len({kind async for kind, _ in tour(server, taps=120)}) > 40
    await visit_what_the_tour_passes_by(server)

    leaked, labels = set(), []
    for card in cards:
        english, marked = (draw_card(card, catalogue)[0] for catalogue in (ENGLISH, BRACKETED))
        labels += [caption for part in walk(english["components"]) for caption in captions(part)]
        parts = list(walk(marked["components"]))
        if not any(A_STORYS_OWN.match(part.get("custom_id", "")) for part in parts):
            texts = [marked.get("content"), *(part.get("content") for part in parts)]
            texts += [text for part in parts for text, _ in captions(part)]
            words = unmarked_words(" ".join(filter(None, texts)))
            is_a_board = not card.parts
            leaked |= words.difference(bundled_list("english") if is_a_board else ())
    for form in forms:
        titles = [form.title, *(part.label for part in form.parts if hasattr(part, "label"))]
        labels += [(title, 45) for title in titles]
        leaked |= unmarked_words(" ".join(render(title, BRACKETED) for title in titles))
    assert not leaked
    shown = {(render(text, catalogue_for(locale)), limit) for locale in LANGUAGES for text, limit in labels}
    assert not [text for text, limit in shown if len(text) > limit]
