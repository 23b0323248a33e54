"""The input of a relation model, the same in training and in prediction."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from spacy.tokens import Doc

from ..annotations.index import TokenMentionIndex
from ..annotations.subjects import read_clauses
from ..annotations.vectors import get_vectorizer_signatures, read_vectors
from .candidates import Candidates, find_candidates
from .factuality import ScopeCues

LINK_DROPOUT_RATE = 0.25


class DocumentBatch:
    """The text of some Docs and the upstream annotations, without a reference to the Docs.

    Attributes:
        index: Tokens, sentences, mentions and entities.
        clauses: Clauses, their subjects, and lists of names.
        vectorizer_signatures: Identify the vectorizers that ran; empty if none did.
        vectors: Their subsequence vectors, by name.
        has_links: Whether each document has links, but does not link every mention.
        is_synthetic: Whether the texts are from data augmentation. Those have no document-level
            features, since a position in them would predict the label.
    """

    def __init__(self, docs: Sequence[Doc], is_synthetic: bool = False) -> None:
        self.index = index = TokenMentionIndex(docs)
        self.clauses = read_clauses(index, docs)
        self.vectorizer_signatures = get_vectorizer_signatures(docs)
        self.vectors = read_vectors(docs) if self.vectorizer_signatures else {}
        self.is_synthetic = is_synthetic
        self.has_links = np.array(
            [bool(metadata.links) and not metadata.fully_linked for metadata in index.doc_metadata]
        )

    def drop_links(self, rng: np.random.Generator) -> Self:
        """Make random training documents hide their links, as plain text does. Return `self`."""
        self.has_links &= rng.random(len(self.has_links)) >= LINK_DROPOUT_RATE
        return self

    @property
    def texts(self) -> list[str]:
        """Each document's text. An offset in it is one in `index`, minus `index.doc_char`."""
        return self.index.build_texts()

    def find_candidates(self, across_sentences: bool, cues: ScopeCues | None = None) -> Candidates:
        return find_candidates(self.index, self.clauses, across_sentences, cues)

    def get_topics(self) -> np.ndarray:
        """Return each document's subject or, for one that has none, its clauses' subjects."""
        index, clauses = self.index, self.clauses
        untitled_subjects = clauses.subjects[index.doc_subject[clauses.doc] < 0]
        # Every name in "A and B were ..." is a subject.
        is_untitled = index.doc_subject[index.mention_doc] < 0
        conjuncts = index.mention_entity[clauses.mention_is_subject & is_untitled]
        topics = np.concatenate([index.doc_subject, untitled_subjects, conjuncts])
        return topics[topics >= 0]
