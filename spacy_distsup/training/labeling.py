"""Distant supervision: KB facts and review labels become labels of bags."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from scipy import sparse

from ..annotations.index import TokenMentionIndex
from ..dates import are_compatible_dates
from ..ids import hash_to_unit_interval, is_held_out
from ..kb.store import KnowledgeBase
from ..relation_models.batch import DocumentBatch
from ..relation_models.candidates import Candidates
from ..relation_models.corpus_bags import BagLabels, LabeledBatch
from ..relation_models.factuality import ScopeCues
from ..serialization import load_state, save_state, wrap_load_errors

# A wiki's KB is built from its pages, so a missing label says little about a head that has no
# facts. Such bags still show what an unrelated pair looks like.
UNKNOWN_HEAD_WEIGHT = 0.03
# If the tail has a positive label with another head in the document, they are hard negatives.
SHARED_TAIL_WEIGHT = 0.2
MIN_POSITIVE_BAGS = 10
MAX_RELATIONS = 256


class ReviewLabel(NamedTuple):
    """A fact that a reviewer accepted or rejected."""

    head: str
    relation: str
    tail: str
    is_correct: bool


@dataclass
class DistantLabeler:
    """The supervision of a prepared corpus.

    Attributes:
        kb: The KB, without the facts of held-out heads.
        held_out: The fraction of heads that is held out.
        review_labels: They override the KB.
        infoboxes, not_infoboxes: The templates that the user included and excluded.
        announced: The relations that `prepare` reported as trainable.
    """

    kb: KnowledgeBase
    held_out: float = 0.0
    review_labels: Sequence[ReviewLabel] = ()
    infoboxes: Sequence[str] = ()
    not_infoboxes: Sequence[str] = ()
    announced: Sequence[str] = ()

    @classmethod
    def open(cls, corpus: Path) -> Self:
        """Load it from the directory that `distsup prepare` wrote."""
        kb, state = KnowledgeBase.open(corpus / "kb"), load_state(corpus / "supervision")
        with wrap_load_errors(corpus / "supervision"):
            return cls(
                kb,
                held_out=state["held_out"],
                review_labels=[ReviewLabel(*row) for row in state["review_labels"]],
                infoboxes=state["infoboxes"],
                not_infoboxes=state["not_infoboxes"],
                announced=state["announced"],
            )

    def save(self, corpus: Path) -> None:
        self.kb.save(corpus / "kb")
        self.save_settings(corpus)

    def save_settings(self, corpus: Path) -> None:
        """Save everything but the KB."""
        state = {
            "held_out": self.held_out,
            "review_labels": self.review_labels,
            "infoboxes": self.infoboxes,
            "not_infoboxes": self.not_infoboxes,
            "announced": self.announced,
        }
        save_state(state, corpus / "supervision")

    def label_batch(
        self, batch: DocumentBatch, across_sentences: bool, cues: ScopeCues | None = None
    ) -> LabeledBatch:
        """Find the candidates of `batch` and label their bags."""
        candidates = batch.find_candidates(across_sentences, cues)
        return LabeledBatch(batch, candidates, self.label_bags(batch.index, candidates))

    def label_bags(self, index: TokenMentionIndex, candidates: Candidates) -> BagLabels:
        """Return the labels of the candidates' bags, with a column for each KB relation."""
        kb, heads, tails = self.kb, candidates.bag_heads, candidates.bag_tails

        def build_matrix(*cell_parts: np.ndarray) -> sparse.csr_array:
            cells, shape = np.concatenate(cell_parts, axis=1), (len(heads), len(kb.relations))
            return sparse.csr_array((np.ones(cells.shape[1], bool), tuple(cells)), shape)

        kb_indices = kb.get_indices(index.entity_id)
        kb_facts = build_matrix(
            np.array(kb.find_facts_between(kb_indices[heads], kb_indices[tails])),
            _match_dates(index, candidates, kb, kb_indices),
        )
        reviews = self._match_reviews(index, candidates)
        accepted, rejected = (build_matrix(reviews[:2, reviews[2] == value]) for value in (1, 0))
        facts = (kb_facts + accepted) > rejected

        is_untitled = index.doc_subject[index.entity_doc] < 0
        is_known_head = (kb.get_out_degrees(kb_indices) > 0) | is_untitled
        weights = np.where(is_known_head, 1.0, UNKNOWN_HEAD_WEIGHT)[heads]
        has_labeled_tail = np.isin(tails, tails[facts.nonzero()[0]])
        weights[has_labeled_tail] = np.maximum(weights[has_labeled_tail], SHARED_TAIL_WEIGHT)
        weights[reviews[0]] = 1
        is_test = np.array([is_held_out(entity, self.held_out) for entity in index.entity_id], bool)
        weights[is_test[heads]] = 0
        fold_hashes = np.array(
            [hash_to_unit_interval(entity, "fold") for entity in index.entity_id]
        )
        return BagLabels(facts, weights, fold_hashes[heads], (accepted > kb_facts) + rejected)

    @cached_property
    def _reviews_by_head(self) -> dict[str, dict[str, list[tuple[int, bool]]]]:
        """The relation indices and verdicts of `review_labels`, by head and then by tail."""
        indices = {relation: index for index, relation in enumerate(self.kb.relations)}
        reviews: dict[str, dict[str, list[tuple[int, bool]]]] = defaultdict(dict)
        for head, relation, tail, is_correct in self.review_labels:
            if relation in indices:
                reviews[head].setdefault(tail, []).append((indices[relation], is_correct))
        return reviews

    def _match_reviews(self, index: TokenMentionIndex, candidates: Candidates) -> np.ndarray:
        """Return the bag, relation and verdict of each review label that applies, shape (3, n)."""
        ids, reviews = index.entity_id, self._reviews_by_head
        is_reviewed_head = np.array([entity in reviews for entity in ids], bool)
        rows = []
        for bag in np.flatnonzero(is_reviewed_head[candidates.bag_heads]):
            head, tail = ids[candidates.bag_heads[bag]], ids[candidates.bag_tails[bag]]
            rows += [(bag, *label) for label in reviews[head].get(tail, ())]
        return np.array(rows, int).reshape(-1, 3).T


def _match_dates(
    index: TokenMentionIndex, candidates: Candidates, kb: KnowledgeBase, kb_indices: np.ndarray
) -> np.ndarray:
    """Return the bag and relation of each KB date compatible with a bag's tail, shape (2, n)."""
    bags = np.flatnonzero(index.entity_is_value[candidates.bag_tails])
    rows, relations, values = kb.find_outgoing_facts(kb_indices[candidates.bag_heads[bags]])
    is_literal = np.array([name in kb.literal_relations for name in kb.relations], bool)[relations]
    dates = zip(bags[rows[is_literal]], relations[is_literal], values[is_literal], strict=True)
    matches = [
        (bag, relation)
        for bag, relation, value in dates
        if are_compatible_dates(index.entity_id[candidates.bag_tails[bag]], kb.get_id(value))
    ]
    return np.array(matches, int).reshape(-1, 2).T


def select_trainable_relations(positive_bag_counts: np.ndarray) -> np.ndarray:
    """Return the sorted indices of relations with enough positive bags; fewer in a tiny corpus."""
    min_count = np.clip(positive_bag_counts.max(initial=0) // 4, 1, MIN_POSITIVE_BAGS)
    most_common = np.argsort(-positive_bag_counts, kind="stable")[:MAX_RELATIONS]
    return np.sort(most_common[positive_bag_counts[most_common] >= min_count])
