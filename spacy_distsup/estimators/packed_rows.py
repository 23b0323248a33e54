"""Compact storage for the training sample, which is the largest object in training."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from scipy import sparse

from ..arrays import expand_ranges


@dataclass
class PackedRows:
    """A sparse matrix that is only read by rows. A binary feature takes 2 bytes, and 5 in CSR.

    Attributes:
        values: The stored elements, or None if all are 1.
        columns: Their column indices, in the smallest integer type.
        starts, ends: The range of each row's elements.
    """

    values: np.ndarray | None
    columns: np.ndarray
    starts: np.ndarray
    ends: np.ndarray
    column_count: int

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.starts), self.column_count

    def __getitem__(self, rows: np.ndarray) -> sparse.csr_array:
        starts, ends = self.starts[rows], self.ends[rows]
        _, elements = expand_ranges(starts, ends)
        values = np.ones(len(elements), np.int8) if self.values is None else self.values[elements]
        columns = self.columns.take(elements).astype(np.int32)
        row_starts = np.append(0, ends - starts).cumsum(dtype=np.int32)
        return sparse.csr_array((values, columns, row_starts), (len(rows), self.column_count))

    def reorder(self, order: np.ndarray) -> Self:
        """Return the rows in another order, without copying their elements."""
        return replace(self, starts=self.starts[order], ends=self.ends[order])


class RowBuffer:
    """Stacks either arrays or CSR matrices. A bytearray grows without a second copy.

    Args:
        is_binary: Whether all stored elements of the matrices are 1.
    """

    def __init__(self, is_binary: bool = False) -> None:
        self.row_count, self._is_binary = 0, is_binary
        self._values, self._columns, self._sizes = bytearray(), bytearray(), [np.zeros(1, int)]

    def append(self, block: Any) -> None:
        if not self.row_count:
            self._empty_block = block[:0].copy()
        self.row_count += block.shape[0]
        if sparse.issparse(block):
            self._columns += block.indices.astype(np.min_scalar_type(block.shape[1])).tobytes()
            self._sizes.append(np.diff(block.indptr))
            block = block.data
        if not self._is_binary:
            self._values += block.astype(self._empty_block.dtype, copy=False).tobytes()

    def to_matrix(self) -> np.ndarray | PackedRows:
        values = np.frombuffer(self._values, self._empty_block.dtype)
        if not sparse.issparse(self._empty_block):
            return values.reshape(self.row_count, *self._empty_block.shape[1:])
        column_count, bounds = self._empty_block.shape[1], np.concatenate(self._sizes).cumsum()
        columns = np.frombuffer(self._columns, np.min_scalar_type(column_count))
        stored_values = None if self._is_binary else values
        return PackedRows(stored_values, columns, bounds[:-1], bounds[1:], column_count)
