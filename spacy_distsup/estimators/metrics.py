"""Metrics and significance tests for predicted facts against gold facts.

The ranking metrics share three arguments:

- `scores`: the score of each predicted fact, shape (prediction_count,).
- `is_correct`: whether each predicted fact is a gold fact, shape (prediction_count,).
- `gold_count`: the denominator of recall. Unlike in scikit-learn, it includes the gold facts
  that have no prediction.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike


class PrecisionRecallCurve(NamedTuple):
    """Precision and recall of ``scores >= threshold`` at each distinct score, highest first."""

    precision: np.ndarray
    recall: np.ndarray
    thresholds: np.ndarray


class Prf(NamedTuple):
    """Precision, recall and F1."""

    precision: float
    recall: float
    f1: float


class Counts(NamedTuple):
    """The numbers of true positives, predicted facts and gold facts."""

    correct: int
    predicted: int
    gold: int


def compute_pr_curve(
    scores: ArrayLike, is_correct: ArrayLike, gold_count: int
) -> PrecisionRecallCurve:
    """Return the precision-recall curve of a ranking."""
    thresholds, predicted_counts, true_positives = _count_by_threshold(scores, is_correct)
    recall = true_positives / max(gold_count, 1)
    return PrecisionRecallCurve(true_positives / predicted_counts, recall, thresholds)


def compute_average_precision(scores: ArrayLike, is_correct: ArrayLike, gold_count: int) -> float:
    """Return the area under the precision-recall curve, without interpolation."""
    curve = compute_pr_curve(scores, is_correct, gold_count)
    return float(curve.precision @ np.diff(curve.recall, prepend=0))


def compute_precision_at(scores: ArrayLike, is_correct: ArrayLike, k: int) -> float:
    """Return the precision of the top `k` predictions.

    Ranks without a prediction count as incorrect. Predictions that are tied at rank `k` count at
    their mean precision.
    """
    _, predicted_counts, true_positives = _count_by_threshold(scores, is_correct)
    return float(np.interp(k, np.append(0, predicted_counts), np.append(0, true_positives)) / k)


def find_best_threshold(
    scores: ArrayLike, is_correct: ArrayLike, gold_count: int
) -> tuple[float, float]:
    """Return the highest threshold that maximizes the F1 of ``scores >= threshold``, and the F1."""
    thresholds, predicted_counts, true_positives = _count_by_threshold(scores, is_correct)
    if not len(thresholds):
        return 1.0, 0.0
    f1 = _compute_f1(true_positives, predicted_counts, gold_count)
    return float(thresholds[f1.argmax()]), float(f1.max())


def compute_prf(correct: int, predicted: int, gold: int) -> Prf:
    """Return precision, recall and F1 from the fields of `Counts`. Undefined values are 0."""
    f1 = float(_compute_f1(correct, predicted, gold))
    return Prf(correct / max(predicted, 1), correct / max(gold, 1), f1)


def count_by_relation[Label: Hashable](
    predicted: Iterable[Label], is_correct: Iterable[bool], gold: Iterable[Label]
) -> dict[Label, Counts]:
    """Return the counts of each relation, in descending order of its gold count.

    Args:
        predicted: The relation of each predicted fact.
        is_correct: Whether each predicted fact is a gold fact.
        gold: The relation of each gold fact.
    """
    predicted = list(predicted)
    predicted_counts, gold_counts = Counter(predicted), Counter(gold)
    true_positives = Counter(
        label for label, is_match in zip(predicted, is_correct, strict=True) if is_match
    )
    labels = sorted(
        {*gold_counts, *predicted_counts}, key=lambda label: (-gold_counts[label], str(label))
    )
    return {
        label: Counts(true_positives[label], predicted_counts[label], gold_counts[label])
        for label in labels
    }


def compute_weighted_prf[Label: Hashable](counts: Mapping[Label, Counts]) -> Prf:
    """Average the relations' precision, recall and F1 by support, as Kim and Choi (2018) do."""
    support = np.array([relation_counts.gold for relation_counts in counts.values()])
    scores = _to_three_columns([compute_prf(*row) for row in counts.values()])
    return Prf(*(support @ scores / max(support.sum(), 1)).tolist())


def compute_calibration_error(
    scores: ArrayLike, is_correct: ArrayLike, bin_count: int = 10
) -> float:
    """Return the expected calibration error over `bin_count` bins of equal width."""
    scores = np.asarray(scores, float)
    residuals = scores - np.asarray(is_correct)
    bin_residuals, _ = np.histogram(scores, bin_count, range=(0, 1), weights=residuals)
    return float(np.abs(bin_residuals).sum() / max(len(scores), 1))


def compute_wilson_interval(
    successes: int, trials: int, confidence: float = 0.95
) -> tuple[float, float]:
    """Return the Wilson score interval of a proportion, or (0, 1) if `trials` is 0."""
    from scipy.stats import binomtest

    if not trials:
        return 0.0, 1.0
    low, high = binomtest(successes, trials).proportion_ci(confidence, method="wilson")
    return float(low), float(high)


def compute_paired_f1_p_value(
    first: ArrayLike, second: ArrayLike, *, resample_count: int = 9999, seed: int = 0
) -> float:
    """Return the two-sided p-value of a paired permutation test on two systems' micro F1.

    Args:
        first: The first system's `Counts` for each document, shape (document_count, 3).
        second: The second system's `Counts` for the same documents.
        resample_count: Maximum number of permutations. With few documents the test is exact.
        seed: Seed of the random permutations.
    """
    from scipy.stats import permutation_test

    first, second = _to_three_columns(first), _to_three_columns(second)
    differences = (second - first)[(second != first).any(axis=1)].astype(float)
    if len(differences) < 2:
        return 1.0
    first_total, second_total = first.sum(axis=0), second.sum(axis=0)

    def compute_f1_difference(signs: np.ndarray, axis: int) -> np.ndarray:
        swapped = (signs < 0) @ differences
        return _compute_f1(*(first_total + swapped).T) - _compute_f1(*(second_total - swapped).T)

    result = permutation_test(
        (np.ones(len(differences)),),
        compute_f1_difference,
        permutation_type="samples",
        vectorized=True,
        n_resamples=resample_count,
        batch=100,
        random_state=seed,
    )
    return float(result.pvalue)


def compute_paired_t_p_value(first: ArrayLike, second: ArrayLike) -> float:
    """Return the two-sided p-value of a paired t-test, for example on each relation's F1."""
    from scipy.stats import ttest_rel

    if np.size(first) < 2 or np.array_equal(first, second):
        return 1.0
    return float(ttest_rel(first, second).pvalue)


def _count_by_threshold(
    scores: ArrayLike, is_correct: ArrayLike
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the distinct scores, descending, with cumulative predictions and true positives."""
    negated_scores, ranks, tie_sizes = np.unique(
        -np.asarray(scores, float), return_inverse=True, return_counts=True
    )
    true_positives = np.bincount(ranks, np.asarray(is_correct, float)).cumsum()
    return -negated_scores, tie_sizes.cumsum(), true_positives


def _compute_f1(correct: ArrayLike, predicted: ArrayLike, gold: ArrayLike) -> np.ndarray:
    return 2 * np.asarray(correct) / np.maximum(np.add(predicted, gold), 1)


def _to_three_columns(rows: ArrayLike) -> np.ndarray:
    return np.reshape(rows, (-1, 3))
