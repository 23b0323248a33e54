"""Matches one model's predictions with the gold facts and the review labels."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..annotations.gold import Triple
from ..corpus.known_facts import find_matching_tails
from ..extraction.aggregation import ExtractedFact, get_triple, merge_predictions, rank_facts
from ..extraction.loaded_pipeline import LoadedPipeline
from ..extraction.predictions import DocumentPredictions
from ..training.labeling import ReviewLabel
from .diagnostics import PipelineDiagnostics
from .scope import EvaluationScope


class MatchResult(NamedTuple):
    """A scored prediction. If it is correct, `fact` is the gold fact that it matches."""

    fact: Triple
    score: float
    is_correct: bool


class PredictionMatcher:
    """Consumes a model's predictions for `documents`, and adds the documents to `scope`.

    Attributes:
        results: The predictions in scope, in descending order of score.
        false_positives: The incorrect predictions at or above the threshold, in the same order.
        below_threshold: The prediction for each gold fact that scores below the threshold.
        excluded_counts: The number of unscored predictions at or above the threshold, by reason.
        reviewed_scores: The highest score of each reviewed fact, in scope or not, or -1.
    """

    def __init__(
        self,
        model: LoadedPipeline,
        documents: Iterable[DocumentPredictions],
        scope: EvaluationScope,
        review_labels: Sequence[ReviewLabel] = (),
    ) -> None:
        self.model = model
        self.scope = scope
        self.threshold: float = model.pipe.threshold
        self.diagnostics = PipelineDiagnostics(scope)
        self.results: list[MatchResult] = []
        self.false_positives: list[ExtractedFact] = []
        self.below_threshold: dict[Triple, ExtractedFact] = {}
        self.excluded_counts = Counter(head_not_scored=0, trained_on=0, duplicate_date=0)
        self.reviewed_scores = {
            Triple(head, relation, tail): -1.0 for head, relation, tail, _ in review_labels
        }
        self._match_facts(rank_facts(merge_predictions(self._filter_documents(documents), model)))

    @property
    def results_above_threshold(self) -> list[MatchResult]:
        """The results whose score is at least the model's threshold."""
        return [result for result in self.results if result.score >= self.threshold]

    def _filter_documents(
        self, documents: Iterable[DocumentPredictions]
    ) -> Iterator[DocumentPredictions]:
        """Yield each document with only the predictions whose head is scored."""
        included: set[Triple] = set()
        excluded: set[Triple] = set()
        for document in documents:
            for fact in document.facts:
                if fact.score > self.reviewed_scores.get(fact.triple, 1):
                    self.reviewed_scores[fact.triple] = fact.score
            document = self.scope.resolve_document(document)
            heads = self.scope.add_document(document)
            self.diagnostics.add_document(document, heads)
            for fact in document.facts:
                if fact.score >= self.threshold:
                    (included if fact.head in heads else excluded).add(fact.triple)
            facts = [fact for fact in document.facts if fact.head in heads]
            yield document._replace(facts=facts, source_facts=[])
        self.excluded_counts["head_not_scored"] = len(excluded - included)

    def _match_facts(self, facts: Iterable[ExtractedFact]) -> None:
        matched_gold: set[Triple] = set()
        for fact in facts:
            triple, is_above_threshold = get_triple(fact), fact["score"] >= self.threshold
            gold_tails = self.scope.get_gold_tails(triple.head).get(triple.relation, ())
            matches = [
                triple._replace(tail=tail) for tail in find_matching_tails(triple.tail, gold_tails)
            ]
            new_match = next((match for match in matches if match not in matched_gold), None)
            if self.scope.was_trained_on(triple):
                self.excluded_counts["trained_on"] += is_above_threshold
            elif new_match:
                matched_gold.add(new_match)
                self.results.append(MatchResult(new_match, fact["score"], True))
                if not is_above_threshold:
                    self.below_threshold[new_match] = fact
            elif matches:  # a better prediction has already matched this gold date
                self.excluded_counts["duplicate_date"] += is_above_threshold
            else:
                self.results.append(MatchResult(triple, fact["score"], False))
                if is_above_threshold:
                    self.false_positives.append(fact)
