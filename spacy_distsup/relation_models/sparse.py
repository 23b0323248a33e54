"""The relation model that gives hashed features and subsequence vectors to a MIML estimator."""

import copy
import logging
from collections.abc import Iterator

import numpy as np
from tqdm import tqdm

from ..errors import DistsupError
from ..estimators.bags import BagEstimator, Bags, BagScores, FitResult, IterationCallback
from ..estimators.feature_space import FeatureSpace
from ..estimators.instances import Instances
from ..estimators.linear import LinearBagClassifier
from ..estimators.linear.adapter import LinearEstimatorAdapter
from ..estimators.neural import NeuralMimlSemi
from ..serialization import State, get_estimator_state, restore_estimator
from ..threads import map_in_threads
from .base import TrainingData
from .batch import DocumentBatch
from .candidates import Candidates
from .corpus_bags import LabeledBatch
from .features import extract_features
from .features.builder import FeatureSeeds
from .sampling import compute_sampling_rates, sample_mentions
from .spooling import SpooledList

logger = logging.getLogger(__name__)

MIN_FEATURE_COUNT = 3
MAX_FEATURES = 60_000  # in each of the three tables
MAX_FULL_PRECISION_MENTIONS = 200_000  # the vectors of a larger sample would dominate its memory


class SparseRelationModel:
    """A `RelationModel` around `learner`, the object that the config setting of that name makes.

    Attributes:
        estimator: `learner`, behind the `BagEstimator` interface.
        entity_types: The entity types seen in training.
        feature_seeds: The feature templates used in training.
        feature_space: The feature hashes that have weights.
        vectorizer_signatures: Identify the vectorizer used in training; empty if the model uses
            no vectors.
    """

    def __init__(self, learner: NeuralMimlSemi | LinearBagClassifier) -> None:
        self.learner = learner
        self.estimator: BagEstimator = (
            LinearEstimatorAdapter(learner) if isinstance(learner, LinearBagClassifier) else learner
        )

    def fit(self, data: TrainingData, on_round: IterationCallback) -> FitResult:
        # No variable holds the sample, so that the estimator can free it.
        return self.estimator.fit(
            self._prepare_sample(data), self._iter_document_bags(data), on_round
        )

    def _prepare_sample(self, data: TrainingData) -> Bags:
        """Return the training sample, and set the attributes that feature extraction needs."""
        self.entity_types = sorted(data.bags.entity_types)
        self.feature_seeds = FeatureSeeds()
        sample = self._sample_bags(data)
        self.feature_seeds = FeatureSeeds(dict(self.feature_seeds.groups))
        uses_vectors = sample.X.argument_vectors.shape[1] or sample.X.pair_vectors.shape[1]
        signatures = data.bags.batches[0].batch.vectorizer_signatures
        self.vectorizer_signatures = signatures if uses_vectors else set()

        sampled_labels = sample.labels[~sample.is_synthetic]
        all_labels = data.bags.labels[~data.bags.is_synthetic][:, data.relations]
        logger.info(
            f"Training on {sampled_labels.shape[0]:,} bags of {data.bags.pair_count:,} pairs, with "
            f"{sampled_labels.nnz:,} of the {all_labels.nnz:,} labels of "
            f"{len(data.relations):,} relations."
        )
        return sample

    def predict(self, batch: DocumentBatch, candidates: Candidates) -> BagScores:
        if not self.vectorizer_signatures:
            batch = copy.copy(batch)
            batch.vectors = {}
        elif not batch.vectorizer_signatures:
            raise DistsupError(
                "This Doc has not been through 'distsup_vectorizer', whose vectors the model was "
                "trained with. Add it earlier in the pipeline."
            )
        elif batch.vectorizer_signatures != self.vectorizer_signatures:
            raise DistsupError(
                "The relation model was trained with another vectorizer than the last one before "
                "it. Take both components from the same model, and add them one after the other."
            )
        X = self.feature_space.transform(self._extract_features(batch, candidates))
        return self.estimator.predict(Bags(X, candidates.bags))

    def predict_out_of_fold(self, part: LabeledBatch) -> BagScores:
        """Like `predict`, with the classifiers that did not see the bags' labels. Needs `fit`.

        A linear learner has no such classifiers, so its scores are those of `predict`.
        """
        if not isinstance(self.learner, NeuralMimlSemi):
            return self.predict(part.batch, part.candidates)
        X = self.feature_space.transform(self._extract_features(part.batch, part.candidates))
        bags = Bags(X, part.candidates.bags, fold_hashes=part.labels.fold_hashes)
        return self.learner.predict_out_of_fold(bags)

    def get_state(self) -> State:
        return {
            "learner": get_estimator_state(self.learner),
            "entity_types": self.entity_types,
            "feature_seeds": self.feature_seeds.groups,
            "feature_keys": self.feature_space.keys,
            "vectorizer_signatures": sorted(self.vectorizer_signatures),
        }

    def set_state(self, state: State) -> None:
        restore_estimator(self.learner, state["learner"])
        self.entity_types = state["entity_types"]
        self.feature_seeds = FeatureSeeds(state["feature_seeds"])
        self.feature_space = FeatureSpace(state["feature_keys"])
        self.vectorizer_signatures = set(state["vectorizer_signatures"])

    def _extract_features(self, batch: DocumentBatch, candidates: Candidates) -> Instances:
        return extract_features(batch, candidates, self.entity_types, self.feature_seeds)

    def _sample_bags(self, data: TrainingData) -> Bags:
        """Sample the bags that EM trains on, and fit `feature_space` on them."""
        bags, rates = data.bags, compute_sampling_rates(data.bags, data.relations)
        is_sampled = data.rng.random(len(rates)) < rates
        rows, sampled = sample_mentions(bags, is_sampled, data.rng), np.flatnonzero(is_sampled)

        def extract_rows(task: tuple[LabeledBatch, np.ndarray]) -> Instances:
            part, batch_rows = task
            X = self._extract_features(part.batch, part.candidates).take(batch_rows)
            return X.compress_vectors() if len(rows) > MAX_FULL_PRECISION_MENTIONS else X

        batches = bags.split_by_batch(rows)
        progress = tqdm(
            batches, "Extracting features", len(bags.batches), leave=False, disable=None
        )
        tasks = (task for task in progress if len(task[1]))
        parts = SpooledList(map_in_threads(extract_rows, tasks))  # hashes take 8 bytes each
        max_size = MAX_FEATURES if data.sparse_features else 0
        self.feature_space = FeatureSpace.fit(parts, MIN_FEATURE_COUNT, max_size)
        X = Instances.concatenate(map_in_threads(self.feature_space.transform, parts))
        order = np.argsort(bags.candidate_bags[rows], kind="stable")
        return Bags(
            X=X.reorder(order),
            bags=np.searchsorted(sampled, bags.candidate_bags[rows[order]]),
            labels=bags.labels[sampled][:, data.relations],
            weights=bags.weights[sampled] / rates[sampled],
            fold_hashes=bags.fold_hashes[sampled],
            reviewed=bags.reviewed[sampled][:, data.relations],
            is_synthetic=bags.is_synthetic[sampled],
        )

    def _iter_document_bags(self, data: TrainingData) -> Iterator[Bags]:
        """Yield the batches in random order, since an estimator may stop early."""
        order = data.rng.permutation(len(data.bags.batches))
        description = "Scoring the training texts"
        for index in tqdm(order, description, leave=False, disable=None):
            batch, candidates, labels = data.bags.batches[index]
            if len(candidates.bags):
                yield Bags(
                    X=self.feature_space.transform(self._extract_features(batch, candidates)),
                    bags=candidates.bags,
                    labels=labels.facts[:, data.relations],
                    weights=labels.weights,
                    fold_hashes=labels.fold_hashes,
                    reviewed=labels.reviewed[:, data.relations],
                    is_synthetic=index >= data.bags.real_batch_count,
                    batch_index=int(index),
                )
