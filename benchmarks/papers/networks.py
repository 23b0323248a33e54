"""Kim and Choi's CNN and LSTM baselines, over word2vec and each word's distance to the pair."""

# Thinc's array types are not NumPy's.
# mypy: disable-error-code="arg-type, var-annotated"

from collections.abc import Iterator, Sequence

import numpy as np
from thinc import api as thinc

from spacy_distsup.annotations.index import TokenMentionIndex
from spacy_distsup.arrays import search_sorted_keys
from spacy_distsup.estimators.vectors import WordSums

from .lstm import create_bidirectional_lstm

WORD_WIDTH, DISTANCE_WIDTH = 50, 5
MAX_DISTANCE = 30
EPOCHS, BATCH_SIZE, LEARNING_RATE, DROPOUT = 8, 50, 0.003, 0.5


def create_cnn() -> thinc.Model:
    """Return a convolution over three tokens."""
    return thinc.with_array(thinc.chain(thinc.expand_window(1), thinc.Relu(200)), pad=1)


def create_lstm() -> thinc.Model:
    """Return a bidirectional LSTM."""
    return create_bidirectional_lstm(64, WORD_WIDTH + 2 * DISTANCE_WIDTH)


NETWORKS = {"CNN": create_cnn, "LSTM": create_lstm}


def predict_with_networks(
    index: TokenMentionIndex, is_head_first: np.ndarray, labels: Sequence[str], seed: int
) -> Iterator[tuple[str, np.ndarray]]:
    """Yield each network's name and its predicted labels for the test Docs.

    Args:
        index: The training Docs followed by the test Docs, each with exactly two mentions.
        is_head_first: Whether each Doc's first mention is the head.
        labels: The relation of each training Doc.
        seed: Seed of word2vec and of the networks.
    """
    train_count, offsets = len(labels), index.doc_start
    words = WordSums(algorithm="word2vec", width=WORD_WIDTH, seed=seed)
    words.fit(index.token_lower, offsets[:train_count], offsets[1 : train_count + 1])
    vocabulary = words.vocabulary_
    word_indices = search_sorted_keys(vocabulary, index.token_lower, missing=len(vocabulary))
    X = np.split(
        np.column_stack([word_indices, *_compute_distances(index, is_head_first)]), offsets[1:-1]
    )
    classes = np.unique(labels)
    Y = np.equal.outer(labels, classes).astype(np.float32)
    for name, create_encoder in NETWORKS.items():
        thinc.fix_random_seed(seed)
        model = _create_classifier(create_encoder(), words.vectors_, X[:BATCH_SIZE], Y[:BATCH_SIZE])
        _train_classifier(model, X[:train_count], Y)
        yield name, classes[model.predict(X[train_count:]).argmax(axis=1)]


def _compute_distances(index: TokenMentionIndex, is_head_first: np.ndarray) -> Iterator[np.ndarray]:
    """Yield each token's distance to its Doc's head, then to its tail, as embedding indices."""
    tokens, first_mentions = np.arange(index.doc_start[-1]), 2 * np.arange(len(is_head_first))
    for mentions in first_mentions + ~is_head_first, first_mentions + is_head_first:
        mention = np.repeat(mentions, np.diff(index.doc_start))
        nearest = tokens.clip(index.mention_start[mention], index.mention_end[mention] - 1)
        yield (tokens - nearest).clip(-MAX_DISTANCE, MAX_DISTANCE) + MAX_DISTANCE


def _create_classifier(
    encoder: thinc.Model, vectors: np.ndarray, X: list[np.ndarray], Y: np.ndarray
) -> thinc.Model:
    words = thinc.Embed(WORD_WIDTH, len(vectors), column=0)
    distances = (
        thinc.Embed(DISTANCE_WIDTH, 2 * MAX_DISTANCE + 1, column=column) for column in (1, 2)
    )
    model = thinc.chain(
        thinc.with_array(thinc.concatenate(words, *distances)),
        encoder,
        thinc.list2ragged(),
        thinc.reduce_max(),
        thinc.Dropout(DROPOUT),
        thinc.Softmax(),
    ).initialize(X, Y)
    words.set_param("E", vectors.copy())
    return model


def _train_classifier(model: thinc.Model, X: list[np.ndarray], Y: np.ndarray) -> None:
    optimizer = thinc.Adam(LEARNING_RATE, use_averages=False)
    for _ in range(EPOCHS):
        for inputs, targets in model.ops.multibatch(BATCH_SIZE, X, Y, shuffle=True):
            probabilities, backprop = model.begin_update(inputs)
            backprop((probabilities - targets) / len(inputs))
            model.finish_update(optimizer)
