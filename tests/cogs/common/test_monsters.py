from itertools import product

import pytest

from cogs.common.monsters import champion_art, enemy_art
from cogs.kit import art
from engines.battle.character import champion_character, enemy_character
from engines.battle.monster import STATS, Element, Monster

MONSTERS = [Monster(*traits, 10, 10) for traits in product(Element, STATS, STATS)]


@pytest.mark.parametrize(
    ("picture_of", "character_of", "count"),
    [(enemy_art, enemy_character, 15), (champion_art, champion_character, 27)],
)
def test_a_monster_has_the_picture_that_its_name_promises(picture_of, character_of, count):
    for monster in MONSTERS:
        picture, character = picture_of(monster), character_of(monster)
        assert picture.split("_")[0] in str(character.name).lower()
        assert art.emoji(picture) == character.emoji
    assert len(set(map(picture_of, MONSTERS))) == count
