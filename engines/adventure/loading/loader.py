"""Builds a World from a file."""

import re
from collections.abc import Iterable

from engines.adventure.loading.conditions import read_condition
from engines.adventure.loading.dialogue import DialogueReader
from engines.adventure.loading.names import DeclaredIds, check_id, id_of
from engines.adventure.loading.nodes import MAX_NAME_LENGTH as MAX_NAME_LENGTH
from engines.adventure.loading.nodes import (
    MAX_NUMBER,
    RULE_TAGS,
    SHAPES,
    Node,
    ProblemLog,
    local_name,
    quoted,
    read_node,
)
from engines.adventure.loading.rules import RuleReader, read_direction, read_text
from engines.adventure.loading.safe_xml import parse_xml
from engines.adventure.model import script
from engines.adventure.model.grammar import META_VERBS, STORY_VERBS, Pattern, build_grammar, parse_pattern
from engines.adventure.model.problems import Problem, WorldError
from engines.adventure.model.words import DIRECTIONS, name_words
from engines.adventure.model.world import FORMAT_VERSION, Exit, Hint, Item, Room, World

MAX_PATTERNS = 500


class BrokenWorld(WorldError):
    """A file with faults that was read to its end. `draft` is the nearest world, never to be played."""

    def __init__(self, problems: Iterable[Problem], draft: World, whole: bool) -> None:
        super().__init__(problems)
        self.draft = draft
        self.whole = whole
        """Whether all the draft's parts fit together, so that it can be searched for more problems."""
        self.args = self.problems, draft, whole  # what unpickling calls this class with


def load_world(source: bytes | str) -> World:
    """Read a world, as in docs/authors/world-format.md. Raises WorldError with every problem in it."""
    element = parse_xml(source)
    line = element.sourceline or 0
    if local_name(element) != "world":
        message = f"The file begins with <{local_name(element)[:70]}>, so it is not a world."
        raise WorldError([Problem(line, message, f'Begin it with <world format="{FORMAT_VERSION}">.')])
    report = ProblemLog()
    root = read_node(element, "world", SHAPES["world"], report)
    _check_format(root)
    world = _Builder(root).build()
    if fatal := sum(problem.fatal for problem in report.problems):
        raise BrokenWorld(dict.fromkeys(report.problems), world, whole=fatal == report.bridged)
    return world


def _check_format(root: Node) -> None:
    version = root.text("format")
    fix = f'Write format="{FORMAT_VERSION}".'
    if not version:
        root.fault("The world does not say which format it uses.", fix, fatal=False)
    elif not re.fullmatch(r"[1-9][0-9]{0,6}(\.[0-9]+)?", version):
        root.fault(f"{quoted(version)} is not a format version.", fix)
    elif float(version) > FORMAT_VERSION:
        # Whatever else looks wrong may be right in that format, so this is the only problem to report.
        message = f"The world uses format {version[:20]}, and this version of Tricade reads {FORMAT_VERSION}."
        raise WorldError([Problem(root.line, message, "Update Tricade.")])


class _Builder:
    def __init__(self, root: Node) -> None:
        self.root = root
        self.names = DeclaredIds(root)
        self.items: dict[str, Item] = {}
        self.facts: dict[str, int] = {}
        self.replies: dict[str, script.Text] = {}
        self.room_rules: list[script.Rule] = []
        self.item_rules: list[script.Rule] = []
        self.patterns = self._patterns()
        self.rule_reader = RuleReader(self.names, build_grammar(self.patterns))
        self.dialogue = DialogueReader(self.rule_reader)

    def build(self) -> World:
        root = self.root
        rooms: dict[str, Room] = {}
        for node in root.children("room", "door", "player", "offstage"):
            if node.tag == "room":
                rooms[id_of(node)] = self._room(node)
            elif node.tag == "door":
                self._item(node, script.NOWHERE)
            else:
                self._contents(node, script.PLAYER if node.tag == "player" else script.NOWHERE)
        if not rooms:
            root.fault("The world has no rooms.", 'Add <room name="…">.')
        self._check_doors(rooms)
        self.facts |= {
            script.fact_key("flag", id_of(node)): 1 for node in root.children("flag") if node.yes("set")
        }
        world_rules = [self.rule_reader.read(node) for node in root.children(*RULE_TAGS)]
        rules = (*self.room_rules, *self.item_rules, *world_rules)
        return World(
            title=root.name("title") or "Untitled",
            author=root.text("author"),
            intro="".join(map(str, self._text(root, "intro"))),
            start=self.names.attribute(root, "start", "room", required=False) or next(iter(rooms), ""),
            rooms=rooms,
            items=self.items,
            rules=rules,
            awards=self.names.awards,
            hints=self._hints(root, ""),
            flags=frozenset(self.names.kinds["flag"]),
            counters={id_of(node): self._counter(node) for node in root.children("counter")},
            first_facts=self.facts,
            replies=self.replies,
            grammar=build_grammar(self.patterns, {verb for rule in rules for verb in rule.verbs}),
            journal=self.dialogue.journal(root),
            blurb=root.text("blurb"),
            minutes=root.number("minutes", 0, lowest=1),
            varied=frozenset(self.names.varied),
            warnings=tuple(sorted(root.report.problems, key=lambda problem: problem.line)),
        )

    def _text(self, node: Node, tag: str) -> script.Text:
        return read_text(node.child(tag), self.names)

    def _patterns(self) -> list[Pattern]:
        patterns: list[Pattern] = []
        for node in self.root.children("verb"):
            verb = node.word("id")
            if not check_id(node, verb):
                continue
            if verb in META_VERBS or verb in self.replies:
                node.fault(f"There is already a verb {quoted(verb)}.", "Choose another id.")
            reply = read_text(node, self.names)
            if reply or verb not in STORY_VERBS:
                self.replies[verb] = reply
            words = verb.replace("-", " ")
            default = [] if verb in STORY_VERBS else [words, f"{words} {{noun}}"]
            for text in node.phrases("patterns") or default:
                try:
                    patterns.append(parse_pattern(verb, text))
                except ValueError as reason:
                    node.fault(
                        f"The pattern {quoted(text)} is unusable: {reason}.", 'Write it like "ring {noun}".'
                    )
        if len(patterns) > MAX_PATTERNS:
            self.root.fault(f"The verbs have more than {MAX_PATTERNS} patterns.", "Remove some.")
        return patterns[:MAX_PATTERNS]

    def _counter(self, node: Node) -> int:
        start, highest = node.number("start", 0), node.number("max", MAX_NUMBER)
        if start > highest:
            node.fault("This counter starts above its max.", "Lower start or raise max.")
        if start:
            self.facts[script.fact_key("counter", id_of(node))] = start
        return highest

    def _room(self, node: Node) -> Room:
        room_id = id_of(node)
        self._contents(node, room_id)
        self.room_rules += [self.rule_reader.read(rule, room=room_id) for rule in node.children(*RULE_TAGS)]
        exits: dict[str, Exit] = {}
        for way in map(self._exit, node.children("exit")):
            if exits.setdefault(way.direction, way) is not way and way.direction:
                node.report.add(way.line, f"This room already has an exit {way.direction}.", "Remove one.")
        return Room(
            room_id,
            node.name(),
            self._text(node, "description"),
            {direction: exits[direction] for direction in DIRECTIONS if direction in exits},
            self._darkness(node),
            self._text(node, "darkness"),
            self._hints(node, room_id),
            node.number("points", 0),
            node.line,
        )

    def _darkness(self, node: Node) -> script.Condition:
        if not node.text("dark-if"):
            return script.ALWAYS if node.yes("dark") else script.NEVER
        condition = read_condition(node, "dark-if", self.names)
        if script.Dark() in script.walk_condition(condition):
            node.fault('dark-if cannot itself depend on "dark".', "Test a flag or an item instead.")
        return condition

    def _exit(self, node: Node) -> Exit:
        blocked = read_text(node, self.names)
        if not blocked and not node.text("to"):
            node.fault(
                "This exit leads nowhere.", 'Add to="a room\'s id", or text that says why it is blocked.'
            )
            node.report.bridged += 1
        return Exit(
            read_direction(node, node.word("direction", required=True)),
            self.names.destination(node),
            self.names.attribute(node, "door", "door", required=False),
            read_condition(node, "if", self.names),
            blocked,
            node.yes("hidden"),
            frozenset(name_words(node.text("words"))),
            node.line,
        )

    def _hints(self, parent: Node, owner: str) -> tuple[Hint, ...]:
        hints = []
        for number, node in enumerate(parent.children("hint"), 1):
            texts = (read_text(part, self.names) for part in (node, *node.children("stage")))
            if stages := tuple(text for text in texts if text):
                hint_id = f"{owner}/{node.word('id') or number}"
                hints.append(Hint(hint_id, stages, read_condition(node, "if", self.names)))
            else:
                node.fault("This hint is empty.", "Write its text, or remove it.", fatal=False)
        return tuple(hints)

    def _contents(self, parent: Node, holder: str) -> None:
        for node in parent.children("item"):
            self._item(node, holder)

    def _item(self, node: Node, home: str) -> None:
        item_id, name, door = id_of(node), node.name(), node.tag == "door"
        key = self.names.attribute(node, "key", "item", required=False)
        topics, topic_rules = self.dialogue.topics(node, item_id)
        item = Item(
            item_id,
            name,
            appearance=self._text(node, "description"),
            writing=self._text(node, "writing"),
            presence=self._text(node, "presence"),
            synonyms=tuple(node.phrases("synonyms")),
            article=_article(node, name),
            home=home,
            scenery=door or node.yes("scenery"),
            fixed=node.yes("fixed"),
            container=node.yes("container"),
            supporter=node.yes("supporter"),
            person=node.yes("person"),
            door=door,
            openable=door or node.yes("openable") or node.yes("locked") or bool(key),
            wearable=node.yes("wearable") or node.yes("worn"),
            lightable=node.yes("lightable"),
            plural=node.yes("plural"),
            key=key,
            points=node.number("points", 0),
            order=len(self.items),
            line=node.line,
            topics=topics,
        )
        self._check_item(node, item)
        self.items[item_id] = item
        self.facts |= {
            script.fact_key(kind, item_id): 1 for kind in ("open", "locked", "worn", "lit") if node.yes(kind)
        }
        if item.container and not item.openable:
            self.facts[script.fact_key("open", item_id)] = 1
        self.item_rules += topic_rules
        self.item_rules += [self.rule_reader.read(rule, item=item_id) for rule in node.children(*RULE_TAGS)]
        self._contents(node, item_id)

    def _check_item(self, node: Node, item: Item) -> None:
        name = quoted(item.name)
        if item.container and item.supporter:
            node.fault(f"{name} is both a container and a supporter.", "Make the drawer or top its own item.")
        if node.yes("open") and node.yes("locked"):
            node.fault(f"{name} is both open and locked.", "Remove one of the two.")
        if node.yes("worn") and item.home != script.PLAYER:
            node.fault(f"{name} is worn but is not in <player>.", 'Move it there, or use wearable="yes".')
        holder = self.items.get(item.home)
        if holder and item.portable and not (holder.container or holder.supporter or holder.person):
            fix = f'Give {quoted(holder.name)} container="yes" or supporter="yes".'
            node.fault(f"{name} is inside something that cannot hold it.", fix)
        if item.name and not any(map(name_words, (item.name, *item.synonyms))):
            node.fault(f"Players cannot type the name {name}.", "Add synonyms.", fatal=False)

    def _check_doors(self, rooms: dict[str, Room]) -> None:
        used = {door for room in rooms.values() for door in room.doors}
        for door, node in self.names.kinds["door"].items():
            if door not in used:
                node.fault(
                    f"No exit uses the door {quoted(door)}.", f'Add door="{door}" to an exit.', fatal=False
                )


def _article(node: Node, name: str) -> str:
    if "article" in node.attributes:
        return "" if node.word("article") == "none" else node.word("article")
    if re.match(r"(the|an?|some|your) ", name, re.IGNORECASE):
        return ""
    if node.yes("plural"):
        return "some"
    return "an" if "".join(name_words(name)).startswith(tuple("aeiou")) else "a"
