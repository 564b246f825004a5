"""The decks that every server has: everyday words against English, written by a language model."""

import csv
from functools import cache
from importlib.resources import files

from engines.study.deck import Deck, Flashcard

STARTER_DECKS = ("spanish", "french", "german", "portuguese")


@cache
def starter_deck(name: str) -> Deck:
    table = files("engines.study").joinpath("starters.csv").read_text("utf-8")
    return Deck(Flashcard(row[name], row["english"]) for row in csv.DictReader(table.splitlines()))
