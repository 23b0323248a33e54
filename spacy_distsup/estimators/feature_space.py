"""The mapping from hashed features to the columns of a sparse matrix."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

import numpy as np
from scipy import sparse

from .instances import TABLES, Instances

SLOTS_PER_FEATURE = 32


class FeatureVocabulary:
    """Maps features, which are non-zero 64-bit hashes, to columns.

    Args:
        keys: The known features, in descending order of frequency.
    """

    def __init__(self, keys: np.ndarray) -> None:
        self.keys = keys
        # A lookup is one probe. Collisions are rare, and the more frequent feature keeps the slot.
        bit_count = (SLOTS_PER_FEATURE * len(keys)).bit_length()
        self._shift = np.uint64(64 - bit_count)
        self._columns = np.zeros(2**bit_count, np.min_scalar_type(len(keys)))
        self._columns[keys[::-1] >> self._shift] = np.arange(len(keys))[::-1]

    def transform(self, hashes: np.ndarray) -> sparse.csr_array:
        """Convert a 0-padded matrix of hashes to a binary matrix (row_count, len(keys))."""
        if not len(self.keys):
            return sparse.csr_array((len(hashes), 0), dtype=np.int8)
        # Padding is looked up too, which is faster than removing it. It equals no key.
        keys = hashes.ravel()
        columns = self._columns.take((keys >> self._shift).view(np.int64))
        cells = np.flatnonzero(self.keys.take(columns) == keys)
        row_starts = np.searchsorted(cells, np.arange(len(hashes) + 1) * hashes.shape[1])
        ones = np.ones(row_starts[-1], np.int8)
        indices = columns.take(cells).astype(np.int32, copy=False)
        shape = len(hashes), len(self.keys)
        return sparse.csr_array((ones, indices, row_starts.astype(np.int32)), shape)


class FeatureSpace:
    """One `FeatureVocabulary` for each sparse table of `Instances`."""

    def __init__(self, keys: dict[str, np.ndarray]) -> None:
        self.keys = keys
        self._vocabularies = {table: FeatureVocabulary(keys[table]) for table in TABLES}

    @classmethod
    def fit(cls, parts: Sequence[Instances], min_count: int, max_size: int) -> Self:
        """Keep each table's `max_size` most frequent features that occur `min_count` times."""

        def select_features(table: str) -> np.ndarray:
            # `np.concatenate` would hold the hashes twice.
            buffer = bytearray()
            for matrix in (getattr(part, table) for part in parts):
                buffer += matrix[matrix != 0].tobytes()
            hashes = np.frombuffer(buffer, np.uint64)
            hashes.sort()
            # Most features are too rare, and `np.unique` would copy and count them all.
            is_first = np.ones(len(hashes), bool)
            is_first[1:] = hashes[1:] != hashes[:-1]
            run_ends = hashes[min_count - 1 :]
            is_frequent = run_ends == hashes[: len(run_ends)]
            starts = np.flatnonzero(is_frequent & is_first[: len(run_ends)])
            keys = hashes[starts]
            counts = hashes.searchsorted(keys, "right") - starts
            return keys[np.argsort(-counts, kind="stable")[:max_size]]

        return cls({table: select_features(table) for table in TABLES})

    def transform(self, X: Instances) -> Instances:
        """Return `X` with its tables of hashes replaced by sparse matrices."""
        tables = {name: self._vocabularies[name].transform(getattr(X, name)) for name in TABLES}
        return replace(X, **tables)
