"""The data that the scoring stage is fitted on: rule counts, gold documents and reviews."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse
from spacy.tokens import Doc

from ..annotations.gold import Triple, get_gold
from ..annotations.index import batch_by_token_count
from ..errors import DistsupError
from ..estimators.bags import FitResult, OutOfFoldScores
from ..estimators.fact_scorer import FactScorer, GoldBatch
from ..estimators.rule_mining import (
    LabeledPairs,
    RuleCounts,
    count_rule_matches,
    update_rules_from_reviews,
)
from ..estimators.rules import Rules
from ..kb.store import KnowledgeBase
from ..relation_models.base import RelationModel
from ..relation_models.batch import DocumentBatch
from ..relation_models.corpus_bags import CorpusBags
from ..relation_models.factuality import ScopeCues
from .labeling import DistantLabeler
from .review_scores import ReviewScorer


@dataclass
class ScorerFitter:
    """Fits a `FactScorer` for any model that was trained on `bags`.

    Attributes:
        bags: The labeled corpus.
        relations: The label columns that the model is trained on.
        labels: The names of `relations`, followed by those that only `known_rules` conclude.
        known_rules: Rules that override the mined ones.
        gold: Fully labeled documents, or an empty list.
        across_sentences, cues: The settings with which prediction finds candidates.
    """

    bags: CorpusBags
    relations: np.ndarray
    labels: list[str]
    known_rules: Rules
    gold: list[Doc]
    across_sentences: bool
    cues: ScopeCues | None

    def fit_scorer(self, model: RelationModel, result: FitResult) -> FactScorer:
        """Fit the stage on the out-of-fold scores, then on the gold documents or the reviews."""
        rule_counts = (
            self._rule_counts if result.use_rules else count_rule_matches((), len(self.labels))
        )
        if (scores := result.out_of_fold) and scores.batches is not None:
            is_synthetic = scores.batches >= self.bags.real_batch_count
            result = result._replace(out_of_fold=scores._replace(is_synthetic=is_synthetic))
        scorer = FactScorer.fit(result, rule_counts, self.known_rules)
        if self.gold:
            weights = self.bags.weights * ~self.bags.is_synthetic
            kb_labels = self._select_kb_labels(self.bags.labels, self.bags.reviewed)
            labels_per_bag = weights @ kb_labels / weights.sum()
            scorer.fit_gold(*self._score_gold(model), rule_counts, labels_per_bag, self.known_rules)
        elif result.out_of_fold and self.bags.reviewed.nnz:
            self._fit_reviews(scorer, result.out_of_fold)
        return scorer

    def _fit_reviews(self, scorer: FactScorer, out_of_fold: OutOfFoldScores) -> None:
        """Update the mined rules' confidences, then fit the final correction."""
        reviews = ReviewScorer(scorer, out_of_fold, self.bags, self.relations)
        if not reviews.score_facts().has_both_verdicts:
            return
        probabilities, indices, is_correct = reviews.score_derivations()
        rules = update_rules_from_reviews(scorer.rules, indices, probabilities, is_correct)
        scorer.rules = rules.override(self.known_rules)
        scorer.fit_reviews(reviews.score_facts(), out_of_fold)

    @cached_property
    def _rule_counts(self) -> RuleCounts:
        pairs = (
            LabeledPairs(
                candidates.bag_heads,
                candidates.bag_tails,
                self._select_kb_labels(labels.facts, labels.reviewed),
                labels.weights,
            )
            for _, candidates, labels in self.bags.batches[: self.bags.real_batch_count]
        )
        return count_rule_matches(pairs, len(self.labels))

    def _select_kb_labels(
        self, facts: sparse.csr_array, reviewed: sparse.csr_array
    ) -> sparse.csr_array:
        """Return a column for each of `labels`, without the reviewed facts: a biased sample."""
        kb_labels = (facts > reviewed)[:, self.relations]
        kb_labels.resize(facts.shape[0], len(self.labels))
        return kb_labels

    def _score_gold(self, model: RelationModel) -> tuple[list[GoldBatch], np.ndarray]:
        """Return the model's scores on `gold`, and the number of gold facts of each relation."""
        docs, labels = self.gold, self.labels
        facts: set[Triple] = set().union(*map(get_gold, docs))
        gold_batches = []
        if facts:
            labeler = DistantLabeler(KnowledgeBase.from_facts(sorted(facts)))
            to_model_columns = sparse.csr_array(np.equal.outer(labeler.kb.relations, labels))
            for batch in map(DocumentBatch, batch_by_token_count(docs)):
                _, candidates, bag_labels = labeler.label_batch(
                    batch, self.across_sentences, self.cues
                )
                if len(candidates.bags):
                    scores = model.predict(batch, candidates)
                    ends = candidates.bag_heads, candidates.bag_tails
                    gold_batches.append(
                        GoldBatch(scores, *ends, bag_labels.facts @ to_model_columns)
                    )
        matched_counts = sum(
            (batch.labels.sum(axis=0) for batch in gold_batches), np.zeros(len(labels))
        )
        if not matched_counts.any():
            raise DistsupError(
                "The gold file has no fact whose head and tail are together in its text, of these "
                f"relations: {', '.join(labels)}."
            )
        counts = Counter(fact.relation for fact in facts)
        return gold_batches, np.maximum([counts[label] for label in labels], matched_counts)
