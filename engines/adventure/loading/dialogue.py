"""Reads topics, their choices and the journal."""

from engines.adventure.loading.conditions import read_condition
from engines.adventure.loading.nodes import Node
from engines.adventure.loading.rules import RuleReader, read_text
from engines.adventure.model.script import ALWAYS, NEVER, AllOf, Condition, Fact, Not, Rule, SetFact
from engines.adventure.model.words import name_words
from engines.adventure.model.world import JournalEntry, Topic


class DialogueReader:
    """A topic becomes a flag, a rule that sets it, and perhaps a journal entry that waits for it."""

    def __init__(self, rule_reader: RuleReader) -> None:
        self._rule_reader = rule_reader
        self._names = rule_reader.names
        self._notes: list[JournalEntry] = []

    def topics(self, person: Node, person_id: str) -> tuple[tuple[Topic, ...], list[Rule]]:
        rules: list[Rule] = []
        return tuple(self._topic(node, person_id, ALWAYS, rules) for node in person.children("topic")), rules

    def _topic(self, node: Node, person: str, needs: Condition, rules: list[Rule]) -> Topic:
        topic_id, choices = node.word("id"), list(node.children("choice"))
        heard = Fact("flag", topic_id, node.line)
        # A question stays open until it is answered, so that walking away from it loses nothing.
        closers = (choices or [node]) if node.yes("once") else []
        still_open = (Not(Fact("flag", closer.word("id"))) for closer in closers)
        condition = AllOf((*still_open, needs, read_condition(node, "if", self._names)))
        if note := read_text(node.child("note"), self._names):
            self._notes.append(JournalEntry("remark", note, heard, speaker=person))
        topic = Topic(
            topic_id,
            node.name(),
            tuple(" ".join(words) for phrase in node.phrases("words") if (words := name_words(phrase))),
            condition,
            tuple(self._topic(choice, person, AllOf((heard, condition)), rules) for choice in choices),
        )
        effects = self._rule_reader.effects(node.content)
        if not effects:
            node.fault(f"This <{node.tag}> has no effects.", "Add a <say>, or remove it.", fatal=False)
        rules.append(
            Rule(
                "before",
                (SetFact("flag", topic_id, 1), *effects),
                condition,
                verbs=("talk",),
                nouns=(person,),
                topics=(topic.key,),
                line=node.line,
            )
        )
        return topic

    def journal(self, root: Node) -> tuple[JournalEntry, ...]:
        """Call it after the topics have been read."""
        written = (self._entry(node) for journal in root.children("journal") for node in journal.children())
        return (*written, *self._notes)

    def _entry(self, node: Node) -> JournalEntry:
        names = self._names
        text = read_text(node, names)
        if not text:
            node.fault(f"This <{node.tag}> is empty.", "Write its text, or remove it.", fatal=False)
        return JournalEntry(
            node.tag,
            text,
            read_condition(node, "if", names),
            read_condition(node, "done", names) if node.text("done") else NEVER,
            names.attribute(node, "by", "item", required=node.tag == "remark"),
        )
