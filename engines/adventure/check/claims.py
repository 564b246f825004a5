"""Names the nodes of a graph, and builds only the part of it that is asked about."""

from collections.abc import Callable

from engines.adventure.check.graph import FALSE, TRUE, Graph
from engines.adventure.model.state import State

MAX_GRAPH_SIZE = 600_000

Claim = tuple[Callable[..., int], *tuple[object, ...]]
"""The method that defines a claim, then its arguments."""


class Claims:
    def __init__(self) -> None:
        self.graph = Graph()
        self.nodes: dict[Claim, int] = {}
        self.claims: dict[int, Claim] = {}
        self.complete = True
        """False if the graph grew too large, so that some claims were simply granted."""
        self.probes: dict[int, Callable[[State], object]] = {}
        """For the claims that can be so already, how to tell."""
        self._undefined: list[int] = []
        self._defining = FALSE

    def claim(self, define: Callable[..., int], *about: object) -> int:
        claim: Claim = (define, *about)
        if (node := self.nodes.get(claim)) is None:
            node = self.nodes[claim] = self.graph.add()
            self.claims[node] = claim
            self._undefined.append(node)
        return node

    def ask(self, define: Callable[..., int], *about: object) -> int:
        """Return a claim's node, with everything that it rests on defined."""
        self.complete &= self.graph.size < MAX_GRAPH_SIZE
        if not self.complete:
            return self.nodes.get((define, *about), TRUE)
        asked = self.claim(define, *about)
        while self._undefined:
            node = self._defining = self._undefined.pop()
            self.complete &= self.graph.size < MAX_GRAPH_SIZE
            define, *arguments = self.claims[node]
            self.graph.connect(node, {define(*arguments) if self.complete else TRUE: 1})
        return asked

    def _already(self, probe: Callable[[State], object]) -> None:
        self.probes[self._defining] = probe
