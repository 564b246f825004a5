import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cogs.kit.text import escaped, name, shorten, split_at


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("[a](b) [c](d)", r"\[a\](b) \[c\](d)"),
        ("# big\n > quote\n-# small\n1. item", "\\# big\n \\> quote\n\\-# small\n1\\. item"),
        ("You can't go that way: north-east.", "You can't go that way: north-east."),
    ],
)
def test_markup_is_escaped_and_prose_is_not(text, shown):
    assert escaped(text) == shown


@given(st.text("\\*_`|~<[]@e \n"))
def test_no_markup_is_left_unescaped(text):
    assert not re.search(r"[*_`|~<\[\]\\]|@(?!\u200b)", re.sub(r"\\.", "", escaped(text)))


@given(st.text("\\*a ", max_size=60), st.integers(4, 40))
def test_a_split_loses_nothing_and_never_parts_an_escape(text, limit):
    head, rest = split_at(escaped(text), limit)
    assert len(head) <= limit
    assert (head + rest).replace(" ", "") == str(escaped(text)).replace(" ", "")
    assert "\\" not in re.sub(r"\\.", "", head)


def test_a_name_is_one_line_and_cannot_turn_the_text_around():
    assert name("a\nb\u202ec") == "a bc"
    assert name("שלום") == "\u2068שלום\u2069"


def test_half_a_character_is_dropped():
    assert escaped("a\ud83db") == shorten("a\ud83db", 9) == "ab"
