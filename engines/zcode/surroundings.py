"""Finds the player in the object tree, and lists the things at hand that the story has shown."""

from collections.abc import Mapping
from typing import NamedTuple

from voxam.zmachine.memory import Memory
from voxam.zmachine.story import Story

from engines.fiction.pages import Sight
from engines.zcode.mentions import mentioned, phrase, tokens
from engines.zcode.objects import Lexicon, ObjectTree, commonest, words_in
from engines.zcode.verbs import VerbGuide
from engines.zcode.ways import Compass

MAX_THINGS = 100

_INFORM_CLASSES = 1
"""The object that holds them."""

Shown = Mapping[int, tuple[str, int]]
"""For each thing that the player knows of: what the story called it, and what held it then."""


class Survey(NamedTuple):
    """What is around the player."""

    ways: tuple[str, ...]
    things: tuple[Sight, ...]
    shown: Shown


class Surveyor:
    """Looks around in any game of one story."""

    def __init__(self, story: Story) -> None:
        self._lexicon = lexicon = Lexicon(story)
        tree = ObjectTree(Memory(story), len(lexicon.words))
        self._compass = Compass(lexicon, tree)
        self.guide = VerbGuide(lexicon, tree)

    def survey(self, memory: Memory, heading: str, text: str, move: str, shown: Shown) -> Survey:
        """Look around after a `move`, which printed `text`."""
        lexicon = self._lexicon
        tree = ObjectTree(memory, len(lexicon.words))
        room, player = self._whereabouts(tree, heading)
        if not room:
            return Survey(self._compass.ways(tree, 0), (), shown)
        inside, backdrop = tree.descendants(room), self._backdrop(tree, room)
        holders = {thing: tree.ancestors(thing) for thing in inside[: 4 * MAX_THINGS]}
        things = [thing for thing in (*holders, *backdrop) if thing != player and self._can_be_named(thing)]
        held = [thing for thing in things if tree.parent(thing) == player]

        # What has come or gone unseen must be shown again, or the menu would give a lurker away.
        scene = {room, *inside}
        # One "staircase" serves many rooms, and is known only in the room that last named it.
        places = dict.fromkeys(backdrop, room)
        known = {
            thing: name
            for thing, (name, holder) in shown.items()
            if places.get(thing, tree.parent(thing)) == holder or (thing in scene and holder in scene)
        }
        # "You can't see any leaflet here" only repeats the player's word.
        typed = tokens(move)
        told = ["|" if word in typed and word not in ("a", "the") else word for word in tokens(text)]
        nested = {thing for thing in inside if tree.parent(thing) not in (room, player)}
        news = mentioned(lexicon, typed, held, ()) | mentioned(lexicon, told, things, nested)
        known |= {
            thing: name for thing, name in news.items() if thing not in known or name == lexicon.names[thing]
        }

        around_player = tree.ancestors(player)
        sights = tuple(
            Sight(
                known[thing],
                phrase(lexicon, thing, known[thing], things),
                player in holders.get(thing, ()),
                self.guide.likely(tree, thing, held=thing in held, fixed=thing in backdrop),
            )
            for thing in things
            if thing in known
            and not any(
                self.guide.hides_contents(tree, holder) and holder not in around_player
                for holder in holders.get(thing, ())
            )
        )
        now_shown = {thing: (name, places.get(thing, tree.parent(thing))) for thing, name in known.items()}
        return Survey(self._compass.ways(tree, room), sights[:MAX_THINGS], now_shown)

    def _can_be_named(self, thing: int) -> bool:
        lexicon = self._lexicon
        if thing in lexicon.players:
            return False
        # Inform lets a routine stand in for a list of words.
        by_routine = lexicon.is_inform and any(map(lexicon.knows, tokens(lexicon.names[thing])[-1:]))
        return bool(lexicon.words[thing]) or by_routine

    def _whereabouts(self, tree: ObjectTree, heading: str) -> tuple[int, int]:
        """Return the room and the player, or 0 for one that cannot be told."""
        lexicon = self._lexicon
        variables = tree.variables()
        pointed_at = list(filter(tree.exists, variables))
        if lexicon.is_small and not lexicon.is_inform:
            rooms = list(filter(tree.exists, variables[:1]))
        else:
            name = heading.partition(" (")[0].partition(", ")[0].casefold()
            rooms = [number for number in pointed_at if name and lexicon.names[number].casefold() == name]
        for player in lexicon.players:
            around = tree.ancestors(player)
            if room := next((holder for holder in around if holder in rooms), 0):
                return room, player
            # In the dark, or where a routine prints the room's name, the heading matches no holder.
            if around and lexicon.is_inform and player in pointed_at:
                return around[-1], player
        # Failing names, the room and the player are what most of the story's variables point at.
        if lexicon.is_inform and not rooms:
            outermost = {holder for number in pointed_at for holder in tree.ancestors(number)[-1:]}
            places = outermost - {_INFORM_CLASSES, lexicon.compass}
            rooms = [commonest(number for number in pointed_at if number in places)]
        present = [number for number in pointed_at if {*rooms} & {*tree.ancestors(number)}]
        player = commonest(number for number in present if not lexicon.words[number]) or commonest(present)
        return next((holder for holder in tree.ancestors(player) if holder in rooms), 0), player

    def _backdrop(self, tree: ObjectTree, room: int) -> list[int]:
        """Return the things that a ZIL room shares with others. They are listed in one of its properties."""
        if self._lexicon.is_inform:
            return []
        rooms, found = tree.parent(room), []
        for value in tree.properties(room).values():
            listed = list(value) if self._lexicon.is_small else words_in(value)
            found += [
                thing
                for thing in listed
                if all(map(tree.exists, listed))
                and tree.parent(thing)
                and {rooms, room}.isdisjoint(tree.ancestors(thing))
            ]
        return list(dict.fromkeys(found))
