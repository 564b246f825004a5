import pickle

import pytest

from engines.common.errors import Refusal
from engines.common.messages import ENGLISH, compose, join, msg, plural, render
from tests.languages import BRACKETED


def test_a_message_is_its_english():
    message = msg("{name} heals {amount:g} HP.", name="Ada", amount=3.0)
    assert message == render(message, ENGLISH) == "Ada heals 3 HP."
    assert (message.key, message.values) == ("{name} heals {amount:g} HP.", {"name": "Ada", "amount": 3.0})


@pytest.mark.parametrize(("count", "english"), [(0, "0 wins"), (1, "1 win"), (1200, "1,200 wins")])
def test_the_count_chooses_the_plural(count, english):
    message = plural("{count:,} win", "{count:,} wins", count)
    assert (message, render(message, BRACKETED)) == (english, f"⟦{english}⟧")


def test_messages_inside_others_are_translated_and_a_players_text_is_not():
    line = join(" · ", [msg("{name} is {mood}", name="{Ada}", mood=msg("calm")), "", None, "as typed"])
    assert render(line, BRACKETED) == "⟦{Ada} is ⟦calm⟧⟧ · as typed"


def test_a_message_from_a_table_is_filled_in_later():
    assert render(msg("The {enemy} falls.").format(enemy=msg("fox")), BRACKETED) == "⟦The ⟦fox⟧ falls.⟧"


def test_composing_works_on_the_translation():
    assert render(compose(str.upper, msg("boss")), BRACKETED) == "⟦BOSS⟧"


def test_a_refusal_keeps_its_message_across_processes():
    refusal = pickle.loads(
        pickle.dumps(Refusal(join(" ", [msg("No."), plural("{count} try", "{count} tries", 2)])))
    )
    assert (str(refusal), render(refusal.message, BRACKETED)) == ("No. 2 tries", "⟦No.⟧ ⟦2 tries⟧")
