"""The words of a practice race."""

from random import Random

from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.race.typing_notes import NO_NOTES, practice_words
from engines.race.words import BUNDLED_LISTS, bundled_list
from services.race.word_lists import DEFAULT_WORDS, Vocabulary
from storage.db.database import Database
from storage.records import race as races
from storage.records.typing_notes import TYPING_NOTES

PRACTICE_SECONDS = 60
NOTHING_TO_PRACTISE = msg(
    "No slips are noted. Race, and the words and keys that you miss are gathered for practice."
)


async def practice_vocabulary(database: Database, player_id: int, dice: Random) -> Vocabulary:
    """Return the player's missed words, with others from the bundled list that they last raced."""
    async with database.reading() as connection:
        notes = (await TYPING_NOTES.load(connection, [player_id])).get(player_id, NO_NOTES)
        name = await races.latest_list(connection, player_id, BUNDLED_LISTS) or DEFAULT_WORDS
    if notes == NO_NOTES:
        raise Refusal(NOTHING_TO_PRACTISE)
    return Vocabulary(name, tuple(practice_words(notes, bundled_list(name), dice)))
