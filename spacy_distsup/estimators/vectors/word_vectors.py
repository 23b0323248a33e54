"""Two algorithms that learn word vectors from sentences of vocabulary indices."""

import numpy as np
from scipy import sparse

from .ranges import to_gensim_sentences

CONTEXT_SMOOTHING = 0.75  # exponent of the context counts, as in word2vec's noise distribution
MAX_EPOCHS = 20


def fit_ppmi_svd(
    word_indices: np.ndarray, offsets: np.ndarray, *, width: int, window: int, seed: int
) -> np.ndarray:
    """Factorize the positive PMI matrix of word co-occurrences (Levy and Goldberg 2014).

    Args:
        word_indices: Vocabulary index of each token, shape (token_count,). Every index occurs.
        offsets: Token offsets of the sentences, shape (sentence_count + 1,).
        width: Number of dimensions.
        window: Maximum distance between a word and its context, within one sentence.
        seed: Seed of the randomized SVD.

    Returns:
        Vectors of shape (vocabulary_size, width).
    """
    from sklearn.utils.extmath import randomized_svd

    vocabulary_size = word_indices.max() + 1
    token_sentences = np.repeat(np.arange(len(offsets) - 1), np.diff(offsets))
    counts = sparse.csr_array((vocabulary_size, vocabulary_size), dtype=np.float32)
    for distance in range(1, window + 1):
        positions = np.flatnonzero(token_sentences[:-distance] == token_sentences[distance:])
        weights = np.full(len(positions), 1 / distance, np.float32)
        coordinates = word_indices[positions], word_indices[positions + distance]
        counts += sparse.csr_array((weights, coordinates), (vocabulary_size, vocabulary_size))
    # Left and right contexts are separate columns, so that vectors reflect syntactic position.
    pmi = sparse.hstack([counts, counts.T], "coo")
    word_totals, context_totals = pmi.sum(axis=1), pmi.sum(axis=0) ** CONTEXT_SMOOTHING
    expected_counts = word_totals[pmi.row] * context_totals[pmi.col] / max(context_totals.sum(), 1)
    pmi.data = np.maximum(np.log(pmi.data / expected_counts), 0)
    left_vectors, singular_values, _ = randomized_svd(
        pmi.tocsr(), min(width, vocabulary_size), n_iter=4, random_state=seed
    )
    vectors = left_vectors * np.sqrt(singular_values)
    return np.pad(vectors, [(0, 0), (0, width - len(singular_values))])


def fit_word2vec(
    word_indices: np.ndarray,
    offsets: np.ndarray,
    *,
    width: int,
    window: int,
    seed: int,
    budget: int,
) -> np.ndarray:
    """Train gensim's skip-gram for as many epochs as fit in `budget` tokens.

    The other arguments and the result are those of `fit_ppmi_svd`.
    """
    from gensim.models import Word2Vec

    model = Word2Vec(
        to_gensim_sentences(word_indices, offsets),
        vector_size=width,
        sg=1,
        window=window,
        min_count=1,
        epochs=min(max(budget // len(word_indices), 1), MAX_EPOCHS),
        seed=seed,
        workers=1,  # with more threads, the result depends on their scheduling
    )
    return model.wv.vectors[np.argsort([int(key) for key in model.wv.index_to_key])]
