"""The default encoder: a distance-weighted mean of word vectors."""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Self

import numpy as np
from scipy.sparse import csr_array

from ...arrays import expand_ranges, search_sorted_keys
from ...errors import DistsupError
from .ranges import build_vocabulary, require_gensim
from .word_vectors import fit_ppmi_svd, fit_word2vec


@dataclass(kw_only=True, eq=False)
class WordSums:
    """Encodes a range as the mean of its word vectors, weighted by distance from the mention.

    ``WordSums(algorithm="word2vec", decay=1, reach=None)`` is the AvgWord2Vec baseline of
    Kim and Choi (2018).

    Args:
        width: Number of dimensions. With 0, the encoder produces no features.
        decay: The word at distance d has the weight ``decay ** d``.
        reach: Maximum number of words to encode, nearest first. None encodes the whole range.
        window: Context window for learning the word vectors.
        min_count: Minimum frequency of a word in the vocabulary.
        budget: Number of tokens to train on. A larger corpus is sampled by sentence.
        algorithm: "svd" factorizes the PPMI matrix. "word2vec" trains gensim's skip-gram.
        seed: Seed of the sample and of `algorithm`.

    Attributes:
        vocabulary_: Sorted word hashes, shape (vocabulary_size,).
        vectors_: Centered unit vectors, shape (vocabulary_size + 1, width). The last row, for
            unknown words, is zero.
    """

    width: int = 48
    decay: float = 0.7
    reach: int | None = 12
    window: int = 3
    min_count: int = 2
    budget: int = 2_500_000
    algorithm: str = "svd"
    seed: int = 0

    saved_name: ClassVar[str] = "WordSums"
    saved_settings: ClassVar[tuple[str, ...]] = (
        "width",
        "decay",
        "reach",
        "window",
        "min_count",
        "budget",
        "seed",
    )
    saved_attributes: ClassVar[dict[str, str]] = {
        "vocabulary_": "vocabulary_",
        "vectors_": "vectors_",
    }

    def __post_init__(self) -> None:
        if self.algorithm not in ("svd", "word2vec"):
            raise DistsupError(f"algorithm must be 'svd' or 'word2vec', got {self.algorithm!r}.")
        if self.algorithm == "word2vec":
            require_gensim("WordSums with algorithm = 'word2vec'")

    def fit(self, words: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> Self:
        """Learn the word vectors. See `Encoder.fit`."""
        order = np.random.default_rng(self.seed).permutation(len(starts))
        lengths = (ends - starts)[order]
        sample = order[np.cumsum(lengths) - lengths < self.budget]
        starts, ends = starts[sample], ends[sample]
        self.vocabulary_, word_indices, offsets = build_vocabulary(
            words, starts, ends, self.min_count
        )
        self.vectors_ = np.zeros((len(self.vocabulary_) + 1, self.width), np.float32)
        if len(word_indices) and self.width:
            is_svd = self.algorithm == "svd"
            fit_vectors = fit_ppmi_svd if is_svd else partial(fit_word2vec, budget=self.budget)
            vectors = fit_vectors(
                word_indices, offsets, width=self.width, window=self.window, seed=self.seed
            )
            self.vectors_[:-1] = _center_and_normalize(vectors)
        return self

    def transform(
        self, words: np.ndarray, starts: np.ndarray, ends: np.ndarray, *, leftward: bool = False
    ) -> np.ndarray:
        """Return vectors of shape (range_count, width). See `Encoder.transform`."""
        lengths = ends - starts
        if self.reach is not None:
            lengths = np.minimum(lengths, self.reach)
        ranges, distances = expand_ranges(np.zeros_like(lengths), lengths)
        positions = ends[ranges] - 1 - distances if leftward else starts[ranges] + distances
        word_indices = search_sorted_keys(self.vocabulary_, words, missing=len(self.vocabulary_))
        weights = (self.decay ** np.arange(lengths.max(initial=1))).astype(np.float32)
        term_weights = csr_array(
            (weights[distances], word_indices[positions], np.append(0, np.cumsum(lengths))),
            shape=(len(starts), len(self.vectors_)),
        )
        sums = term_weights @ self.vectors_
        sums /= np.cumsum(weights)[lengths - 1, None]
        return sums


def _center_and_normalize(vectors: np.ndarray) -> np.ndarray:
    centered = vectors - vectors.mean(axis=0)
    return centered / np.maximum(np.linalg.norm(centered, axis=1, keepdims=True), 1e-12)
