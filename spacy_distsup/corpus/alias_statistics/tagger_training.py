"""Train the mention tagger by positive-unlabeled learning.

The words of known mentions are the positives. Any other word is unlabeled, since it may be part of
a name that the KB lacks. A classifier of labeled against unlabeled words ranks them as a classifier
of the true classes would (Elkan and Noto 2008), and the threshold is chosen from the positives.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, hstack
from scipy.special import softmax

from ...annotations.mentions import Mention
from ...arrays import expand_ranges, rank_within_groups
from ...estimators.linear.regression import DesignMatrix, fit_softmax_regression
from ...linking.state import TaggerState, hash_word
from ...linking.tagger_features import (
    CONTEXT_OFFSETS,
    STATISTIC_COUNT,
    DocumentWords,
    WordClass,
    bucketize,
    extract_features,
)
from .word_statistics import MIN_DOCUMENT_FREQUENCY

MAX_TYPES = 16
MAX_UNITS_PER_WORD = 10
MAX_RARE_WORD_FREQUENCY = 3  # documents
MIN_LABELED_FRACTION = 1 / 3  # of the rare words above the threshold; it bounds their precision
MAX_THRESHOLD = 0.5  # if the classes separate, the best threshold would leave no margin
FOLD_COUNT = 3
L2 = 3.0
ITERATIONS = 25


class LabeledText(NamedTuple):
    """A plain text and its known mentions."""

    text: str
    mentions: Sequence[Mention]


def train_tagger(texts: Sequence[LabeledText], detects_names: bool) -> TaggerState:
    """Fit the tagger. A training row is a unit: the tokens of one word in one text.

    Args:
        detects_names: If false, only the types are learned.
    """
    # "" is a class too, or a KB that types only some kinds of entity would mistype the others.
    type_counts = Counter(m.type for _, mentions in texts for m in mentions)
    types = sorted(name for name, _ in type_counts.most_common(MAX_TYPES) if any(type_counts))
    documents = [DocumentWords(text) for text, _ in texts]
    labels = np.concatenate(
        [_label_units(words, t.mentions, types) for words, t in zip(documents, texts, strict=True)]
    )
    keys = np.array([hash_word(key) for words in documents for key in words.keys], np.uint32)
    word_hashes, unit_words, word_frequencies = np.unique(
        keys, return_inverse=True, return_counts=True
    )
    frequencies = word_frequencies[unit_words]
    # The tagger is for new words, so a frequent word gets few rows, with less weight each.
    ranks = rank_within_groups(unit_words, np.random.default_rng(0).random(len(keys)))
    rows = np.flatnonzero(ranks < MAX_UNITS_PER_WORD)
    labels *= np.minimum(frequencies, MAX_UNITS_PER_WORD)[:, None] ** -0.5
    class_labels, type_labels = np.hsplit(labels[rows], [len(WordClass)])
    feature_hashes, word_features = _build_word_features(documents, rows)
    # A word's own text is not counted, as it cannot be in prediction.
    statistics = _build_statistics(documents, _bucketize_frequencies(frequencies - 1))
    features = DesignMatrix(
        hstack([word_features, statistics[rows]], "csr"), np.zeros((len(rows), 0), np.float32)
    )
    threshold = 1.0
    if detects_names:
        is_rare = frequencies[rows] <= MAX_RARE_WORD_FREQUENCY
        threshold = _select_threshold(features, class_labels, keys[rows] % FOLD_COUNT, is_rare)
    weights = np.hstack(
        [
            _fit_weights(features, class_labels, np.full(len(rows), threshold < 1)),
            _fit_weights(features, type_labels, type_labels.any(axis=1)),
        ]
    )
    feature_weights, statistic_weights = np.vsplit(weights, [len(feature_hashes)])
    is_used = feature_weights.any(axis=1)
    is_saved = word_frequencies >= MIN_DOCUMENT_FREQUENCY
    return {
        "types": types,
        "feature_hashes": feature_hashes[is_used],
        "weights": feature_weights[is_used].astype(np.float16),
        "statistic_weights": statistic_weights,
        "word_hashes": word_hashes[is_saved],
        "frequency_buckets": _bucketize_frequencies(word_frequencies[is_saved]).astype(np.uint8),
        "threshold": threshold,
        "replaces_capitalized_runs": False,
    }


def _fit_weights(features: DesignMatrix, labels: np.ndarray, row_mask: np.ndarray) -> np.ndarray:
    rows = np.flatnonzero(row_mask)
    if not len(rows):
        return np.zeros((features.sparse.shape[1], labels.shape[1]), np.float32)
    return fit_softmax_regression(features[rows], labels[rows], l2=L2, iterations=ITERATIONS)


def _select_threshold(
    features: DesignMatrix, labels: np.ndarray, folds: np.ndarray, is_rare: np.ndarray
) -> float:
    """Return the threshold for rare words that the model has not seen, or 1 if none is useful.

    It maximizes recall ** 2 * precision. That needs no negatives, because the labeled fraction of
    the predictions is proportional to the precision (Lee and Liu 2003). Recall counts twice because
    the relation model can reject a false mention.
    """
    scores = np.zeros(len(labels))
    for fold in range(FOLD_COUNT):
        rows = np.flatnonzero(folds == fold)
        logits = features[rows] @ _fit_weights(features, labels, folds != fold)
        scores[rows] = softmax(logits, axis=1)[:, WordClass.FINAL]
    rows = np.flatnonzero(is_rare)
    rows = rows[np.argsort(-scores[rows], kind="stable")]
    hits = labels[rows, WordClass.FINAL].cumsum()
    labeled_fractions = hits / labels[rows].sum(axis=1).cumsum()
    objective = hits**2 * labeled_fractions * (labeled_fractions >= MIN_LABELED_FRACTION)
    if not objective.any():
        return 1.0
    best = rows[objective.argmax()]
    return min(float(scores[best]), MAX_THRESHOLD)


def _bucketize_frequencies(frequencies: np.ndarray) -> np.ndarray:
    return bucketize(frequencies // MIN_DOCUMENT_FREQUENCY)


def _label_units(words: DocumentWords, mentions: Sequence[Mention], types: list[str]) -> np.ndarray:
    """Return the fraction of each unit's tokens that has each `WordClass`, and then each type."""
    firsts, ends = words.find_token_ranges(mentions)
    mention_indices, tokens = expand_ranges(firsts, ends)
    classes = np.full(len(words.starts), WordClass.OUTSIDE)
    is_final = tokens == ends[mention_indices] - 1
    classes[tokens] = np.where(is_final, WordClass.FINAL, WordClass.NON_FINAL)
    labels = np.zeros((len(words.keys), len(WordClass) + len(types)), np.float32)
    np.add.at(labels, (words.token_units, classes), 1)
    mention_types = np.array([[m.type == name for name in types] for m in mentions], np.float32)
    token_types = mention_types.reshape(len(mentions), len(types))[mention_indices]
    np.add.at(labels[:, len(WordClass) :], words.token_units[tokens], token_types)
    labels /= words.unit_sizes[:, None]
    return labels


def _build_statistics(documents: Sequence[DocumentWords], buckets: np.ndarray) -> csr_array:
    """Return the one-hot `get_statistics` of all units, given their frequency buckets."""
    parts = np.split(buckets, np.cumsum([len(words.keys) for words in documents])[:-1])
    columns = np.concatenate(list(map(DocumentWords.get_statistics, documents, parts)))
    starts = columns.shape[1] * np.arange(len(columns) + 1)
    values = np.ones(columns.size, np.float32)
    return csr_array((values, columns.ravel(), starts), (len(columns), STATISTIC_COUNT))


def _build_word_features(
    documents: Sequence[DocumentWords], units: np.ndarray
) -> tuple[np.ndarray, csr_array]:
    """Return the sorted feature hashes, and the mean over the tokens of each of `units`.

    A feature of a single text is left out, since it may be private.
    """
    forms: dict[str, int] = {}
    form_parts, unit_parts, unit_count = [], [], 0
    for words in documents:
        form_indices = np.array([forms.setdefault(form, len(forms)) for form in words.forms], int)
        form_parts.append(form_indices[words.token_forms])
        unit_parts.append(words.token_units + unit_count)
        unit_count += len(words.keys)
    token_forms, token_units = np.concatenate(form_parts), np.concatenate(unit_parts)
    token_docs = np.repeat(np.arange(len(documents)), list(map(len, form_parts)))
    token_weights = (1 / np.bincount(token_units)).astype(np.float32)[token_units]
    tokens = np.flatnonzero(np.isin(token_units, units))
    groups, blocks = [], []
    for offset in (0, *CONTEXT_OFFSETS):
        groups += [extract_features(form, offset) for form in forms]
        neighbors = np.clip(tokens + offset, 0, len(token_docs) - 1)
        mask = (neighbors == tokens + offset) & (token_docs[neighbors] == token_docs[tokens])
        centers, neighbors = tokens[mask], neighbors[mask]
        cells = np.searchsorted(units, token_units[centers]), token_forms[neighbors]
        blocks.append(csr_array((token_weights[centers], cells), (len(units), len(forms))))
    all_hashes = np.array([key for group in groups for key in group], np.uint32)
    hashes, columns = np.unique(all_hashes, return_inverse=True)
    values = np.array([value for group in groups for value in group.values()], np.float32)
    group_features = csr_array((values, columns, np.cumsum([0, *map(len, groups)])))
    features = hstack(blocks, "csr") @ group_features
    unit_docs = np.repeat(np.arange(len(documents)), [len(words.keys) for words in documents])
    cells = unit_docs[units], np.arange(len(units))
    doc_features = csr_array((np.ones(len(units), np.float32), cells)) @ features
    selected = np.flatnonzero(np.bincount(doc_features.indices) >= MIN_DOCUMENT_FREQUENCY)
    return hashes[selected], features[:, selected]
