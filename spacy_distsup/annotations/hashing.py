"""64-bit hashes of strings, and of tuples of hashes. Saved models depend on their values."""

from typing import Any

import numpy as np
from spacy.strings import hash_string  # type: ignore[attr-defined]  # missing from spaCy's stubs

__all__ = ["combine_hashes", "hash_string"]

_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


def combine_hashes(*values: np.ndarray, seed: int = 1) -> np.ndarray:
    """Hash the element-wise tuples of integer arrays, which are broadcast together."""
    hashes: Any = np.uint64(seed)
    for value in values:
        hashes = hashes ^ value.astype(np.uint64, copy=False)
        hashes *= _MULTIPLIER
    return hashes
