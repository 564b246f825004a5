"""The text adventure: a shared, immutable `World`, and a `Game` for each playthrough of it."""

from engines.adventure.bundled import BUNDLED_WORLDS, bundled_source, bundled_world
from engines.adventure.editions import carry_over
from engines.adventure.game import Game
from engines.adventure.loading.loader import load_world
from engines.adventure.loading.safe_xml import MAX_WORLD_BYTES
from engines.adventure.model.grammar import VERBS
from engines.adventure.model.places import Location, Player, SeenRoom
from engines.adventure.model.problems import Problem, WorldError
from engines.adventure.model.script import Action
from engines.adventure.model.words import DIRECTIONS
from engines.adventure.model.world import Item, World
from engines.adventure.play.travel import Destination
from engines.adventure.saves import Save
from engines.adventure.views.conversation import Conversation, TalkOption
from engines.adventure.views.journal import Goal, Journal, Remark
