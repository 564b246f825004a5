"""Tiny worlds that use every feature of the format, and a brute-force player to judge them."""

from collections import deque
from dataclasses import dataclass, field
from itertools import product
from random import Random

from engines.adventure import Action, Game
from tests.engines.adventure.playing import world_of

ROOMS = ("r0", "r1", "r2")
ITEMS = ("ant", "box")
WAYS = ("north", "south")
HOLDERS = (*ROOMS, *ITEMS, "player", "here", "nowhere")
STATES = ("open", "closed", "locked", "unlocked", "lit", "unlit", "worn", "unworn")
ONE_NOUN = ("take", "drop", "open", "close", "lock", "unlock", "wear", "take-off", "light", "extinguish")
ONE_NOUN += ("use", "read", "examine", "search", "enter", "push", "pull", "talk")
TWO_NOUNS = ("put-in", "put-on", "give", "use", "lock", "unlock", "light", "attack")
TRAITS = (
    "", 'wearable="yes"', 'lightable="yes"', 'lit="yes"', 'container="yes"', 'supporter="yes"', 'points="1"',
    'container="yes" openable="yes"', 'container="yes" locked="yes" key="ant"', 'person="yes"',
    'supporter="yes" fixed="yes"',
)  # fmt: skip


class Author(Random):
    def pick(self, *options):
        return self.choice(options)

    def maybe(self, chance, text):
        return text if self.random() < chance else ""

    def condition(self):
        item = self.choice(ITEMS)
        test = self.maybe(0.3, "not ") + self.pick(
            "f", "dark", "earned p", f"has {item}", f"{item} in {self.choice(HOLDERS)}",
            f"{item} in {self.choice(ROOMS)}", f"{item} is {self.choice(STATES)}",
            f"gate is {self.choice(STATES[:4])}", f"{self.pick('at', 'seen')} {self.choice(ROOMS)}",
            f"{self.pick('c', 'c', 'score')} {self.pick('under', 'is', 'over')} {self.randrange(3)}",
        )  # fmt: skip
        return f"{test} {self.pick('and', 'or')} {self.condition()}" if self.random() < 0.3 else test

    def effect(self):
        if self.random() < 0.15:
            return f'<if test="{self.condition()}">{self.effect()}<else/>{self.effect()}</if>'
        item = self.choice(ITEMS)
        return self.pick(
            '<set flag="f"/>', '<clear flag="f"/>',
            f'<add counter="c" amount="{self.pick(1, 1, 2, -1)}"/>',
            f'<set counter="c" to="{self.randrange(3)}"/>', f'<teleport to="{self.choice(ROOMS)}"/>',
            f'<move item="{item}" to="{self.choice([h for h in HOLDERS if h != item])}"/>',
            f'<make item="{item}" state="{self.choice(STATES)}"/>', "<say>No.</say>",
            f'<make item="gate" state="{self.choice(STATES[:4])}"/>',
            self.pick("<lose/>", '<points id="p"/>'),
        )  # fmt: skip

    def rule(self, effects, sure=0.5):
        tag, item = self.pick("before", "before", "after", "each-turn"), self.choice(ITEMS)
        about = self.pick(
            "", f'except="{self.pick("go", "north", "wait, take")}"', f'noun="{item}"', 'verb="go"',
            f'verb="go" direction="{self.choice(WAYS)}"', f'verb="{self.choice(ONE_NOUN[:-2])}"',
            *[f'verb="{self.choice(ONE_NOUN[:-2])}" noun="{self.pick(item, item, "gate")}"'] * 3,
            f'verb="{self.choice(TWO_NOUNS)}" second="{item}"', 'verb="say" topic="plugh"',
        )  # fmt: skip
        attributes = [
            about if tag != "each-turn" else "",
            self.maybe(sure, f'if="{self.condition()}"'),
            self.maybe(0.15, f'once="once{self.randrange(2)}"'),
            self.maybe(0.3 * (tag == "before"), 'continue="yes"'),
        ]
        return f"\n<{tag} {' '.join(attributes)}>{effects}</{tag}>"

    def room(self, room, contents):
        light = self.pick("", "", "", 'dark="yes"', 'dark-if="has ant"', 'points="1"')
        exits = ""
        for way in WAYS:
            gate = self.pick("", "", 'door="gate"', f'if="{self.condition()}"')
            exits += self.maybe(0.7, f'<exit direction="{way}" to="{self.choice(ROOMS)}" {gate}/>')
        return f'\n<room name="{room}" {light}>{exits}{contents}</room>'

    def world(self):
        inside = dict.fromkeys((*ROOMS, "player", "offstage", "box", "world"), "")
        traits = self.choice(TRAITS)
        holds = any(word in traits for word in ("container", "supporter", "person"))
        homes = (*ROOMS, "r0", "player", "offstage")
        inside[self.pick(*homes, *["box"] * 3 * holds)] += f'\n<item name="ant" {self.choice(TRAITS[:7])}/>'
        inside[self.choice(homes)] += f'\n<item name="box" {traits}>{inside["box"]}</item>'
        rules = [self.rule(self.effect() + self.maybe(0.4, self.effect())) for _ in range(self.randrange(5))]
        rules += [self.rule('<points id="p"/>'), self.rule("<win/>", sure=1)]
        self.shuffle(rules)
        for rule in rules:
            inside[self.pick("world", "world", *ROOMS)] += rule
        lock = self.pick("", 'locked="yes"', 'locked="yes" key="ant"')
        return (
            f'<flag id="f"/><counter id="c" max="3" start="{self.pick(0, 0, 2)}"/><door name="gate" {lock}/>'
            + "".join(self.room(room, inside[room]) for room in ROOMS)
            + f"<player>{inside['player']}</player><offstage>{inside['offstage']}</offstage>{inside['world']}"
        )


def random_world(seed):
    return world_of(Author(seed).world())


@dataclass
class Truth:
    rooms: set = field(default_factory=set)
    reached: set = field(default_factory=set)
    facts: set = field(default_factory=set)
    endings: set = field(default_factory=set)


def _actions(game):
    things = [item.id for item in game.in_reach()]
    yield from (Action("go", direction=way) for way in (*WAYS, "east", ""))
    yield from (Action(verb) for verb in ("wait", "look", "listen"))
    yield from (Action("say", noun, topic=topic) for noun in ("", *things) for topic in ("", "plugh"))
    yield from (Action(verb, noun) for verb, noun in product(ONE_NOUN, things))
    yield from (Action(*words) for words in product(TWO_NOUNS, things, things))


def brute_force(world, limit):
    """Everything that happens in any game, told apart by whole saves. None if there are too many."""
    truth, waiting, met = Truth(), deque([Game(world)]), set()
    while waiting:
        game = waiting.popleft()
        state = game._state
        key = (
            state.room,
            state.ending,
            *map(frozenset, (state.places.items(), state.facts.items(), state.seen)),
        )
        if key in met:
            continue
        met.add(key)
        if len(met) > limit:
            return None
        truth.rooms.update(state.seen)
        truth.facts.update(state.facts)
        truth.endings.add(game.ending)
        if not game.ending:
            truth.reached.update(item.id for item in game.in_reach())
            for action in _actions(game):
                waiting.append(game.copy())
                waiting[-1].perform(action)
    return truth
