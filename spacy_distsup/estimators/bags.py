"""The input and output of a multi-instance multi-label (MIML) estimator."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import numpy as np

from ..arrays import find_run_starts
from .instances import Instances

type IterationCallback = Callable[[dict[str, Any]], None]


@dataclass
class Bags:
    """Relation mentions, grouped by entity pair. Prediction needs only `X` and `bags`.

    Attributes:
        X: Features of the mentions.
        bags: Sorted bag index of each mention, shape (mention_count,).
        labels: Sparse bool matrix (bag_count, relation_count). False means unlabeled.
        weights: Number of corpus bags that each bag represents, shape (bag_count,).
        fold_hashes: Values in [0, 1) that assign the bags to folds, shape (bag_count,).
        reviewed: Like `labels`; True where the label comes from a review and not from the KB.
        is_synthetic: Whether each bag, or all of them, comes from data augmentation.
        batch_index: For the bags of whole documents, the index of their batch in the corpus.
    """

    X: Instances
    bags: np.ndarray
    labels: Any = None
    weights: Any = None
    fold_hashes: Any = None
    reviewed: Any = None
    is_synthetic: Any = False
    batch_index: int = 0

    def get_corpus_weights(self) -> np.ndarray:
        """Return `weights` with 0 for synthetic bags, which say nothing about the KB's coverage."""
        return np.where(self.is_synthetic, 0, self.weights)

    def get_kb_labels(self) -> Any:
        """Return `labels` without the facts that only a review added.

        Reviewed facts are a biased sample, so label frequency and calibration must not see them.
        """
        return self.labels > self.reviewed

    def get_entity_pairs(self) -> tuple[np.ndarray, np.ndarray]:
        """Return each bag's head and tail, as row indices of `X.entities`."""
        first_mentions, entities = find_run_starts(self.bags), self.X.argument_entity
        return entities[self.X.heads[first_mentions]], entities[self.X.tails[first_mentions]]


class BagScores(NamedTuple):
    """Scores of the facts that were not pruned, sorted by bag and relation.

    Attributes:
        bags: Bag index of each fact, shape (fact_count,).
        relations: Relation index of each fact, shape (fact_count,).
        logits: Log-odds that the fact is labeled, shape (fact_count,).
        mention_odds: Odds that a mention states a relation, shape (mention_count, relation_count).
    """

    bags: np.ndarray
    relations: np.ndarray
    logits: np.ndarray
    mention_odds: np.ndarray


class OutOfFoldScores(NamedTuple):
    """Training facts, each scored by a classifier that did not see its label.

    All arrays have the shape (fact_count,). `batches` and `bags` have each fact's batch index in
    the corpus and its bag index in that batch. Without them, reviews do not calibrate the scores.
    The trainer sets `is_synthetic` from `batches`.
    """

    logits: np.ndarray
    relations: np.ndarray
    labels: np.ndarray
    weights: np.ndarray
    batches: np.ndarray | None = None
    bags: np.ndarray | None = None
    is_synthetic: np.ndarray | bool = False

    def get_corpus_weights(self) -> np.ndarray:
        """Return `weights` with 0 for synthetic facts, which are all easy and mostly labeled."""
        return np.where(self.is_synthetic, 0, self.weights)


class FitResult(NamedTuple):
    """What the scoring stage needs to know about a fitted model.

    Attributes:
        out_of_fold: Scores to calibrate on. With None, the model's probabilities are kept.
        label_frequency: P(labeled | true). With None, it is estimated from `out_of_fold`.
        use_rules: Whether to mine rules and add the facts that they derive.
    """

    out_of_fold: OutOfFoldScores | None = None
    label_frequency: float | None = None
    use_rules: bool = False


class BagEstimator(Protocol):
    """A MIML estimator over feature matrices."""

    def fit(
        self, sample: Bags, documents: Iterable[Bags], on_round: IterationCallback
    ) -> FitResult:
        """Fit the estimator.

        Args:
            sample: A sample of the bags, each merged across documents.
            documents: One pass over batches that hold all bags of whole documents.
            on_round: Called with the statistics of each training round.
        """

    def predict(self, documents: Bags) -> BagScores:
        """Score all bags of whole documents."""
