"""What the renderer makes of a card's parts."""

import pytest

from cogs.kit import art, text
from cogs.kit.card import Card, Pings, note
from cogs.kit.controls import button, menu
from cogs.kit.layout import Beside, Heading, Image, Portrait, Prose, Row, Small, Text
from engines.common.messages import msg
from tests.cogs.phone import walk
from tests.languages import BRACKETED


def drawn(card, *catalogue):
    return list(walk(card.rendered(*catalogue)[0]["components"]))


def texts(card, *catalogue):
    return [part["content"] for part in drawn(card, *catalogue) if "content" in part]


def test_parts_stand_in_one_frame_with_the_last_rows_below_it():
    card = Card.of(Heading("A"), Row(button("B", "b")), Small("C", "D\nE"), Row(button("F", "f")))
    message = card.rendered().message
    assert message["flags"] == 1 << 15
    assert not {"content", "embeds"} & message.keys()
    assert [part["type"] for part in message["components"]] == [17, 1]
    assert texts(card) == ["### A", "-# C\n-# D\n-# E"]


def test_empty_parts_are_left_out():
    assert [part["type"] for part in drawn(Card.of(None, Text("", None), Row(None), Text("A")))] == [17, 10]


def test_a_portrait_is_an_emoji_until_it_has_an_address(monkeypatch):
    card = Card.of(Beside(Portrait("fox", "A fox"), "### Fox"))
    assert texts(card) == ["### 🦊 Fox"]
    monkeypatch.setattr(art, "address", lambda name: f"https://cdn.example/{name}.png")
    assert drawn(card)[-1]["media"] == {"url": "https://cdn.example/fox.png"}


@pytest.mark.parametrize("lengths", [(9000,), (3000, 3000), (2000,) * 5])
def test_text_past_the_limit_is_cut_and_attached_whole(lengths):
    written = ["*a* " * (length // 4) for length in lengths]
    card = Card.of(*map(Prose, written))
    assert sum(map(len, texts(card))) <= 4000
    assert card.rendered()[1] == [("full-text.txt", "\n\n".join(written).encode())]
    assert drawn(card)[-1]["file"] == {"url": "attachment://full-text.txt"}


def test_an_image_is_named_by_a_component():
    card = Card.of(Image("map.png", b"png", "A map"))
    assert drawn(card)[-1]["items"][0]["media"] == {"url": "attachment://map.png"}
    assert card.rendered().files == [("map.png", b"png")]


def test_text_labels_and_options_are_rendered_for_the_reader():
    choice = menu("m", {"one": msg("One")}, msg("Pick"))
    card = Card.of(Text(text.bold(text.plain(msg("*Hi*")))), Row(button(msg("Go"), "go")), Row(choice))
    assert texts(card, BRACKETED) == ["**⟦\\*Hi\\*⟧**"]
    go, picker = (part for part in drawn(card, BRACKETED) if "custom_id" in part)
    assert (go["label"], picker["placeholder"], picker["options"][0]["label"]) == ("⟦Go⟧", "⟦Pick⟧", "⟦One⟧")


def test_only_those_whom_a_card_names_are_pinged():
    assert note("<@1>").rendered().message["allowed_mentions"] == {"parse": []}
    card = Card.of(Text("<@1> <@2>"), pings=Pings(users=[1]))
    assert card.rendered().message["allowed_mentions"] == {"parse": [], "users": ["1"]}


@pytest.mark.parametrize("link", ["discord.gg/x", "DISCORD.com/invite/x", "discordapp.com/invite/x"])
def test_an_invite_does_not_survive_as_a_link(link):
    assert link not in text.plain(link)
    assert str(text.plain(link)).replace("\u200b", "") == link
