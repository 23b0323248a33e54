"""Down-sampling of a corpus's bags and of their mentions."""

import numpy as np

from ..arrays import rank_within_groups
from .candidates import CandidateType
from .corpus_bags import CorpusBags

UNLABELED_PER_POSITIVE = 15
MIN_UNLABELED = 100_000
MAX_UNLABELED = 250_000
MAX_POSITIVE = 100_000
MAX_BAG_SIZE = 12
MIN_STRATUM_FRACTION = 0.03
WEIGHT_EXPONENT = 0.75


def compute_sampling_rates(bags: CorpusBags, relations: np.ndarray) -> np.ndarray:
    """Return the probability of sampling each bag.

    Positive bags are kept up to a cap per relation. Unlabeled bags are stratified by candidate
    type and by whether the tail is a link, in the proportions of the positive ones. Synthetic and
    reviewed bags are always kept.

    Args:
        bags: The corpus.
        relations: Indices of the KB relations to train.
    """
    is_real = ~bags.is_synthetic
    labels = bags.labels[is_real][:, relations]
    is_positive = np.diff(labels.indptr) > 0
    label_counts = labels.sum(axis=0)
    positive_rates: np.ndarray = (labels @ (_compute_cap(label_counts) / label_counts)).clip(max=1)
    positive_count = float(positive_rates.sum())
    unlabeled_count = min(
        max(UNLABELED_PER_POSITIVE * positive_count, MIN_UNLABELED), MAX_UNLABELED
    )
    strata: np.ndarray = (2 * bags.best_kinds + bags.tail_is_link)[is_real]
    fractions: np.ndarray = (
        np.bincount(strata, positive_rates) / positive_count + MIN_STRATUM_FRACTION
    )
    # The exponent oversamples low-weight bags. Dividing weights by the rates removes the bias.
    importance: np.ndarray = bags.weights[is_real] ** WEIGHT_EXPONENT
    stratum_totals: np.ndarray = np.bincount(strata, importance * ~is_positive).clip(min=1)
    unlabeled_rates: np.ndarray = (
        importance * (fractions * unlabeled_count / stratum_totals)[strata]
    )
    rates = np.ones(len(is_real))
    rates[is_real] = np.where(is_positive, positive_rates, unlabeled_rates.clip(max=1))
    rates[bags.reviewed.nonzero()[0]] = 1
    return rates * (bags.weights > 0)


def sample_mentions(
    bags: CorpusBags, is_sampled: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    """Return sorted candidate indices for the sampled bags, cross-sentence ones only as filler."""
    rows = np.flatnonzero(is_sampled[bags.candidate_bags])
    costs = (bags.candidate_kinds[rows] == CandidateType.CROSS_SENTENCE) + rng.random(len(rows))
    return rows[rank_within_groups(bags.candidate_bags[rows], costs) < MAX_BAG_SIZE]


def _compute_cap(counts: np.ndarray) -> float:
    """Return the largest cap on each count that keeps their sum within `MAX_POSITIVE`."""
    ordered = np.sort(counts)
    remaining_budget = MAX_POSITIVE - (np.cumsum(ordered) - ordered)
    return float(np.max(remaining_budget / np.arange(len(ordered), 0, -1)))
