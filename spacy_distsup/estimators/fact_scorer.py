"""The stage after any relation model: calibration, rules and the decision threshold."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from scipy import sparse

from ..arrays import get_cell_mask
from ..serialization import State
from .bags import BagScores, FitResult, OutOfFoldScores
from .calibration import Calibration, compute_expected_best_threshold, fit_calibration
from .label_frequency import estimate_label_frequency, estimate_overall_label_frequency
from .logits import logit, sigmoid
from .rule_mining import LabeledPairs, RuleCounts, count_rule_matches, estimate_rules, update_rules
from .rules import FactGraph, Rules, ScoredFacts

# With fewer accepted or fewer rejected facts, the reviewer may have marked only one kind.
MIN_REVIEWS_PER_CLASS = 5


class GoldBatch(NamedTuple):
    """A model's scores on fully labeled documents.

    Attributes:
        scores: The model's output.
        heads: Head entity of each bag, shape (bag_count,).
        tails: Tail entity of each bag.
        labels: The true facts, a sparse bool matrix (bag_count, relation_count).
    """

    scores: BagScores
    heads: np.ndarray
    tails: np.ndarray
    labels: sparse.csr_array


class ReviewedFacts(NamedTuple):
    """Facts outside the KB that a reviewer marked. The arrays have the shape (fact_count,)."""

    probabilities: np.ndarray
    relations: np.ndarray
    is_correct: np.ndarray

    @property
    def has_both_verdicts(self) -> bool:
        """Whether enough facts are accepted and rejected for the reviews to be a fair sample."""
        return bool(np.bincount(self.is_correct, minlength=2).min() >= MIN_REVIEWS_PER_CLASS)


@dataclass
class FactScorer:
    """Converts a model's logits to probabilities that facts are true.

    A fact's logit is the larger of its calibrated model logit and that of its best derivation.

    Attributes:
        calibration: Maps model logits to log-odds of truth, given the KB's label frequency.
        rules: Derive further facts from the calibrated ones.
        rule_scale: Slope and offset that put a derivation's logit on the scale of model logits.
        gold_correction: Applied last. It is the identity without gold documents or reviews.
        threshold: The probability from which a fact is predicted.
    """

    calibration: Calibration
    rules: Rules
    rule_scale: tuple[float, float]
    gold_correction: Calibration
    threshold: float

    @classmethod
    def fit(
        cls, result: FitResult, rule_counts: RuleCounts, known_rules: Rules | None = None
    ) -> Self:
        """Fit the stage without gold documents.

        Args:
            result: Has the model's out-of-fold scores.
            rule_counts: Counts over the KB's labels.
            known_rules: Rules that override the mined ones.
        """
        relation_count = rule_counts.support.shape[1]
        identity = calibration = Calibration.create_identity(relation_count)
        label_frequency, offset, threshold = 1.0, 0.0, 0.5
        if result.out_of_fold is not None:
            logits, relations, labels, weights = result.out_of_fold[:4]
            label_frequency, overall_frequency = _estimate_label_frequencies(result)
            calibration = fit_calibration(
                logits,
                relations,
                labels,
                relation_count,
                weights=weights,
                label_frequency=label_frequency,
            )
            # Scaling the odds makes the propensity rise with the score, from `overall_frequency`
            # to `label_frequency`, and keeps the ranking.
            offset = float(np.log(label_frequency / overall_frequency))
            calibration = calibration._replace(offsets=calibration.offsets + offset)
            probabilities = sigmoid(calibration.transform(logits, relations))
            weights = result.out_of_fold.get_corpus_weights()
            true_count = weights @ labels / overall_frequency
            threshold = compute_expected_best_threshold(probabilities, weights, true_count)
        rules = estimate_rules(rule_counts, np.full(relation_count, label_frequency), offset)
        # Without gold counts, two-step rules lower the precision by more than they add.
        rules = rules.take(rules.patterns < 2 * relation_count)
        return cls(calibration, rules.override(known_rules), (1.0, 0.0), identity, threshold)

    def fit_gold(
        self,
        gold: Sequence[GoldBatch],
        gold_counts: np.ndarray,
        rule_counts: RuleCounts,
        labels_per_bag: np.ndarray,
        known_rules: Rules | None = None,
    ) -> None:
        """Refit the rule confidences, the final correction and the threshold on gold documents.

        Args:
            gold: The model's scores on the documents.
            gold_counts: True facts of each relation, in a bag or not, shape (relation_count,).
            rule_counts: Counts over the KB's labels.
            labels_per_bag: KB labels of each relation per training bag.
            known_rules: Rules that override the mined ones.
        """
        expected_label_counts = labels_per_bag * sum(len(batch.heads) for batch in gold)
        # One pseudo-label at the overall frequency smooths the estimate for a rare relation.
        smoothing = max(gold_counts.sum() / expected_label_counts.sum(), 1)
        label_frequencies = (expected_label_counts + 1) / (gold_counts + smoothing)
        self.rules = estimate_rules(rule_counts, np.minimum(label_frequencies, 1))
        if len(rule_counts.patterns):  # empty if rules are switched off
            pairs = (
                LabeledPairs(heads, tails, labels, np.ones(len(heads)))
                for _, heads, tails, labels in gold
            )
            self.rules = update_rules(self.rules, count_rule_matches(pairs, len(gold_counts)))
        self.rules = self.rules.override(known_rules)

        # A derivation's probability is taken as calibrated, so it gets the inverse of the
        # correction that the model's own probabilities need.
        logits, relations, labels = _label_facts(gold, [self.calibrate(*row[:3]) for row in gold])
        slope, (offset,) = fit_calibration(logits, np.zeros_like(relations), labels, 1)
        self.rule_scale = 1 / slope, -offset / slope
        self.gold_correction = Calibration(slope, np.full(len(gold_counts), offset))

        logits, relations, labels = _label_facts(gold, [self.predict(*row[:3]) for row in gold])
        residual = fit_calibration(logits, relations, labels, len(gold_counts))
        self.gold_correction = Calibration(
            residual.slope * slope, residual.slope * offset + residual.offsets
        )
        probabilities = sigmoid(residual.transform(logits, relations))
        self.threshold = compute_expected_best_threshold(
            probabilities, np.ones(len(labels)), gold_counts.sum()
        )

    def fit_reviews(self, reviewed: ReviewedFacts, out_of_fold: OutOfFoldScores) -> None:
        """Fit the final correction on review labels.

        Facts are selected for review by their score, so the reviews measure P(true | score,
        unlabeled). That replaces the estimated label frequency: it is the target of each unlabeled
        training fact, and a labeled one has the target 1. The threshold stays, since the
        reviews cover too few low-scored facts to count the true ones.
        """
        if not reviewed.has_both_verdicts:
            return
        relation_count = len(self.calibration.offsets)
        posterior = fit_calibration(
            logit(reviewed.probabilities), reviewed.relations, reviewed.is_correct, relation_count
        )
        raw_logits, relations, labels = out_of_fold[:3]
        weights = out_of_fold.get_corpus_weights()
        logits = self.calibration.transform(raw_logits, relations)
        targets = np.where(labels, 1, sigmoid(posterior.transform(logits, relations)))
        self.gold_correction = fit_calibration(
            np.tile(logits, 2),
            np.tile(relations, 2),
            np.repeat([True, False], len(targets)),
            relation_count,
            weights=np.append(weights * targets, weights * (1 - targets)),
        )

    def predict(self, scores: BagScores, heads: np.ndarray, tails: np.ndarray) -> ScoredFacts:
        """Return the stated and derived facts, sorted by head, tail and relation.

        A fact has premises, which are indices into the result, if a derivation raised its
        probability and it would be below the threshold otherwise.

        Args:
            scores: The model's output for whole documents.
            heads: Head entity of each bag, shape (bag_count,), sorted with `tails`.
            tails: Tail entity of each bag.
        """
        relation_count = len(self.calibration.offsets)
        graph = self.calibrate(scores, heads, tails)
        derived, stated_count = self.rules.derive_facts(graph, relation_count), len(graph.bags)
        slope, offset = self.rule_scale
        facts = ScoredFacts.from_graph(graph).concatenate(derived)
        logits = logit(facts.probabilities)
        logits[stated_count:] = slope * logits[stated_count:] + offset
        probabilities = sigmoid(self.gold_correction.transform(logits, facts.relations))
        facts = facts._replace(probabilities=probabilities)
        best_rows, keys = facts.find_best_rows(relation_count), facts.compute_keys(relation_count)
        stated_rows = np.searchsorted(keys[best_rows], keys[:stated_count])
        is_derived = best_rows >= stated_count
        is_derived[stated_rows[probabilities[:stated_count] >= self.threshold]] = False
        facts = facts.take(best_rows)
        has_premise = is_derived[:, None] & (facts.premises >= 0)
        return facts._replace(premises=np.where(has_premise, stated_rows[facts.premises], -1))

    def calibrate(self, scores: BagScores, heads: np.ndarray, tails: np.ndarray) -> FactGraph:
        """Return the stated facts, before the rules and the final correction."""
        probabilities = sigmoid(self.calibration.transform(scores.logits, scores.relations))
        return FactGraph(heads, tails, scores.bags, scores.relations, probabilities)

    def get_state(self) -> State:
        return {
            "calibration_slope": self.calibration.slope,
            "calibration_offsets": self.calibration.offsets,
            "rule_patterns": self.rules.patterns,
            "rule_relations": self.rules.relations,
            "rule_confidences": self.rules.confidences,
            "rule_slope": self.rule_scale[0],
            "rule_offset": self.rule_scale[1],
            "gold_slope": self.gold_correction.slope,
            "gold_offsets": self.gold_correction.offsets,
            "threshold": self.threshold,
        }

    @classmethod
    def from_state(cls, state: State) -> Self:
        return cls(
            Calibration(state["calibration_slope"], state["calibration_offsets"]),
            Rules(state["rule_patterns"], state["rule_relations"], state["rule_confidences"]),
            (state["rule_slope"], state["rule_offset"]),
            Calibration(state["gold_slope"], state["gold_offsets"]),
            state["threshold"],
        )


def _estimate_label_frequencies(result: FitResult) -> tuple[float, float]:
    """Return the label frequency of the easiest facts, and that of all facts."""
    if result.label_frequency or result.out_of_fold is None:
        return result.label_frequency or 1.0, result.label_frequency or 1.0
    logits, _, labels, weights = result.out_of_fold[:4]
    top_frequency = estimate_label_frequency(logits, labels, weights)
    corpus_weights = result.out_of_fold.get_corpus_weights()
    overall_frequency = estimate_overall_label_frequency(logits, labels, corpus_weights)
    return top_frequency, min(overall_frequency, top_frequency)


def _label_facts(
    gold: Sequence[GoldBatch], predictions: Sequence[FactGraph | ScoredFacts]
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the logit, relation and gold label of each fact in `predictions` that has a bag."""
    parts = []
    for batch, facts in zip(gold, predictions, strict=True):
        has_bag = facts.bags >= 0
        bags, relations = facts.bags[has_bag], facts.relations[has_bag]
        labels = get_cell_mask(batch.labels, bags, relations)
        parts.append((logit(facts.probabilities[has_bag]), relations, labels))
    logits, relations, labels = map(np.concatenate, zip(*parts, strict=True))
    return logits, relations, labels
