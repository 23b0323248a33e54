"""MIML's y classifier: whether the KB has a fact, given its mentions and its document context."""

import warnings
from typing import NamedTuple

import numpy as np

from ..logits import sigmoid
from .context import get_mention_logits

MAX_ROWS = 200_000
MIN_ROWS_PER_CLASS = 200  # with fewer, the mention classifier's odds are used unchanged
PREDICTION_ROWS = 10_000  # at a time, which bounds the hidden layer's memory
HIDDEN_WIDTH = 64
EPOCHS = 15
L2 = 20


class BagTrainingData(NamedTuple):
    """Out-of-fold features (fact_count, feature_count), then the fields of `OutOfFoldScores`."""

    features: np.ndarray
    relations: np.ndarray
    labels: np.ndarray
    weights: np.ndarray
    batches: np.ndarray
    bags: np.ndarray


def fit_bag_classifier(data: BagTrainingData, relation_count: int, seed: int) -> list[np.ndarray]:
    """Fit one hidden layer over the features and the one-hot relation.

    Returns:
        The hidden and output weights, then the hidden and output biases; or an empty list if a
        class has too few rows.
    """
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.neural_network import MLPClassifier

    if min(data.labels.sum(), (~data.labels).sum()) < MIN_ROWS_PER_CLASS:
        return []
    # Importance sampling, because most rows are easy negatives.
    importance = np.sqrt(data.weights * sigmoid(get_mention_logits(data.features)))
    rates = np.where(data.labels, 1, np.minimum(importance * MAX_ROWS / importance.sum(), 1))
    rows = np.flatnonzero(np.random.default_rng(seed).random(len(rates)) < rates)
    one_hot = np.eye(relation_count, dtype=np.float32)[data.relations[rows]]
    batch_size = int(np.clip(len(rows) // 200, 16, 512))
    model = MLPClassifier(
        HIDDEN_WIDTH,
        alpha=L2 * batch_size / len(rows),
        batch_size=batch_size,
        learning_rate_init=0.002,
        max_iter=EPOCHS,
        random_state=seed,
    )
    weights = (data.weights[rows] / rates[rows]).astype(np.float32)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)  # the number of epochs is fixed
        # scikit-learn converts Ctrl-C to a warning and returns a partly trained model.
        warnings.filterwarnings("error", "Training interrupted")
        try:
            model.fit(np.hstack([data.features[rows], one_hot]), data.labels[rows], weights)
        except UserWarning as warning:
            raise KeyboardInterrupt from warning
    return [*model.coefs_, *model.intercepts_]


def predict_bag_logits(
    layers: list[np.ndarray], features: np.ndarray, relations: np.ndarray
) -> np.ndarray:
    """Return the log-odds that each fact is labeled, given `layers` from `fit_bag_classifier`."""
    if not layers:
        return get_mention_logits(features)
    hidden_weights, output_weights, hidden_bias, output_bias = layers
    feature_weights, relation_weights = np.split(hidden_weights, [features.shape[1]])
    logits = np.empty(len(features), np.float32)
    for start in range(0, len(features), PREDICTION_ROWS):
        rows = slice(start, start + PREDICTION_ROWS)
        hidden = features[rows] @ feature_weights + relation_weights[relations[rows]] + hidden_bias
        logits[rows] = (np.maximum(hidden, 0) @ output_weights + output_bias)[:, 0]
    return logits
