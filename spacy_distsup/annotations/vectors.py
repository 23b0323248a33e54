"""Readers for the subsequence vectors that `distsup_vectorizer` stores on a Doc.

The saved record is the vectorizer's signature, and a dict of matrices from `pack_matrix`.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from scipy import sparse
from spacy.tokens import Doc

from ..estimators.instances import Matrix, stack_rows
from .user_data import get_user_data, require_user_data

KEY = "distsup_vectorizer"


def get_subsequences(doc: Doc) -> dict[str, Matrix]:
    """Return the Doc's vectors. A row of "mentions" is a mention's left and right vectors."""
    return read_vectors([doc])


def read_vectors(docs: Sequence[Doc]) -> dict[str, Matrix]:
    """Return each named matrix, with the rows of all `docs` concatenated."""
    parts = [matrices for doc in docs for _, (_, matrices) in require_user_data(doc, KEY)]
    return {name: stack_rows([_unpack_matrix(part[name]) for part in parts]) for name in parts[0]}


def get_vectorizer_signatures(docs: Iterable[Doc]) -> set[str]:
    """Return the signatures of the vectorizers that annotated `docs`."""
    return {signature for doc in docs for _, (signature, _) in get_user_data(doc, KEY)}


def pack_matrix(matrix: Matrix) -> Any:
    """Return a dense or sparse matrix as values that MessagePack can serialize."""
    if sparse.issparse(matrix):
        return matrix.data, matrix.indices, matrix.indptr, matrix.shape
    return matrix.copy()


def _unpack_matrix(packed: Any) -> Matrix:
    if isinstance(packed, np.ndarray):
        return packed
    data, indices, indptr, shape = packed
    return sparse.csr_array((data, indices, indptr), shape)
