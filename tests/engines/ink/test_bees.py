from random import Random

from cogs.adventure.paging import LINES_WITH_FEW_BUTTONS, pages_of
from engines.worlds.bundled import built_in
from tests.engines.fiction.reading import Reader


def test_random_parties_reach_every_ending_and_each_choice_is_made_on_one_page():
    dice, reader = Random(1), Reader("", world=built_in("bees").world)
    for _ in range(300):
        while not reader.page.is_over:
            assert len(pages_of(reader.text, LINES_WITH_FEW_BUTTONS)) == 1, reader.text
            reader.play(dice.choice(reader.page.choices).move)
        assert reader.page.ending.name
        if reader.save.score == reader.world.cover.max_score:
            break
        reader.restart()
    assert reader.save.score == 8
