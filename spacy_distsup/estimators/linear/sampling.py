"""Down-sampling of the unlabeled bags (Min et al. 2013, section 5)."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class BagSample:
    """The training bags, reindexed from zero.

    Attributes:
        source_bags: Each bag's index in the input, shape (bag_count,).
        source_rows: Each mention's row in the input, shape (mention_count,).
        bags: Each mention's bag index in the sample, shape (mention_count,).
        labels: The KB's labels, shape (bag_count, relation_count).
        weights: Each bag's inverse sampling rate, shape (bag_count,).
    """

    source_bags: np.ndarray
    source_rows: np.ndarray
    bags: np.ndarray
    labels: np.ndarray
    weights: np.ndarray


def sample_bags(
    Y: np.ndarray, bags: np.ndarray, weights: np.ndarray, rate: float, rng: np.random.Generator
) -> BagSample:
    """Keep all labeled bags and the fraction `rate` of the unlabeled bags.

    `weights` are the inverse rates of any earlier sampling, so that `rate` refers to the whole
    corpus. Bags without mentions are dropped.
    """
    keep_mask = np.bincount(bags, minlength=len(Y)) > 0
    unlabeled = rng.permutation(np.flatnonzero(keep_mask & ~Y.any(axis=1)))
    probabilities = np.minimum(rate * weights[unlabeled], 1)
    # Systematic sampling, which makes the sample size deterministic.
    is_sampled = np.diff(np.ceil(np.cumsum(probabilities).round(6)), prepend=0) > 0
    keep_mask[unlabeled[~is_sampled]] = False
    sample_weights = weights.astype(float)
    if is_sampled.any():
        inverse_rates = weights[unlabeled[is_sampled]] / probabilities[is_sampled]
        normalizer = weights[unlabeled].sum() / inverse_rates.sum()
        sample_weights[unlabeled[is_sampled]] = inverse_rates * normalizer
    source_bags, source_rows = np.flatnonzero(keep_mask), np.flatnonzero(keep_mask[bags])
    bags = np.searchsorted(source_bags, bags[source_rows])
    return BagSample(source_bags, source_rows, bags, Y[keep_mask], sample_weights[keep_mask])
