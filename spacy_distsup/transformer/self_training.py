"""The E step: combining the two stages' scores, and converting them to the encoder's targets."""

from typing import NamedTuple, Self

import numpy as np
from scipy import sparse

from ..estimators.bags import BagScores
from ..estimators.fact_scorer import FactScorer
from ..estimators.label_frequency import compute_unlabeled_posterior
from ..estimators.logits import logit, sigmoid

MIN_LOGIT = -7.0  # of a fact that a model prunes
ENCODER_WEIGHT = 0.8


class FactLogits(NamedTuple):
    """Log-odds that facts are true, shape (fact_count,)."""

    bags: np.ndarray
    relations: np.ndarray
    logits: np.ndarray

    @classmethod
    def from_margins(cls, margins: sparse.sparray) -> Self:
        """Invert `to_margins`. The facts are sorted by bag and relation."""
        margins = sparse.csr_array(margins)
        margins.sum_duplicates()  # sorts the indices
        margins.eliminate_zeros()
        cells = margins.tocoo()
        return cls(cells.row.astype(int), cells.col.astype(int), cells.data + MIN_LOGIT)

    def to_margins(self, shape: tuple[int, int]) -> sparse.csr_array:
        """Return the logits minus `MIN_LOGIT`, so that a pruned fact is a zero of the matrix."""
        margins = np.maximum(self.logits - MIN_LOGIT, 0)
        return sparse.csr_array((margins, (self.bags, self.relations)), shape)


def apply_scorer(
    scorer: FactScorer, scores: BagScores, heads: np.ndarray, tails: np.ndarray
) -> FactLogits:
    """Return the calibrated facts, without those whose pair or relation only a rule gives."""
    facts = scorer.predict(scores, heads, tails)
    mask = (facts.bags >= 0) & (facts.relations < scores.mention_odds.shape[1])
    return FactLogits(facts.bags[mask], facts.relations[mask], logit(facts.probabilities[mask]))


def combine_logits(
    first_stage: FactLogits, encoder: FactLogits, is_read: np.ndarray, relation_count: int
) -> FactLogits:
    """Return a weighted mean for the bags that the encoder has read, sorted by bag and relation.

    The other bags keep the first stage's logits. `is_read` has the shape (bag_count,).
    """
    shape, weights = (len(is_read), relation_count), ENCODER_WEIGHT * is_read[:, None]
    margins = first_stage.to_margins(shape) * (1 - weights) + encoder.to_margins(shape) * weights
    return FactLogits.from_margins(margins)


class DistantBags(NamedTuple):
    """The bags of the encoder's training documents.

    Attributes:
        heads, tails: Entity indices, shape (bag_count,), sorted by head and then tail.
        labels: The probability that a bag's document states a KB fact of its entities, sparse
            (bag_count, relation_count).
        rejected: Like `labels`; True for a fact that a review marked as wrong.
        weights: The weight of each bag.
    """

    heads: np.ndarray
    tails: np.ndarray
    labels: sparse.csr_array
    rejected: sparse.csr_array
    weights: np.ndarray

    def compute_targets(self, facts: FactLogits, scorer: FactScorer) -> sparse.csr_array:
        """Return each fact's posterior probability, given `facts`, the labels and the rules."""
        shape = self.labels.shape
        labeled = self.labels.tocoo()
        labeled_facts = FactLogits(labeled.row, labeled.col, logit(labeled.data))
        margins = facts.to_margins(shape).maximum(labeled_facts.to_margins(shape))
        scores = BagScores(*FactLogits.from_margins(margins), np.zeros((0, shape[1])))
        bags, relations, logits = apply_scorer(scorer, scores, self.heads, self.tails)
        priors = sigmoid(logits)
        expected_counts = np.bincount(relations, priors * self.weights[bags], shape[1])
        frequencies = np.minimum(self.weights @ self.labels / (expected_counts + 1e-9), 1)
        posteriors = compute_unlabeled_posterior(priors, frequencies[relations])
        targets = sparse.csr_array((posteriors, (bags, relations)), shape)
        targets = targets.maximum(self.labels)
        return sparse.csr_array(targets - targets * self.rejected, dtype=np.float32)
