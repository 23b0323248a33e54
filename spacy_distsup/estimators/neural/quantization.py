"""Embedding tables with 8 bits per weight and one scale per row."""

from typing import TypedDict

import numpy as np
from scipy import sparse

from ...arrays import compact_indices


class QuantizedTable(TypedDict):
    """Row i is `values[i] * scales[i]`. The keys are part of the saved format."""

    values: np.ndarray  # int8, shape (row_count, width)
    scales: np.ndarray  # float32, shape (row_count, 1)


def quantize_table(table: np.ndarray) -> QuantizedTable:
    """Round each row to 255 levels between minus and plus its largest absolute value."""
    scales = np.abs(table).max(axis=1, keepdims=True, initial=1e-12) / 127
    return {"values": np.rint(table / scales).astype(np.int8), "scales": scales}


def sum_embeddings(features: sparse.csr_array, table: np.ndarray | QuantizedTable) -> np.ndarray:
    """Return `features @ table`. Of a quantized table, only the rows in use are converted."""
    if isinstance(table, np.ndarray):
        return features @ table
    rows, columns = compact_indices(features.indices, features.shape[1])
    embeddings = table["values"].take(rows, axis=0).astype(np.float32)
    values = features.data * table["scales"].take(features.indices)
    shape = features.shape[0], len(rows)
    return sparse.csr_array((values, columns, features.indptr), shape) @ embeddings
