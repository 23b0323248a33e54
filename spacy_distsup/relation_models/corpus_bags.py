"""Distantly labeled batches, and their bags merged across the whole corpus."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from ..annotations.hashing import combine_hashes
from ..arrays import compute_run_sizes, find_run_starts, pack_int32_pairs
from ..estimators.instances import stack_rows
from .batch import DocumentBatch
from .candidates import Candidates, CandidateType
from .spooling import SpooledList

MAX_UNLABELED_BAGS = 2_000_000  # above it they are subsampled, which bounds the memory
MIN_PRIORITY = 0.01  # of a bag whose weight is lower
PRIORITY_THRESHOLD_GROWTH = 1.25


class BagLabels(NamedTuple):
    """The distant labels of a batch.

    Attributes:
        facts: Sparse bool matrix (bag_count, KB relation count). False means unlabeled.
        weights: Weight of each bag in the loss; 0 for a held-out head.
        fold_hashes: A value in [0, 1) for each bag, equal for bags with the same head.
        reviewed: Like `facts`; True where the label comes from a review and not from the KB.
    """

    facts: sparse.csr_array
    weights: np.ndarray
    fold_hashes: np.ndarray
    reviewed: sparse.csr_array


class LabeledBatch(NamedTuple):
    batch: DocumentBatch
    candidates: Candidates
    labels: BagLabels


class CorpusBags:
    """The bags of all batches, merged by entity pair, in corpus order.

    Of a large corpus it keeps a sample of the unlabeled pairs, with proportionally higher weights.

    Args:
        real_batches: The corpus.
        synthetic_batches: Texts from data augmentation. Their bags are merged with no others,
            since the sentence that they were built from would explain their label.
        own_page_bags: Whether mentions on the head's own page form a separate bag. A wiki states
            a fact there, and incidental co-occurrences on other pages would outnumber it.

    Attributes:
        batches: The real batches, followed by the synthetic ones. Each access reads one from disk.
        entity_types: The types of all mentions.
        candidate_offsets: Index of each batch's first kept candidate, and the number of those.
        candidate_bags, candidate_kinds: Merged bag index and `CandidateType` of each candidate.
        labels, reviewed, weights, fold_hashes: As in `BagLabels`, for the merged bags.
        is_synthetic: Whether each bag is from a synthetic batch.
        is_off_topic: Whether each bag is from pages whose subject is not its head.
        best_kinds: The most direct `CandidateType` in each bag.
        tail_is_link: Whether each bag's tail is linked in some document.
        pair_count: Number of distinct entity pairs in the real batches, estimated from the sample.
        positive_pair_counts: How many of those have each KB relation.
    """

    def __init__(
        self,
        real_batches: Iterable[LabeledBatch],
        synthetic_batches: Iterable[LabeledBatch] = (),
        own_page_bags: bool = False,
    ) -> None:
        self.batches = SpooledList[LabeledBatch]()
        self.entity_types: set[str] = set()
        self._own_page_bags = own_page_bags
        parts, threshold = _subsample_batches(map(self._add_batch, real_batches))
        self.real_batch_count = len(parts)
        real_bag_count = sum(len(part["pairs"]) for part in parts)
        parts += map(self._add_batch, synthetic_batches)
        self.candidate_offsets = np.cumsum([0, *(len(part["candidate_kinds"]) for part in parts)])

        def pop_column(name: str) -> Any:
            blocks = [part.pop(name) for part in parts]  # frees each column after its use
            return stack_rows(blocks)

        firsts, merged_bags = _number_by_first_occurrence(pop_column("keys"))
        self.candidate_bags = np.repeat(merged_bags, pop_column("sizes"))
        self.candidate_kinds = pop_column("candidate_kinds")
        self._candidate_rows = pop_column("candidate_rows")
        self.labels = pop_column("facts")[firsts]
        self.reviewed = pop_column("reviewed")[firsts]
        self.fold_hashes = pop_column("fold_hashes")[firsts]
        self.weights = np.zeros(len(firsts))
        np.maximum.at(self.weights, merged_bags, pop_column("weights"))
        self.is_synthetic = firsts >= real_bag_count
        is_subsampled = ~(self.is_synthetic | pop_column("has_label")[firsts])
        inverse_rates = (is_subsampled * threshold / self.weights.clip(MIN_PRIORITY)).clip(1)
        self.weights *= inverse_rates
        self.is_off_topic = pop_column("is_off_topic")[firsts]
        self.best_kinds = np.full(len(firsts), CandidateType.CROSS_SENTENCE, np.int8)
        np.minimum.at(self.best_kinds, self.candidate_bags, self.candidate_kinds)
        self.tail_is_link = np.zeros(len(firsts), bool)
        self.tail_is_link[merged_bags[pop_column("tail_is_link")]] = True
        distinct, _ = _number_by_first_occurrence(pop_column("pairs")[firsts[~self.is_synthetic]])
        self.pair_count = round(inverse_rates[distinct].sum())
        self.positive_pair_counts = self.labels[distinct].sum(axis=0)

    def _add_batch(self, part: LabeledBatch) -> dict[str, Any]:
        """Store `part`, and return the columns that merging its bags needs."""
        self.batches.append(part)
        batch, candidates, labels = part
        self.entity_types.update(batch.index.mention_type)
        return {
            **labels._asdict(),
            **self.identify_bags(part, len(self.batches) - 1),
            "has_label": np.diff((labels.facts + labels.reviewed).indptr) > 0,
            "tail_is_link": batch.index.entity_is_link[candidates.bag_tails],
            "sizes": np.bincount(candidates.bags).astype(np.int32),
            "candidate_kinds": candidates.kinds.astype(np.int8),
            "candidate_rows": np.arange(len(candidates.bags), dtype=np.int32),
        }

    def identify_bags(self, part: LabeledBatch, batch_index: int) -> dict[str, np.ndarray]:
        """Return the hashes "pairs" and "keys", and "is_off_topic". Equal keys are merged."""
        index, heads = part.batch.index, part.candidates.bag_heads
        pairs = combine_hashes(*index.entity_hash[[heads, part.candidates.bag_tails]])
        if part.batch.is_synthetic:
            is_off_topic = np.zeros(len(pairs), bool)
            keys = combine_hashes(pack_int32_pairs(batch_index, range(len(pairs))))
        else:
            subjects = index.doc_subject[index.entity_doc[heads]]
            is_off_topic = (subjects >= 0) & (subjects != heads) & self._own_page_bags
            keys = combine_hashes(pairs, is_off_topic)
        return {"pairs": pairs, "keys": keys, "is_off_topic": is_off_topic}

    def split_by_batch(self, rows: np.ndarray) -> Iterator[tuple[LabeledBatch, np.ndarray]]:
        """Yield each batch, and its own indices of the candidates at the sorted `rows`."""
        bounds = np.searchsorted(rows, self.candidate_offsets)
        for index, part in enumerate(self.batches):
            yield part, self._candidate_rows[rows[bounds[index] : bounds[index + 1]]]


def _subsample_batches(batches: Iterable[dict[str, Any]]) -> tuple[list[dict[str, Any]], float]:
    """Return the batches' columns with at most `MAX_UNLABELED_BAGS`, and the final threshold."""

    def count_unlabeled(columns: dict[str, Any]) -> int:
        return int(np.count_nonzero(~columns["has_label"]))

    parts, threshold, unlabeled_count = [], 0.0, 0
    for columns in batches:
        parts.append(_subsample_bags(columns, threshold))
        unlabeled_count += count_unlabeled(parts[-1])
        while unlabeled_count > MAX_UNLABELED_BAGS:
            threshold = PRIORITY_THRESHOLD_GROWTH * max(threshold, MIN_PRIORITY)
            parts = [_subsample_bags(part, threshold) for part in parts]
            unlabeled_count = sum(map(count_unlabeled, parts))
    return parts, threshold


def _subsample_bags(columns: dict[str, Any], threshold: float) -> dict[str, Any]:
    """Keep an unlabeled bag with the probability `weight / threshold` (priority sampling).

    The pair's hash decides, so that its bags of equal weight are kept together in all batches.
    """
    is_sampled = columns["pairs"] * (threshold / 2.0**64) <= columns["weights"].clip(MIN_PRIORITY)
    bag_mask = columns["has_label"] | is_sampled
    candidate_mask = np.repeat(bag_mask, columns["sizes"])
    return {
        name: column[candidate_mask if name.startswith("candidate_") else bag_mask]
        for name, column in columns.items()
    }


def _number_by_first_occurrence(keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the sorted indices of the keys' first occurrences, and each key's index among them.

    It takes half the memory of `np.unique`.
    """
    order = np.argsort(keys)
    starts = find_run_starts(keys[order])
    firsts = np.minimum.reduceat(order, starts)
    is_first = np.zeros(len(keys), bool)
    is_first[firsts] = True
    numbers = np.empty(len(keys), np.int32)
    ranks = np.cumsum(is_first, dtype=np.int32)[firsts] - 1
    numbers[order] = np.repeat(ranks, compute_run_sizes(starts, len(keys)))
    return np.flatnonzero(is_first), numbers
