"""The strategy interface, and Kim and Choi's (2018) choices of a paragraph's salient entity."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from ..annotations.clauses import Clauses
from ..annotations.index import MAX_PAIRING_WINDOW, TokenMentionIndex
from ..arrays import argmin_by_group, enumerate_window_pairs
from ..kb.store import KnowledgeBase


class ParagraphEntities:
    """One row for each entity of each paragraph, in order of first mention. Dates are excluded.

    Attributes:
        paragraph, entity: The indices that the row pairs.
        first_mention: The entity's first mention in the paragraph.
        mention_count: Its number of mentions there.
    """

    def __init__(self, index: TokenMentionIndex) -> None:
        self.index = index
        names = np.flatnonzero(index.mention_origin != "value")
        keys = index.mention_paragraph[names] * index.entity_count + index.mention_entity[names]
        _, firsts, counts = np.unique(keys, return_index=True, return_counts=True)
        order = np.argsort(firsts)
        self.first_mention, self.mention_count = names[firsts[order]], counts[order]
        self.paragraph = index.mention_paragraph[self.first_mention]
        self.entity = index.mention_entity[self.first_mention]

    def count_out_degrees(self, kb: KnowledgeBase) -> np.ndarray:
        """Return the number of KB facts from each row's entity to the others of its paragraph."""
        kb_indices = kb.get_indices(self.index.entity_id)[self.entity]
        first, second = enumerate_window_pairs(self.paragraph, MAX_PAIRING_WINDOW)
        heads, tails = np.concatenate([first, second]), np.concatenate([second, first])
        pairs, _ = kb.find_facts_between(kb_indices[heads], kb_indices[tails])
        return np.bincount(heads[pairs], minlength=len(self.entity))


def select_top_entities(
    index: TokenMentionIndex, paragraphs: np.ndarray, entities: np.ndarray, scores: np.ndarray
) -> np.ndarray:
    """Return each paragraph's first entity with the highest score, or -1 if it has none."""
    best = argmin_by_group(paragraphs, -scores)
    subjects = np.full(len(index.paragraph_doc), -1)
    subjects[paragraphs[best]] = entities[best]
    return subjects


class Strategy:
    """Selects subjects. The class variables are those of `serialization.Persistable`."""

    saved_name: ClassVar[str]
    saved_settings: ClassVar[tuple[str, ...]] = ()
    saved_attributes: ClassVar[dict[str, str]] = {}

    def fit(self, indices: Iterable[TokenMentionIndex], kb: KnowledgeBase) -> None:
        """Learn from batches of training documents. Most strategies have no parameters."""

    def select_subjects(self, index: TokenMentionIndex, kb: KnowledgeBase) -> np.ndarray:
        """Return the salient entity of each paragraph, or -1."""
        raise NotImplementedError

    def find_clauses(self, index: TokenMentionIndex, kb: KnowledgeBase) -> Clauses:
        """Return the clauses. By default they are the sentences, with their paragraph's subject."""
        subjects = self.select_subjects(index, kb)
        return Clauses.from_sentences(index, subjects[index.sentence_paragraph])


@dataclass
class Standard(Strategy):
    """No subject, so only the entities named in one sentence are paired."""

    saved_name = "Standard"

    def select_subjects(self, index: TokenMentionIndex, kb: KnowledgeBase) -> np.ndarray:
        return np.full(len(index.paragraph_doc), -1)


@dataclass
class Title(Strategy):
    """The entity that the document is about."""

    saved_name = "Title"

    def select_subjects(self, index: TokenMentionIndex, kb: KnowledgeBase) -> np.ndarray:
        return index.doc_subject[index.paragraph_doc]


@dataclass
class First(Strategy):
    """The paragraph's first entity."""

    saved_name = "First"

    def select_subjects(self, index: TokenMentionIndex, kb: KnowledgeBase) -> np.ndarray:
        rows = ParagraphEntities(index)
        return select_top_entities(index, rows.paragraph, rows.entity, -rows.first_mention)


@dataclass
class Max(Strategy):
    """The paragraph's most frequently mentioned entity."""

    saved_name = "Max"

    def select_subjects(self, index: TokenMentionIndex, kb: KnowledgeBase) -> np.ndarray:
        rows = ParagraphEntities(index)
        return select_top_entities(index, rows.paragraph, rows.entity, rows.mention_count)


@dataclass
class OutDegree(Strategy):
    """The paper's method: the entity with the most KB facts to others in the paragraph."""

    saved_name = "OutDegree"

    def select_subjects(self, index: TokenMentionIndex, kb: KnowledgeBase) -> np.ndarray:
        rows = ParagraphEntities(index)
        degrees = rows.count_out_degrees(kb)
        mask = degrees > 0
        return select_top_entities(index, rows.paragraph[mask], rows.entity[mask], degrees[mask])
