"""Positive-unlabeled learning. The label frequency is P(the KB has a fact | the fact is true)."""

import numpy as np

from ..arrays import get_cell_mask, rank_within_runs
from .bags import Bags

MIN_LABEL_FREQUENCY = 0.02


def estimate_label_frequency(scores: np.ndarray, labels: np.ndarray, weights: np.ndarray) -> float:
    """Estimate the label frequency of the easiest facts: the labeled fraction of the top scores.

    Nearly all top-scored facts are true. The ranking is cut where the lower confidence bound of
    that fraction is highest.

    Args:
        scores: Out-of-fold score of each fact, shape (fact_count,).
        labels: Whether the KB has each fact.
        weights: Inverse sampling rate of each fact; 0 excludes it.
    """
    labels, weights = _sort_by_score(scores, labels, weights)
    if not labels.any():
        return 1.0
    total_weights = np.cumsum(weights)
    fractions = np.cumsum(weights * labels) / total_weights
    sample_sizes = total_weights**2 / np.cumsum(weights**2)
    variances = (fractions * (1 - fractions) + 1 / sample_sizes) / sample_sizes
    lower_bounds = fractions - 3 * np.sqrt(variances)
    min_label_count = max(labels.sum() / 10, min(labels.sum() / 2, 50))
    lower_bounds[np.cumsum(labels) < min_label_count] = -np.inf
    return max(float(fractions[lower_bounds.argmax()]), MIN_LABEL_FREQUENCY)


def estimate_overall_label_frequency(
    scores: np.ndarray, labels: np.ndarray, weights: np.ndarray
) -> float:
    """Estimate the label frequency of all facts, of which a KB omits the hard ones most often.

    Each labeled fact's propensity is taken to be the labeled fraction of the facts that score at
    least as high. The sum of the inverse propensities is the Horvitz-Thompson estimate of the
    number of true facts. Labels alone cannot tell a missing label from a false positive, so the
    result is too low for a weak model of a complete KB.

    The arguments are those of `estimate_label_frequency`.
    """
    labels, weights = _sort_by_score(scores, labels, weights)
    if not labels.any():
        return 1.0
    label_weights, ranks = weights[labels], np.cumsum(weights)[labels]
    true_count = label_weights @ (ranks / np.cumsum(label_weights))
    return max(float(label_weights.sum() / true_count), MIN_LABEL_FREQUENCY)


def _sort_by_score(
    scores: np.ndarray, labels: np.ndarray, weights: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the labels and weights in descending order of score, without those of weight 0."""
    order = np.argsort(-scores, kind="stable")
    order = order[weights[order] > 0]
    return labels[order], weights[order]


def select_promoted_facts(
    sample: Bags, thetas: np.ndarray, bags: np.ndarray, relations: np.ndarray, odds: np.ndarray
) -> np.ndarray:
    """Select each relation's most probable unlabeled facts until it reaches its theta.

    This is lines 5 to 8 of Min et al.'s Algorithm 1. Reviewed facts are never promoted.

    Args:
        sample: The training bags.
        thetas: Number of true facts per bag, shape (relation_count,).
        bags: Bag index of each scored fact, shape (fact_count,).
        relations: Relation index of each scored fact.
        odds: Out-of-fold odds of each scored fact.

    Returns:
        Indices of the promoted facts, in descending order of odds.
    """
    is_labeled = get_cell_mask(sample.labels + sample.reviewed, bags, relations)
    order = np.lexsort((-odds, relations))
    order = order[~is_labeled[order]]
    totals = np.cumsum(sample.weights[bags[order]])
    totals -= np.append(0, totals)[np.arange(len(order)) - rank_within_runs(relations[order])]
    remaining_budget = thetas * sample.weights.sum() - sample.weights @ sample.labels
    promoted = order[totals <= remaining_budget[relations[order]] + 1e-6]
    return promoted[np.argsort(-odds[promoted], kind="stable")]


def compute_unlabeled_posterior(probabilities: np.ndarray, label_frequency: float) -> np.ndarray:
    """Return P(true | unlabeled) for facts whose prior P(true) is `probabilities`."""
    priors = np.minimum(probabilities, 1 - 1e-6)
    return priors * (1 - label_frequency) / (1 - priors * label_frequency)
