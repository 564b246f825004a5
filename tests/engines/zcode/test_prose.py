import pytest

from engines.fiction.pages import Paragraph
from engines.zcode import prose


@pytest.mark.parametrize(
    ("row", "heading"),
    [
        (" Old Mill        Score: -5    Moves: 12", ("Old Mill", -5)),
        (" Old Mill        15/230", ("Old Mill", 15)),
        (" Old Mill        Time: 9:05 am", ("Old Mill", None)),
        (" Old Mill        Moves: 12", ("Old Mill", None)),
        (" Old Mill        12/3/1920", ("Old Mill", None)),
    ],
)
def test_a_status_line_gives_the_room_and_any_score(row, heading):
    assert prose.read_status(row) == heading


@pytest.mark.parametrize(
    "question",
    [
        "Would you like to RESTART, RESTORE a saved game, UNDO your last move or QUIT?",
        "Would you like to restart, restore a position, or stop?\n(Type RESTART, RESTORE, or QUIT):",
        "Would you like to UNDO, RESTART, RESTORE, or QUIT?",
    ],
)
def test_the_last_question_is_taken_off(question):
    assert prose.without_last_question([Paragraph(f"You scored 3.\n{question}")]) == [
        ("You scored 3.", False)
    ]


def test_help_that_names_the_same_commands_is_not_the_end():
    help_text = Paragraph("Type RESTART to begin again, RESTORE to go back, or QUIT to stop.")
    assert prose.without_last_question([help_text]) is None


@pytest.mark.parametrize(
    ("text", "asks"),
    [("Hello! Would you like a hint?", True), ("Go on? (y/n)", True), ("What do you want to take?", False)],
)
def test_a_question_of_yes_or_no_is_known(text, asks):
    assert prose.asks_yes_or_no(text) is asks


def test_prompts_that_name_their_answers():
    assert [tap.move for tap in prose.line_choices("Type BEGIN, RESTORE or QUIT.")] == ["begin"]
    assert [tap.move for tap in prose.key_choices("Play chapter 1, 2, 3, or (R)estore?")] == ["1", "2", "3"]
    assert prose.line_choices("The note reads:\n1. Eggs\n2. Which milk?") == ()
    assert prose.read_status("Location: Beginning   Score: 3") == ("Beginning", 3)
