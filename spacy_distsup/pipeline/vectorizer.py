"""The `distsup_vectorizer` component."""

from collections.abc import Sequence
from hashlib import blake2b
from itertools import islice
from typing import Any

import numpy as np
from spacy.tokens import Doc

from .. import serialization
from ..annotations import mentions
from ..annotations.examples import get_reference_docs
from ..annotations.extensions import Extension
from ..annotations.index import MAX_PAIRING_WINDOW, TokenMentionIndex, batch_by_token_count
from ..annotations.user_data import get_user_data
from ..annotations.vectors import KEY, get_subsequences, pack_matrix
from ..arrays import enumerate_window_pairs
from ..blas import limit_blas_threads
from ..errors import DistsupError
from ..estimators.instances import Matrix, stack_columns
from ..estimators.vectors import Encoder
from ..serialization import State, get_estimator_state, restore_estimator
from .base import ExtensionComponent, GetExamples, index_linked_docs

PARTS = ("four", "three", "sentence")
MAX_TRAINING_BATCHES = 400  # about 5 million tokens, twice the default encoder's sample


class Vectorizer(ExtensionComponent):
    """Encodes the subsequences of a sentence around its mentions (Kim and Choi's SubSeq2Vec).

    Args:
        name: The component's name in the pipeline.
        encoder: Converts word ranges to vectors.
        parts: "four" encodes the text left and right of each mention, which takes two vectors per
            mention however many pairs it is in. "three" encodes the text before, between and
            after a pair, and "sentence" the whole sentence.
        attribute: The name of the Doc extension.
    """

    key = KEY

    def __init__(
        self, name: str, *, encoder: Encoder, parts: str = "four", attribute: str = "subsequences"
    ) -> None:
        if parts not in PARTS:
            raise DistsupError(f"parts is {parts!r}. Choose one of: {', '.join(PARTS)}.")
        super().__init__(name, Extension(Doc, attribute, get_subsequences))
        self.encoder = encoder
        self.parts = parts
        self.digest = ""  # of the fitted encoder; identifies the vectors that it produces
        self.skips_spaces = True  # saved, since a model must see the tokens that it was trained on

    def initialize(self, get_examples: GetExamples, **_: Any) -> None:
        """Fit the encoder on the linked examples. A trained encoder is left unchanged."""
        if self.digest:  # a relation model may depend on its vectors
            return
        docs = (
            doc for doc in get_reference_docs(get_examples()) if get_user_data(doc, mentions.KEY)
        )
        words, sentence_lengths = [], []
        batches = islice(batch_by_token_count(docs), MAX_TRAINING_BATCHES)
        for index in map(TokenMentionIndex, batches):
            batch_words, offsets = self._select_words(index)
            words.append(batch_words)
            sentence_lengths.append(offsets[index.sentence_end] - offsets[index.sentence_start])
        if not words:
            self.warn_if_untrained()
            return
        bounds = np.cumsum(np.concatenate([[0], *sentence_lengths]))
        with limit_blas_threads():
            self.encoder.fit(np.concatenate(words), bounds[:-1], bounds[1:])
        encoder_bytes = serialization.state_to_bytes(get_estimator_state(self.encoder))
        self.digest = blake2b(encoder_bytes, digest_size=8).hexdigest()

    def predict(self, docs: Sequence[Doc]) -> list[tuple[str, dict[str, Any]]]:
        """Return this vectorizer's signature and the packed matrices, for each Doc."""
        if not self.digest:
            raise self.create_untrained_error()
        index = index_linked_docs(docs)
        records: list[dict[str, Any]] = [{} for _ in docs]
        for name, (vectors, row_docs) in self._encode_parts(index).items():
            for record, doc_slice in zip(records, index.split_by_doc(row_docs), strict=True):
                record[name] = pack_matrix(vectors[doc_slice])
        return [(f"{self.parts} {self.digest}", record) for record in records]

    def _select_words(self, index: TokenMentionIndex) -> tuple[np.ndarray, np.ndarray]:
        """Return the word hashes, and the number of words before each token offset."""
        is_word = ~(index.token_is_space & self.skips_spaces)
        return index.token_lower[is_word], np.append(0, np.cumsum(is_word))

    def _encode_parts(self, index: TokenMentionIndex) -> dict[str, tuple[Matrix, np.ndarray]]:
        """Return each named matrix, with the Doc index of each of its rows."""
        words, offsets = self._select_words(index)

        def encode(starts: np.ndarray, ends: np.ndarray, leftward: bool = False) -> Matrix:
            return self.encoder.transform(words, offsets[starts], offsets[ends], leftward=leftward)

        if self.parts == "sentence":
            vectors = encode(index.sentence_start, index.sentence_end)
            return {"sentences": (vectors, index.sentence_doc)}
        start = index.sentence_start[index.mention_sentence]
        end = np.maximum(index.sentence_end[index.mention_sentence], index.mention_end)
        left = encode(start, index.mention_start, leftward=True)
        right = encode(index.mention_end, end)
        matrices = {"mentions": (stack_columns([left, right]), index.mention_doc)}
        if self.parts == "three":
            first, second = enumerate_window_pairs(index.mention_sentence, MAX_PAIRING_WINDOW)
            start = index.mention_end[first]
            between = encode(start, np.maximum(start, index.mention_start[second]))
            matrices["between"] = between, index.mention_doc[first]
        return matrices

    def get_state(self) -> State:
        if not self.digest:
            return {}
        encoder = get_estimator_state(self.encoder)
        return {
            "encoder": encoder,
            "parts": self.parts,
            "digest": self.digest,
            "skips_spaces": self.skips_spaces,
        }

    def set_state(self, state: State) -> None:
        serialization.validate_settings({"parts": self.parts}, state)
        restore_estimator(self.encoder, state["encoder"])
        self.digest, self.skips_spaces = state["digest"], state["skips_spaces"]
