"""Which pronouns an entity takes, learned from the corpus without a list of names."""

import numpy as np

from ..annotations.hashing import combine_hashes, hash_string
from ..annotations.index import TokenMentionIndex
from ..arrays import search_sorted_keys
from .grammar import Grammar
from .words import PRONOUN_CLASSES

CLASS_COUNT = len(PRONOUN_CLASSES)
MIN_FEATURE_COUNT = 2
SMOOTHING = 0.5  # pseudo-count of each class
MIN_PROBABILITY = 0.01


def hash_name_features(index: TokenMentionIndex) -> np.ndarray:
    """Return hashes of each entity's longest name, shape (entity_count, feature_count)."""
    word_types, token_types = index.word_types
    mentions = index.select_best_mentions(index.mention_char - index.mention_end_char)
    has_name = mentions >= 0
    start, end = index.mention_start[mentions[has_name]], index.mention_end[mentions[has_name]]
    suffixes = [hash_string(word_types[word][-2:]) for word in token_types[start].tolist()]
    length = np.minimum(end - start, 2)
    values = index.token_lower[start], index.token_lower[end - 1], np.array(suffixes, np.uint64)
    features = np.zeros((index.entity_count, len(values)), np.uint64)
    for column, value in enumerate(values):
        features[has_name, column] = combine_hashes(length, value, seed=hash_string(str(column)))
    return features


def find_subject_classes(index: TokenMentionIndex, grammar: Grammar) -> np.ndarray:
    """Return the most frequent pronoun class of each document that has a subject, or -1."""
    counts = np.zeros((len(index.doc_subject), CLASS_COUNT))
    # A pronoun after another named subject in its paragraph may refer to that one.
    named = np.append(index.mention_entity, -1)[grammar.subject_mention]
    resets = (named >= 0) | (np.diff(index.sentence_paragraph, prepend=-1) > 0)
    latest = named[np.maximum.accumulate(np.arange(len(named)) * resets)]
    is_about_subject = (latest < 0) | (latest == index.doc_subject[index.sentence_doc])
    has_pronoun = (grammar.pronoun_class >= 0) & is_about_subject
    np.add.at(counts, (index.sentence_doc[has_pronoun], grammar.pronoun_class[has_pronoun]), 1)
    return np.where((index.doc_subject >= 0) & counts.any(axis=1), counts.argmax(axis=1), -1)


def collect_agreement_examples(
    index: TokenMentionIndex, grammar: Grammar
) -> tuple[np.ndarray, np.ndarray]:
    """Return the name features and the pronoun class of entities whose class the text shows.

    Those are a document's subject, and a sentence's subject that a pronoun follows, unless that
    pronoun also fits the document's subject.
    """
    subject_classes = find_subject_classes(index, grammar)
    is_anaphoric = (grammar.subject_mention < 0) & (
        np.diff(index.sentence_paragraph, prepend=-1) == 0
    )
    next_classes = np.append(np.where(is_anaphoric, grammar.pronoun_class, -1)[1:], -1)
    sentences = np.flatnonzero(grammar.subject_mention >= 0)
    classes = np.where(
        grammar.pronoun_class >= 0, grammar.pronoun_class, next_classes[: len(is_anaphoric)]
    )[sentences]
    entities, docs = (
        index.mention_entity[grammar.subject_mention[sentences]],
        index.sentence_doc[sentences],
    )
    keep_mask = (classes != subject_classes[docs]) & (entities != index.doc_subject[docs])
    examples = np.array(
        [
            np.append(entities[keep_mask], index.doc_subject),
            np.append(classes[keep_mask], subject_classes),
        ]
    )
    entities, classes = np.unique(examples[:, examples[1] >= 0], axis=1)
    return hash_name_features(index)[entities], classes


def fit_agreement(features: np.ndarray, classes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the sorted feature hashes, and their log-weights (hash_count, class_count).

    This is naive Bayes with a uniform class prior, since a corpus's mix of classes need not be
    that of the texts that the model will read.
    """
    keys, rows = np.unique(features, return_inverse=True)
    counts = np.zeros((len(keys), CLASS_COUNT))
    np.add.at(counts, (rows.reshape(features.shape), classes[:, None]), 1)
    keep_mask = (counts.sum(axis=1) >= MIN_FEATURE_COUNT) & (keys != 0)
    class_sizes = np.bincount(classes, minlength=CLASS_COUNT) + 1
    balanced_counts = counts[keep_mask] * np.sqrt(class_sizes.mean() / class_sizes)
    return keys[keep_mask], np.log(balanced_counts + SMOOTHING).astype(np.float32)


def predict_agreement(
    index: TokenMentionIndex, keys: np.ndarray, weights: np.ndarray
) -> np.ndarray:
    """Return log P(pronoun class | entity), shape (entity_count, class_count)."""
    features = hash_name_features(index)
    rows = search_sorted_keys(keys, features.ravel()).reshape(features.shape)
    scores = np.zeros((*features.shape, CLASS_COUNT), np.float32)
    scores[rows >= 0] = weights[rows[rows >= 0]]
    odds = np.exp(scores.sum(axis=1))
    return np.log(np.maximum(odds / odds.sum(axis=1, keepdims=True), MIN_PROBABILITY))
