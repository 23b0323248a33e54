"""Vectorized operations on groups, runs and ranges of one-dimensional arrays.

A run is a maximal sequence of equal adjacent values. Ranges are half-open: ``[start, end)``.
Array methods are used instead of NumPy's functions, whose dispatch dominates on one sentence.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike


def find_run_starts(groups: np.ndarray) -> np.ndarray:
    """Return the index of the first element of each run."""
    is_run_start = np.empty(len(groups), bool)
    is_run_start[:1] = True
    is_run_start[1:] = groups[1:] != groups[:-1]
    return is_run_start.nonzero()[0]


def compute_run_sizes(starts: np.ndarray, total: int) -> np.ndarray:
    """Return the lengths of the adjacent runs at `starts`. The last run ends at index `total`."""
    return np.concatenate([starts, [total]])[1:] - starts


def rank_within_runs(groups: np.ndarray) -> np.ndarray:
    """Return each element's zero-based offset from the start of its run."""
    starts = find_run_starts(groups)
    return np.arange(len(groups)) - starts.repeat(compute_run_sizes(starts, len(groups)))


def rank_within_groups(groups: np.ndarray, costs: np.ndarray) -> np.ndarray:
    """Return each element's zero-based rank in its group, by ascending cost and then by index."""
    order = np.lexsort((costs, groups))
    ranks = np.empty(len(groups), int)
    ranks[order] = rank_within_runs(groups[order])
    return ranks


def argmin_by_group(groups: np.ndarray, costs: np.ndarray) -> np.ndarray:
    """Return the first index of minimum cost in each group, in ascending order of the groups."""
    order = groups.argsort(kind="stable")
    starts = find_run_starts(groups[order])
    if not len(starts):
        return starts
    costs = costs[order]
    minima = np.minimum.reduceat(costs, starts).repeat(compute_run_sizes(starts, len(order)))
    minimum_indices = order[costs == minima]
    return minimum_indices[find_run_starts(groups[minimum_indices])]


def expand_ranges(starts: np.ndarray, ends: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Enumerate the positions of all ranges.

    Returns:
        The index of each position's range, and the position. Both have shape (total_length,).
    """
    sizes = ends - starts
    range_indices = np.arange(len(sizes)).repeat(sizes)
    return range_indices, np.arange(len(range_indices)) + (ends - sizes.cumsum())[range_indices]


def enumerate_window_pairs(groups: np.ndarray, window: int) -> tuple[np.ndarray, np.ndarray]:
    """Return all index pairs ``i < j <= i + window`` within one group. `groups` must be sorted."""
    next_indices = np.arange(1, len(groups) + 1)
    group_ends = groups.searchsorted(groups, "right")
    return expand_ranges(next_indices, np.minimum(group_ends, next_indices + window))


def search_sorted_keys(keys: np.ndarray, queries: np.ndarray, missing: int = -1) -> np.ndarray:
    """Return the index of each query in the sorted `keys`, or `missing` if it is absent."""
    if not len(keys):
        return np.full(len(queries), missing)
    indices = keys.searchsorted(queries)
    return np.where(keys.take(indices, mode="clip") == queries, indices, missing)


def get_cell_mask(matrix: Any, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """Return whether each cell of a sparse `matrix` is non-zero, without a dense copy of it."""
    keys = np.sort(pack_int32_pairs(*matrix.nonzero()))
    return search_sorted_keys(keys, pack_int32_pairs(rows, columns)) >= 0


def compact_indices(indices: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
    """Return `np.unique(indices, return_inverse=True)` for indices below `size`, without a sort."""
    indices = indices.astype(np.intp, copy=False)  # NumPy would convert them at each subscript
    is_used = np.zeros(size, bool)
    is_used[indices] = True
    used = is_used.nonzero()[0]
    ranks = np.empty(size, np.int32)
    ranks[used] = np.arange(len(used))
    return used, ranks.take(indices)


def find_all_matches(keys: np.ndarray, queries: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Join `queries` with the sorted `keys`, which may have duplicates.

    Returns:
        The query index and the key index of each match. Both have shape (match_count,).
    """
    return expand_ranges(keys.searchsorted(queries), keys.searchsorted(queries, "right"))


def find_containing_range(starts: np.ndarray, positions: np.ndarray) -> np.ndarray:
    """Return the index of the range that contains each position. The ranges must be adjacent."""
    return np.searchsorted(starts, positions, "right") - 1


def pack_int32_pairs(first: ArrayLike, second: ArrayLike) -> np.ndarray:
    """Pack two non-negative int32 arrays into int64 keys that sort by `first`, then `second`."""
    return np.asarray(first, np.int64) << 32 | np.asarray(second, np.int64)


def unpack_int32_pairs(pairs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Invert `pack_int32_pairs`."""
    return pairs >> 32, pairs & 0xFFFFFFFF
