"""Out-of-fold probabilities of the facts that a reviewer marked, and of their derivations."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..arrays import get_cell_mask
from ..estimators.bags import BagScores, OutOfFoldScores
from ..estimators.fact_scorer import FactScorer, ReviewedFacts
from ..relation_models.corpus_bags import CorpusBags, LabeledBatch

type _Columns = tuple[np.ndarray, np.ndarray, np.ndarray]


class _Conclusions(NamedTuple):
    """Scored facts of one batch. A reviewed pair keeps its best row for each of `keys`."""

    bags: np.ndarray
    relations: np.ndarray
    probabilities: np.ndarray
    keys: np.ndarray


@dataclass
class ReviewScorer:
    """Scores the reviewed facts as they were scored for the reviewer.

    Attributes:
        scorer: Calibrates the scores and applies the rules.
        out_of_fold: Scores of a model that did not see the facts' labels.
        bags: The labeled corpus. Facts that were accepted and are in the KB are not marked in it.
        relations: The label columns that the model is trained on.
    """

    scorer: FactScorer
    out_of_fold: OutOfFoldScores
    bags: CorpusBags
    relations: np.ndarray

    def score_facts(self) -> ReviewedFacts:
        """Return the reviewed facts that have a score, each with its highest one over documents."""

        def score_batch(scores: BagScores, heads: np.ndarray, tails: np.ndarray) -> _Conclusions:
            facts = self.scorer.predict(scores, heads, tails)
            return _Conclusions(facts.bags, facts.relations, facts.probabilities, facts.relations)

        return ReviewedFacts(*self._select_reviewed(score_batch))

    def score_derivations(self) -> _Columns:
        """Return the premises' probability, the rule's index and the verdict of each derivation."""
        rules, relation_count = self.scorer.rules, len(self.scorer.calibration.offsets)

        def score_batch(scores: BagScores, heads: np.ndarray, tails: np.ndarray) -> _Conclusions:
            graph = self.scorer.calibrate(scores, heads, tails)
            bags, indices, probabilities = rules.match_bodies(graph, relation_count)
            return _Conclusions(bags, rules.relations[indices], probabilities, indices)

        return self._select_reviewed(score_batch)

    def _iter_reviewed_batches(self) -> Iterator[tuple[LabeledBatch, BagScores]]:
        scores = self.out_of_fold
        for batch_index in range(self.bags.real_batch_count):
            part = self.bags.batches[batch_index]
            if part.labels.reviewed.nnz and scores.bags is not None:
                rows = np.flatnonzero(scores.batches == batch_index)
                no_odds = np.zeros((0, len(self.relations)))
                yield (
                    part,
                    BagScores(
                        scores.bags[rows], scores.relations[rows], scores.logits[rows], no_odds
                    ),
                )

    def _select_reviewed(self, score_batch: Callable[..., _Conclusions]) -> _Columns:
        """Return the probability, key and verdict of each reviewed conclusion."""
        best_probabilities: dict[tuple[str, str, int, bool], float] = {}
        for (batch, candidates, labels), scores in self._iter_reviewed_batches():
            ends = candidates.bag_heads, candidates.bag_tails
            bags, relations, probabilities, keys = score_batch(scores, *ends)
            rows = np.flatnonzero((bags >= 0) & (relations < len(self.relations)))
            trained_relations = relations[rows]
            cells = bags[rows], self.relations[trained_relations]
            is_reviewed = get_cell_mask(labels.reviewed, *cells)
            is_correct = get_cell_mask(labels.facts, *cells)
            ids = batch.index.entity_id
            for row, verdict in zip(rows[is_reviewed], is_correct[is_reviewed], strict=True):
                head, tail = candidates.bag_heads[bags[row]], candidates.bag_tails[bags[row]]
                key = ids[head], ids[tail], keys[row], verdict
                best_probabilities[key] = max(best_probabilities.get(key, 0), probabilities[row])
        return (
            np.array(list(best_probabilities.values()), float),
            np.array([key for _, _, key, _ in best_probabilities], int),
            np.array([verdict for *_, verdict in best_probabilities], bool),
        )
