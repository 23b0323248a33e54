"""MIML-Semi's EM algorithm around the two neural classifiers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, ClassVar

import numpy as np
from scipy import sparse

from ...arrays import get_cell_mask
from ...errors import DistsupError
from ...iterables import take_within_budget
from ...threads import advance_in_background, map_in_threads
from ..bags import Bags, BagScores, FitResult, IterationCallback, OutOfFoldScores
from ..label_frequency import (
    compute_unlabeled_posterior,
    estimate_label_frequency,
    select_promoted_facts,
)
from ..rules import FactGraph
from . import network
from .bag_classifier import BagTrainingData, fit_bag_classifier, predict_bag_logits
from .context import TailScope, compute_context_features
from .cross_fitting import CrossFitTrainer, assign_folds

MAX_DOCUMENT_MENTIONS = 3_000_000  # that the y classifier reads of a large corpus
# With fewer, the folds have not converged, and a merged network's scores are on another scale.
MIN_LABELS_TO_MERGE = 7_000
MIN_WIDTH, MAX_WIDTH = 96, 192
SELECTION_MARGIN = 0.5  # times the pruning threshold, since the folds' networks differ


@dataclass(kw_only=True, eq=False)
class NeuralMimlSemi:
    """MIML-Semi (Min et al. 2013) with hidden layers, multi-label mentions and soft promotion.

    Args:
        theta: True (bag, relation) pairs per bag, before down-sampling. With None it is
            estimated, and with 0 nothing is promoted.
        rounds: EM iterations.
        folds: Cross-fitting folds, each with one mention classifier.
        epochs: Passes over the sample per round. With None, 2, or up to 6 for a small sample.
        width: Size of the mention classifier's hidden layer. With None, it is about the
            square root of the number of labels, from 96 to 192.
        rivals: Whether the y classifier sees the document's competing facts.
        rules: Whether the scoring stage mines rules and adds the facts that they derive.
        seed: Seed of initialization, shuffling and dropout.

    Attributes:
        networks_: The mention classifiers that predict, quantized: one that merges
            `fold_networks_` or, for a small sample, each of them.
        fold_networks_: The weights of each fold's mention classifier. Not saved.
        pruning_thresholds_: Odds below which a fact is not scored, shape (relation_count,).
        tail_scope_: What facts that share a tail compete for; see `compute_context_features`.
        bag_layers_: The weights of the y classifier.
        history_: Statistics of each round. Not saved.
        promoted_: The (bag, relation) pairs that the last round promoted. Not saved.
    """

    saved_name: ClassVar[str] = "NeuralMimlSemi"
    saved_settings: ClassVar[tuple[str, ...]] = (
        *("theta", "rounds", "folds", "epochs", "width", "rivals", "rules", "seed"),
    )
    saved_attributes: ClassVar[dict[str, str]] = {
        "networks": "networks_",
        "pruning_thresholds": "pruning_thresholds_",
        "tail_scope": "tail_scope_",
        "bag_layers": "bag_layers_",
    }

    theta: float | None = None
    rounds: int = 3
    folds: int = 3
    epochs: int | None = None
    width: int | None = None
    rivals: bool = True
    rules: bool = True
    seed: int = 0

    def fit(
        self,
        sample: Bags,
        documents: Iterable[Bags],
        on_round: IterationCallback = lambda statistics: None,
    ) -> FitResult:
        """Fit the mention classifiers on `sample`, then the y classifier on `documents`."""
        if self.folds < 2 or self.rounds < 1:
            raise DistsupError(
                "NeuralMimlSemi requires folds >= 2 and rounds >= 1, "
                f"got folds={self.folds}, rounds={self.rounds}."
            )
        rng = np.random.default_rng(self.seed)
        networks, merge_steps = self._run_em(sample, rng, on_round)
        del sample  # the largest object in training
        self.tail_scope_: TailScope = "pair"
        with advance_in_background(merge_steps):
            out_of_fold = self._fit_bag_classifier(documents, rng)
        self.networks_ = list(map(network.quantize_network, networks))
        label_frequency = None if self.theta is None else self.history_[-1]["share_in_KB"]
        return FitResult(out_of_fold, label_frequency, self.rules)

    def predict(self, documents: Bags) -> BagScores:
        """Score all bags of whole documents."""
        odds = network.predict_ensemble_odds(self.networks_, documents.X, self.pruning_thresholds_)
        graph, features = self._compute_features(documents, odds)
        logits = predict_bag_logits(self.bag_layers_, features, graph.relations)
        return BagScores(graph.bags, graph.relations, logits, odds)

    def predict_out_of_fold(self, documents: Bags) -> BagScores:
        """Like `predict`, with the classifier that did not see each bag's fold. Needs `fit`."""
        bags, relations, features, odds = self._compute_out_of_fold_features(documents)
        logits = predict_bag_logits(self.bag_layers_, features, relations)
        return BagScores(bags, relations, logits, odds)

    def _run_em(
        self, sample: Bags, rng: np.random.Generator, on_round: IterationCallback
    ) -> tuple[list[network.Weights], Iterator[None]]:
        """Return the networks that predict, and the training steps that they still need."""
        width = self.width or _choose_width(sample)
        trainer = CrossFitTrainer(sample, self.folds, width, rng)
        self.fold_networks_ = trainer.networks
        # A rare relation gets a lower threshold, since its label frequency may be low.
        self.pruning_thresholds_ = np.clip(3 * trainer.priors, 1e-3, 3e-3).astype(np.float32)
        self.history_: list[dict[str, Any]] = []
        corpus_sample = replace(sample, weights=sample.get_corpus_weights())
        next_targets = sample.labels.astype(np.float32)
        for index in range(self.rounds):
            targets = next_targets
            trainer.train_round(targets, self.epochs, index, self.rounds)
            facts = trainer.predict_out_of_fold(self.pruning_thresholds_)
            next_targets = self._run_e_step(corpus_sample, targets, *facts)
            on_round(self.history_[-1])
        if sample.labels.nnz < MIN_LABELS_TO_MERGE:
            return self.fold_networks_, iter(())
        # Calibration is fitted on the folds' scores, so the merged network gets their targets.
        merged, steps = trainer.merge_networks(targets, rng.spawn(1)[0])
        return [merged], steps

    def _run_e_step(
        self,
        sample: Bags,
        targets: sparse.csr_array,
        bags: np.ndarray,
        relations: np.ndarray,
        odds: np.ndarray,
    ) -> sparse.csr_array:
        """Return the next targets: 1 for a labeled fact, and a posterior for a promoted one."""
        kb_labels, weights = sample.get_kb_labels(), sample.weights
        labels_per_bag = weights @ kb_labels / weights.sum()
        if self.theta is None:
            is_labeled = get_cell_mask(kb_labels, bags, relations)
            label_frequency = estimate_label_frequency(odds, is_labeled, weights[bags])
        else:
            label_frequency = float(labels_per_bag.sum() / max(self.theta, labels_per_bag.sum()))
        thetas = labels_per_bag / label_frequency
        promoted = select_promoted_facts(sample, thetas, bags, relations, odds)

        # The previous targets covered only this fraction of the expected positives, so the
        # predicted probabilities are too low by the same factor.
        target_mass = float(weights @ targets.sum(axis=1, dtype=float))
        expected_mass = float(thetas.sum() * weights.sum())
        coverage = target_mass / max(expected_mass, 1e-9)
        probabilities = odds[promoted] / (1 + odds[promoted]) / coverage
        posteriors = compute_unlabeled_posterior(probabilities, label_frequency)

        promoted_bags, promoted_relations = bags[promoted], relations[promoted]
        is_real: np.ndarray = weights[promoted_bags] > 0
        self.promoted_ = np.column_stack([promoted_bags, promoted_relations])[is_real]
        self.history_.append(
            {
                "round": len(self.history_) + 1,
                "positive": sample.labels[weights > 0].nnz + len(self.promoted_),
                "promoted": len(self.promoted_),
                "theta": float(thetas.sum()),
                "share_in_KB": label_frequency,
            }
        )
        cells = promoted_bags, promoted_relations
        promoted_targets = sparse.csr_array((posteriors, cells), targets.shape)
        return (sample.labels + promoted_targets).astype(np.float32)

    def _fit_bag_classifier(
        self, documents: Iterable[Bags], rng: np.random.Generator
    ) -> OutOfFoldScores:
        def collect_facts(task: tuple[Bags, np.random.Generator]) -> BagTrainingData:
            batch, batch_rng = task
            bags, relations, features, _ = self._compute_out_of_fold_features(batch)
            labels = get_cell_mask(batch.get_kb_labels(), bags, relations)
            if np.any(batch.is_synthetic):
                # Synthetic texts are built from labeled facts, which would inflate label frequency.
                labels &= batch_rng.random(len(labels)) < self.history_[-1]["share_in_KB"]
            batches = np.full(len(bags), batch.batch_index)
            return BagTrainingData(features, relations, labels, batch.weights[bags], batches, bags)

        batches = take_within_budget(documents, lambda batch: len(batch.X), MAX_DOCUMENT_MENTIONS)
        parts = map_in_threads(collect_facts, ((batch, rng.spawn(1)[0]) for batch in batches))
        data = BagTrainingData(*map(np.concatenate, zip(*parts, strict=True)))
        self.bag_layers_ = fit_bag_classifier(data, len(self.pruning_thresholds_), self.seed)
        logits = predict_bag_logits(self.bag_layers_, data.features, data.relations)
        return OutOfFoldScores(logits, *data[1:])

    def _compute_out_of_fold_features(self, batch: Bags) -> tuple[np.ndarray, ...]:
        """Return the bag, relation and features of each fact, and the odds of all mentions."""
        thresholds, folds = self.pruning_thresholds_, assign_folds(batch, self.folds)
        logits = network.predict_logits(self.fold_networks_[0], batch.X)
        mention_odds = network.logits_to_odds(logits)
        # Most bags have no fact near the threshold in any network, so one network selects them.
        bag_odds = network.sum_bag_odds(mention_odds, batch.bags)
        is_selected = (bag_odds > SELECTION_MARGIN * thresholds).any(axis=1)
        selected_bags, rows = np.flatnonzero(is_selected), np.flatnonzero(is_selected[batch.bags])
        selection = Bags(batch.X.take(rows), selected_bags.searchsorted(batch.bags[rows]))
        parts = []
        # One network scores a fact and its competitors, since the others have seen its label.
        for fold, weights in enumerate(self.fold_networks_):
            odds = network.logits_to_odds(network.predict_logits(weights, selection.X))
            graph, features = self._compute_features(selection, odds)
            bags = selected_bags[graph.bags]
            is_own_fact, is_own_mention = folds[bags] == fold, folds[batch.bags[rows]] == fold
            parts.append((bags[is_own_fact], graph.relations[is_own_fact], features[is_own_fact]))
            mention_odds[rows[is_own_mention]] = odds[is_own_mention]
        bags, relations, features = map(np.concatenate, zip(*parts, strict=True))
        order = np.argsort(bags, kind="stable")
        return bags[order], relations[order], features[order], mention_odds

    def _compute_features(self, batch: Bags, odds: np.ndarray) -> tuple[FactGraph, np.ndarray]:
        tail_scope = self.tail_scope_ if self.rivals else None
        return compute_context_features(batch, odds, self.pruning_thresholds_, tail_scope)


def _choose_width(sample: Bags) -> int:
    label_count = sample.labels[sample.get_corpus_weights() > 0].nnz
    width = 16 * round(label_count**0.5 / 16)
    return min(max(width, MIN_WIDTH), MAX_WIDTH)
