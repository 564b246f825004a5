"""One game's differences from its world, and the questions that can be asked of them."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from operator import attrgetter, eq, gt, lt
from random import Random

from engines.adventure.model import script
from engines.adventure.model.words import tidy
from engines.adventure.model.world import Item, World

_RELATIONS = {"under": lt, "is": eq, "over": gt}


@dataclass(slots=True)
class State:
    """Holds only what has changed, so its size follows the play and not the world."""

    world: World
    room: str
    moves: int = 0
    score: int = 0
    ending: str | None = None
    places: dict[str, str] = field(default_factory=dict)
    """The holder of each item that is away from its home."""
    facts: dict[str, int] = field(default_factory=dict)
    """Each fact that differs from its first value, by `fact_key`."""
    seen: tuple[str, ...] = ()
    """The rooms entered, in order."""
    unlit: tuple[str, ...] = ()
    """Those of them that the player has known only in the dark."""
    work: int = field(default=0, compare=False)
    """Items listed, conditions tested and effects applied, so that a long line can be stopped. Not saved."""
    showings: dict[str, int] = field(default_factory=dict, compare=False)
    """How far each varied text has moved on. Replaced, never changed, so copies share it."""
    shown: tuple[script.Varied, ...] = field(default=(), compare=False)
    """The varied texts rendered since the turn began. Not saved."""

    def copy(self) -> "State":
        places, facts = self.places.copy(), self.facts.copy()
        twin = State(
            self.world, self.room, self.moves, self.score, self.ending, places, facts, self.seen, self.unlit
        )
        twin.showings = self.showings
        return twin

    def key(self) -> Hashable:
        """Return a key shared by states from which the game can unfold in the same ways."""
        horizons, first = self.world.counter_horizons, self.world.first_facts
        facts = frozenset(
            (name, min(value, horizons.get(name, value)))
            for name, value in self.facts.items()
            if name not in horizons or min(value, horizons[name]) != min(first.get(name, 0), horizons[name])
        )
        items = self.world.items
        places = frozenset(place for place in self.places.items() if place[1] != items[place[0]].home)
        watched = self.world.watched_rooms
        seen = watched.intersection(self.seen) if watched else None
        return self.room, self.ending, places, facts, seen

    def fact(self, kind: str, subject: str) -> int:
        name = script.fact_key(kind, subject)
        return self.facts.get(name, self.world.first_facts.get(name, 0))

    def set_fact(self, kind: str, subject: str, value: int) -> None:
        name = script.fact_key(kind, subject)
        if kind == "counter":
            value = max(0, min(value, self.world.counters[subject]))
        if value == self.world.first_facts.get(name, 0):
            self.facts.pop(name, None)
        else:
            self.facts[name] = value

    def holder(self, item_id: str) -> str:
        return self.places.get(item_id) or self.world.items[item_id].home

    def holders(self, item_id: str) -> Iterator[str]:
        """Yield what holds an item, what holds that, and so on out to a room, PLAYER or NOWHERE."""
        while item_id in self.world.items:
            item_id = self.holder(item_id)
            yield item_id

    def place(self, item_id: str, holder: str) -> None:
        """Move an item, unless that would put it inside itself."""
        if holder == item_id or item_id in self.holders(holder):
            return
        if holder != script.PLAYER:
            self.set_fact("worn", item_id, 0)
        item = self.world.items[item_id]
        # An item with its own paragraph stays on record, so that putting it back does not restore that.
        if holder == item.home and not (item.presence and item_id in self.places):
            self.places.pop(item_id, None)
        else:
            self.places[item_id] = holder

    def contents(self, holder: str) -> list[Item]:
        """Return what a holder holds directly, in the order of the world file."""
        items = [item for item in self.world.first_contents.get(holder, ()) if item.id not in self.places]
        if holder in self.places.values():
            items += [self.world.items[item_id] for item_id, place in self.places.items() if place == holder]
            items.sort(key=attrgetter("order"))
        self.work += len(items)
        return items

    def is_shut(self, item: Item) -> bool:
        return item.container and not self.fact("open", item.id)

    def uncovered(self, holder: str) -> list[Item]:
        """Return everything under a holder that no closed container hides."""
        found = self.contents(holder)
        occupied = set(self.places.values())
        for item in found:  # grows as it goes
            if (item.id in occupied or item.id in self.world.first_contents) and not self.is_shut(item):
                found += self.contents(item.id)
        return found

    def is_dark(self) -> bool:
        dark = self.world.rooms[self.room].dark
        if dark is script.NEVER or not self.holds(dark):
            return False
        return not any(
            self.fact("lit", item.id) for item in self.uncovered(script.PLAYER) + self.uncovered(self.room)
        )

    def in_reach(self) -> list[Item]:
        """Return what the player can refer to. In the dark, that is what they carry and the doors."""
        room = self.world.rooms[self.room]
        doors = dict.fromkeys(
            way.door
            for way in room.exits.values()
            if way.door and (not way.hidden or self.holds(way.condition))
        )
        around = [] if self.is_dark() else self.uncovered(self.room)
        return [*around, *(self.world.items[door] for door in doors), *self.uncovered(script.PLAYER)]

    def note_room(self) -> None:
        """Remember the current room for the map."""
        if self.room not in self.seen:
            self.seen += (self.room,)
            if self.is_dark():
                self.unlit += (self.room,)
        elif self.room in self.unlit and not self.is_dark():
            self.unlit = tuple(room for room in self.unlit if room != self.room)

    def holds(self, condition: script.Condition) -> bool:
        self.work += 1
        match condition:
            case script.AllOf(parts):
                return all(map(self.holds, parts))
            case script.AnyOf(parts):
                return any(map(self.holds, parts))
            case script.Not(inner):
                return not self.holds(inner)
            case script.Fact(kind, subject):
                return bool(self.fact(kind, subject))
            case script.Within(item, holder):
                wanted = (self.room, script.PLAYER) if holder == script.HERE else (holder,)
                return any(outer in wanted for outer in self.holders(item))
            case script.At(room):
                return self.room == room
            case script.Seen(room):
                return room in self.seen
            case script.Compare(counter, relation, number):
                return bool(_RELATIONS[relation](self._count(counter), number))
            case script.Dark():
                return self.is_dark()

    def _count(self, counter: str) -> int:
        return self.score if counter == "score" else self.fact("counter", counter)

    def render(self, text: script.Text) -> str:
        if len(text) == 1 and isinstance(text[0], str):
            return text[0]
        return tidy(self._expand(text))

    def _expand(self, text: script.Text) -> str:
        return "".join(map(self._expand_part, text))

    def _expand_part(self, part: str | script.ConditionalText | script.Varied | script.Printed) -> str:
        match part:
            case str():
                return part
            case script.ConditionalText(condition, then, otherwise):
                return self._expand(then if self.holds(condition) else otherwise)
            case script.Printed(counter):
                return str(self._count(counter))
            case script.Varied(text_id, _, versions):
                self.shown += (part,)
                self.work += len(self.shown)
                return self._expand(versions[self.showings.get(text_id, 0) % len(versions)])

    def vary_shown(self) -> None:
        """Move on the varied texts that were shown. Only a turn does this, so looking on changes nothing."""
        if self.shown:
            self.showings = self.showings | {text.id: self._next_showing(text) for text in self.shown}
            self.shown = ()

    def _next_showing(self, text: script.Varied) -> int:
        showing, last = self.showings.get(text.id, 0), len(text.versions) - 1
        if text.order == "first":
            return min(showing + 1, last)
        if text.order == "random" and last:
            # Seeded by the game, so that a save replays alike. A step short of a full lap never repeats.
            return showing + Random(f"{text.id} {showing} {self.moves}").randint(1, last)
        return (showing + 1) % len(text.versions)
