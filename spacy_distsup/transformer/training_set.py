"""The encoder's training data: windows, their bags' labels, and the first stage's scores."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

import numpy as np
from scipy import sparse

from ..annotations.hashing import combine_hashes
from ..arrays import argmin_by_group
from ..estimators.bags import BagScores, OutOfFoldScores
from ..estimators.logits import sigmoid
from ..relation_models.base import TrainingData
from ..relation_models.corpus_bags import LabeledBatch
from .cascade import FirstStage
from .fine_tuning import BagExample
from .network import Window
from .self_training import MIN_LOGIT, DistantBags, FactLogits
from .windows import WindowBuilder

MAX_EXAMPLE_TOKENS = 1024  # a longer document is split, which bounds the memory of a step


@dataclass
class TrainingSetBuilder:
    """Collects batches of documents in random order, until their windows have `max_tokens`.

    Attributes:
        examples: The windows, grouped by document.
        token_count: Their total length.
    """

    data: TrainingData
    first_stage: FirstStage
    window_builder: WindowBuilder
    max_tokens: int
    examples: list[BagExample] = field(default_factory=list, init=False)
    token_count: int = field(default=0, init=False)

    def build(
        self, predict_out_of_fold: Callable[[LabeledBatch], BagScores]
    ) -> tuple[DistantBags, FactLogits, OutOfFoldScores]:
        """Fill `examples`.

        Returns:
            The bags that the examples refer to, the first stage's logits of their facts, and its
            logits of all facts of the same documents.
        """
        corpus, relations = self.data.bags, self.data.relations
        columns = []
        out_of_fold: list[tuple[np.ndarray, ...]] = []
        bag_count = entity_count = 0
        for batch_index in self.data.rng.permutation(len(corpus.batches)).tolist():
            if self.token_count >= self.max_tokens and out_of_fold:
                break
            part = batch, candidates, labels = corpus.batches[batch_index]
            if not len(candidates.bags):
                continue
            scores = predict_out_of_fold(part)
            facts = self.first_stage.calibrate(scores, candidates)
            if batch_index < corpus.real_batch_count:
                is_labeled = (labels.facts > labels.reviewed)[:, relations].toarray()
                fact_labels = is_labeled[facts.bags, facts.relations]
                weights = labels.weights[facts.bags]
                origins = np.full(len(weights), batch_index), facts.bags
                out_of_fold.append((facts.logits, facts.relations, fact_labels, weights, *origins))
            bags = self._add_examples(part, facts, scores.mention_odds, bag_count)
            columns.append(
                (
                    candidates.bag_heads[bags] + entity_count,
                    candidates.bag_tails[bags] + entity_count,
                    labels.weights[bags],
                    corpus.identify_bags(part, batch_index)["keys"][bags],
                    labels.facts[bags][:, relations],
                    (labels.reviewed > labels.facts)[bags][:, relations],
                    facts.to_margins((len(labels.weights), len(relations)))[bags],
                )
            )
            bag_count, entity_count = bag_count + len(bags), entity_count + batch.index.entity_count
        parts = list(zip(*columns, strict=True))
        heads, tails, weights, bag_keys = map(np.concatenate, parts[:4])
        kb_labels, rejected, margins = (sparse.vstack(column, "csr") for column in parts[4:])
        return (
            DistantBags(
                heads, tails, _distribute_labels(kb_labels, margins, bag_keys), rejected, weights
            ),
            FactLogits.from_margins(margins),
            OutOfFoldScores(*map(np.concatenate, zip(*out_of_fold, strict=True))),
        )

    def _add_examples(
        self, part: LabeledBatch, facts: FactLogits, mention_odds: np.ndarray, bag_offset: int
    ) -> np.ndarray:
        """Add a batch's examples, and return the sorted indices of the bags that they train."""
        batch, candidates, labels = part
        selection = self.first_stage.select_candidates(facts, candidates, mention_odds)
        windows = self.window_builder.build_windows(batch.index, candidates, selection)
        # A bag is trained only with its best mention, since the others may not state its label.
        is_trained = np.zeros(len(candidates.bags), bool)
        best_rows = argmin_by_group(candidates.bags, -mention_odds.max(axis=1))
        is_trained[best_rows[labels.weights > 0]] = True
        all_rows = np.concatenate([np.zeros(0, int), *(window.rows for window in windows)])
        trained_bags = np.sort(candidates.bags[all_rows[is_trained[all_rows]]])
        candidate_docs = batch.index.mention_doc[candidates.tails]
        for group in _group_windows(windows, candidate_docs):
            rows = np.concatenate([window.rows for window in group])
            row_bags = candidates.bags[rows]
            bags = np.sort(row_bags[is_trained[rows]])
            if len(bags):
                local_bags = np.where(np.isin(row_bags, bags), bags.searchsorted(row_bags), -1)
                target_rows = bag_offset + trained_bags.searchsorted(bags)
                self.examples.append(
                    BagExample(group, local_bags, target_rows, labels.weights[bags])
                )
                self.token_count += self.examples[-1].token_count
        return trained_bags


def _group_windows(windows: list[Window], candidate_docs: np.ndarray) -> Iterator[list[Window]]:
    for _, doc_windows in groupby(windows, lambda window: candidate_docs[window.rows[0]]):
        group: list[Window] = []
        for window in doc_windows:
            if sum(len(item.token_ids) for item in (*group, window)) > MAX_EXAMPLE_TOKENS:
                yield group
                group = []
            group.append(window)
        yield group


def _distribute_labels(
    labels: sparse.csr_array, margins: sparse.csr_array, bag_keys: np.ndarray
) -> sparse.csr_array:
    """Return each label's weight in each document: 1 where the first stage scores it highest.

    A KB fact needs to be stated in only one of the documents that mention its entities.
    """
    bags, relations = labels.nonzero()
    if not len(bags):
        return labels.astype(float)
    probabilities = sigmoid(margins[bags, relations] + MIN_LOGIT)
    _, facts = np.unique(combine_hashes(bag_keys[bags], relations), return_inverse=True)
    maxima = probabilities[argmin_by_group(facts, -probabilities)]
    return sparse.csr_array((probabilities / maxima[facts], (bags, relations)), labels.shape)
