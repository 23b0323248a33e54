"""The encoder interface, and the operations on token ranges that the encoders share."""

from importlib.util import find_spec
from typing import Any, ClassVar, Protocol, Self

import numpy as np

from ...arrays import expand_ranges, search_sorted_keys
from ...errors import DistsupError


class Encoder(Protocol):
    """Maps token ranges to vectors. Range ``i`` is ``words[starts[i]:ends[i]]``."""

    saved_name: ClassVar[str]
    saved_settings: ClassVar[tuple[str, ...]]
    saved_attributes: ClassVar[dict[str, str]]

    @property
    def width(self) -> int:
        """The number of output dimensions."""

    def fit(self, words: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> Self:
        """Fit the encoder on a corpus.

        Args:
            words: The uint64 hash of each token, shape (token_count,).
            starts: The first token index of each sentence, shape (sentence_count,).
            ends: The exclusive last token index of each sentence, shape (sentence_count,).
        """

    def transform(
        self, words: np.ndarray, starts: np.ndarray, ends: np.ndarray, *, leftward: bool = False
    ) -> Any:
        """Encode token ranges, which may overlap.

        Args:
            words: The uint64 hash of each token, shape (token_count,).
            starts: The first token index of each range, shape (range_count,).
            ends: The exclusive last token index of each range, shape (range_count,).
            leftward: Whether the ranges are left contexts, whose last token is nearest to the
                mention. Only encoders that weight by distance use it.

        Returns:
            A dense or CSR float32 array of shape (range_count, width). The row of a range
            without known words is zero.
        """


def concatenate_ranges(
    words: np.ndarray, starts: np.ndarray, ends: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the concatenated ranges, and their offsets with shape (range_count + 1,)."""
    return words[expand_ranges(starts, ends)[1]], np.append(0, np.cumsum(ends - starts))


def build_vocabulary(
    words: np.ndarray, starts: np.ndarray, ends: np.ndarray, min_count: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Build a vocabulary of the words that occur at least `min_count` times in the ranges.

    Returns:
        The sorted word hashes, the vocabulary index of each remaining token, and the ranges'
        offsets into those tokens, shape (range_count + 1,).
    """
    tokens, offsets = concatenate_ranges(words, starts, ends)
    unique_words, counts = np.unique(tokens, return_counts=True)
    vocabulary = unique_words[counts >= min_count]
    word_indices = search_sorted_keys(vocabulary, tokens)
    is_known = word_indices >= 0
    return vocabulary, word_indices[is_known], np.append(0, np.cumsum(is_known))[offsets]


def to_gensim_sentences(word_indices: np.ndarray, offsets: np.ndarray) -> list[list[str]]:
    """Return the non-empty sentences, with each vocabulary index as a string."""
    keys = np.array([str(index) for index in range(word_indices.max() + 1)], object)
    return [part.tolist() for part in np.split(keys[word_indices], offsets[1:-1]) if len(part)]


def require_gensim(feature: str) -> None:
    """Raise `DistsupError` if gensim, which `feature` needs, is not installed."""
    if find_spec("gensim") is None:
        raise DistsupError(
            f"{feature} requires gensim, which is available only for Python 3.13. "
            "Install spacy-distsup on Python 3.13, or use the default config."
        )
