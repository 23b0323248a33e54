"""Selects the facts to output: all of them, a random sample, or a sample stratified by score."""

import heapq
from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice, zip_longest

from ..ids import hash_to_unit_interval
from ..kb.store import KnowledgeBase
from ..training.labeling import ReviewLabel
from .aggregation import ExtractedFact, merge_predictions, rank_facts
from .loaded_pipeline import LoadedPipeline
from .predictions import DocumentPredictions

# The default threshold of a stratified sample. The strata are narrow around a model's threshold,
# where a review changes the most decisions.
MIN_STRATIFIED_SCORE = 0.1
_STRATUM_BOUNDS = (0.15, 0.2, 0.27, 0.35, 0.5)


def select_facts(
    documents: Iterable[DocumentPredictions],
    model: LoadedPipeline,
    kbs: Sequence[KnowledgeBase] = (),
    *,
    review_labels: Iterable[ReviewLabel] = (),
    per_document: bool = False,
    new: bool = False,
    sample: int | None = None,
    stratified: bool = False,
) -> Iterator[ExtractedFact]:
    """Merge the predictions of `documents`, and return the facts in descending order of score.

    See `merge_predictions` for `kbs`, `review_labels` and `per_document`.

    Args:
        new: Omit the known facts.
        sample: Return this many facts, drawn reproducibly and in random order, so that every
            prefix is a random sample too.
        stratified: Draw `sample` in equal parts from ranges of the score, and only from the new
            facts. Their reviews show the score at which facts stop being true.
    """
    facts = merge_predictions(documents, model, kbs, review_labels, per_document)
    if new or stratified:
        facts = (fact for fact in facts if not fact["in_kb"])
    get_random_key = partial(_compute_random_key, per_document=per_document)
    if sample and stratified:
        return _sample_by_stratum(facts, sample, get_random_key)
    if sample:
        return iter(heapq.nsmallest(sample, facts, key=get_random_key))
    return rank_facts(facts)


def _sample_by_stratum(
    facts: Iterable[ExtractedFact], size: int, get_random_key: Callable[[ExtractedFact], float]
) -> Iterator[ExtractedFact]:
    """Take a random fact from each stratum in turn, so that every prefix is stratified too."""
    heaps: list[list[tuple[float, int, ExtractedFact]]] = [[] for _ in (0, *_STRATUM_BOUNDS)]
    for index, fact in enumerate(facts):
        heap = heaps[bisect(_STRATUM_BOUNDS, fact["score"])]
        push = heapq.heappush if len(heap) < size else heapq.heappushpop
        push(heap, (-get_random_key(fact), index, fact))
    rows = chain.from_iterable(zip_longest(*(sorted(heap, reverse=True) for heap in heaps[::-1])))
    return islice((row[-1] for row in rows if row), size)


def _compute_random_key(fact: ExtractedFact, per_document: bool) -> float:
    prefix = f"{fact['evidence'][0]['doc']} " if per_document else ""
    key = f"{prefix}{fact['head']} {fact['tail']} {fact['relation']}"
    return hash_to_unit_interval(key, "sample")
