"""Conversions between mention-level and bag-level arrays.

`bags` is the sorted bag index of each mention, shape (mention_count,).
"""

import numpy as np

from ...arrays import find_run_starts


def inherit_bag_labels(labels: np.ndarray, bags: np.ndarray) -> np.ndarray:
    """Return soft targets of shape (mention_count, relation_count + 1).

    A mention's target is uniform over its bag's labels, or OTHER if the bag has none.
    """
    classes = np.column_stack([labels, ~labels.any(axis=1)]).astype(np.float32)
    return (classes / classes.sum(axis=1, keepdims=True))[bags]


def reduce_by_bag(reduce: np.ufunc, values: np.ndarray, bags: np.ndarray) -> np.ndarray:
    """Apply `reduce` over the rows of each bag. The row of a bag without mentions is zero."""
    bag_starts = find_run_starts(bags)
    reduced = np.zeros((bags.max(initial=-1) + 1, values.shape[1]), values.dtype)
    reduced[bags[bag_starts]] = reduce.reduceat(values, bag_starts)
    return reduced


def compute_noisy_or(probabilities: np.ndarray, bags: np.ndarray) -> np.ndarray:
    """Return ``1 - prod(1 - probabilities)`` by bag, shape (bag_count, relation_count)."""
    with np.errstate(divide="ignore"):
        return 0 - np.expm1(reduce_by_bag(np.add, np.log1p(-probabilities), bags))


def count_labels(z: np.ndarray, bags: np.ndarray, class_count: int) -> np.ndarray:
    """Return the frequency of each z label in each bag, shape (bag_count, class_count)."""
    size = (bags.max(initial=-1) + 1) * class_count
    return np.bincount(bags * class_count + z, minlength=size).reshape(-1, class_count)


def find_present_relations(z: np.ndarray, bags: np.ndarray, relation_count: int) -> np.ndarray:
    """Return whether any mention of a bag has each z label, shape (bag_count, relation_count)."""
    return count_labels(z, bags, relation_count + 1)[:, :-1] > 0
