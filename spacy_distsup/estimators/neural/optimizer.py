"""The M step for the mention classifier: gradient descent on the likelihood of the bag labels."""

from dataclasses import replace

import numpy as np
from scipy import sparse

from ...arrays import compact_indices
from ..instances import TABLES, Instances
from . import network
from .network import Weights

EMBEDDING_LEARNING_RATE = 0.06
DENSE_LEARNING_RATE = 0.001
INITIAL_ACCUMULATOR = 10  # Adagrad's
ADAM_BETA1, ADAM_BETA2 = 0.9, 0.99
FEATURE_DROPOUT = 0.45
ENTITY_DROPOUT = 0.05  # drops all features of an entity, so that the model uses the sentence
HIDDEN_DROPOUT = 0.1


class SparseDenseOptimizer:
    """Updates `weights` in place: row-wise Adagrad for embeddings, and Adam for dense layers."""

    def __init__(self, weights: Weights, rng: np.random.Generator) -> None:
        self.weights = weights
        self.rng = rng
        self.step_count = 0
        dense_names = [name for name in weights if name not in TABLES]
        self.first_moments = {name: np.zeros_like(weights[name]) for name in dense_names}
        self.second_moments = {name: np.zeros_like(weights[name]) for name in dense_names}
        self.accumulators = {
            name: np.full(len(weights[name]), INITIAL_ACCUMULATOR, np.float32) for name in TABLES
        }

    def step(
        self,
        X: Instances,
        bags: np.ndarray,
        targets: np.ndarray,
        bag_weights: np.ndarray,
        learning_rate_scale: float,
    ) -> np.ndarray:
        """Take one step on the weighted cross-entropy of a minibatch of whole bags.

        Args:
            X: The mentions.
            bags: Sorted bag index of each mention.
            targets: Soft labels, shape (bag_count, relation_count).
            bag_weights: Weight of each bag in the loss.
            learning_rate_scale: Multiplies both learning rates.

        Returns:
            Each bag's absolute error before the step, summed over the relations.
        """
        X, embedding_rows = self._drop_features(X)
        weights = self.weights | {
            name: self.weights[name].take(rows, axis=0) for name, rows in embedding_rows.items()
        }
        is_kept = self._sample_mask(len(X) * len(weights["output"]), HIDDEN_DROPOUT)
        dropout_mask = is_kept.reshape(len(X), -1) * np.float32(1 / (1 - HIDDEN_DROPOUT))
        cache = network.forward(weights, X, dropout_mask)
        mention_odds = network.logits_to_odds(cache.logits)
        odds = network.sum_bag_odds(mention_odds, bags)
        errors = odds / (1 + odds) - targets
        # Soft z inference: a mention's gradient is proportional to its fraction of the bag's odds.
        d_logits = (errors * bag_weights[:, None] / odds).take(bags, axis=0) * mention_odds
        self.step_count += 1
        for name, gradient in network.backward(weights, X, cache, d_logits, dropout_mask).items():
            if name in TABLES:
                rows = embedding_rows[name]
                self._apply_adagrad(name, rows, weights[name], gradient, learning_rate_scale)
            elif gradient.size:
                self._apply_adam(name, gradient, learning_rate_scale)
        return np.abs(errors).sum(axis=1)

    def _drop_features(self, X: Instances) -> tuple[Instances, dict[str, np.ndarray]]:
        """Apply dropout, and remove the unused columns so that a step touches fewer embeddings.

        Returns:
            The instances and, for each table, the embedding row of each remaining column.
        """
        tables, embedding_rows = {}, {}
        for name in TABLES:
            matrix = getattr(X, name)
            row_count, column_count = matrix.shape
            is_kept = self._sample_mask(matrix.nnz, FEATURE_DROPOUT)
            if name == "entities":
                is_entity_kept = self._sample_mask(row_count, ENTITY_DROPOUT)
                is_kept &= np.repeat(is_entity_kept, np.diff(matrix.indptr))
            kept = np.flatnonzero(is_kept)
            rows, columns = compact_indices(matrix.indices.take(kept), column_count)
            values = np.full(len(kept), 1 / (1 - FEATURE_DROPOUT), np.float32)
            row_starts = kept.searchsorted(matrix.indptr).astype(np.int32)
            tables[name] = sparse.csr_array((values, columns, row_starts), (row_count, len(rows)))
            embedding_rows[name] = rows
        return replace(X, **tables), embedding_rows

    def _sample_mask(self, size: int, dropout_rate: float) -> np.ndarray:
        """Return False with the probability `dropout_rate`. 16 bits are faster than a float."""
        bits = self.rng.bit_generator.random_raw(size // 4 + 1).view(np.uint16)
        return bits[:size] >= round(dropout_rate * 2**16)

    def _apply_adagrad(
        self, name: str, rows: np.ndarray, values: np.ndarray, gradient: np.ndarray, scale: float
    ) -> None:
        mean_squares = np.einsum("ij,ij->i", gradient, gradient) / values.shape[1]
        accumulators = self.accumulators[name][rows] + mean_squares
        self.accumulators[name][rows] = accumulators
        gradient *= (scale * EMBEDDING_LEARNING_RATE / np.sqrt(accumulators))[:, None]
        values -= gradient
        self.weights[name][rows] = values

    def _apply_adam(self, name: str, gradient: np.ndarray, scale: float) -> None:
        first, second = self.first_moments[name], self.second_moments[name]
        first += (1 - ADAM_BETA1) * (gradient - first)
        second += (1 - ADAM_BETA2) * (gradient * gradient - second)
        correction = (1 - ADAM_BETA2**self.step_count) ** 0.5 / (1 - ADAM_BETA1**self.step_count)
        learning_rate = scale * DENSE_LEARNING_RATE * correction
        self.weights[name] -= learning_rate * first / (np.sqrt(second) + 1e-6)
