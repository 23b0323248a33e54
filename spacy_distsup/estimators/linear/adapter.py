"""The `BagEstimator` interface for the papers' linear classifiers."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..bags import Bags, BagScores, FitResult, IterationCallback
from ..logits import logit
from . import LinearBagClassifier

MIN_PROBABILITY = 0.001


@dataclass(eq=False)
class LinearEstimatorAdapter:
    """Gives `classifier` one flat feature row per mention, and keeps its uncalibrated scores."""

    classifier: LinearBagClassifier

    def fit(
        self, sample: Bags, documents: Iterable[Bags], on_round: IterationCallback
    ) -> FitResult:
        X, Y = sample.X.flatten(), sample.labels.toarray()
        self.classifier.fit(X, Y, sample.bags, weights=sample.weights, on_round=on_round)
        return FitResult()

    def predict(self, documents: Bags) -> BagScores:
        X = documents.X.flatten()
        probabilities = self.classifier.predict_proba(X, documents.bags)
        bags, relations = np.nonzero(probabilities > MIN_PROBABILITY)
        mention_odds = np.exp(logit(self.classifier.predict_mentions(X)))
        return BagScores(bags, relations, logit(probabilities[bags, relations]), mention_odds)
