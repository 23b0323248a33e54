"""Features of the y classifier: a fact's mention odds, and the facts that compete with it."""

from typing import Literal

import numpy as np

from ...arrays import (
    argmin_by_group,
    compute_run_sizes,
    expand_ranges,
    find_run_starts,
    pack_int32_pairs,
    search_sorted_keys,
)
from ..bags import Bags
from ..rules import FactGraph
from .network import sum_bag_odds

type TailScope = Literal["entity", "pair"]

LOGIT_SCALE = 3


def compute_context_features(
    data: Bags,
    mention_odds: np.ndarray,
    pruning_thresholds: np.ndarray,
    tail_scope: TailScope | None,
) -> tuple[FactGraph, np.ndarray]:
    """Select the facts whose odds exceed their relation's threshold, and compute their features.

    Args:
        data: All bags of whole documents.
        mention_odds: The mention classifier's odds, shape (mention_count, relation_count).
        pruning_thresholds: Minimum odds of a fact, shape (relation_count,).
        tail_scope: Whether facts with any head compete for a tail "entity", or only those of
            one "pair". With None, there are no features of competing facts.

    Returns:
        The facts, and their features of shape (fact_count, feature_count).
    """
    odds, relation_count = sum_bag_odds(mention_odds, data.bags), len(pruning_thresholds)
    cells = np.flatnonzero(odds > pruning_thresholds)
    bags, relations = np.divmod(cells, relation_count)
    odds = odds.ravel()[cells]
    probabilities = odds / (1 + odds)
    graph = FactGraph(*data.get_entity_pairs(), bags, relations, probabilities)

    bag_starts = find_run_starts(data.bags)
    bag_sizes = compute_run_sizes(bag_starts, len(data.bags))[bags]
    facts, mentions = expand_ranges(bag_starts[bags], bag_starts[bags] + bag_sizes)
    best_mentions = mentions[argmin_by_group(facts, -mention_odds[mentions, relations[facts]])]
    columns = [
        np.log(odds) / LOGIT_SCALE,
        np.log(mention_odds[best_mentions, relations]) / LOGIT_SCALE,
        np.log(bag_sizes) / 2,
    ]
    if tail_scope is not None:
        heads, tails = graph.heads[bags], graph.tails[bags]
        inverse_cells = graph.find_bags(tails, heads) * relation_count + relations
        inverses = search_sorted_keys(cells, inverse_cells)
        owners = heads * (tail_scope != "entity")
        head_keys, tail_keys = (end * relation_count + relations for end in (heads, tails))
        pair_keys = pack_int32_pairs(heads, tails), pack_int32_pairs(tails, heads)
        columns += [
            _compress(np.append(probabilities, np.float64(0))[inverses]),
            *_compare_facts(probabilities, head_keys, tail_keys, owners),
            *_compare_facts(probabilities, *pair_keys, owners)[:3],
            *_compare_facts(probabilities, heads, tails, owners),
        ]
    return graph, np.column_stack(columns).astype(np.float32)


def get_mention_logits(features: np.ndarray) -> np.ndarray:
    """Return the log of each fact's summed mention odds, which is its first feature."""
    return LOGIT_SCALE * features[:, 0]


def _compare_facts(
    probabilities: np.ndarray,
    head_keys: np.ndarray,
    tail_keys: np.ndarray,
    owners: np.ndarray,
) -> list[np.ndarray]:
    """Return three features for the head key, then three for the tail key.

    They are the summed probability of the other facts with that key, the ratio to the best of
    them, and the summed probability of the facts that have the key in the opposite role. Facts
    compete for a tail key only if their `owners` are equal.
    """
    keys, groups = np.unique([head_keys, tail_keys], return_inverse=True)
    head_groups, tail_groups = groups.reshape(2, -1)
    _, owner_groups = np.unique(pack_int32_pairs(tail_groups, owners), return_inverse=True)
    columns = []
    for competing, same_role, opposite_role in (
        (head_groups, head_groups, tail_groups),
        (owner_groups, tail_groups, head_groups),
    ):
        totals = np.bincount(competing, probabilities)
        maxima = np.zeros(len(totals), np.float32)
        np.maximum.at(maxima, competing, probabilities)
        columns += [
            _compress(np.maximum(totals[competing] - probabilities, 0)),
            probabilities / (maxima[competing] + 1e-3),
            _compress(np.bincount(same_role, probabilities, len(keys))[opposite_role]),
        ]
    return columns


def _compress(values: np.ndarray) -> np.ndarray:
    return np.log1p(values * 30) / 2
