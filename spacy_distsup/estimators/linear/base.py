"""The base class of the linear bag classifiers: input validation, sampling and prediction."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, Self

import numpy as np
import scipy  # loads scipy.special, which is slow to import, at its first use
from scipy.sparse import csr_array, issparse

from ...errors import DistsupError
from ..bags import IterationCallback
from .pooling import find_present_relations, reduce_by_bag
from .regression import DesignMatrix, select_features
from .sampling import BagSample, sample_bags


@dataclass(kw_only=True, eq=False)
class LinearBagClassifier(ABC):
    """An ensemble of linear mention classifiers, with a logical OR over each bag's mentions.

    Args:
        unlabeled_rate: Fraction of the unlabeled bags to train on. All labeled bags are used.
        min_count: Minimum number of sampled mentions in which a feature must be non-zero.
        seed: Seed of the sample and of training.

    Attributes:
        n_features_in_: Number of columns of `X`.
        columns_: Indices of the selected columns of `X`, shape (selected_count,).
        weights_: Shape (classifier_count, selected_count + 1, relation_count + 1). The last row
            is the bias, and the last column is OTHER.
    """

    unlabeled_rate: float = 0.05
    min_count: int = 5
    seed: int = 0

    saved_name: ClassVar[str]
    saved_settings: ClassVar[tuple[str, ...]] = ("unlabeled_rate", "min_count", "seed")
    saved_attributes: ClassVar[dict[str, str]] = {
        "n_features_in_": "n_features_in_",
        "columns_": "columns_",
        "weights_": "weights_",
    }

    def fit(
        self,
        X: Any,
        Y: np.ndarray,
        bags: np.ndarray,
        *,
        weights: np.ndarray | None = None,
        on_round: IterationCallback | None = None,
    ) -> Self:
        """Fit the classifier on positive and unlabeled bags.

        Args:
            X: Dense or sparse mention features, shape (mention_count, feature_count).
            Y: Boolean labels, shape (bag_count, relation_count). False means unlabeled.
            bags: Sorted bag index of each mention, shape (mention_count,).
            weights: Inverse sampling rate of each bag, if the caller has down-sampled, shape
                (bag_count,). With them, `unlabeled_rate` and `theta` refer to the whole corpus.
                As in the papers, they do not weight the loss.
            on_round: Called with the statistics of each EM round or epoch.
        """
        X, Y = _to_float32_matrix(X), np.asarray(Y, bool)
        bags = validate_bag_indices(bags, X)
        if Y.ndim != 2 or bags.max(initial=-1) >= len(Y):
            raise DistsupError(
                f"Y must have the shape (bag_count, relation_count), got {Y.shape} for "
                f"{bags.max(initial=-1) + 1} bags."
            )
        if not Y[np.unique(bags)].any():
            raise DistsupError("Y must have a positive label for at least one bag with mentions.")
        if not 0 <= self.unlabeled_rate <= 1:
            raise DistsupError(f"unlabeled_rate must be in [0, 1], got {self.unlabeled_rate}.")
        rng = np.random.default_rng(self.seed)
        weights = np.ones(len(Y)) if weights is None else np.asarray(weights)
        sample = sample_bags(Y, bags, weights, self.unlabeled_rate, rng)
        self.n_features_in_ = X.shape[1]
        self.columns_, features = select_features(X[sample.source_rows], self.min_count)
        self.weights_ = self._fit_weights(features, sample, rng, on_round or (lambda report: None))
        return self

    @abstractmethod
    def _fit_weights(
        self,
        features: DesignMatrix,
        sample: BagSample,
        rng: np.random.Generator,
        on_round: IterationCallback,
    ) -> np.ndarray:
        """Return the value of `weights_`."""

    def predict_mentions(self, X: Any) -> np.ndarray:
        """Return probabilities of shape (mention_count, relation_count), without OTHER's."""
        return self._predict_class_probabilities(X)[:, :-1]

    def predict_proba(self, X: Any, bags: np.ndarray) -> np.ndarray:
        """Return the maximum over each bag's mentions, shape (bag_count, relation_count)."""
        return reduce_by_bag(np.maximum, self.predict_mentions(X), validate_bag_indices(bags, X))

    def predict(self, X: Any, bags: np.ndarray) -> np.ndarray:
        """Return the OR of the most probable z labels, shape (bag_count, relation_count)."""
        z = self._predict_class_probabilities(X).argmax(axis=1)
        return find_present_relations(z, validate_bag_indices(bags, X), self.weights_.shape[2] - 1)

    def _predict_class_probabilities(self, X: Any) -> np.ndarray:
        X = _to_float32_matrix(X)
        if X.shape[1] != self.n_features_in_:
            raise DistsupError(f"X must have {self.n_features_in_} columns, got {X.shape[1]}.")
        X = X[:, self.columns_]
        scores = ((X @ weights[:-1] + weights[-1]).astype(float) for weights in self.weights_)
        return np.mean([scipy.special.softmax(logits, axis=1) for logits in scores], axis=0)


def _to_float32_matrix(X: Any) -> Any:
    return csr_array(X, dtype=np.float32) if issparse(X) else np.asarray(X, np.float32)


def validate_bag_indices(bags: np.ndarray, X: Any) -> np.ndarray:
    """Return `bags` as an int64 array, or raise `DistsupError` if it does not match `X`."""
    bags, row_count = np.asarray(bags, np.int64), np.shape(X)[0]
    if len(bags) != row_count:
        raise DistsupError(f"bags must have one index per row of X ({row_count}), got {len(bags)}.")
    if (np.diff(bags, prepend=0) < 0).any():
        raise DistsupError("bags must be non-negative and ascending. Sort the rows of X by bag.")
    return bags
