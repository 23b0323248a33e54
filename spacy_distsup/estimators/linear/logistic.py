"""Single-instance logistic regression on distant labels."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from ..bags import IterationCallback
from .base import LinearBagClassifier
from .pooling import inherit_bag_labels
from .regression import DesignMatrix, fit_softmax_regression
from .sampling import BagSample


@dataclass(kw_only=True, eq=False)
class Logistic(LinearBagClassifier):
    """The multinomial logistic regression of Kim and Choi (2018).

    Each mention inherits the labels of its bag. See `LinearBagClassifier` for the attributes.

    Args:
        unlabeled_rate: Fraction of the unlabeled bags to use as examples of OTHER. The paper
            classifies only related pairs, so the default is 0. Extraction requires more than 0.
        min_count: Minimum number of mentions in which a feature must be non-zero.
        l2: Regularization strength.
        iterations: Maximum number of L-BFGS iterations.
    """

    unlabeled_rate: float = 0.0
    min_count: int = 1
    l2: float = 1.0
    iterations: int = 100

    saved_name: ClassVar[str] = "Logistic"
    saved_settings: ClassVar[tuple[str, ...]] = (
        *LinearBagClassifier.saved_settings,
        "l2",
        "iterations",
    )

    def _fit_weights(
        self,
        features: DesignMatrix,
        sample: BagSample,
        rng: np.random.Generator,
        on_round: IterationCallback,
    ) -> np.ndarray:
        targets = inherit_bag_labels(sample.labels, sample.bags)
        weights = fit_softmax_regression(features, targets, l2=self.l2, iterations=self.iterations)
        return weights[None]
