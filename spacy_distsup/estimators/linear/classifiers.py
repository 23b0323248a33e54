"""The M step of Min et al.'s Algorithm 1: the mention (z) and bag (y) classifiers.

`is_present` says whether any mention of a bag has each relation as its z label. Its shape is
(bag_count, relation_count).
"""

from typing import NamedTuple

import numpy as np
import scipy  # loads scipy.special, which is slow to import, at its first use
from scipy.sparse import csr_array

from .regression import DesignMatrix, fit_softmax_regression

AT_LEAST_ONE_LOGIT = 10.0
MAX_Y_ITERATIONS = 100


class ZClassifiers:
    """Cross-fitted mention classifiers. Classifier k trains on all folds except fold k.

    Args:
        features: The mentions' features, shape (mention_count, feature_count).
        folds: Each mention's fold. With a single fold, the classifier trains on that fold.
        l2: Regularization strength.
    """

    def __init__(self, features: DesignMatrix, folds: np.ndarray, l2: float) -> None:
        self.features, self.folds, self.l2 = features, folds, l2
        self.weights: dict[int, np.ndarray] = {}

    def fit(self, targets: np.ndarray, iterations: int) -> None:
        """Fit `targets` of shape (mention_count, class_count), with a warm start (line 12)."""
        for fold in range(self.folds.max() + 1):
            train_mask = self.folds != fold if self.folds.any() else self.folds == fold
            self.weights[fold] = fit_softmax_regression(
                self.features[train_mask],
                targets[train_mask],
                l2=self.l2,
                iterations=iterations,
                initial_weights=self.weights.get(fold),
            )

    def predict_out_of_fold(self) -> np.ndarray:
        """Return out-of-fold log p(z | x), shape (mention_count, class_count)."""
        scores = np.empty((len(self.folds), self.weights[0].shape[1]), np.float32)
        for fold, weights in self.weights.items():
            scores[self.folds == fold] = self.features[self.folds == fold] @ weights
        return scipy.special.log_softmax(scores, axis=1)


class YClassifiers(NamedTuple):
    """One binary logistic classifier per relation, whose input is `is_present`.

    Attributes:
        cooccurrence_weights: If relation r is present, its logit is the sum of the entries
            ``[r, s]`` over the present relations s. Shape (relation_count, relation_count).
        absence_logits: The logit of a relation that is absent, shape (relation_count,).
    """

    cooccurrence_weights: np.ndarray
    absence_logits: np.ndarray

    def compute_logits(self, is_present: np.ndarray) -> np.ndarray:
        """Return the logits of p(l | z), shape (bag_count, relation_count)."""
        return np.where(is_present, self.compute_logits_if_present(is_present), self.absence_logits)

    def compute_logits_if_present(self, is_present: np.ndarray) -> np.ndarray:
        """Return each relation's logit if it were added to the present relations."""
        weights = self.cooccurrence_weights
        return is_present @ weights.T + ~is_present * weights.diagonal()


def create_at_least_one_classifiers(relation_count: int) -> YClassifiers:
    """Return the initial y classifiers: a relation holds if and only if it is present."""
    return YClassifiers(
        AT_LEAST_ONE_LOGIT * np.eye(relation_count), np.full(relation_count, -AT_LEAST_ONE_LOGIT)
    )


def fit_y_classifiers(is_present: np.ndarray, labels: np.ndarray, l2: float) -> YClassifiers:
    """Fit the y classifiers to `labels` of shape (bag_count, relation_count) (lines 13 to 15)."""
    weights = np.array(
        [_fit_relation(is_present, relation, y, l2) for relation, y in enumerate(labels.T)]
    )
    return YClassifiers(weights[:, :-1], weights[:, -1])


def _fit_relation(is_present: np.ndarray, relation: int, y: np.ndarray, l2: float) -> np.ndarray:
    # All bags in which the relation is absent have the same features, so they share the last row.
    bag_mask = is_present[:, relation]
    rows = np.zeros((bag_mask.sum() + 1, is_present.shape[1] + 1), np.float32)
    rows[:-1, :-1], rows[-1, -1] = is_present[bag_mask], 1
    outcomes = np.column_stack([y, ~y]).astype(np.float32)
    targets = np.vstack([outcomes[bag_mask], outcomes[~bag_mask].sum(axis=0)])
    features = DesignMatrix(csr_array((len(rows), 0), dtype=np.float32), rows)
    # A two-class softmax splits each logit between two weights, which halves the L2 penalty.
    weights = fit_softmax_regression(features, targets, l2=2 * l2, iterations=MAX_Y_ITERATIONS)
    return weights[:, 0] - weights[:, 1]
