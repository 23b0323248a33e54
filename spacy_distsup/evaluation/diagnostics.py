"""Measures what a pipeline loses before it scores candidates, and a baseline without a model."""

from collections import Counter, defaultdict
from collections.abc import Collection
from enum import IntEnum

from ..annotations.gold import Triple
from ..corpus.known_facts import find_matching_tails
from ..estimators.metrics import Counts
from ..extraction.predictions import DocumentPredictions
from .scope import EvaluationScope


class Stage(IntEnum):
    """How far a gold fact got through the pipeline, in the document where it got furthest."""

    NONE = 0
    HEAD_LINKED = 1
    ARGUMENTS_LINKED = 2
    CANDIDATE = 3


class PipelineDiagnostics:
    """Collects the `Stage` of each gold fact and the co-occurring entity pairs, for one model."""

    def __init__(self, scope: EvaluationScope) -> None:
        self._scope = scope
        self._stages: dict[Triple, Stage] = {}
        self._pair_types: dict[tuple[str, str], tuple[str, str]] = {}

    def add_document(self, document: DocumentPredictions, heads: Collection[str]) -> None:
        """Add a resolved document, of which `heads` are scored."""
        for head in heads:
            if head in document.entities or head == document.subject:
                self._update_stages(document, head)
            if head in document.entities:
                self._add_cooccurring_pairs(document, head)

    def get_stage(self, fact: Triple) -> Stage:
        """Return the highest stage that the gold fact reached."""
        return self._stages.get(fact, Stage.NONE)

    def compute_recall(self, stage: Stage) -> float:
        """Return the fraction of gold facts that reached `stage`."""
        gold = self._scope.gold
        return sum(self.get_stage(fact) >= stage for fact in gold) / len(gold)

    def score_cooccurrence_baseline(self) -> Counts:
        """Score a baseline that predicts a relation for each pair of entities in one sentence.

        The relation is the most frequent gold relation among the pairs with the same head type and
        tail type. Types that have no gold relation get no prediction.
        """
        pairs_by_types = defaultdict(list)
        for pair, types in self._pair_types.items():
            pairs_by_types[types].append(pair)
        matched_gold: set[Triple] = set()
        false_positive_count = 0
        for pairs in pairs_by_types.values():
            relation_counts = Counter(
                relation
                for head, tail in pairs
                for relation, tails in self._scope.get_gold_tails(head).items()
                if find_matching_tails(tail, tails)
            )
            if not relation_counts:
                continue
            relation = max(sorted(relation_counts), key=relation_counts.__getitem__)
            for head, tail in pairs:
                gold_tails = self._scope.get_gold_tails(head).get(relation, ())
                if matches := find_matching_tails(tail, gold_tails):
                    matched_gold.add(Triple(head, relation, matches[0]))
                elif not self._scope.was_trained_on(Triple(head, relation, tail)):
                    false_positive_count += 1
        predicted_count = len(matched_gold) + false_positive_count
        return Counts(len(matched_gold), predicted_count, len(self._scope.gold))

    def _update_stages(self, document: DocumentPredictions, head: str) -> None:
        entities = document.entities
        candidate_tails = set(entities[head].candidate_tails if head in entities else ())
        for fact in self._scope.iter_gold_facts(head):
            if find_matching_tails(fact.tail, candidate_tails):
                stage = Stage.CANDIDATE
            elif find_matching_tails(fact.tail, entities):
                stage = Stage.ARGUMENTS_LINKED
            else:
                stage = Stage.HEAD_LINKED
            self._stages[fact] = max(stage, self.get_stage(fact))

    def _add_cooccurring_pairs(self, document: DocumentPredictions, head: str) -> None:
        head_entity = document.entities[head]
        head_sentences = set(head_entity.sentence_indices)
        for tail in head_entity.candidate_tails:
            tail_entity = document.entities[tail]
            if not head_sentences.isdisjoint(tail_entity.sentence_indices):
                self._pair_types.setdefault((head, tail), (head_entity.type, tail_entity.type))
