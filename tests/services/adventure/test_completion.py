import pytest

from services.adventure.completion import front_end_word


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("Map.", "map"),
        ("show the map", "map"),
        ("Start over!", "restart"),
        ("can I see the map, please?", "map"),
        ("please restart", "restart"),
        ("don't restart", None),
        ("", None),
        ("read map", None),
        ("look", None),
    ],
)
def test_lines_that_ask_for_the_map_or_a_restart(line, word):
    assert front_end_word(line) == word
