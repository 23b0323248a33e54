"""The input of a mention classifier, factored so that shared features are stored once."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from typing import Any, Self

import numpy as np
from scipy import sparse

from .packed_rows import PackedRows, RowBuffer

type Matrix = Any  # a NumPy array, a SciPy CSR array or, in a training sample, `PackedRows`
TABLES = ("entities", "arguments", "pairs")  # the fields of `Instances` with sparse features


@dataclass
class Instances:
    """Relation mentions. Each has two arguments, and each argument refers to an entity.

    An argument is an entity mention or a zero subject.

    Attributes:
        entities: Sparse features, one row per entity.
        arguments: Sparse features, one row per argument.
        argument_vectors: Subsequence vectors, one row per argument.
        argument_entity: Entity index of each argument.
        pairs: Sparse features, one row per instance.
        pair_vectors: Subsequence vectors, one row per instance.
        heads: Argument index of each instance's head.
        tails: Argument index of each instance's tail.
    """

    entities: Matrix
    arguments: Matrix
    argument_vectors: Matrix
    argument_entity: np.ndarray
    pairs: Matrix
    pair_vectors: Matrix
    heads: np.ndarray
    tails: np.ndarray

    def __len__(self) -> int:
        return len(self.heads)

    def take(self, rows: np.ndarray) -> "Instances":
        """Return the instances at `rows`, with only the arguments and entities that they use."""
        arguments, inverse = np.unique([self.heads[rows], self.tails[rows]], return_inverse=True)
        entities, argument_entity = np.unique(self.argument_entity[arguments], return_inverse=True)
        heads, tails = inverse.reshape(2, -1)
        return Instances(
            self.entities[entities],
            self.arguments[arguments],
            self.argument_vectors[arguments],
            argument_entity,
            self.pairs[rows],
            self.pair_vectors[rows],
            heads,
            tails,
        )

    def reorder(self, order: np.ndarray) -> Self:
        """Return the instances in another order. The arguments and entities are not copied."""

        def reorder_rows(rows: Matrix) -> Matrix:
            return rows.reorder(order) if isinstance(rows, PackedRows) else rows[order]

        names = "pairs", "pair_vectors", "heads", "tails"
        return replace(self, **{name: reorder_rows(getattr(self, name)) for name in names})

    def compress_vectors(self) -> Self:
        """Return the instances with their dense vectors as 16-bit floats."""
        vectors = {name: getattr(self, name) for name in ("argument_vectors", "pair_vectors")}
        dense = {name: matrix for name, matrix in vectors.items() if not sparse.issparse(matrix)}
        return replace(self, **{name: matrix.astype(np.float16) for name, matrix in dense.items()})

    @classmethod
    def concatenate(cls, parts: Iterable[Self]) -> Self:
        """Return the instances of all `parts`, in order. Each is released once it is copied."""
        buffers = {field.name: RowBuffer(field.name in TABLES) for field in fields(cls)}
        for part in parts:
            argument_offset = buffers["arguments"].row_count
            shifted = replace(
                part,
                argument_entity=part.argument_entity + buffers["entities"].row_count,
                heads=part.heads + argument_offset,
                tails=part.tails + argument_offset,
            )
            for name, buffer in buffers.items():
                buffer.append(getattr(shifted, name))
        matrices: dict[str, Matrix] = {name: buffer.to_matrix() for name, buffer in buffers.items()}
        return cls(**matrices)

    def flatten(self) -> Matrix:
        """Return one self-contained row per instance, for a linear classifier."""
        entities = self.entities[self.argument_entity]
        argument_blocks = entities, self.arguments, self.argument_vectors
        blocks = [matrix[rows] for rows in (self.heads, self.tails) for matrix in argument_blocks]
        blocks += (matrix[np.arange(len(self))] for matrix in (self.pairs, self.pair_vectors))
        return stack_columns([block.astype(np.float32, copy=False) for block in blocks])


def stack_rows(blocks: list[Matrix]) -> Matrix:
    if any(map(sparse.issparse, blocks)):
        return sparse.vstack([sparse.csr_array(block) for block in blocks], "csr")
    return np.concatenate(blocks)


def stack_columns(blocks: list[Matrix]) -> Matrix:
    blocks = [block for block in blocks if block.shape[1]] or blocks
    if any(map(sparse.issparse, blocks)):
        return sparse.hstack([sparse.csr_array(block) for block in blocks], "csr")
    return np.hstack(blocks)
