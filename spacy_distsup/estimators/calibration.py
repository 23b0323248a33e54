"""Platt scaling with an offset for each relation, and the decision threshold."""

from typing import NamedTuple, Self

import numpy as np

from .label_frequency import compute_unlabeled_posterior
from .logits import sigmoid

# Standard deviations of the Gaussian priors, which are centered on the identity.
LOG_SLOPE_STD = 0.5
SHARED_OFFSET_STD = 2.0
RELATION_OFFSET_STD = 0.5


class Calibration(NamedTuple):
    """An affine map of logits. `offsets` has the shape (relation_count,)."""

    slope: float
    offsets: np.ndarray

    @classmethod
    def create_identity(cls, relation_count: int) -> Self:
        return cls(1.0, np.zeros(relation_count))

    def transform(self, logits: np.ndarray, relations: np.ndarray) -> np.ndarray:
        """Return the calibrated logits of facts with these relation indices."""
        return self.slope * logits.astype(float) + self.offsets[relations]


def fit_calibration(
    logits: np.ndarray,
    relations: np.ndarray,
    labels: np.ndarray,
    relation_count: int,
    *,
    weights: np.ndarray | float = 1.0,
    label_frequency: float = 1.0,
) -> Calibration:
    """Fit the maximum a posteriori map from `logits` to the log-odds that a fact is true.

    Args:
        logits: Held-out score of each fact, shape (fact_count,).
        relations: Relation index of each fact.
        labels: Whether each fact is labeled.
        relation_count: Number of relations.
        weights: Weight of each fact.
        label_frequency: Probability that a true fact is labeled.
    """
    from scipy.optimize import minimize

    prior_stds = np.array(
        [LOG_SLOPE_STD, SHARED_OFFSET_STD, *[RELATION_OFFSET_STD] * relation_count]
    )

    def build_calibration(parameters: np.ndarray) -> Calibration:
        return Calibration(np.exp(parameters[0]), parameters[1] + parameters[2:])

    def compute_loss_and_gradient(parameters: np.ndarray) -> tuple[float, np.ndarray]:
        calibration = build_calibration(parameters)
        p_true = sigmoid(calibration.transform(logits, relations))
        p_labeled = label_frequency * p_true
        targets = np.where(labels, 1, compute_unlabeled_posterior(p_true, label_frequency))
        errors = weights * (p_true - targets)
        gradient = [
            calibration.slope * errors @ logits,
            errors.sum(),
            *np.bincount(relations, errors, relation_count),
        ]
        loss = -np.sum(weights * np.log(np.where(labels, p_labeled, 1 - p_labeled)))
        penalty = np.sum((parameters / prior_stds) ** 2) / 2
        return loss + penalty, gradient + parameters / prior_stds**2

    bounds = [(-2, 2)] + [(None, None)] * (relation_count + 1)
    start = np.zeros(relation_count + 2)
    result = minimize(compute_loss_and_gradient, start, jac=True, method="L-BFGS-B", bounds=bounds)
    return build_calibration(result.x)


def compute_expected_best_threshold(
    probabilities: np.ndarray, weights: np.ndarray, true_count: float | None = None
) -> float:
    """Return the threshold with the highest expected F1, which is half of that F1.

    Args:
        probabilities: Calibrated probability of each fact, shape (fact_count,).
        weights: Weight of each fact.
        true_count: Number of true facts, scored or not. Defaults to the expected number.
    """
    order = np.argsort(-probabilities)
    order = order[weights[order] > 0]
    if not len(order):
        return 0.5
    true_positives = np.cumsum((probabilities * weights)[order])
    predicted_counts = np.cumsum(weights[order])
    return float(np.max(true_positives / (predicted_counts + (true_count or true_positives[-1]))))
