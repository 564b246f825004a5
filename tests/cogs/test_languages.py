"""Which language each card is in, and that all of its text can be translated."""

import re
from types import SimpleNamespace

import pytest
from discord import Locale

from cogs import locales, responses
from cogs.card import Card
from engines.race.words import BUNDLED_LISTS, bundled_list
from engines.wording import ENGLISH, render
from services.languages import LANGUAGES, catalogue_for
from tests.cogs.discord_server import text_of
from tests.cogs.phone import walk
from tests.cogs.tour import tour
from tests.languages import BRACKETED

CAPTION_LIMITS = {"label": 80, "placeholder": 100, "description": 100}
NO_LANGUAGE = re.compile(r"```.*?```|`[^`]*`|<[^>]*>|/[a-z]+( [a-z]+)?|\w+:\w+", re.DOTALL)
A_STORYS_OWN = re.compile(r"story-start|(story|adventure)[\w-]*:")
"""The controls of cards that show a story's text, which is not translated."""
NAMES = {"Tricade", "manager", "rival", *BUNDLED_LISTS}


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
    assert "Best move" in text_of(await server.slash("battle hint"))


def unmarked_words(text):
    found = 1
    while found:
        text, found = re.subn(r"⟦[^⟦⟧]*⟧", " ", text)
    return set(re.findall(r"[^\W\d_]{2,}", NO_LANGUAGE.sub(" ", text.replace("\u200b", "")))) - NAMES


def captions(control):
    yield from ((control[key], limit) for key, limit in CAPTION_LIMITS.items() if key in control)
    for option in control.get("options", ()):
        yield from captions(option)


async def test_every_card_on_a_tour_is_marked_for_translation_and_its_labels_fit(server, monkeypatch):
    cards, forms = [], []
    draw_card, draw_form = Card.rendered, responses.render_form
    monkeypatch.setattr(Card, "rendered", lambda card, *to: cards.append(card) or draw_card(card, *to))
    monkeypatch.setattr(responses, "render_form", lambda form, to: forms.append(form) or draw_form(form, to))
    assert len({kind async for kind, _ in tour(server, taps=120)}) > 40

    unmarked, labels = set(), []
    for card in cards:
        english, marked = (draw_card(card, catalogue)[0] for catalogue in (ENGLISH, BRACKETED))
        labels += [caption for part in walk(english["components"]) for caption in captions(part)]
        parts = list(walk(marked["components"]))
        if not any(A_STORYS_OWN.match(part.get("custom_id", "")) for part in parts):
            texts = [marked["content"], *(part.get("content") for part in parts)]
            texts += [text for part in parts for text, _ in captions(part)]
            words = unmarked_words(" ".join(filter(None, texts)))
            is_a_board = not card.parts
            unmarked |= words.difference(bundled_list("english") if is_a_board else ())
    for form in forms:
        titles = [form.title, *(part.label for part in form.parts if hasattr(part, "label"))]
        labels += [(title, 45) for title in titles]
        unmarked |= unmarked_words(" ".join(render(title, BRACKETED) for title in titles))
    assert not unmarked
    shown = {(render(text, catalogue_for(locale)), limit) for locale in LANGUAGES for text, limit in labels}
    assert not [text for text, limit in shown if len(text) > limit]
