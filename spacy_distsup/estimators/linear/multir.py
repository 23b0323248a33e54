"""The MultiR baseline."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from ..bags import IterationCallback
from .base import LinearBagClassifier
from .regression import DesignMatrix
from .sampling import BagSample


@dataclass(kw_only=True, eq=False)
class MultiR(LinearBagClassifier):
    """MultiR (Hoffmann et al. 2011): an averaged perceptron with a logical OR over each bag.

    Its probabilities are a softmax of the perceptron's scores, and are suitable only for ranking.
    See `LinearBagClassifier` for the other arguments and the attributes.

    Args:
        epochs: Number of passes over the bags.
    """

    epochs: int = 10

    saved_name: ClassVar[str] = "MultiR"
    saved_settings: ClassVar[tuple[str, ...]] = (*LinearBagClassifier.saved_settings, "epochs")

    def _fit_weights(
        self,
        features: DesignMatrix,
        sample: BagSample,
        rng: np.random.Generator,
        on_round: IterationCallback,
    ) -> np.ndarray:
        bag_count, other_class = sample.labels.shape
        offsets = np.searchsorted(sample.bags, np.arange(bag_count + 1))
        perceptron = _AveragedPerceptron(features, other_class + 1)
        for epoch in range(1, self.epochs + 1):
            mistake_count = 0
            for bag in rng.permutation(bag_count):
                rows = range(offsets[bag], offsets[bag + 1])
                gold = np.flatnonzero(sample.labels[bag])
                scores = np.array([perceptron.compute_scores(row) for row in rows])
                predicted = scores.argmax(axis=1)
                if set(predicted.tolist()) - {other_class} != set(gold.tolist()):
                    mistake_count += 1
                    targets = assign_gold_labels(scores, gold)
                    for update in zip(rows, targets, predicted, strict=True):
                        perceptron.update_weights(*update)
                perceptron.step_count += 1
            on_round({"round": epoch, "mistakes": mistake_count})
        weights = perceptron.compute_average()
        # Scaling changes no decision, and keeps the softmax from saturating.
        return weights[None] / ((features @ weights).std() or 1)


def assign_gold_labels(scores: np.ndarray, gold: np.ndarray) -> np.ndarray:
    """Return z labels that cover a bag's gold relations, shape (mention_count,).

    Gold relations are matched greedily to distinct mentions, highest score first. Each remaining
    mention gets its best class among the gold relations and OTHER.

    Args:
        scores: The bag's mention scores, shape (mention_count, relation_count + 1).
        gold: The indices of the bag's relations.
    """
    allowed_classes = np.append(gold, scores.shape[1] - 1)
    z = allowed_classes[scores[:, allowed_classes].argmax(axis=1)]
    gold_scores = scores[:, gold]
    for _ in range(min(gold_scores.shape)):
        mention, label = np.unravel_index(gold_scores.argmax(), gold_scores.shape)
        z[mention] = gold[label]
        gold_scores[mention, :] = gold_scores[:, label] = -np.inf
    return z


class _AveragedPerceptron:
    def __init__(self, features: DesignMatrix, class_count: int) -> None:
        self.sparse, self.dense = features.sparse, features.dense
        self.sparse_width = self.sparse.shape[1]
        self.weights = np.zeros((self.sparse_width + self.dense.shape[1], class_count), np.float32)
        # The sum of each update times its step index, which gives the average in closed form.
        self.weighted_updates = np.zeros(self.weights.shape)
        self.step_count = 0

    def compute_scores(self, row: int) -> np.ndarray:
        columns, values = self._get_sparse_row(row)
        dense_scores = self.dense[row] @ self.weights[self.sparse_width :]
        return values @ self.weights[columns] + dense_scores

    def update_weights(self, row: int, target: int, predicted: int) -> None:
        if target == predicted:
            return
        dense_row = slice(self.sparse_width, None), self.dense[row]
        for columns, values in self._get_sparse_row(row), dense_row:
            for table, scale in (self.weights, 1), (self.weighted_updates, self.step_count):
                table[columns, target] += scale * values
                table[columns, predicted] -= scale * values

    def compute_average(self) -> np.ndarray:
        average = self.weights - self.weighted_updates / max(self.step_count, 1)
        return average.astype(np.float32)

    def _get_sparse_row(self, row: int) -> tuple[np.ndarray, np.ndarray]:
        span = slice(self.sparse.indptr[row], self.sparse.indptr[row + 1])
        return self.sparse.indices[span], self.sparse.data[span]
