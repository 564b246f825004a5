"""The text adventure: a shared, immutable `World`, and a `Game` for each playthrough of it."""

from engines.adventure.bundled import BUNDLED_WORLDS, bundled_source, bundled_world
from engines.adventure.conversation import Conversation, Option
from engines.adventure.editions import carry_over
from engines.adventure.game import Game
from engines.adventure.grammar import VERBS
from engines.adventure.journal import Goal, Journal, Remark
from engines.adventure.loading.loader import load_world
from engines.adventure.places import Location, Player, SeenRoom
from engines.adventure.problems import Problem, WorldError
from engines.adventure.safe_xml import MAX_WORLD_BYTES
from engines.adventure.saves import Save
from engines.adventure.script import Action
from engines.adventure.travel import Destination
from engines.adventure.words import DIRECTIONS
from engines.adventure.world import Item, World

__all__ = [
    "BUNDLED_WORLDS",
    "DIRECTIONS",
    "MAX_WORLD_BYTES",
    "VERBS",
    "Action",
    "Conversation",
    "Destination",
    "Game",
    "Goal",
    "Item",
    "Journal",
    "Location",
    "Option",
    "Player",
    "Problem",
    "Remark",
    "Save",
    "SeenRoom",
    "World",
    "WorldError",
    "bundled_source",
    "bundled_world",
    "carry_over",
    "load_world",
]
