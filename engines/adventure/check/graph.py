"""A network of claims, each of which comes true once enough of its inputs have."""

from collections.abc import Iterable, Mapping, Sequence

TRUE, FALSE = 0, 1
ENOUGH = 10**12
"""A weight that meets any need."""

Causes = dict[int, int]
"""The nodes that came true, in order, each with the input that tipped it, or itself if it was given."""


class Graph:
    def __init__(self) -> None:
        self.needs: list[int] = [1, 1]
        self.inputs: list[Sequence[int]] = [(), ()]
        self.outputs: list[list[tuple[int, int]]] = [[], []]
        self.size = 0

    def add(self) -> int:
        self.needs.append(1)
        self.inputs.append(())
        self.outputs.append([])
        self.size += 1
        return len(self.needs) - 1

    def connect(self, node: int, weights: Mapping[int, int], need: int = 1) -> None:
        self.needs[node], self.inputs[node] = need, tuple(weights)
        for source, weight in weights.items():
            self.outputs[source].append((node, weight))
        self.size += len(weights)

    def all_of(self, *nodes: int) -> int:
        parts = dict.fromkeys((node for node in nodes if node != TRUE), 1)
        return self._joined(parts, len(parts)) if parts else TRUE

    def any_of(self, nodes: Iterable[int]) -> int:
        parts = dict.fromkeys((node for node in nodes if node != FALSE), 1)
        if TRUE in parts:
            return TRUE
        return self._joined(parts, 1) if parts else FALSE

    def _joined(self, parts: Mapping[int, int], need: int) -> int:
        if len(parts) == 1:
            return next(iter(parts))
        node = self.add()
        self.connect(node, parts, need)
        return node

    def keep_only(self, roots: Iterable[int]) -> set[int]:
        """Cut off every node that the roots do not depend on, and give the rest."""
        kept = set(roots)
        waiting = list(kept)
        while waiting:
            sources = [source for source in self.inputs[waiting.pop()] if source not in kept]
            kept.update(sources)
            waiting += sources
        self.outputs = [[edge for edge in edges if edge[0] in kept] for edges in self.outputs]
        self.size = len(kept) + sum(map(len, self.outputs))
        return kept

    def support(self, goal: int, causes: Causes) -> dict[int, None]:
        """Return the nodes that made the goal come true, the goal first."""
        waiting, met = [goal], {goal: None}
        for node in waiting:  # grows as it goes
            if causes[node] != node:
                inputs = [causes[node]] if self.needs[node] == 1 else self.inputs[node]
                sources = [source for source in inputs if source in causes and source not in met]
                met.update(dict.fromkeys(sources))
                waiting += sources
        return met

    def spread(
        self, given: Iterable[int], needs: Mapping[int, int], links: Mapping[int, list[tuple[int, int]]]
    ) -> Causes:
        """Return all that follows from the given nodes. `needs` and `links` amend the graph for this call."""
        left, outputs = self.needs.copy(), self.outputs
        for node, need in needs.items():
            left[node] = need
        causes = {node: node for node in (TRUE, *given, *(node for node in needs if needs[node] <= 0))}
        queue = list(causes)
        for node in queue:  # grows as it goes
            for target, weight in outputs[node] + links[node] if node in links else outputs[node]:
                left[target] -= weight
                if left[target] <= 0 and target not in causes:
                    causes[target] = node
                    queue.append(target)
        return causes
