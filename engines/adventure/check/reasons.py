"""Puts into words why a claim of the relaxed world never comes true."""

from typing import Any

from engines.adventure.check.graph import FALSE, Causes
from engines.adventure.check.reachability import RelaxedReachability
from engines.adventure.model.script import HERE, NOWHERE, PLAYER

_MAX_HOPS = 30
_MAX_REASONS = 3
_MAX_CHOICES = 20
_OPPOSITES = {"open": "closed", "locked": "unlocked", "lit": "unlit", "worn": "unworn"}
_PLACES = {PLAYER: "carried", HERE: "with the player", NOWHERE: "offstage"}

Reason = tuple[str, str]
"""What is so, and how to mend it."""


class Reasons:
    def __init__(self, reachability: RelaxedReachability, possible: Causes) -> None:
        self.reachability, self.world, self.possible = reachability, reachability.world, possible
        self._lacking: dict[int, list[int]] = {}

    def __call__(self, node: int, fix: str) -> Reason:
        """Return a clause that begins with a colon, or nothing, and the best fix known."""
        reasons: dict[str, str] = {}
        own, met = self._word(node), {node}
        for _ in range(_MAX_HOPS):
            node = next((source for source in self._missing(node) if source not in met), FALSE)
            met.add(node)
            if node == FALSE or len(reasons) == _MAX_REASONS:
                break
            if (reason := self._word(node)) and reason != own:
                reasons[reason[0]] = reason[1]
                fix = reason[1] or fix
                if self.reachability.claims[node][0] == self.reachability.at:
                    break  # that room has a warning of its own
        return (f": {', and '.join(reasons)}" if reasons else ""), fix

    def statement(self, node: int) -> str:
        """Return that a claim never comes true, in words. Empty if it is only a link between others."""
        return (self._word(node) or ("", ""))[0]

    def _missing(self, node: int) -> list[int]:
        """Return a node's false inputs, those that came nearest to being true first."""
        if node not in self._lacking:
            inputs, possible = self.reachability.graph.inputs, self.possible
            lacking = [source for source in inputs[node] if source not in possible and source != FALSE]
            if self.reachability.graph.needs[node] == 1:
                lacking.sort(key=lambda source: not (inputs[source] and inputs[source][0] in possible))
            self._lacking[node] = lacking[:_MAX_CHOICES]
        return self._lacking[node]

    def _name(self, thing: str) -> str:
        return f'"{(self.world.rooms.get(thing) or self.world.items[thing]).name}"'

    def _word(self, node: int) -> Reason | None:
        reachability = self.reachability
        claim: tuple[Any, ...] = reachability.claims.get(node, (None,))
        define, *about = claim
        if define == reachability.fact:
            return self._fact(*about)
        if define == reachability.works:
            return self._works(*about)
        if define == reachability.receives:
            kind = "container" if about[0] == "put-in" else "supporter"
            return f"{self._name(about[1])} is not a {kind}", f'Give it {kind}="yes", or use a <before>.'
        if define == reachability.counts:
            counter, sign, number = about
            subject = "the score" if counter == "score" else f'the counter "{counter}"'
            return f"{subject} never gets as {'high' if sign > 0 else 'low'} as {number}", ""
        if define == reachability.declines:
            line = self.world.rules[about[0]].line
            return f"the rule on line {line} always runs instead", 'Give that rule an "if" that can fail.'
        if define in (reachability.within, reachability.outside):
            where = _PLACES.get(about[1]) or f"in or on {self._name(about[1])}"
            return (
                f"{self._name(about[0])} is {'never' if define == reachability.within else 'always'} {where}",
                "",
            )
        if define == reachability.lies and about[1] == PLAYER:
            return f"{self._name(about[0])} is never carried", ""
        wordings = {
            reachability.at: ("the room {} is unreachable", "Give that room a way in."),
            reachability.reach: ("{} is never within reach", ""),
            reachability.unowned: (
                "the person who holds {} never parts with it",
                "Add a rule that moves it.",
            ),
            reachability.brings_light: ("there is no light to see by", "Add a lit or lightable item."),
            reachability.in_dark: ("the player is never in the dark", ""),
        }
        if wording := wordings.get(define):
            return wording[0].format(*map(self._name, about)), wording[1]
        return None

    def _fact(self, kind: str, subject: str, wanted: bool) -> Reason:
        attempted = (kind, subject, wanted) in self.reachability.rule_index.setters
        if kind == "points":
            return f'the points "{subject}" are never earned', ""
        if kind == "flag":
            fix = f'Add <{"set" if wanted else "clear"} flag="{subject}"/> to a rule.'
            return f'the flag "{subject}" is never {"set" if wanted else "clear"}', "" if attempted else fix
        state = kind if wanted else _OPPOSITES[kind]
        fix = f'Add <make item="{subject}" state="{state}"/> to a rule.'
        if state == "unlocked" and (key := self.world.items[subject].key):
            fix = f"Let the player get {self._name(key)} first."
        return f"{self._name(subject)} is never {state}", "" if attempted else fix

    def _works(self, verb: str, noun: str) -> Reason | None:
        if self.reachability.graph.inputs[self.reachability.nodes[self.reachability.works, verb, noun]] != (
            FALSE,
        ):
            return None
        if verb == "give":
            return '"give" is always declined', "Write the rule as a <before>."
        return f'"{verb}" never works on {self._name(noun)}', ""
