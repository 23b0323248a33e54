"""The clauses of a batch, their subjects, and the lists of names in them."""

from functools import cached_property
from typing import Self

import numpy as np

from ..arrays import compute_run_sizes, find_containing_range
from .index import TokenMentionIndex


class Clauses:
    """A partition of the sentences into token ranges that have one subject each.

    Args:
        index: The batch.
        start: Sorted token offsets that include every sentence's start, shape (clause_count,).
        subjects: The subject entity of each clause, or -1.
        continues_list: Whether each mention is coordinated with the previous one, as B and C are
            in "A, B and C".
        uses_topic: Whether the document's subject is a further zero subject of each clause. A
            clause about an album or a relative often states a fact about it. The default is False.

    Attributes:
        end, sentence, paragraph, doc: For each clause.
        mention_clause: The clause index of each mention.
        list_first, list_last: The first and the last mention of each mention's list. A mention
            that is not coordinated is a list by itself.
        list_rank: Each mention's index in its list.
    """

    def __init__(
        self,
        index: TokenMentionIndex,
        start: np.ndarray,
        subjects: np.ndarray,
        continues_list: np.ndarray,
        uses_topic: np.ndarray | None = None,
    ) -> None:
        self.start, self.subjects, self.continues_list = start, subjects, continues_list
        self.uses_topic = np.zeros(len(start), bool) if uses_topic is None else uses_topic
        self.end = np.append(start, index.doc_start[-1])[1:]
        self.sentence = find_containing_range(index.sentence_start, start)
        self.paragraph = index.sentence_paragraph[self.sentence]
        self.doc = index.sentence_doc[self.sentence]
        self.mention_clause = find_containing_range(start, index.mention_start)
        firsts = np.flatnonzero(~continues_list)
        sizes = compute_run_sizes(firsts, index.mention_count)
        self.list_first = np.repeat(firsts, sizes)
        self.list_last = np.repeat(firsts + sizes - 1, sizes)
        self.list_rank = np.arange(index.mention_count) - self.list_first
        self._first_conjunct_entity = index.mention_entity[self.list_first]

    @cached_property
    def mention_is_subject(self) -> np.ndarray:
        """Whether each mention is in a list that starts with the subject of its clause."""
        return self._first_conjunct_entity == self.subjects[self.mention_clause]

    @classmethod
    def from_sentences(cls, index: TokenMentionIndex, subjects: np.ndarray) -> Self:
        """Return one clause for each sentence, and no lists."""
        return cls(index, index.sentence_start, subjects, np.zeros(index.mention_count, bool))
