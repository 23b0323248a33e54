"""Kim and Choi's task: classifying the relation of a pair that is known to be related."""

import numpy as np
from numpy.typing import ArrayLike

from spacy_distsup.estimators import metrics
from spacy_distsup.estimators.instances import Matrix
from spacy_distsup.estimators.linear import Logistic

# All encoders are scaled to this norm, so that the L2 penalty has the same effect on each.
RMS_ROW_NORM = 20


def fit_and_predict(X_train: Matrix, labels: ArrayLike, X_test: Matrix) -> np.ndarray:
    """Fit a logistic regression on `X_train` and `labels`, and return the labels of `X_test`."""
    classes, row_count = np.unique(labels), X_train.shape[0]
    scale = RMS_ROW_NORM / np.sqrt((X_train**2).sum() / row_count)
    model = Logistic().fit(X_train * scale, np.equal.outer(labels, classes), np.arange(row_count))
    return classes[model.predict_mentions(X_test * scale).argmax(axis=1)]


def count_predictions(predicted: ArrayLike, gold: ArrayLike) -> dict[object, metrics.Counts]:
    """Return each label's counts, from one predicted and one gold label per example."""
    return metrics.count_by_relation(predicted, np.equal(predicted, gold), gold)
