"""Features as 64-bit hashes, built one template at a time."""

from collections import defaultdict

import numpy as np

from ...annotations.hashing import combine_hashes, hash_string
from ...errors import DistsupError


class FeatureSeeds:
    """The feature templates of a model, by group, each with the string that seeds its hashes.

    Args:
        groups: A trained model's seeds. With None, each template is recorded when first used.
    """

    def __init__(self, groups: dict[str, dict[str, str]] | None = None) -> None:
        self.is_frozen = groups is not None
        self.groups = defaultdict(dict) if groups is None else groups


class HashedFeatureBuilder:
    """Collects one group's hashed features: a row per item, and 0 where an item lacks a feature.

    Templates that a trained model does not have are skipped, so new ones can be added freely. A
    template whose meaning changes needs a new name.
    """

    def __init__(self, seeds: FeatureSeeds, group: str) -> None:
        self._seeds, self._is_frozen = seeds.groups[group], seeds.is_frozen
        self._columns: dict[str, np.ndarray] = {}

    def add(self, name: str, *values: np.ndarray, where: np.ndarray | None = None) -> None:
        """Add the conjunction of `values`. A 2D value gives one feature for each of its columns."""
        if name not in self._seeds:
            if self._is_frozen:
                return
            self._seeds[name] = name
        hashes = combine_hashes(*map(as_columns, values), seed=hash_string(self._seeds[name]))
        self._columns[name] = hashes if where is None else hashes * as_columns(where)

    def add_bag(self, name: str, values: np.ndarray, *conditions: np.ndarray) -> None:
        """Add each non-zero element of `values`, in conjunction with `conditions`."""
        self.add(name, *conditions, values, where=values != 0)

    def to_array(self, is_complete: bool = True) -> np.ndarray:
        """Return the hashes, shape (item_count, column_count).

        With `is_complete`, every template of a trained model must have been added.
        """
        missing = self._seeds.keys() - self._columns.keys()
        if missing and is_complete and self._is_frozen:
            raise DistsupError(
                f"The model uses the feature {min(missing)!r}, which this version of "
                "spacy-distsup does not have. Upgrade spacy-distsup."
            )
        return np.concatenate(list(self._columns.values()), axis=1)


def bucketize_counts(counts: np.ndarray) -> np.ndarray:
    """Return logarithmic bucket indices, two for each doubling of a count."""
    return (2 * np.log2(np.maximum(counts, 0) + 1)).astype(np.uint64)


def as_columns(values: np.ndarray) -> np.ndarray:
    return values[:, None] if values.ndim == 1 else values
