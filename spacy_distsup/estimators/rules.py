"""Horn rules with one or two premises, applied to the facts of one document.

A rule's body is a path from the conclusion's head to its tail, encoded as an integer pattern.
With n relations, step r follows relation r forward and step n + r follows it backward. A one-step
pattern is its step. A two-step pattern is ``(first + 1) * 2 * n + second``, where `first` leads
from the intermediate entity to the head and `second` from the intermediate entity to the tail.
"""

from typing import NamedTuple, Self

import numpy as np

from ..arrays import (
    argmin_by_group,
    enumerate_window_pairs,
    find_all_matches,
    pack_int32_pairs,
    search_sorted_keys,
)

MIN_RULE_PROBABILITY = 0.05  # for a premise, a confidence and a conclusion
MAX_RULE_FAN_OUT = 24  # facts that each fact is chained with, which keeps the work linear
CHAINING_PASSES = 2  # in which certain rules are applied to derived facts


class FactGraph(NamedTuple):
    """Facts over the bags of some documents.

    Attributes:
        heads: Head entity of each bag, shape (bag_count,). Bags are sorted by head, then by tail.
        tails: Tail entity of each bag.
        bags: Bag index of each fact, shape (fact_count,).
        relations: Relation index of each fact.
        probabilities: Probability of each fact.
    """

    heads: np.ndarray
    tails: np.ndarray
    bags: np.ndarray
    relations: np.ndarray
    probabilities: np.ndarray

    def find_bags(self, heads: np.ndarray, tails: np.ndarray) -> np.ndarray:
        """Return the bag index of each entity pair, or -1."""
        keys = pack_int32_pairs(self.heads, self.tails)
        return search_sorted_keys(keys, pack_int32_pairs(heads, tails))


class ScoredFacts(NamedTuple):
    """Stated and derived facts. The arrays have the shape (fact_count,), except `premises`.

    Attributes:
        heads: Head entity of each fact.
        tails: Tail entity of each fact.
        bags: Bag index of each fact, or -1 if a certain rule derived it and it has no candidate.
        relations: Relation index of each fact.
        probabilities: Probability of each fact.
        premises: Indices of the stated facts that each fact follows from, padded with -1 to the
            shape (fact_count, width).
    """

    heads: np.ndarray
    tails: np.ndarray
    bags: np.ndarray
    relations: np.ndarray
    probabilities: np.ndarray
    premises: np.ndarray

    @classmethod
    def from_graph(cls, graph: FactGraph) -> Self:
        """Return the facts of `graph`, each with itself as its premise."""
        heads, tails, bags, relations, probabilities = graph
        premises = np.arange(len(bags))[:, None]
        return cls(heads[bags], tails[bags], bags, relations, probabilities, premises)

    def take(self, rows: np.ndarray | slice) -> Self:
        """Return the facts at `rows`. The indices in `premises` are unchanged."""
        return type(self)(*(column[rows] for column in self))

    def concatenate(self, other: Self) -> Self:
        """Return these facts followed by `other`."""
        parts = self.premises, other.premises
        premises = np.full((sum(map(len, parts)), max(part.shape[1] for part in parts)), -1)
        premises[: len(self.bags), : parts[0].shape[1]] = parts[0]
        premises[len(self.bags) :, : parts[1].shape[1]] = parts[1]
        return type(self)(*[*map(np.append, self[:-1], other[:-1]), premises])

    def compute_keys(self, relation_count: int) -> np.ndarray:
        """Return an integer for each fact, which sorts by head, tail and relation."""
        return pack_int32_pairs(self.heads, self.tails * np.int64(relation_count) + self.relations)

    def find_best_rows(self, relation_count: int) -> np.ndarray:
        """Return the first row of the highest probability for each key, in ascending key order."""
        return argmin_by_group(self.compute_keys(relation_count), -self.probabilities)


class Paths(NamedTuple):
    """Paths of one or two facts.

    Attributes:
        heads: The entity at which each path starts, shape (path_count,).
        tails: The entity at which each path ends.
        patterns: The pattern of each path.
        probabilities: The product of the probabilities of each path's facts.
        facts: Indices of each path's facts, padded with -1 to the shape (path_count, 2).
    """

    heads: np.ndarray
    tails: np.ndarray
    patterns: np.ndarray
    probabilities: np.ndarray
    facts: np.ndarray


class Rules(NamedTuple):
    """Rules sorted by pattern.

    A confidence is P(the conclusion is true | the body matches, and its pair has a bag). A rule
    with the confidence 1 is certain: it also applies to pairs with no bag and to derived facts.
    """

    patterns: np.ndarray
    relations: np.ndarray
    confidences: np.ndarray

    def take(self, rows: np.ndarray) -> Self:
        """Return the rules at `rows`."""
        return type(self)(*(column[rows] for column in self))

    def override(self, other: Self | None) -> Self:
        """Return the rules of both. A confidence in `other` wins, and 0 removes a rule."""
        if other is None:
            return self
        rules = type(self)(*map(np.append, self, other))
        order = np.lexsort((rules.relations, rules.patterns))
        rules = rules.take(order)
        is_last = np.ones(len(order), bool)
        is_last[:-1] = (np.diff(rules.patterns) != 0) | (np.diff(rules.relations) != 0)
        return rules.take(is_last & (rules.confidences > 0))

    def derive_facts(self, graph: FactGraph, relation_count: int) -> ScoredFacts:
        """Return the facts that follow from `graph`, once for each derivation."""
        stated = ScoredFacts.from_graph(graph)
        if not len(self.patterns):
            return stated.take(slice(0))
        derived = self._apply(stated, graph, relation_count)
        certain_rules = self.take(self.confidences == 1)
        if not len(certain_rules.patterns):
            return derived
        facts = stated.concatenate(derived)
        for _ in range(CHAINING_PASSES):
            fact_count = len(facts.bags)
            best_facts = facts.take(facts.find_best_rows(relation_count))
            facts = facts.concatenate(certain_rules._apply(best_facts, graph, relation_count))
            # A derivation must raise a probability, so that no fact is its own premise.
            rows = facts.find_best_rows(relation_count)
            facts = facts.take(np.append(np.arange(fact_count), rows[rows >= fact_count]))
        return facts.take(slice(len(stated.bags), None))

    def match_bodies(
        self, graph: FactGraph, relation_count: int
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return the concluded bag or -1, the rule and the body's probability of each match."""
        paths = find_paths(ScoredFacts.from_graph(graph), relation_count)
        rows, rules = find_all_matches(self.patterns, paths.patterns)
        bags = graph.find_bags(paths.heads, paths.tails)
        return bags[rows], rules, paths.probabilities[rows]

    def _apply(self, facts: ScoredFacts, graph: FactGraph, relation_count: int) -> ScoredFacts:
        """Apply each rule once to `facts`. `graph` has the bags."""
        paths = find_paths(facts, relation_count)
        bags = graph.find_bags(paths.heads, paths.tails)
        is_certain = self.confidences == 1
        path_rows = np.flatnonzero(paths.heads != paths.tails if is_certain.any() else bags >= 0)
        matches, rules = find_all_matches(self.patterns, paths.patterns[path_rows])
        rows = path_rows[matches]
        probabilities = paths.probabilities[rows] * self.confidences[rules]
        keep_mask = (probabilities > MIN_RULE_PROBABILITY) & ((bags[rows] >= 0) | is_certain[rules])
        rows, rules = rows[keep_mask], rules[keep_mask]
        path_facts = paths.facts[rows]
        premises = np.where(path_facts[:, :, None] >= 0, facts.premises[path_facts], -1)
        return ScoredFacts(
            paths.heads[rows],
            paths.tails[rows],
            bags[rows],
            self.relations[rules],
            probabilities[keep_mask],
            premises.reshape(len(rows), 2 * facts.premises.shape[1]),
        )


def find_paths(facts: ScoredFacts, relation_count: int) -> Paths:
    """Return the paths whose probability exceeds `MIN_RULE_PROBABILITY`."""
    rows = np.flatnonzero(facts.probabilities > MIN_RULE_PROBABILITY)
    heads, tails, relations = facts.heads[rows], facts.tails[rows], facts.relations[rows]
    sources, targets = np.concatenate([heads, tails]), np.concatenate([tails, heads])
    steps = np.concatenate([relations, relations + np.int64(relation_count)])
    rows = np.tile(rows, 2)
    probabilities = facts.probabilities[rows]

    # Two steps from the same source connect their targets.
    order = np.lexsort((-probabilities, sources))
    first, second = (order[i] for i in enumerate_window_pairs(sources[order], MAX_RULE_FAN_OUT))
    keep_mask = probabilities[first] * probabilities[second] > MIN_RULE_PROBABILITY
    first, second = first[keep_mask], second[keep_mask]
    first, second = np.concatenate([first, second]), np.concatenate([second, first])
    return Paths(
        heads=np.append(sources, targets[first]),
        tails=np.append(targets, targets[second]),
        patterns=np.append(steps, (steps[first] + 1) * 2 * relation_count + steps[second]),
        probabilities=np.append(probabilities, probabilities[first] * probabilities[second]),
        facts=np.column_stack(
            [np.append(rows, rows[first]), np.append(np.full(len(rows), -1), rows[second])]
        ),
    )
