"""The interface between the relations component and the model that scores its candidates."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

import numpy as np

from ..estimators.bags import BagScores, FitResult, IterationCallback
from ..estimators.fact_scorer import FactScorer
from ..serialization import State
from .batch import DocumentBatch
from .candidates import Candidates
from .corpus_bags import CorpusBags


@dataclass
class TrainingData:
    """A distantly labeled corpus.

    Attributes:
        bags: The bags. `bags.batches` has the documents, their candidates and their labels.
        relations: The label columns to train, in the order of the model's output.
        sparse_features: The setting of that name, for a model that has sparse features.
        rng: The source of randomness for sampling.
        fit_scorer: Fits the scoring stage for a model and its `FitResult`. A model that
            self-trains calls it to convert its scores to probabilities.
    """

    bags: CorpusBags
    relations: np.ndarray
    sparse_features: bool
    rng: np.random.Generator
    fit_scorer: Callable[["RelationModel", FitResult], FactScorer] | None = None


@runtime_checkable
class RelationModel(Protocol):
    """Scores the candidates of documents. Calibration, rules and the threshold come after it."""

    def fit(self, data: TrainingData, on_round: IterationCallback) -> FitResult:
        """Train the model, and call `on_round` with statistics that include a "round" number."""

    def predict(self, batch: DocumentBatch, candidates: Candidates) -> BagScores:
        """Score `candidates`, which are all those of `batch` and at least one."""

    def get_state(self) -> State:
        """Return what prediction needs, as JSON values, NumPy arrays and tries."""

    def set_state(self, state: State) -> None:
        """Restore the result of `get_state`."""
