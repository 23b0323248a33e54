"""The TF-IDF baseline encoder."""

from dataclasses import dataclass
from typing import ClassVar, Self

import numpy as np
from scipy.sparse import csr_array

from ...arrays import search_sorted_keys
from .ranges import concatenate_ranges


@dataclass(kw_only=True, eq=False)
class TfIdf:
    """The TF-IDF baseline of Kim and Choi (2018), with smoothed IDF and L2-normalized rows.

    The result equals that of scikit-learn's `TfidfVectorizer` with one document per sentence.

    Args:
        min_count: Minimum corpus frequency of a word in the vocabulary.

    Attributes:
        vocabulary_: Sorted word hashes, shape (width,).
        idf_: Inverse document frequencies, shape (width,).
    """

    min_count: int = 1

    saved_name: ClassVar[str] = "TfIdf"
    saved_settings: ClassVar[tuple[str, ...]] = ("min_count",)
    saved_attributes: ClassVar[dict[str, str]] = {"vocabulary_": "vocabulary_", "idf_": "idf_"}

    @property
    def width(self) -> int:
        """The vocabulary size."""
        return len(self.vocabulary_)

    def fit(self, words: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> Self:
        """Compute the vocabulary and the IDF weights. See `Encoder.fit`."""
        unique_words, counts = np.unique(
            concatenate_ranges(words, starts, ends)[0], return_counts=True
        )
        self.vocabulary_ = unique_words[counts >= self.min_count]
        document_counts = self._count_terms(words, starts, ends).count_nonzero(axis=0)
        self.idf_ = (np.log((1 + len(starts)) / (1 + document_counts)) + 1).astype(np.float32)
        return self

    def transform(
        self, words: np.ndarray, starts: np.ndarray, ends: np.ndarray, *, leftward: bool = False
    ) -> csr_array:
        """Return sparse rows of shape (range_count, width). See `Encoder.transform`."""
        rows = self._count_terms(words, starts, ends)
        rows.data *= self.idf_[rows.indices]
        norms = np.sqrt(rows.power(2) @ np.ones(self.width, np.float32))
        rows.data /= np.repeat(norms, np.diff(rows.indptr))
        return rows

    def _count_terms(self, words: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> csr_array:
        columns, offsets = concatenate_ranges(
            search_sorted_keys(self.vocabulary_, words, missing=self.width), starts, ends
        )
        counts = csr_array(
            (np.ones(len(columns), np.float32), columns, offsets),
            shape=(len(starts), self.width + 1),
        )
        counts.sum_duplicates()
        return counts[:, : self.width]
