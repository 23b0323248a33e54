"""Estimation of rule confidences from labeled facts."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from scipy import sparse

from ..arrays import search_sorted_keys
from .logits import logit, sigmoid
from .rules import MIN_RULE_PROBABILITY, FactGraph, Rules, ScoredFacts, find_paths

MIN_SUPPORT = 3
PRIOR_WEIGHT = 5  # number of gold matches that a confidence from the KB is worth
REVIEW_PRIOR_WEIGHT = 2  # the same for reviewed conclusions
MAX_CONFIDENCE = 0.999  # only a known rule is certain


class LabeledPairs(NamedTuple):
    """The bags of some documents, as in `FactGraph`, with their labels and weights."""

    heads: np.ndarray
    tails: np.ndarray
    labels: sparse.csr_array
    weights: np.ndarray


class RuleCounts(NamedTuple):
    """How often each pattern matches labeled facts, and how often its conclusion is labeled.

    Attributes:
        patterns: The sorted patterns, shape (pattern_count,).
        match_counts: Weighted number of bags that match each pattern.
        support: Those among them that have a relation, sparse (pattern_count, relation_count).
    """

    patterns: np.ndarray
    match_counts: np.ndarray
    support: sparse.csr_array


def count_rule_matches(batches: Iterable[LabeledPairs], relation_count: int) -> RuleCounts:
    """Count the matches of every pattern among the labeled facts."""
    pattern_parts, weight_parts = [np.zeros(0, int)], [np.zeros(0)]
    label_parts = [sparse.csr_array((0, relation_count))]
    for heads, tails, labels, bag_weights in batches:
        fact_bags, relations = labels.nonzero()
        graph = FactGraph(heads, tails, fact_bags, relations, np.ones(len(relations)))
        paths = find_paths(ScoredFacts.from_graph(graph), relation_count)
        bags = graph.find_bags(paths.heads, paths.tails)
        bags, patterns = np.unique([bags[bags >= 0], paths.patterns[bags >= 0]], axis=1)
        label_parts.append(labels[bags].astype(float))
        pattern_parts.append(patterns)
        weight_parts.append(bag_weights[bags])
    patterns, rows = np.unique(np.concatenate(pattern_parts), return_inverse=True)
    cells = np.concatenate(weight_parts), (rows, np.arange(len(rows)))
    matches = sparse.csr_array(cells, (len(patterns), len(rows)))
    return RuleCounts(patterns, matches.sum(axis=1), matches @ sparse.vstack(label_parts, "csr"))


def estimate_rules(counts: RuleCounts, label_frequencies: np.ndarray, offset: float = 0.0) -> Rules:
    """Estimate rule confidences from incomplete labels.

    A KB omits many derivable facts, so the labeled fraction of a rule's conclusions is divided by
    the label frequency of its relation.

    Args:
        counts: Counts over the training labels.
        label_frequencies: P(labeled | true), shape (relation_count,).
        offset: Added to the log-odds of each confidence after weak rules are dropped.
    """
    support = counts.support.tocoo()
    patterns, relations = counts.patterns[support.row], support.col
    labeled_fractions = support.data / (counts.match_counts[support.row] + MIN_SUPPORT)
    confidences = np.minimum(labeled_fractions / label_frequencies[relations], 1)
    rules = _select_rules(patterns, relations, confidences * (support.data >= MIN_SUPPORT))
    confidences = sigmoid(logit(rules.confidences) + offset)
    return rules._replace(confidences=np.minimum(confidences, MAX_CONFIDENCE))


def update_rules(rules: Rules, gold_counts: RuleCounts) -> Rules:
    """Return posterior confidences given counts over complete labels, with `rules` as the prior."""
    relation_count, support = gold_counts.support.shape[1], gold_counts.support.tocoo()
    prior_keys = rules.patterns * relation_count + rules.relations
    gold_keys = gold_counts.patterns[support.row] * relation_count + support.col
    keys, rows = np.unique(np.append(prior_keys, gold_keys), return_inverse=True)
    supports = np.bincount(rows, np.append(PRIOR_WEIGHT * rules.confidences, support.data))
    patterns, relations = np.divmod(keys, relation_count)
    pattern_rows = search_sorted_keys(gold_counts.patterns, patterns)
    confidences = supports / (np.append(gold_counts.match_counts, 0)[pattern_rows] + PRIOR_WEIGHT)
    return _select_rules(patterns, relations, confidences)


def update_rules_from_reviews(
    rules: Rules, indices: np.ndarray, body_probabilities: np.ndarray, is_correct: np.ndarray
) -> Rules:
    """Return the confidences that best predict reviewed conclusions, with `rules` as the prior.

    This is least squares for `is_correct = confidence * body_probability`. One rule concludes many
    facts, so a few reviews correct them all. The arrays have an entry for each derivation, and
    `indices` are those of their rules.
    """
    rule_count = len(rules.patterns)
    supports = np.bincount(indices, is_correct * body_probabilities, rule_count)
    totals = np.bincount(indices, body_probabilities**2, rule_count)
    confidences = (REVIEW_PRIOR_WEIGHT * rules.confidences + supports) / (
        REVIEW_PRIOR_WEIGHT + totals
    )
    return rules._replace(confidences=np.minimum(confidences, MAX_CONFIDENCE))


def _select_rules(patterns: np.ndarray, relations: np.ndarray, confidences: np.ndarray) -> Rules:
    """Drop weak rules, and those whose conclusion is their premise."""
    keep_mask = (confidences > MIN_RULE_PROBABILITY) & (patterns != relations)
    return Rules(patterns, relations, np.minimum(confidences, MAX_CONFIDENCE)).take(keep_mask)
